"""No command calls an environment fine that is broken now, and repair mends it."""

import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest

from tests.e2e import real_inputs
from tests.e2e.kills import undo
from tests.e2e.own_environments import (
    add_wheels,
    append,
    asking_for,
    files_holding,
    in_python,
    own_venv,
    remove_package,
    site_of,
)
from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import framework, wheel

WORK = "import tinyfw, extra, tinydep; tinyfw.dot('cpu', [1], [1])"
LINUX = pytest.mark.linux


class Lab:
    def __init__(self, pc, tiny):
        self.pc, self.tiny, self.answers = pc, tiny, {}
        pc.variables |= {} if pc.windows else {"HOME": str(pc.folder)}
        needs = ['deep; python_version >= "3.8" or os_name == "x"', 'absent; extra == "all"']
        dependency = wheel("tinydep", "1.6", needs, b"import deep\n", more={"table.yaml": b"1"})
        tiny.official.add_index(
            "/simple", dependency | wheel("deep", "1.0") | wheel("extra", "2.0")
        )
        asking_for(pc, "extra==1.0", name="included.txt")
        asking_for(pc, "-r included.txt")

    def run(self, *command):
        given = {"requirements": "r.txt", "result_dir": "results"} | self.answers
        answers = ["--answers", self.pc.write("lab.json", given)]
        return self.pc.run(*command, "--json", *answers, *self.tiny.flags())

    def look(self, *command):
        return self.pc.run(*command, "--json", *self.tiny.flags()[:2])

    def listed(self):
        listed = self.look("env", "list").ok()["environments"]
        [found] = [it for it in listed if it["environment"] == self.pc.path(self.pc.dir)]
        return found

    def expect_noticed(self, cause):
        doctor = self.look("doctor", "--env", self.pc.dir)
        assert [it["cause"] for it in doctor.json["findings"]] == [cause] and doctor.code == 4
        assert "problems-found" in self.look("verify", self.pc.dir).error(4)
        assert cause in str(self.run("check").json["drift"])
        assert (self.listed()["state"], self.listed()["problems"]) == ("broken", [cause])

    def expect_fine(self):
        self.look("doctor", "--env", self.pc.dir).ok()
        working = in_python(self.pc, "-c", WORK)
        assert working.code == 0, working.errors

    def result(self):
        return json.loads(next(self.pc.folder.glob("results/*.json")).read_text())["status"]


@pytest.fixture
def lab(pc, tiny):
    return Lab(pc, tiny)


def delete_the_frameworks_module(pc):
    (site_of(pc) / "tinyfw.py").unlink()


def delete_a_data_file(pc):
    (site_of(pc) / "table.yaml").unlink()


def remove_an_indirect_dependency(pc):
    remove_package(pc, "deep")


def remove_the_framework(pc):
    remove_package(pc, "tinyfw")


def upgrade_past_a_pin(pc):
    add_wheels(pc, wheel("extra", "2.0"))


def change_an_included_pin(pc):
    asking_for(pc, "extra==2.0", name="included.txt")


def break_by_an_edit(pc):
    append(site_of(pc) / "tinydep.py", "oops(\n")


def set_a_stray_python_path(pc):
    (pc.folder / "ros").mkdir(exist_ok=True)
    (pc.folder / "ros/deep.py").write_text("raise ImportError('for another Python')")
    pc.variables["PYTHONPATH"] = pc.path(pc.folder / "ros")


def hide_a_standard_module(pc):
    (pc.folder / "old").mkdir(exist_ok=True)
    (pc.folder / "old/email.py").write_text("raise ImportError('for Python 2')")
    pc.variables["PYTHONPATH"] = pc.path(pc.folder / "old")


@pytest.mark.parametrize(
    ("damage", "cause", "is_mended_silently"),
    [
        (delete_the_frameworks_module, "corrupt-file", True),
        (set_a_stray_python_path, "python-path", False),
        pytest.param(delete_a_data_file, "corrupt-file", True, marks=LINUX),
        pytest.param(remove_an_indirect_dependency, "missing-dependency", True, marks=LINUX),
        pytest.param(remove_the_framework, "unmet-requirement", True, marks=LINUX),
        pytest.param(upgrade_past_a_pin, "unmet-requirement", True, marks=LINUX),
        pytest.param(change_an_included_pin, "unmet-requirement", True, marks=LINUX),
        pytest.param(break_by_an_edit, "corrupt-file", False, marks=LINUX),
        pytest.param(hide_a_standard_module, "python-path", False, marks=LINUX),
    ],
)
def test_every_check_notices_and_repair_mends(pc, lab, damage, cause, is_mended_silently):
    lab.run("install", "--silent").ok()
    damage(pc)
    lab.expect_noticed(cause)
    assert not lab.look("repair", "--env", pc.dir, "--yes").ok()["remaining"]
    lab.expect_fine()

    undo(pc)
    lab.look("doctor", "--env", pc.dir).error(4)
    if is_mended_silently:
        assert lab.run("install", "--silent").ok()["changed"] and lab.result() == "ok"
        lab.expect_fine()
    else:
        lab.run("install", "--silent").error(4)
        assert lab.result() != "ok" and not list(pc.home.glob("markers/*"))


@LINUX
def test_harmless_edits_and_python_paths_are_no_findings_and_a_repair_keeps_the_edit(pc, lab):
    lab.run("install", "--silent").ok()
    append(site_of(pc) / "tinydep.py", "MY_LAYER = 1\n")
    (pc.folder / "src").mkdir()
    for name in ("train.py", "this.py"):
        (pc.folder / "src" / name).touch()
    pc.variables["PYTHONPATH"] = str(pc.folder / "src")
    lab.expect_fine()
    assert not lab.run("install", "--silent").ok()["changed"]

    delete_a_data_file(pc)
    lab.look("repair", "--env", pc.dir, "--yes").ok()
    assert site_of(pc) / "tinydep.py" in files_holding(pc, "MY_LAYER")


@LINUX
def test_a_base_python_of_another_version_is_noticed_and_replaced(pc, lab):
    link = pc.folder / "python3"
    link.symlink_to(os.path.realpath("/usr/bin/python3"))
    lab.run("install", "--silent", "--python", link).ok()
    append(pc.dir / "bin/activate", "export DATA=/data\n")
    link.unlink()
    link.symlink_to(real_inputs.linux_python("3.9"))
    assert in_python(pc, "-c", WORK).code != 0
    lab.expect_noticed("base-python-missing")
    lab.run("install", "--silent", "--python", link).error(2)
    lab.look("repair", "--env", pc.dir, "--yes").ok()
    lab.expect_fine()
    assert "export DATA" in (pc.dir / "bin/activate").read_text()


@pytest.mark.parametrize("mended_by", ["repair", pytest.param("install", marks=LINUX)])
def test_a_moved_environment_stays_listed_and_is_adapted(pc, tiny, lab, mended_by):
    lab.run("install", "--yes").ok()
    script = pc.python().with_name("activate.bat" if pc.windows else "activate")
    append(script, "echo my own line\n")
    pc.dir = pc.dir.parent.rename(pc.folder / "Bob's thesis") / "env"
    lab.expect_noticed("environment-moved")
    tiny.official.requests.clear()
    if mended_by == "repair":
        lab.look("repair", "--env", pc.dir, "--yes").ok()
    else:
        lab.run("install", "--yes").ok()
    assert not tiny.official.requests
    lab.expect_fine()

    # The activated `pip` is a launcher, and reads the constraints.
    script = pc.python().with_name(script.name)
    pip = "pip install --no-cache-dir --disable-pip-version-check extra==2.0"
    if pc.windows:
        (pc.folder / "work.bat").write_text(f'call "{pc.path(script)}"\n{pip}\n')
        finished = pc.run("/c", pc.folder / "work.bat", program="cmd")
    else:
        finished = pc.run("-c", f'source "$0" && {pip}', script, program="/bin/bash")
    assert "my own line" in finished.output and "extra-2.0" in pc.installed(), finished
    assert pc.run("env", "remove", pc.dir, "--yes", "--json").ok()["kept_files"] == [
        pc.path(script)
    ]


@LINUX
def test_environments_stay_known_after_the_home_has_moved(pc, tiny, lab):
    def install(*flags):
        return lab.look("install", "--yes", *flags)

    pc.dir = Path(install().ok()["environment"])
    install("--location", pc.folder / "big", *asking_for(pc, "extar")).error(3)
    assert not (pc.home / "moved-to.txt").exists()
    others = [install("--location", pc.folder / it).ok()["environment"] for it in ("big", "huge")]
    listed = [it["environment"] for it in lab.look("env", "list").ok()["environments"]]
    assert {str(pc.dir), *others} <= set(listed)
    for environment in (others[1], others[0]):
        undo(pc)
        assert not Path(environment).exists()
    assert lab.look("verify", "tiny").ok()["environment"] == str(pc.dir)
    undo(pc)
    assert not pc.dir.exists()


@LINUX
@pytest.mark.parametrize("new_place", ["深度 学习/.venv", ".far/a/b/c/env"])
def test_a_moved_environment_keeps_its_private_python(pc, tiny, new_place):
    pc.variables["HOME"] = str(pc.folder)
    private = pc.home / "tools/python-3.11.0-linux/python/bin/python3"
    private.parent.mkdir(parents=True)
    shutil.copy("/usr/bin/python3", private)
    sha256 = hashlib.sha256(private.read_bytes()).hexdigest()
    record = {"format": 1, "files": [{"path": "python/bin/python3", "contents": sha256}]}
    (private.parents[2] / "gpuready-files.json").write_text(json.dumps(record))
    tiny.install("--python", private).ok()
    (pc.folder / new_place).parent.mkdir(parents=True, exist_ok=True)
    pc.dir.rename(pc.folder / new_place)
    pc.run("cache", "clean", "--yes", "--json").ok()
    assert private.exists()

    pc.run("env", "remove", pc.folder / new_place, "--yes", "--json").ok()
    pc.run("cache", "clean", "--yes", "--json").ok()
    assert not private.exists()


@LINUX
def test_only_asking_for_the_cpu_exempts_from_the_cards_checks(pc, tiny, lab):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/whl/cpu", framework("2.0.0+cpu"))
    tiny.install().ok()
    pc.variables["STAND_IN_NVML"] = RTX_3060
    [finding] = lab.look("doctor", "--env", pc.dir).json["findings"]
    assert finding["cause"] == "cpu-only-build"
    tiny.install("--accelerator", "cpu").ok()
    lab.look("doctor", "--env", pc.dir).ok()


def test_a_replacement_environment_gets_every_package_of_the_old(pc, tiny, lab):
    own_venv(pc)
    add_wheels(pc, wheel("extra", "1.0"), wheel("labkit", "0.1", code=b"ON_NO_INDEX = 1"))
    add_wheels(pc, wheel("deep", "1.0", code=b"MY_FORK = 1"))
    (site_of(pc) / "deep-1.0.dist-info/direct_url.json").write_text('{"url": "file:///fork"}')
    (site_of(pc) / "crash.pth").write_text("import os; os.environ['TINYFW_FAULT'] = 'crash'\n")
    before = pc.installed()
    lab.look("repair", "--env", pc.dir, "--deep", "--yes").ok()
    pc.dir = pc.dir.with_name("env-repaired")
    assert set(before) - {"tinyfw-2.0.0+cpu"} <= set(pc.installed())
    assert in_python(pc, "-c", "import labkit, deep; deep.MY_FORK").code == 0


@LINUX
@pytest.mark.parametrize("source", ["index", "pip.conf", "bundle"])
def test_repair_asks_only_the_environments_own_source(pc, tiny, new_mirror, source):
    index = new_mirror().add_index("/simple", tiny.packages() | framework("2.0.0"))
    if source == "index":
        tiny.install("--index-url", index).ok()
    elif source == "pip.conf":
        own_venv(pc)
        (pc.dir / "pip.conf").write_text(f"[global]\nindex_url={index}\n")
    else:
        profile = pc.write("pc.json", pc.run("detect", "--json").ok())
        bundle = ["bundle", "create", pc.folder / "bundle", "--machine", profile, "--json"]
        pc.run(*bundle, *tiny.flags()[:2]).ok()
        tiny.install("--bundle", pc.folder / "bundle").ok()
    pc.run("cache", "clean", "--yes", "--json").ok()
    remove_package(pc, "tinydep")
    if source != "pip.conf":  # The user's own venv has a build that this index lacks.
        (site_of(pc) / "tinyfw.py").unlink()
    tiny.official.requests.clear()
    pc.run("repair", "--yes", "--json", "--env", pc.dir, *tiny.flags()[:2]).ok()
    assert not tiny.official.requests and "tinydep-1.5" in pc.installed()
