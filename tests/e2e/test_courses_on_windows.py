"""A term on a Windows PC of a lab: a driver, a restart, three courses, an update and a removal."""

import shutil

import pytest

from tests.e2e import real_inputs
from tests.e2e.courses import Courses, contents_of
from tests.e2e.nvidia_pc import RTX_2080_TI, VARIABLES
from tests.e2e.pc import HKLM, REPO, LinuxPc
from tests.e2e.tiny_stack import bare_pc_downloads
from tests.stand_ins import installers
from tests.stand_ins.tiny_wheels import wheel

pytestmark = pytest.mark.windows
MARKERS = rf"{HKLM}\SOFTWARE\GPUReady\Environments"


@pytest.fixture
def tiny_for_all(tiny_on_card, site):
    """With a Python to fetch, since a run for every user takes none from a user's own folders."""
    runtime = installers.installer("visual-cpp", "14.51", site.authority, installers.MICROSOFT)
    tiny_on_card.downloads = bare_pc_downloads(site.mirror, runtime)
    return tiny_on_card


def elevated(pc, *arguments):
    return pc.launch(*arguments, rights="elevated")


@pytest.mark.extended
def test_three_courses_from_one_bundle_across_one_restart(nvidia_pc, site, tiny_for_all, tmp_path):
    pc, tiny, maker = nvidia_pc, tiny_for_all, LinuxPc(tmp_path / "maker")
    del pc.variables["GPUREADY_HOME"]
    pc.home = pc.drive / "Program Files/GPUReady"
    lab = Courses(pc, tiny)
    lab.shared["bundle"] = "bundle"
    lab.listed["basics"]["packages"] = ["ipykernel"]
    site.mirror.add_index("/simple", real_inputs.tool_wheels(False) | wheel("ipykernel", "8.0"))

    def make_bundle(*flags):
        cards = ["--cards", "RTX 2080 Ti"]
        maker.run("bundle", "create", lab.bundle, *lab.flags(), *cards, *flags).ok()
        site.mirror.requests.clear()

    make_bundle()
    elevated(pc, "install", "--silent", *lab.flags()).error(3010)
    assert list(lab.statuses().values()) == ["restart-needed"] * 3
    pc.restart()
    pc.variables["STAND_IN_NVML"] = RTX_2080_TI
    resumed = elevated(pc, "resume", pc.home, "--json").ok()["environments"]
    assert [(it["name"], it["verified_on"]) for it in resumed] == [
        (it, "cuda") for it in lab.listed
    ]
    assert len(pc.installer_runs()) == 1 and not site.mirror.requests
    assert pc.registry_text(MARKERS + r"\vision", "EnvironmentCount") == "3"
    menu = pc.drive / "ProgramData/Microsoft/Windows/Start Menu/Programs"
    assert len(list(menu.glob("* terminal (*).lnk"))) == 3
    assert pc.registry_text(VARIABLES, "JUPYTER_PATH") == pc.path(pc.home / "share/jupyter")
    assert len(list(pc.home.glob("share/jupyter/kernels/gpuready-basics-*/kernel.json"))) == 1
    third = contents_of(lab.folder("vision"))

    site.mirror.add_index("/simple", wheel("words", "2.0"))
    make_bundle("--upgrade", "--name", "language")
    app = pc.drive / "app"
    shutil.copytree(REPO / "installer/deploy/intune", app)
    shutil.copy(lab.flags()[2], app / "answers.json")
    (pc.drive / "Program Files/GPU Ready").mkdir()
    shutil.copy(pc.build / "bin/gpuready.exe", pc.drive / "Program Files/GPU Ready")
    cmd = pc.drive / "windows/system32/cmd.exe"
    uninstall = ["/c", app / "uninstall.cmd", "--name", "basics"]
    assert pc.launch(*uninstall, program=cmd, rights="elevated").code == 0
    assert "removal ended with 0" in (pc.drive / "windows/logs/GPUReady/deploy.log").read_text()
    del lab.listed["basics"]
    elevated(pc, "install", "--silent", *lab.flags()).ok()

    assert "words-2.0" in lab.installed("language") and not site.mirror.requests
    assert not lab.folder("basics").exists() and contents_of(lab.folder("vision")) == third
    assert lab.statuses() == {"basics": "removed", "language": "ok", "vision": "ok"}
    assert lab.fleet(*lab.flags()[1:3]).ok()["summary"]["need_attention"] == 0
    assert "basics" not in pc.run("query", MARKERS, program="reg").output
    assert "JUPYTER_PATH" not in pc.registry(VARIABLES) and not list(menu.glob("basics*"))

    listed = pc.launch("env", "list", "--json", *tiny.flags()[:2]).ok()["environments"]
    assert [it["name"] for it in listed if it["machine_wide"]] == ["language", "vision"]
    added = pc.launch("env", "add", "vision", "words", "--json", *tiny.flags()[:2]).ok()
    assert pc.run("-c", "import tinyfw, extra, words", program=added["python"]).code == 0
    assert contents_of(lab.folder("vision")) == third and not site.mirror.requests


@pytest.mark.extended
def test_separate_answer_files_all_continue_after_the_restart(nvidia_pc, tiny_for_all):
    pc = nvidia_pc
    for name, packages in {"a": [], "b": ["extra"]}.items():
        answers = pc.write(f"{name}.json", {"packages": packages, "accept_licenses": True})
        flags = ["--json", "--answers", answers, *tiny_for_all.flags()[:2]]
        elevated(pc, "install", "--silent", *flags).error(3010)
    pc.restart()
    pc.variables["STAND_IN_NVML"] = RTX_2080_TI
    resumed = elevated(pc, "resume", pc.home, "--json").ok()["environments"]
    assert [it["environment"].split("\\")[-1] for it in resumed] == ["tiny", "tiny-b"]
    assert len(pc.installer_runs()) == 1 and not pc.task.exists()


@pytest.mark.extended
def test_a_disk_that_is_put_back_asks_for_one_restart_only(nvidia_pc, tiny_for_all):
    pc, lab = nvidia_pc, Courses(nvidia_pc, tiny_for_all)
    lab.listed = {"basics": {}}
    pc.power_off()
    hives = {it: it.read_bytes() for it in pc.prefix.glob("*.reg")}

    def boot():
        pc.power_off()
        shutil.rmtree(pc.home, ignore_errors=True)
        for hive, contents in hives.items():
            hive.write_bytes(contents)
        pc.power_on()
        return elevated(pc, "install", "--silent", *lab.flags())

    assert [boot().code for _ in range(3)] == [3010, 1, 1] and len(pc.installer_runs()) == 1
    assert lab.fleet().ok()["machines"][0]["error"]["code"] == "disk-restored"

    shutil.rmtree(lab.results)
    settings = rf"{HKLM}\SYSTEM\CurrentControlSet\Services\uwfvol\Parameters\Static"
    pc.set_registry({settings: {"CurrentSettings": 1}, settings + r"\Copy1": {"UwfEnabled": 1}})
    assert "Unified Write Filter" in elevated(pc, "install", "--silent", *lab.flags()).error(1)
