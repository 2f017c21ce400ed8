"""Offline bundles. The Linux program makes every one, for Windows too."""

import hashlib
import json
import re
import shutil
import subprocess

import pytest

from tests.e2e import real_inputs
from tests.e2e.nvidia_pc import RTX_2080_TI, real_stack_flags
from tests.e2e.pc import HKLM, RTX_3060, LinuxPc, WindowsPc
from tests.e2e.tiny_stack import bare_pc_downloads
from tests.stand_ins import installers
from tests.stand_ins.tiny_wheels import framework, wheel

CARDS = {"pascal": "10de:1c81", "blackwell": "10de:2d05", "cardless": None}


def profile(pc, name, card):
    gpus = [{"pci_id": card}] if card else []
    return pc.write(f"{name}.json", {"os": {"family": "windows"}, "gpus": gpus})


def files_in(bundle):
    return sorted(it.name for it in bundle.glob("files/*/*"))


def stand_in_wheels(torch, vision, build):
    """They have PyTorch's names and nothing in them: they are only resolved."""
    return wheel("torch", f"{torch}+{build}") | wheel("torchvision", f"{vision}+{build}")


@pytest.fixture
def maker(tmp_path):
    return LinuxPc(tmp_path / "maker")


@pytest.fixture
def made(pc, tiny):
    """A bundle for this Linux PC, with and without a card, and a way to install from it."""
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    here = pc.run("detect", "--json").ok()
    with_card = pc.run("detect", "--json", STAND_IN_NVML=RTX_3060).ok()
    machines = ["--machine", pc.write("a.json", here), "--machine", pc.write("b.json", with_card)]

    def create(*flags):
        home = {"GPUREADY_HOME": str(pc.folder / "maker")}
        catalog = tiny.flags()[:2]
        return pc.run(
            "bundle", "create", pc.folder / "bundle", "--json", *catalog, *machines, *flags, **home
        )

    create().ok()
    return create


@pytest.mark.linux
def test_a_plain_web_server_will_do_and_nothing_else_is_asked(pc, tiny, made, new_mirror):
    bundle, server = pc.folder / "bundle", new_mirror()
    server.files = {f"/lab/{it.relative_to(bundle)}": it for it in bundle.rglob("*.*")}
    tiny.official.requests.clear()
    sha256 = hashlib.sha256((bundle / "gpuready-bundle.json").read_bytes()).hexdigest()
    assert "altered" in tiny.install("--bundle", f"{server.url}/lab#sha256={'0' * 64}").error(2)
    server.faults["tinydep"] = 404
    assert "tinydep-1.5-py3-none-any.whl is missing" in tiny.install(
        "--bundle", f"{server.url}/lab"
    ).error(2)
    server.faults.clear()
    result = tiny.install(
        "--bundle", f"{server.url}/lab/#sha256={sha256}", STAND_IN_NVML=RTX_3060
    ).ok()
    assert result["verified_on"] == "cuda" and not tiny.official.requests


@pytest.mark.linux
def test_a_missing_or_altered_file_is_named_before_any_change_and_mended(pc, tiny, made):
    bundle = pc.folder / "bundle"
    assert pc.run("bundle", "verify", bundle, "--json").ok()["files"] == 5
    [missing], [altered] = bundle.glob("files/*/tinydep-*"), bundle.glob("files/*/pip-*")
    missing.unlink()
    altered.write_bytes(altered.read_bytes()[:-1] + b"?")
    for error in (
        pc.run("bundle", "verify", bundle, "--json").error(4),
        tiny.install("--bundle", bundle).error(2),
    ):
        assert f"{missing.name} is missing" in error and f"{altered.name} has been altered" in error
    assert not pc.dir.exists() and not pc.journals()
    assert made().ok()["changed"] and tiny.install("--bundle", bundle).ok()["verified_on"] == "cpu"

    manifest = bundle / "gpuready-bundle.json"
    manifest.write_text(manifest.read_text().replace('"1.5"', '"1.6"'))
    assert "gpuready-bundle.json has been altered" in tiny.install("--bundle", bundle).error(2)
    assert "There is no bundle at" in tiny.install("--bundle", pc.folder).error(2)


@pytest.mark.linux
def test_it_is_updated_in_place_and_holds_only_what_was_asked(pc, tiny, made):
    bundle = pc.folder / "bundle"
    (bundle / "files/notes.txt").write_text("mine")
    shutil.rmtree(pc.folder / "maker/cache")
    tiny.official.requests.clear()
    assert not made().ok()["changed"] and not tiny.official.downloads()

    more = ["--packages", "extra"]
    assert "The bundle lacks: extra" in tiny.install("--bundle", bundle, *more).error(3)
    made(*more).ok()
    tiny.install("--bundle", bundle).ok()  # With no answers, those of the bundle.
    assert "extra-1.0" in pc.installed()
    made().ok()
    assert "extra" not in str(files_in(bundle)) and (bundle / "files/notes.txt").exists()


@pytest.mark.linux
def test_one_answer_file_and_one_bundle_serve_three_kinds_of_pc(pc, site):
    mirror, tools = site.mirror, real_inputs.tool_wheels(True) | real_inputs.tool_wheels(False)
    for build in ("cu126", "cu130", "cpu"):
        mirror.add_index(f"/whl/{build}", stand_in_wheels("2.14.1", "0.29.1", build))
    mirror.add_index("/whl/cu132", stand_in_wheels("2.15.0", "0.29.2", "cu132"))
    site.add("driver", "582.28", "582.28.exe", b"for both")
    wheels = [{"id": "pytorch", "url": mirror.url + "/whl/{build}"}]
    catalog = {
        "replace": ["mirrors", "nvidia_downloads"],
        "mirrors": [
            {"id": "official", "index": mirror.add_index("/simple", tools), "wheels": wheels}
        ],
        "driver_lookup": {it: f"{mirror.url}/{it}" for it in ("products", "drivers")},
        "nvidia_downloads": site.rows,
        "downloads": bare_pc_downloads(mirror, b"runtime"),
    }
    bundle = pc.folder / "bundle"
    answers = ["--json", "--answers", pc.write("lab.json", {"bundle": "bundle"})]
    create = ["bundle", "create", bundle, *answers, "--catalog", pc.write("catalog.json", catalog)]
    made = pc.run(*create, "--cards", "pascal,Blackwell,none").ok()
    assert [it["build"] for it in made["machines"]] == ["cu126", "cu130", "cpu"]
    assert len(files_in(bundle)) == len(set(files_in(bundle))) == made["files"] == 11
    assert "no gpuready.exe" in str(made["warnings"])

    mirror.close()
    for name, build in zip(CARDS, ("cu126", "cu130", "cpu"), strict=True):
        plan = pc.run("plan", *answers, "--machine", profile(pc, name, CARDS[name])).ok()
        assert (plan["framework"]["version"], plan["framework"]["build"]) == ("2.14.1", build)
    kepler = pc.run("plan", *answers, "--machine", profile(pc, "kepler", "10de:1287"))
    assert kepler.ok()["framework"]["build"] == "cpu"
    assert 'nearest is "pascal"' in pc.run(*create, "--cards", "pascl").error(2)


@pytest.mark.linux
def test_a_pc_that_the_common_release_does_not_fit_is_named(pc, tiny):
    older = {"id": "cu118", "cuda": "11.8", "kernels": ["6.0"]}
    tiny.stack["releases"][1]["builds"] = [older, {"id": "cpu"}]
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/whl/cu118", framework("1.0.0+cu118"))
    here = pc.run("detect", "--json").ok() | {"driver": "582.28"}
    machines = []
    for name, card in {"old": "10de:1c81", "a": "10de:2503", "b": "10de:1e07"}.items():
        machines += ["--machine", pc.write(f"{name}.json", here | {"gpus": [{"pci_id": card}]})]
    made = pc.run("bundle", "create", pc.folder / "bundle", *tiny.flags()[:2], *machines)
    assert re.search(r"old.json: 1.0.0 \(cu118\).* does not fit it", made.output), made.errors
    assert made.output.count("2.0.0 (cu126)") == 2


def make_for_windows(maker, pc, catalog, *flags):
    """Then takes away the right to write."""
    bundle = pc.drive / "share/实验室 bundle"
    program = ["--program", WindowsPc.build / "bin/gpuready.exe"]
    maker.run("bundle", "create", bundle, "--json", "--catalog", catalog, *program, *flags).ok()
    subprocess.run(["chmod", "-R", "a-w", bundle], check=True)
    return bundle


@pytest.mark.windows
@pytest.mark.extended
def test_real_pytorch_for_every_user_from_a_read_only_folder(
    maker, new_nvidia_pc, prefix_template, site
):
    pc = new_nvidia_pc(prefix_template)
    pc.remove_card()
    catalog = real_stack_flags(pc, site, "pytorch")[3]
    [(name, uv)] = [it for it in real_inputs.tool_wheels(False).items() if it[0].startswith("uv-")]
    site.mirror.files["/" + name] = uv
    rows = json.loads(catalog.read_text())
    rows["downloads"].append(
        {
            "id": "uv-linux",
            "component": "uv",
            "os": "linux",
            "version": name.split("-")[1],
            "url": f"{site.mirror.url}/{name}",
            "sha256": hashlib.sha256(uv.read_bytes()).hexdigest(),
            "program": f"uv-{name.split('-')[1]}.data/scripts/uv",
        }
    )
    bundle = make_for_windows(maker, pc, maker.write("catalog.json", rows), "--cards", "none")
    site.mirror.close()
    before = {it: it.stat().st_mtime_ns for it in bundle.rglob("*")}

    del pc.variables["GPUREADY_HOME"]
    answers = pc.write("lab.json", {"bundle": pc.path(bundle), "result_dir": "results"})
    silent = ["install", "--silent", "--json", "--answers", answers]
    result = pc.launch(*silent, program=bundle / "gpuready.exe", rights="elevated").ok()
    assert result["framework_version"] == "2.15.0+cpu"
    assert result["environment"] == r"C:\Program Files\GPUReady\envs\pytorch"
    environment = pc.drive / "Program Files/GPUReady/envs/pytorch"
    assert r"home = C:\Program Files\GPUReady\tools" in (environment / "pyvenv.cfg").read_text()
    assert (environment / "Lib/site-packages/torch/__init__.py").stat().st_nlink == 1
    assert not list(pc.drive.glob("users/*/AppData/Local/GPUReady"))
    assert {it: it.stat().st_mtime_ns for it in bundle.rglob("*")} == before
    marker = rf"{HKLM}\SOFTWARE\GPUReady\Environments\pytorch"
    assert (
        pc.registry_text(marker, "AnswersSha256")
        == hashlib.sha256(answers.read_bytes()).hexdigest()
    )
    assert pc.registry_text(marker, "VerifiedOn") == "cpu"

    subprocess.run(["chmod", "-R", "u+w", bundle], check=True)
    shutil.rmtree(bundle)
    assert not pc.launch(*silent, rights="elevated").ok()["changed"]
    assert pc.run("check", "--json", "--answers", answers).ok()["drift"] == []
    assert pc.run("fleet", pc.folder / "results", "--json").ok()["summary"]["ok"] == 1
    pc.launch("undo", "--machine-wide", "--yes", "--json", rights="elevated").ok()
    assert not pc.registry(marker) and not environment.exists()


@pytest.mark.windows
def test_driver_toolkit_and_cudnn_come_from_the_bundle_across_a_restart(
    maker, nvidia_pc, site, tiny_on_card
):
    pc, tiny = nvidia_pc, tiny_on_card
    tiny.need_toolkit("11.2", "8.1")
    site.add_installer("cuda", "11.2")
    site.add_cudnn("8.1.0", "11.2")
    site.mirror.add_index("/simple", real_inputs.tool_wheels(False))
    runtime = installers.installer("visual-cpp", "14.51", site.authority, installers.MICROSOFT)
    tiny.downloads = bare_pc_downloads(site.mirror, runtime)
    bundle = make_for_windows(maker, pc, tiny.flags()[1], "--cards", "turing")
    site.mirror.requests.clear()

    flags = [
        "--silent",
        "--accept-licenses",
        "--bundle",
        bundle,
        "--result-dir",
        pc.folder / "results",
    ]
    tiny.launch(*flags, rights="elevated").error(3010)
    assert pc.run("fleet", pc.folder / "results", "--json").ok()["summary"]["restart_needed"] == 1
    pc.restart()
    pc.variables["STAND_IN_NVML"] = RTX_2080_TI
    assert pc.launch("resume", pc.home, "--json", rights="elevated").ok()["verified_on"] == "cuda"
    assert [it.split()[0] for it in pc.installer_runs()] == ["driver", "cuda"]
    assert "cudnn64_8.dll" in str(pc.toolkit_contents("11.2")) and not site.mirror.requests
    assert len(pc.journals()) == 1
    assert not tiny.launch(*flags, rights="elevated", TINYFW_FAULT="crash").ok()["changed"]
    subprocess.run(["chmod", "-R", "u+w", bundle], check=True)
