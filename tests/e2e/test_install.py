"""The whole engine, with real Python and real uv, on a stack that is added by data alone."""

import json
import signal
import subprocess

import pytest

from tests.e2e.pc import RTX_3060, wait_until
from tests.stand_ins.tiny_wheels import framework, wheel


def in_environment(pc, *arguments):
    return pc.run(*arguments, program=pc.python().with_suffix(""))


def test_installs_verifies_and_then_changes_nothing(pc, tiny):
    hostile = {"PYTHONHOME": "nowhere", "UV_INDEX_URL": "http://127.0.0.1:1", "PIP_NO_INDEX": "1"}
    result = tiny.install(**hostile).ok()
    assert result.items() >= {"status": "ok", "verified_on": "cpu", "changed": True}.items()
    assert (result["environment"], result["python"]) == (pc.path(pc.dir), pc.path(pc.python()))
    assert [it for it in pc.installed() if not it.startswith("pip-")] == [
        "tinydep-1.5",
        "tinyfw-2.0.0",
    ]
    assert "tinyaudio is left out" in str(result["warnings"])
    [journal] = pc.journals()
    assert journal[0]["steps"] and journal[-1] == {"record": "end", "outcome": "ok"}
    assert "step packages" in next(pc.home.glob("logs/*install.log")).read_text()

    before = pc.snapshot()
    tiny.official.requests.clear()
    assert not tiny.install().ok()["changed"]
    assert pc.run("verify", pc.dir, "--json").ok()["verified_on"] == "cpu"
    assert pc.snapshot() == before and not tiny.official.requests


def test_a_later_pip_install_uses_the_mirror_and_cannot_undo_the_pins(pc, tiny):
    tiny.install().ok()
    pip = ["-m", "pip", "--disable-pip-version-check", "--no-cache-dir"]
    assert in_environment(pc, *pip, "install", "extra").code == 0
    assert in_environment(pc, *pip, "install", "tinydep==2.5").code != 0
    assert in_environment(pc, *pip, "freeze").output.split() == [
        "extra==1.0",
        "tinydep==1.5",
        "tinyfw==2.0.0",
    ]


def test_adding_a_requirement_fetches_only_that(pc, tiny):
    tiny.install().ok()
    tiny.official.requests.clear()
    (pc.folder / "r.txt").write_text("Extra>=1\r\n", encoding="utf-16")
    tiny.install("--requirements", pc.folder / "r.txt").ok()
    assert set(tiny.official.downloads()) == {"extra-1.0-py3-none-any.whl"}
    assert "extra-1.0" in pc.installed()
    (pc.folder / "r.txt").write_text("tinydep>2")
    assert "tinydep" in tiny.install("--requirements", pc.folder / "r.txt").error(3)


@pytest.mark.linux
def test_a_journal_from_before_the_newer_keys_is_continued(pc, tiny):
    tiny.install(TINYFW_FAULT="crash").error(4)
    [[opening, *rest]] = pc.journals()
    # 0.1.0 left the first two out unless they were set, and did not have the others.
    for key in ("lock", "nearest_version", "name", "as_of", "project_index", "model_mirror"):
        del opening["answers"][key]
    [journal] = pc.home.glob("journal/*.jsonl")
    journal.write_text("".join(json.dumps(it) + "\n" for it in [opening, *rest]))
    first_release = (
        "format stack accelerator driver clean_driver_install cuda cuda_scope python dir "
        "environment packages trust_files mirror index_url bundle hide_driver_updates "
        "exclude_all_driver_updates tuning result_dir"
    )
    assert " ".join(opening["answers"]) == first_release
    tiny.install().ok()
    assert len(pc.journals()) == 1


def test_a_cuda_plan_succeeds_only_on_the_card(pc, tiny):
    pc.variables["STAND_IN_NVML"] = RTX_3060
    assert "no-such-build" in tiny.install().error(3)  # The index has only the CPU build.
    assert not pc.dir.exists()
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    assert "could not use the NVIDIA card" in tiny.install(TINYFW_FAULT="blind").error(4)
    assert "failed on NVIDIA GeForce RTX 3060" in tiny.install(TINYFW_FAULT="wrong").error(4)
    assert "could not run" in tiny.install(TINYFW_FAULT="crash").error(4)
    assert not (pc.dir / "gpuready-receipt.json").exists()
    result = tiny.install().ok()
    assert (result["verified_on"], result["framework_version"]) == ("cuda", "2.0.0+cu126")
    assert "no-gpu" in pc.run("verify", pc.dir, "--json", TINYFW_FAULT="blind").error(4)


@pytest.mark.linux
def test_a_missing_driver_stops_everything_and_says_what_to_do(pc, tiny):
    error = tiny.install(STAND_IN_NVML=RTX_3060.replace("591.86", "472.12")).error(1)
    assert "Install NVIDIA driver" in error and ("nvidia.com" in error or "sudo" in error)
    assert not pc.snapshot() and not tiny.official.requests


def test_folders_that_are_not_ours_or_not_writable_are_refused(pc, tiny):
    pc.dir.mkdir(parents=True)
    notes = pc.dir / "notes.txt"
    notes.write_text("mine")
    assert "not empty" in tiny.install().error(2)
    pc.dir = notes / "env"
    assert "is a file" in tiny.install().error(2)
    assert list(notes.parent.iterdir()) == [notes] and not tiny.official.requests


def test_too_little_disk_is_refused_before_the_folder_is_made(pc, tiny):
    tiny.official.faults[r"tinyfw-.*\.whl"] = "huge"
    assert "too little disk" in tiny.install().error(2)
    assert not pc.dir.exists() and not pc.journals()


def test_a_killed_download_is_continued_by_the_same_journal(pc, tiny):
    tiny.official.faults[r"pip-.*\.whl"] = "stall"
    first = tiny.start()
    assert tiny.official.stalled.wait(120)
    first.kill()
    first.wait()
    tiny.official.faults.clear()
    tiny.official.requests.clear()
    tiny.install().ok()
    assert len(pc.journals()) == 1
    assert not any(path.endswith("/") for path, _ in tiny.official.requests)


@pytest.mark.linux
def test_ctrl_c_keeps_what_was_downloaded(pc, tiny):
    tiny.official.faults[r"pip-.*\.whl"] = "stall"
    first = tiny.start()
    assert tiny.official.stalled.wait(120)
    wait_until(lambda: any(it.stat().st_size for it in pc.home.glob("cache/incoming/pip*.part")))
    first.process.send_signal(signal.SIGINT)
    assert "continue" in first.wait().error(130)
    tiny.install().ok()
    assert any("pip-" in path and wanted == "bytes=200-" for path, wanted in tiny.official.requests)


def test_pip_does_the_work_where_the_index_has_no_uv(pc, tiny, new_mirror):
    index = new_mirror().add_index("/simple", framework("2.0.0") | wheel("tinydep", "1.5"))
    assert "slower pip" in str(tiny.install("--index-url", index).ok()["warnings"])
    assert [it.split("-")[0] for it in pc.installed() if "setuptools" not in it] == [
        "pip",
        "tinydep",
        "tinyfw",
    ]
    assert not tiny.official.requests


@pytest.mark.linux
def test_someone_elses_venv_is_used_only_when_asked(pc, tiny):
    subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", pc.dir], check=True)
    (pc.dir / "pip.conf").write_text("[global]\ntimeout = 5\n")
    assert '"existing"' in tiny.install().error(2)
    assert "has none of these" in pc.run("verify", pc.dir, "--json").error(4)
    tiny.install("--answers", pc.write("a.json", {"environment": "existing"})).ok()
    assert (pc.dir / "pip.conf").read_text() == "[global]\ntimeout = 5\n"
    assert next(pc.dir.rglob("tinyfw.py")).stat().st_nlink == 1
    assert not (pc.dir / ".gpuready").exists()
