"""env and cache."""

import hashlib
import json
import subprocess
import sys

import pytest

from tests.e2e.own_environments import add_wheels, own_venv, pip_install, site_of
from tests.e2e.pc import RTX_3060, wait_until
from tests.e2e.tiny_stack import TinyStack
from tests.stand_ins.tiny_wheels import framework, wheel

GTX_1060 = "560.94 1c03 6 1 6144 NVIDIA GeForce GTX 1060"


def env(pc, *arguments, **variables):
    return pc.run("env", *arguments, "--json", **variables)


def export(pc, tiny, *flags):
    return env(pc, "export", pc.dir, "-o", pc.folder / "export", *tiny.flags()[:2], *flags)


def rebuild(pc, tiny, *flags, **variables):
    return env(pc, "rebuild", pc.folder / "export", "--yes", *tiny.flags(), *flags, **variables)


def cache(pc, *arguments):
    return {it["kind"]: it for it in pc.run("cache", *arguments, "--json").ok()["kinds"]}


def add_direct(pc, name, origin):
    add_wheels(pc, wheel(name, "0.1"))
    (site_of(pc) / f"{name}-0.1.dist-info/direct_url.json").write_text(json.dumps(origin))


def test_an_environment_is_listed_entered_exported_rebuilt_and_removed(pc, tiny):
    pc.variables |= {"STAND_IN_NVML": RTX_3060} | ({} if pc.windows else {"HOME": str(pc.folder)})
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.install().ok()
    pip_install(pc, tiny.index, "extra")
    first, packages = pc.dir, pc.installed()

    listed = env(pc, "list", *tiny.flags()[:2]).ok()["environments"]
    assert [it["ours"] for it in listed[:2]] == [True, False]
    assert listed[0]["environment"] == pc.path(first) and listed[0]["kind"] == "venv"
    assert listed[0]["framework"] == {"title": "Tiny", "version": "2.0.0", "build": "cu126"}
    assert listed[0]["verified_cards"] == ["NVIDIA GeForce RTX 3060"]

    typed = pc.folder / "typed.txt"
    typed.write_text('python -c "import tinyfw; print(tinyfw.__version__)"\nexit 7\n')
    with typed.open() as keyboard:
        shell = pc.run("env", "shell", first, given=keyboard)
    assert shell.code == 7 and "2.0.0+cu126" in shell.output

    assert not export(pc, tiny).ok()["warnings"]
    lock = json.loads((pc.folder / "export/gpuready-lock.json").read_text())
    served = {path.rsplit("/", 1)[1]: item for path, item in tiny.official.files.items()}
    for package in (it for it in lock["packages"] if it["name"] != "pip"):
        assert package["sha256"] == hashlib.sha256(served[package["file"]]).hexdigest()

    # Later releases must not get in.
    tiny.official.add_index("/simple", wheel("extra", "2.0") | wheel("tinydep", "1.9"))
    pc.dir = pc.folder / "again"
    rebuilt = rebuild(pc, tiny).ok()
    assert pc.installed() == packages and rebuilt["verified_on"] == "cuda"
    assert "export" not in str(rebuilt["warnings"])

    mine = first / "作业.ipynb"
    mine.write_text("mine")
    assert "--yes" in env(pc, "remove", first).error(2)
    assert env(pc, "remove", first, "--yes").ok()["kept_files"] == [pc.path(mine)]
    assert list(first.iterdir()) == [mine]

    sizes = cache(pc, "list")
    downloads = sum(it.stat().st_size for it in pc.home.glob("cache/sha256/*/*"))
    assert sizes["downloads"]["freeable_bytes"] == sizes["downloads"]["bytes"] == downloads
    unpacked = pc.home.glob("cache/[uw]*/**/*")
    files = [it.lstat() for it in unpacked if it.is_symlink() or it.is_file()]
    assert cache(pc, "clean", "--yes")["uv"]["freed_bytes"] == sum(
        it.st_size for it in files if it.st_nlink == 1
    )
    assert not list(pc.home.glob("cache/[uw]*")) and not list(pc.home.glob("cache/sha256/*"))
    pc.run("verify", pc.dir, "--json").ok()

    assert "env remove" in str(pc.run("undo", "--yes", "--json").ok()["kept"]) and pc.dir.exists()
    pc.run("undo", "--yes", "--json").ok()
    assert not pc.dir.exists() and not pc.run("undo", "--yes", "--json").ok()["changed"]


def test_a_rebuild_is_planned_for_its_own_card_and_holds_to_the_hashes(pc, tiny, new_mirror):
    tiny.stack["releases"][1]["builds"].insert(
        0, {"id": "cu118", "cuda": "11.8", "kernels": ["6.1"]}
    )
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/whl/cu118", framework("1.0.0+cu118"))
    own_venv(pc, "2.0.0+cu126")
    add_wheels(pc, wheel("extra", "1.0"))
    export(pc, tiny).ok()
    assert "did not make" in env(pc, "remove", pc.dir, "--yes").error(2) and pc.installed()
    pc.dir = pc.folder / "again"

    planned = rebuild(pc, tiny, "--dry-run", STAND_IN_NVML=GTX_1060).ok()
    assert planned["accelerator"] == "cpu" and "--nearest-version" in planned["offer"]["flags"]
    rebuilt = rebuild(pc, tiny, "--nearest-version", STAND_IN_NVML=GTX_1060).ok()
    assert rebuilt["verified_on"] == "cuda" and "2.0.0+cu126 → 1.0.0+cu118" in str(
        rebuilt["warnings"]
    )
    assert {"extra-1.0", "tinydep-1.5", "tinyfw-1.0.0+cu118"} < set(pc.installed())

    # With no card, and from mirrors that have other bytes under the same name.
    pc.dir = pc.folder / "third"
    assert "this PC gets cpu" in str(rebuild(pc, tiny, "--dry-run").ok()["warnings"])
    pc.variables["GPUREADY_HOME"] = pc.path(pc.folder / "other home")
    for hashed, code in ((True, "lock-mismatch"), (False, "hash-mismatch")):
        other = TinyStack(pc, new_mirror())
        del other.official.files["/simple/extra/"]
        other.official.add_index("/simple", wheel("extra", "1.0", code=b"altered"), hashed)
        assert code in rebuild(pc, other).error(1) and "extra-1.0" not in pc.installed()


@pytest.mark.linux
def test_an_export_names_what_it_cannot_lock_and_gives_nothing_away(pc, tiny):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    own_venv(pc, "2.0.0+cu126")
    commit = {"vcs": "git", "commit_id": "ab12"}
    add_direct(pc, "clip", {"url": "https://me:secret@example.org/clip.git", "vcs_info": commit})
    add_direct(pc, "mine", {"url": pc.folder.as_uri(), "dir_info": {"editable": True}})
    add_direct(pc, "signed", {"url": "https://example.org/s.zip?key=secret", "archive_info": {}})
    folder = pc.folder / "export"
    folder.mkdir()
    (folder / "requirements.txt").write_text("my own\n")
    assert "--overwrite" in export(pc, tiny).error(2) and len(list(folder.iterdir())) == 1

    index = tiny.index.replace("//", "//me:secret@")
    result = export(pc, tiny, "--overwrite", "--index-url", index).ok()
    assert [(it["name"], it["reason"], it["source"]) for it in result["not_locked"]] == [
        ("clip", "git", "git+https://example.org/clip.git@ab12"),
        ("mine", "editable", None),
        ("signed", "address", "https://example.org/s.zip"),
    ]
    assert result["without_hash"] == ["tinyfw"]
    texts = "".join(it.read_text() for it in folder.iterdir())
    assert "secret" not in texts and str(pc.folder) not in texts

    # What the Dockerfile has pip do.
    download = [sys.executable, "-m", "pip", "download", "-q", "--no-cache-dir", "-i", tiny.index]
    subprocess.run(
        [*download, "-r", folder / "requirements.txt", "-d", pc.folder / "got"], check=True
    )
    assert list(pc.folder.glob("got/tinyfw-2.0.0+cu126-*"))

    tiny.official.requests.clear()
    add_wheels(pc, wheel("extra", "1.0"), wheel("needy", "1.0", ["tinydep>2"]))
    assert len(export(pc, tiny, "--offline").ok()["without_hash"]) == 4
    assert not tiny.official.requests

    # Pins that cannot go together give way only with consent.
    tiny.official.add_index("/simple", wheel("needy", "1.0", ["tinydep>2"]) | wheel("needy", "0.9"))
    pc.dir = pc.folder / "again"
    assert "--nearest-version" in rebuild(pc, tiny, "--dry-run").error(3)
    warnings = str(rebuild(pc, tiny, "--dry-run", "--nearest-version").ok()["warnings"])
    assert "needy 1.0 → 0.9" in warnings and "mine is not locked" in warnings

    lock = folder / "gpuready-lock.json"
    lock.write_text(lock.read_text().replace('"extra"', '"--index-url=x"'))
    assert "must be a package's name" in rebuild(pc, tiny).error(2)


@pytest.mark.windows
def test_windows_only_packages_are_marked_so_that_linux_can_install_the_rest(pc, tiny):
    own_venv(pc, "2.0.0")
    needs = ['console ; os_name == "nt" and python_version > "3"', 'colour ; os_name == "nt"']
    add_wheels(pc, wheel("extra", "1.0", needs), wheel("console", "1"), wheel("colour", "1"))
    add_wheels(pc, wheel("pywin32", "306"), wheel("wmi", "1.5", ["pywin32"]))
    (site_of(pc) / "console-1.dist-info/WHEEL").write_text("Tag: cp312-cp312-win_amd64\n")
    export(pc, tiny, "--offline").ok()
    lines = (pc.folder / "export/requirements.txt").read_text().splitlines()
    marked = [it.split("==")[0] for it in lines if it.endswith('; sys_platform == "win32"')]
    assert marked == ["console", "pywin32", "wmi"] and "colour==1" in lines


@pytest.mark.linux
def test_cleaning_spares_what_runs_and_environments_need(pc, tiny):
    pc.variables["HOME"] = str(pc.folder)
    tiny.official.add_index("/simple", framework("1.0.0"))
    tiny.install("--stack", "tiny==1.0").ok()
    tiny.install("--stack", "tiny==2.0").ok()
    [backup] = pc.home.glob("backup/*")
    used, unused = pc.home / "tools/python-3.9-used", pc.home / "tools/python-3.9"
    spare = [unused / "bin/python", pc.home / "backup/0ddba11a/a"]
    for file in [used / "bin/python", *spare]:
        folder = pc.home.joinpath(*file.relative_to(pc.home).parts[:2])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("x")
        row = {"path": str(file.relative_to(folder)), "contents": hashlib.sha256(b"x").hexdigest()}
        (folder / "gpuready-files.json").write_text(json.dumps({"format": 1, "files": [row]}))
    spare.append(pc.home / "cache/incoming/a.whl.part")
    spare[-1].write_text("x")
    (pc.folder / "venv").mkdir()
    (pc.folder / "venv/pyvenv.cfg").write_text(f"home = {used}/bin\n")

    tiny.official.add_index("/simple", wheel("slow", "1.0", code=bytes(1000)))
    tiny.official.faults[r"slow-.*\.whl"] = "stall"
    run = tiny.start("--answers", pc.write("more.json", {"packages": ["slow"]}))
    wait_until(lambda: len(pc.journals()) == 3 and any(pc.home.glob("cache/incoming/slow*")))
    assert "Another run" in pc.run("cache", "clean", "--yes", "--json").error(75)
    run.kill()
    run.wait()

    assert '"pythons"' in pc.run("cache", "clean", "python", "--json").error(2)
    cache(pc, "clean", "--dry-run")
    assert "--yes" in pc.run("cache", "clean", "--json").error(2) and all(
        it.exists() for it in spare
    )
    cache(pc, "clean", "--yes")
    assert not any(it.exists() for it in spare) and backup.exists()
    assert list(pc.home.glob("cache/incoming/slow*"))
    cache(pc, "clean", "partial", "pythons", "--force", "--yes")
    assert not list(pc.home.glob("cache/incoming/*")) and used.exists() and backup.exists()

    env(pc, "remove", pc.dir, "--yes").ok()
    assert not pc.dir.parent.exists() and not backup.exists()
    assert not pc.run("undo", "--yes", "--json").ok()["changed"]
