"""A file is ours only by its hash. Nothing else is deleted, or written over."""

import os
import shutil

import pytest

from tests.e2e.kills import undo
from tests.e2e.own_environments import append, asking_for, files_holding, in_python, site_of
from tests.stand_ins.tiny_wheels import framework, wheel


def write(file, text="mine"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def pip_settings(pc):
    return pc.dir / ("pip.ini" if pc.windows else "pip.conf")


@pytest.mark.parametrize("command", [pytest.param("undo", marks=pytest.mark.linux), "remove"])
def test_removing_an_environment_leaves_exactly_what_the_user_made_or_edited(pc, tiny, command):
    tiny.official.add_index("/simple", wheel("extra", "2.0", code=b"A = 1\n"))
    tiny.install(*asking_for(pc, "extra")).ok()
    site = site_of(pc)
    # Copied in: it has the same size as the original, and an older date.
    (site / "extra.py").unlink()
    os.utime(write(site / "extra.py", "A = 2\n"), (10**9, 10**9))
    edited = [pc.python().with_name("activate"), pip_settings(pc)]
    edited += [pc.dir / "gpuready-constraints.txt"]
    for file in edited:
        append(file, "# mine\n")
    mine = [site / "extra.py", *edited, write(pc.dir / ".gitignore")]
    mine += [write(site / "tinydep-1.5.dist-info/notes.txt")]
    mine += [write(pc.dir / ".git/hooks/__pycache__/check.cpython-311.pyc")]
    empty = [pc.dir / "runs", pc.dir / ".git/refs/tags", site / "weights"]
    for folder in empty:
        folder.mkdir(parents=True)
    append(pc.dir / "pyvenv.cfg", "prompt = thesis\n")

    if command == "undo":
        named = "\n".join(undo(pc)["kept"])
    else:
        named = "\n".join(pc.run("env", "remove", pc.dir, "--yes", "--json").ok()["kept_files"])
    left = [it for it in pc.dir.rglob("*") if not it.is_dir()]
    assert sorted(left) == sorted([*mine, pc.dir / "pyvenv.cfg.kept"])
    assert all(it.is_dir() for it in empty) and not (pc.dir / "include").exists()
    assert all(pc.path(it) in named for it in left if ".git" not in it.parts)


@pytest.mark.linux
def test_a_folder_is_no_environment_just_because_something_in_it_is_named_like_our_mark(pc):
    mine = [write(pc.dir / ".gitignore"), write(pc.dir / "bin/activate")]
    for make in (lambda it: it.mkdir(), lambda it: it.write_text("my settings")):
        make(pc.dir / ".gpuready")
        pc.run("env", "remove", pc.dir, "--yes", "--json").error(2)
        assert all(it.exists() for it in mine)
        shutil.move(pc.dir / ".gpuready", pc.folder / f"mark-{len(list(pc.folder.iterdir()))}")


@pytest.mark.parametrize(
    "given_by", ["location", pytest.param("variable", marks=pytest.mark.linux)]
)
def test_a_folder_with_the_users_files_never_becomes_our_home(pc, tiny, given_by):
    folder = pc.folder / "gpuready-course"
    names = ["backup/0ddba11a/best.pt", "tools/python_plots/a.py", "cache/incoming/data.part"]
    mine = [write(folder / it) for it in [*names, "logs/run.log"]]
    if given_by == "location":
        tiny.install("--location", folder).ok()
    else:
        pc.variables["GPUREADY_HOME"] = pc.path(folder)
        tiny.install().ok()
    cleaned = pc.run("cache", "clean", "--force", "--yes", "--json").ok()
    assert cleaned["folder"] == pc.path(folder / "GPUReady") and all(it.exists() for it in mine)


@pytest.mark.linux
def test_cleaning_takes_only_our_files_out_of_our_own_folder(pc, tiny):
    tiny.official.add_index("/simple", wheel("extra", "2.0"))
    tiny.install(*asking_for(pc, "extra==1.0")).ok()
    append(site_of(pc) / "extra.py", "MY_LAYER = 1\n")
    result = tiny.install(*asking_for(pc, "extra==2.0")).ok()
    [kept] = files_holding(pc, "MY_LAYER")
    assert str(kept) in str(result["warnings"])
    download = next(pc.home.glob("cache/sha256/*"))
    names = ["backup/thesis/a.tex", "tools/python_plots/a.py", "tools/data.zip.part"]
    names += ["cache/uv/notes.txt", "cache/incoming/data.zip", "cache/data.part"]
    mine = [kept, write(download / "notes.txt"), *(write(pc.home / it) for it in names)]

    cleaned = pc.run("cache", "clean", "--force", "--yes", "--json").ok()
    assert all(it.exists() for it in mine) and str(kept) in cleaned["kept_files"]
    assert list(download.iterdir()) == [download / "notes.txt"]
    assert not list(pc.home.glob("backup/**/*.dist-info"))
    assert "stay as that run left them" in str(undo(pc)["kept"]) and "extra-2.0" in pc.installed()
    pc.run("env", "remove", pc.dir, "--yes", "--json").ok()
    assert kept.exists()


@pytest.mark.linux
def test_a_link_to_an_empty_folder_is_used_and_stays(pc, tiny):
    pc.dir.parent.mkdir()
    pc.dir.symlink_to(pc.folder / "large drive")
    assert "is a link to" in tiny.install().error(2)
    (pc.folder / "large drive").mkdir()
    tiny.install().ok()
    pc.run("doctor", "--env", pc.dir, "--json", *tiny.flags()[:2]).ok()
    assert not pc.run("env", "remove", pc.dir, "--yes", "--json").ok()["kept_files"]
    assert pc.dir.is_symlink() and not list(pc.dir.iterdir())


def test_the_users_lines_in_pips_files_survive_an_install_and_its_undo(pc, tiny, new_mirror):
    tiny.official.add_index("/simple", framework("1.0.0"))
    tiny.install("--stack", "tiny==1.0").ok()
    constraints = pc.dir / "gpuready-constraints.txt"
    append(pip_settings(pc), "timeout = 120\n")
    append(constraints, "opencv-python<4.9\n")
    before = {it: sorted(it.read_text().splitlines()) for it in (pip_settings(pc), constraints)}

    other = new_mirror().add_index("/simple", tiny.packages() | framework("2.0.0"))
    tiny.install("--stack", "tiny==2.0", "--index-url", other).ok()
    lines = constraints.read_text().splitlines()
    assert {"opencv-python<4.9", "tinyfw==2.0.0"} <= set(lines) and "tinyfw==1.0.0" not in lines
    settings = in_python(pc, "-m", "pip", "config", "list").output
    assert "install.timeout='120'" in settings and other in settings and tiny.index not in settings

    append(constraints, "pandas<3\n")
    undo(pc)
    before[constraints] = sorted([*before[constraints], "pandas<3"])
    assert {it: sorted(it.read_text().splitlines()) for it in before} == before
