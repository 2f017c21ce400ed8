"""Several courses on one PC: from one answer file or from several, with or without a bundle."""

import json
import os
import shutil
import socket
import tempfile
from pathlib import Path

import pytest

from tests.e2e.courses import Courses, contents_of
from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import framework, wheel

pytestmark = pytest.mark.linux
GTX_1050 = "582.28 1c81 6 1 4096 NVIDIA GeForce GTX 1050"


@pytest.fixture
def lab(pc, tiny):
    pc.variables["STAND_IN_NVML"] = RTX_3060
    return Courses(pc, tiny)


def test_one_that_fails_stops_no_other_and_each_has_its_result(pc, lab):
    lab.listed["language"]["packages"] = ["no-such-package"]
    failed = lab.install()
    assert failed.error(3).split(": ")[1] == "language"
    assert [it["status"] for it in failed.json["environments"]] == ["ok", "failed", "ok"]
    assert lab.statuses() == {"basics": "ok", "language": "failed", "vision": "ok"}
    assert (lab.results / f"{socket.gethostname()}.json").exists()

    lab.listed["language"]["packages"] = ["words"]
    again = lab.install().ok()
    assert again["changed"] and [it["changed"] for it in again["environments"]] == [0, 1, 0]
    assert set(lab.statuses().values()) == {"ok"} and len(list(lab.results.iterdir())) == 3
    assert [it["status"] for it in lab.run("check").ok()["environments"]] == ["ok"] * 3
    assert len(lab.run("plan").ok()["environments"]) == 3
    assert lab.run("plan", "--name", "Basics").ok()["environments"][0]["name"] == "basics"
    assert "vision, language, basics" in lab.run("plan", "--name", "speech").error(2)
    assert "would both be in" in lab.run("plan", "--dir", pc.dir).error(2)


def test_a_list_is_installed_by_hand_too(lab):
    assert "Add --yes" in lab.run("install").error(2)
    assert len(lab.run("install", "--yes").ok()["environments"]) == 3
    assert "words-1.0" in lab.installed("language") and len(lab.statuses()) == 3


def test_separate_files_share_a_bundle_and_a_pc_and_are_removed_apart(pc, tiny, lab):
    def run(*command, course, **variables):
        answers = {"bundle": "bundle", "result_dir": "results", "packages": [course]}
        flags = ["--answers", pc.write(f"{course}.json", answers), "--json", *tiny.flags()[:2]]
        return pc.run(*command, *flags, **variables)

    for course in ("extra", "words"):
        maker = str(pc.folder / "maker")
        made = run("bundle", "create", lab.bundle, course=course, GPUREADY_HOME=maker).ok()
    assert made["holds"] == ["extra", "words"]
    tiny.official.requests.clear()
    first, second = [run("install", "--silent", course=it).ok() for it in ("extra", "words")]
    assert first["environment"] != second["environment"] and not tiny.official.requests
    assert list(lab.statuses().values()) == ["ok", "ok"]

    assert run("env", "remove", "--yes", course="extra").ok()["changed"]
    assert not run("env", "remove", "--yes", course="extra").ok()["changed"]
    assert lab.statuses() == {"tiny": "removed", "tiny-words": "ok"}
    assert run("check", course="words").ok()["drift"] == []

    assert pc.run("bundle", "remove", lab.bundle, "extra", "--json").ok()["holds"] == ["words"]
    assert not list(lab.bundle.glob("files/*/extra-*")) and list(lab.bundle.glob("files/*/words-*"))
    pc.run("bundle", "verify", lab.bundle, "--json").ok()


def test_a_bundle_keeps_its_versions_until_it_is_upgraded_and_pcs_follow(pc, tiny, lab):
    tiny.stack["releases"], newest = tiny.stack["releases"][1:], tiny.stack["releases"]
    tiny.official.add_index("/whl/cu126", framework("1.0.0+cu126"))
    lab.make_bundle().ok()
    tiny.stack["releases"] = newest
    lab.install().ok()
    assert "tinyfw-1.0.0+cu126" in lab.installed("basics")

    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126") | framework("1.0.0+cu126"))
    tiny.official.add_index("/simple", wheel("words", "2.0") | wheel("tinydep", "1.9"))
    before = lab.manifest()
    assert not lab.make_bundle().ok()["changed"] and lab.manifest() == before
    assert not lab.install().ok()["changed"]

    others = contents_of(lab.folder("vision")) | contents_of(lab.folder("basics"))
    changes = lab.make_bundle("--upgrade", "--name", "language").ok()["changes"]
    assert {(it["name"], it["from"], it["to"]) for it in changes} == {
        ("letters", "1.0", None),
        ("tinydep", "1.5", "1.9"),
        ("tinyfw", "1.0.0+cu126", "2.0.0+cu126"),
        ("words", "1.0", "2.0"),
    }
    assert lab.run("check").json["drift"][0]["what"] == "bundle"
    assert lab.install().ok()["changed"]
    assert lab.installed("language") == {"tinydep-1.9", "tinyfw-2.0.0+cu126", "words-2.0"}
    assert contents_of(lab.folder("vision")) | contents_of(lab.folder("basics")) == others

    lab.listed["basics"]["packages"] = ["words"]
    assert "basics: The bundle lacks: words" in lab.install().error(3)
    assert [it["name"] for it in lab.make_bundle("--name", "basics").ok()["changes"]] == ["words"]


def test_a_bundle_carries_files_to_the_folders_that_the_answers_name(pc, lab):
    (pc.folder / "数据/train").mkdir(parents=True)
    (pc.folder / "数据/train/a #1.csv").write_text("1,2")
    (pc.folder / "数据/empty").touch()
    (pc.folder / "model.pt").write_text("weights")
    shared = pc.folder / "shared"
    files = [{"from": "数据", "to": str(shared)}, {"from": "model.pt", "to": "models"}]
    lab.listed = {"vision": {"files": files}}
    lab.make_bundle().ok()
    shutil.move(pc.folder / "数据", pc.folder / "away")
    lab.install().ok()
    weights = lab.folder("vision") / "models/model.pt"
    assert (shared / "train/a #1.csv").read_text() == "1,2" and weights.read_text() == "weights"

    (shared / "train/a #1.csv").write_text("a student's")
    assert lab.run("check").json["drift"][0]["what"] == "file"
    assert "kept in" in str(lab.install().ok()["warnings"])
    assert [it.read_text() for it in pc.home.glob("backup/*/*.csv")] == ["a student's"]

    assert "There is no file at" in lab.make_bundle().error(2)
    shutil.move(pc.folder / "away", pc.folder / "数据")
    (pc.folder / "model.pt").write_text("WEIGHTS")
    assert [it["name"] for it in lab.make_bundle().ok()["changes"]] == ["model.pt"]
    assert lab.install().ok()["changed"] and weights.read_text() == "WEIGHTS"
    assert lab.run("env", "remove", "--yes").ok()["kept_files"] == []
    assert (shared / "empty").exists() and not lab.folder("vision").exists()


def test_prefer_cuda_takes_the_cpu_only_where_no_build_fits(pc, tiny, lab):
    tiny.more_catalog["default_stack"] = "pytorch"
    lab.listed = {"basics": {"stack": "tiny", "accelerator": "prefer-cuda"}}
    assert lab.install(STAND_IN_NVML=GTX_1050).ok()["verified_on"] == "cpu"
    assert lab.run("check", STAND_IN_NVML=GTX_1050).ok()["drift"] == []
    assert lab.fleet().ok()["machines"][0]["verified_on"] == "cpu"
    assert lab.install().ok()["verified_on"] == "cuda"


def test_answers_are_checked_for_cards_by_their_models(pc):
    def check(accelerator):
        answers = {"stack": "tensorflow", "accelerator": accelerator, "accept_licenses": True}
        cards = ["--cards", "GTX 1060,rtx3060ti,NVIDIA GeForce RTX 5060"]
        return pc.run("answers", "check", pc.write("a.json", answers), "--json", *cards)

    assert "RTX 5060" in check("auto").error(3)
    assert [it["accelerator"] for it in check("prefer-cuda").ok()["plans"]] == ["cuda"] * 2 + [
        "cpu"
    ]


def test_the_table_shows_what_is_wrong_with_the_lab(pc, lab):
    lab.install().ok()
    answers, here = lab.flags()[1:3], socket.gethostname()
    assert (
        lab.fleet(*answers, "--expect", here.upper(), "--max-age", "1").ok()["summary"]["ok"] == 3
    )

    changes = {
        "pc-1": {},
        "pc-2": {"finished": "2020-01-01T00:00:00Z"},
        "pc-3": {"answers_sha256": "0" * 64},
        "pc-4": {"packages": "tinydep==1.0"},
    }
    for file in list(lab.results.iterdir()):
        result = json.loads(file.read_text())
        for computer, change in changes.items():
            if (computer, result["name"]) != ("pc-1", "vision"):
                own = (
                    result | {"computer": computer} | (change if result["name"] == "basics" else {})
                )
                pc.write(f"results/{computer}-{result['name']}.json", own)
    shutil.rmtree(lab.folder("language"))
    lab.install("--name", "basics").ok()
    hosts = pc.folder / "hosts.csv"
    hosts.write_text('"DN","Name"\r\n"CN=a,OU=b","PC-1.lab.example"\r\n"",pc-5\r\n', "utf-16")

    table = lab.fleet(*answers, "--expect", hosts, "--max-age", "30")
    assert "rows need attention" in table.error(4)
    rows = table.json["machines"]
    assert {(it["computer"], it["name"], one["code"]) for it in rows for one in it["problems"]} == {
        (here, "language", "removed"),
        ("pc-1", "vision", "missing"),
        ("pc-2", "basics", "stale"),
        ("pc-3", "basics", "other-answers"),
        ("pc-4", "basics", "packages-differ"),
        *[("pc-5", name, "missing") for name in lab.listed],
    }
    assert lab.fleet().code == 0


def test_a_silent_run_leaves_no_cache_larger_than_its_environments(pc, lab):
    def size(folder):
        return sum(it.lstat().st_size for it in folder.rglob("*") if it.is_file())

    lab.tiny.official.add_index("/simple", wheel("extra", "1.1", more={"a.bin": os.urandom(10**7)}))
    lab.listed = {"vision": {"packages": ["extra"]}}
    lab.install().ok()
    assert size(pc.home / "cache") <= size(lab.folder("vision"))


def test_an_active_venv_does_not_hide_the_systems_python_from_a_run_for_every_user(pc):
    with tempfile.TemporaryDirectory(dir=Path.home()) as personal:
        Path(personal, "python3").symlink_to("/usr/bin/python3")
        found = pc.run("--machine-wide", "detect", "--json", PATH=f"{personal}:/usr/bin").ok()
    assert any(it["interpreter"].startswith("/usr/bin/") for it in found["pythons"])
