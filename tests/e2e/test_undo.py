import os
import time

import pytest

from tests.e2e.kills import undo
from tests.e2e.own_environments import (
    add_wheels,
    append,
    asking_for,
    files_holding,
    own_venv,
    remove_package,
    site_of,
)
from tests.e2e.pc_state import assert_same, files_under
from tests.stand_ins.tiny_wheels import wheel

EXISTING = ["--environment", "existing"]


def test_runs_are_undone_one_by_one_back_to_nothing(pc, tiny):
    assert not undo(pc)["changed"]
    tiny.install().ok()
    first, receipt = pc.installed(), (pc.dir / "gpuready-receipt.json").read_bytes()
    tiny.install("--answers", pc.write("more.json", {"packages": ["extra"]})).ok()
    assert "--yes" in pc.run("undo", "--json").error(2) and "extra-1.0" in pc.installed()
    undo(pc)
    assert pc.installed() == first and (pc.dir / "gpuready-receipt.json").read_bytes() == receipt
    assert not tiny.install().ok()["changed"]
    undo(pc)
    assert not pc.dir.parent.exists() and not undo(pc)["changed"]


def test_the_users_files_in_the_environment_are_kept_and_listed(pc, tiny):
    tiny.install().ok()
    [site] = pc.dir.glob("[Ll]ib/**/site-packages")
    outside = pc.folder / "data"
    outside.mkdir()
    (outside / "python").write_text("not in the environment")
    mine = [
        pc.dir / "作业 1.ipynb",
        site / "weights/best.pt",
        pc.python().with_name("train.py"),
        site / "tinydep.py",
    ]
    for file in mine:
        file.parent.mkdir(exist_ok=True)
        file.unlink(missing_ok=True)
        file.write_text("mine")
        os.utime(file, (time.time() + 60,) * 2)
    (pc.dir / "data").symlink_to(outside)
    kept = "\n".join(undo(pc)["kept"])
    assert sorted(
        it for it in pc.dir.rglob("*") if it.is_file() and not it.is_relative_to(pc.dir / "data")
    ) == sorted(mine)
    assert all(pc.path(it) in kept for it in mine) and (outside / "python").exists()


def test_half_unpacked_packages_are_not_taken_for_the_users_files(pc, tiny):
    tiny.install().ok()
    (pc.dir / "gpuready-installing.txt").write_text("pip\n")
    [record] = pc.dir.glob("[Ll]ib/**/site-packages/pip-*.dist-info/RECORD")
    record.unlink()
    for script in pc.python().parent.glob("pip*"):
        script.unlink()
    assert not undo(pc)["kept"] and not pc.dir.exists()


def test_files_that_an_added_package_wrote_over_come_back(pc, tiny):
    own_venv(pc)
    add_wheels(pc, wheel("cv_headless", "1.0", code=b"BUILD = 'headless'", module="cv"))
    (site_of(pc) / "helpers.py").write_text("mine")
    full = wheel("cv_full", "1.0", code=b"BUILD = 'full'", module="cv", more={"helpers.py": b""})
    tiny.official.add_index("/simple", full)
    before = files_under(pc.dir)
    assert "helpers.py" in str(tiny.install(*EXISTING, *asking_for(pc, "cv-full")).ok()["warnings"])
    assert "full" in (site_of(pc) / "cv.py").read_text()
    assert not undo(pc)["kept"] and not list(pc.home.glob("backup/*"))
    assert_same(files_under(pc.dir), before, "undo")


def test_the_edits_of_both_versions_outlast_an_undo(pc, tiny):
    tiny.official.add_index("/simple", wheel("extra", "2.0", code=b"NEW = 1\n"))
    own_venv(pc)
    add_wheels(pc, wheel("extra", "1.0"))
    module = site_of(pc) / "extra.py"
    append(module, "MY_LAYER = 1\n")
    tiny.install(*EXISTING, *asking_for(pc, "extra==2.0")).ok()
    append(module, "MY_PRINT = 1\n")
    result = undo(pc)
    assert module.read_text() == "MY_LAYER = 1\n" and "extra==1.0" in str(result["restored"])
    [kept] = files_holding(pc, "MY_PRINT")
    assert result["kept"] == [f"Your file {pc.path(kept)} is kept."]


@pytest.mark.linux
def test_what_later_packages_need_stays(pc, tiny):
    more = wheel("extra", "2.0", ["base"]) | wheel("base", "1.0") | wheel("other", "1.0")
    tiny.official.add_index("/simple", more)
    tiny.install().ok()
    tiny.install(*asking_for(pc, "extra", "other")).ok()
    add_wheels(pc, wheel("later", "1.0", ["extra"]))
    assert "extra, base" in str(undo(pc)["kept"])
    assert {"extra-2.0", "base-1.0"} <= set(pc.installed()) and "other-1.0" not in pc.installed()

    add_wheels(pc, wheel("extra", "1.0"))
    tiny.install(*asking_for(pc, "extra>=2")).ok()
    add_wheels(pc, wheel("latest", "1.0", ["extra>=2"]))
    before = files_under(pc.dir)
    assert "latest was installed later and needs extra>=2" in str(undo(pc)["kept"])
    assert_same(files_under(pc.dir), before, "undo")
    pc.run("cache", "clean", "--yes", "--json").ok()
    assert list(pc.home.glob("backup/**/extra-1.0.dist-info"))


def test_an_environment_with_the_users_packages_or_in_another_folder_is_not_removed(pc, tiny):
    tiny.install().ok()
    assert "Removes the environment in" in pc.run("undo").errors
    add_wheels(pc, wheel("extra", "1.0"))
    refusal = pc.run("undo", "--yes", "--json").error(2)
    assert "since: extra" in refusal and "env remove" in refusal

    moved = pc.dir.parent.rename(pc.folder / "thesis") / "env"
    assert pc.path(moved) in pc.run("undo", "--yes", "--json").error(2)
    pc.run("env", "remove", moved, "--yes", "--json").ok()
    assert not moved.exists() and not undo(pc)["changed"]


@pytest.mark.linux
def test_nothing_is_restored_into_a_folder_that_is_gone(pc, tiny):
    own_venv(pc, dependency="2.5")
    tiny.install(*EXISTING).ok()
    (pc.folder / ".far/a/b/c").mkdir(parents=True)
    pc.dir.rename(pc.folder / ".far/a/b/c/env")
    result = undo(pc)
    assert not result["restored"] and "no longer in" in str(result["kept"]) and not pc.dir.exists()
    assert list(pc.home.glob("backup/**/tinydep-2.5.dist-info"))


@pytest.mark.linux
def test_undo_after_a_failed_command_does_not_hit_the_run_before_it(pc, tiny):
    tiny.install().ok()
    tiny.install(*asking_for(pc, "extar")).error(3)
    assert not undo(pc)["changed"] and "tinyfw-2.0.0" in pc.installed()
    assert undo(pc)["changed"] and not pc.dir.exists()


@pytest.mark.linux
def test_an_install_that_failed_only_its_test_is_a_run_of_its_own(pc, tiny):
    tiny.install(TINYFW_FAULT="crash").error(4)
    remove_package(pc, "tinydep")
    pc.run("repair", "--yes", "--json", "--env", pc.dir, *tiny.flags()[:2]).ok()
    undo(pc)
    assert "tinyfw-2.0.0" in pc.installed()
    tiny.install(*asking_for(pc, "extra")).ok()
    undo(pc)
    assert "tinyfw-2.0.0" in pc.installed() and "extra-1.0" not in pc.installed()
