"""One run for several environments, as it continues after a restart."""

import json

import pytest

from tests.e2e.nvidia_pc import RTX_2080_TI, RUN_ONCE


def leave_continuation(pc, tiny, *environments):
    """Gives their folders. docs/stored-formats.md describes these files."""
    saved = pc.home / "continue"
    saved.mkdir(parents=True)
    (pc.home / ".gpuready-home").mkdir()
    folders = [pc.folder / f"course-{number}" for number in range(len(environments))]
    for number, (folder, answers) in enumerate(zip(folders, environments, strict=True), 1):
        name = "answers.json" if number == 1 else f"answers-{number}.json"
        (saved / name).write_text(json.dumps(answers | {"dir": pc.path(folder)}))
    first, *others = [{"environment": pc.path(it)} for it in folders]
    state = {"format": 1, "catalog": pc.path(tiny.flags()[1]), "other_environments": others}
    (saved / "continue.json").write_text(json.dumps(state | first))
    return folders


def is_finished(folder):
    return (folder / "gpuready-receipt.json").exists()


@pytest.mark.linux
def test_one_that_fails_does_not_stop_the_others(pc, tiny):
    environments = [{}, {"packages": ["no-such-package"]}, {"packages": ["extra"]}]
    folders = leave_continuation(pc, tiny, *environments)
    assert "no-such-package" in pc.run("resume", pc.home, "--json").error(3)
    assert [is_finished(it) for it in folders] == [True, False, True]
    assert not (pc.home / "continue").exists()
    assert len(pc.journals()) == 2

    # Each has a journal of its own, so `undo` takes back one at a time.
    pc.run("undo", "--yes", "--json").ok()
    assert [it.exists() for it in folders] == [True, False, False]


@pytest.mark.windows
def test_one_driver_one_prompt_and_one_restart_serve_them_all(nvidia_pc, tiny_on_card):
    pc = nvidia_pc
    folders = leave_continuation(pc, tiny_on_card, {}, {"packages": ["extra"]})
    assert "continues by itself" in pc.launch("resume", pc.home, "--json").error(3010)
    [log] = pc.home.glob("logs/*.log")
    assert log.read_text(encoding="utf-8").count("starting the elevated worker") == 1
    assert len(pc.installer_runs()) == 1 and not any(it.exists() for it in folders)

    pc.restart()
    pc.launch("resume", pc.home, "--json", STAND_IN_NVML=RTX_2080_TI).ok()
    assert all(is_finished(it) for it in folders)
    assert len(pc.installer_runs()) == 1 and len(pc.journals()) == 2
    assert pc.hidden_updates() == ["display"] and not pc.registry(RUN_ONCE)
