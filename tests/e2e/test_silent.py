"""install --silent, check, the answer file's tools, and the fleet's table."""

import csv
import hashlib
import json
import socket

import pytest

from tests.e2e.own_environments import add_wheels
from tests.e2e.pc import REPO, RTX_3060
from tests.stand_ins.tiny_wheels import framework, wheel

pytestmark = pytest.mark.linux


@pytest.fixture
def lab(pc, tiny):
    """Runs a command with the lab's answer file."""
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    pc.variables["STAND_IN_NVML"] = RTX_3060

    def run(*command, answers=None, **variables):
        file = pc.write("lab.json", {"result_dir": "results"} | (answers or {}))
        return pc.run(*command, "--answers", file, *tiny.flags(), **variables)

    return run


def result_of(pc):
    return json.loads((pc.folder / f"results/{socket.gethostname()}.json").read_text())


def test_it_shows_nothing_and_a_finished_pc_is_left_alone(pc, tiny, lab):
    assert "no finished environment" in str(lab("check", "--json").json["drift"])
    first = lab("install", "--silent")
    assert (first.code, first.output, first.errors) == (0, "", "")
    result = result_of(pc)
    assert (result["status"], result["verified_on"], result["cuda"]) == ("ok", "cuda", "12.6")
    sha256 = hashlib.sha256((pc.folder / "lab.json").read_bytes()).hexdigest()
    assert result["answers_sha256"] == sha256 and result["driver"] == "591.86"

    before = pc.snapshot()
    tiny.official.requests.clear()
    # The framework would crash if it were so much as imported.
    again = lab("install", "--silent", "--json", TINYFW_FAULT="crash").ok()
    assert (again["changed"], again["verified_on"]) == (False, "cuda")
    assert lab("check", "--json").ok()["drift"] == []
    assert pc.snapshot() == before and not tiny.official.requests

    newer = RTX_3060.replace("591.86", "595.10")
    assert lab("check", "--json", STAND_IN_NVML=newer).json["drift"][0]["what"] == "hardware"
    lab("install", "--silent", "--json", STAND_IN_NVML=newer, TINYFW_FAULT="wrong").error(4)
    assert result_of(pc)["error"]["code"] == "wrong-result" and not list(pc.home.glob("markers/*"))


def test_drift_is_reported_and_the_next_run_settles_it(pc, lab):
    lab("install", "--silent", "--json").ok()
    add_wheels(pc, wheel("tinydep", "1.0"))
    before = pc.snapshot()
    assert "does not match" in lab("check", "--json").error(4) and pc.snapshot() == before
    assert "tinydep is at 1.0, but 1.5 was installed" in lab("check").output
    assert lab("install", "--silent", "--json").ok()["changed"] and "tinydep-1.5" in pc.installed()

    more = {"packages": ["extra"]}
    assert lab("check", "--json", answers=more).json["drift"][0]["what"] == "answers"
    lab("install", "--silent", "--json", answers=more).ok()
    pc.run("undo", "--yes", "--json").ok()
    assert not list(pc.home.glob("markers/*"))


def test_a_card_left_unused_is_a_failure_and_a_row_in_the_table(pc, tiny, lab):
    pascal = "582.28 1c81 6 1 4096 NVIDIA GeForce GTX 1050"
    assert "GTX 1050" in lab("install", "--yes", "--dry-run", STAND_IN_NVML=pascal).output
    tiny.more_catalog["default_stack"] = "pytorch"
    failed = lab("install", "--silent", "--json", "--stack", "tiny", STAND_IN_NVML=pascal)
    assert "leave the NVIDIA GeForce GTX 1050 unused" in failed.error(3) and not pc.dir.exists()

    (pc.folder / "results/=cmd.json").write_text("{ torn")
    files = ["--csv", pc.folder / "lab.csv", "--html", pc.folder / "lab.html"]
    table = pc.run("fleet", pc.folder / "results", "--json", *files).ok()
    assert (table["summary"]["failed"], table["summary"]["unreadable"]) == (1, 1)
    rows = list(csv.reader((pc.folder / "lab.csv").read_text("utf-8-sig").splitlines()))
    assert "'=cmd" in [it[0] for it in rows] and "GTX 1050" in (pc.folder / "lab.html").read_text()


def test_a_result_that_cannot_be_left_is_only_a_warning(pc, lab):
    (pc.folder / "results").write_text("a file")
    assert "could not be left" in str(lab("install", "--silent", "--json").ok()["warnings"])


@pytest.mark.parametrize("stack", ["pytorch", "yolo", "tensorflow", "mxnet", "paddle"])
def test_a_new_answer_file_is_sound(pc, stack):
    file = pc.folder / "answers.json"
    made = pc.run("answers", "init", file, "--stack", stack, "--json").ok()
    assert "properties" in json.loads((pc.folder / "answers.schema.json").read_text())
    assert "already exists" in pc.run("answers", "init", made["output"], "--json").error(2)
    assert pc.run("answers", "check", file, "--json").ok()["plans"] == []


def test_a_bad_answer_file_is_refused_before_any_change(pc):
    def check(answers, *flags):
        return pc.run("answers", "check", pc.write("a.json", answers), "--json", *flags)

    assert 'nearest key is "stack"' in check({"stak": "yolo"}).error(2)
    assert "3.7 to 3.10" in check({"stack": "tensorflow==2.10", "python": "3.12"}).error(3)
    [warning] = check({"stack": "mxnet", "python": "3.11"}).ok()["warnings"]
    assert "only on Linux" in warning and "Python 3.11" in warning
    profile = ["--machine", REPO / "resources/examples/rtx-2080-ti.json"]
    assert "licences have not been accepted" in check({"stack": "tensorflow"}, *profile).error(2)
    assert check({}, *profile).ok()["plans"][0]["accelerator"] == "cuda"
    bad = [
        "--answers",
        pc.write("a.json", {"driver": "new"}),
        "--result-dir",
        pc.folder / "results",
    ]
    assert "bad-answer" in pc.run("install", "--silent", "--json", *bad).error(2)
    assert "bad-answer" in next(pc.home.glob("logs/*")).read_text()
    assert result_of(pc)["error"]["code"] == "bad-answer"


def test_a_second_run_at_once_leaves_no_result(pc, tiny, lab):
    tiny.official.faults[r"pip-.*\.whl"] = "stall"
    first = tiny.start()
    try:
        assert tiny.official.stalled.wait(120)
        lab("install", "--silent", "--json").error(75)
    finally:
        first.kill()
        first.wait()
    assert not (pc.folder / "results").exists()
