"""A drive that fills up or is read-only, files that are held, and two runs at once."""

import contextlib
import shutil

import pytest

from tests.e2e.held_run import HeldRun
from tests.e2e.kills import starter, undo
from tests.e2e.pc import WindowsPc, copy_prefix
from tests.e2e.pc_state import assert_same, files_under
from tests.e2e.small_drive import SmallDrive
from tests.e2e.tiny_stack import TinyStack
from tests.stand_ins.tiny_wheels import wheel

HOLD_OPEN = """
import os, sys, time
with open(sys.argv[1]):
    os.mkdir(sys.argv[2])
    while os.path.isdir(sys.argv[2]):
        time.sleep(0.02)
"""


@pytest.fixture
def on_small_drive(request, pc, tmp_path, new_mirror):
    """The home and the environment are both on it."""
    if pc.windows:  # Wine's server opens the files, so this PC needs its own.
        pc = WindowsPc(copy_prefix(request.getfixturevalue("equipped_prefix"), tmp_path / "prefix"))
    drive = SmallDrive(pc)
    pc.home, pc.dir = drive.folder / "home", drive.folder / "course/env"
    pc.variables["GPUREADY_HOME"] = pc.path(pc.home)
    if pc.windows:
        pc.power_on()
    tiny = TinyStack(pc, new_mirror())
    yield pc, drive, starter(pc, "install", "--yes", "--json", *tiny.flags())
    if pc.windows:
        pc.power_off()
    drive.close()


def test_a_drive_that_fills_at_each_stage_or_is_read_only(on_small_drive):
    pc, drive, install = on_small_drive

    def refused_for_room(finished):
        assert finished.code in (1, 2), finished
        error = finished.error(finished.code)
        assert error.startswith(("disk-full", "not-enough-disk")), error
        drive.empty()

    @contextlib.contextmanager
    def read_only(folder):
        """Wine's server sees the mounts that there were when it started."""
        restart = pc.restart if pc.windows else lambda: None
        with drive.read_only(folder):
            restart()
            yield
        restart()

    with read_only(drive.folder):
        assert "nothing can be written" in install().wait().error(2)
    for room in (5_000_000, 30_000_000):  # While uv is downloaded, and while it is unpacked.
        drive.fill(but=room)
        refused_for_room(install().wait())

    for stage, room in [
        ("run", 0),
        ("begin venv", 10_000),
        ("change packages", 0),
        ("begin packages", 1_000_000),
        ("begin pip-settings", 0),
        ("change file", 0),
    ]:
        run = HeldRun(install)
        run.go_to(stage)
        drive.fill(but=room)
        refused_for_room(run.finish())

    install().wait().ok()
    final = files_under(drive.seen(pc.dir))
    with read_only(pc.dir):
        assert not install().wait().ok()["changed"]
    assert not undo(pc)["kept"] and not drive.seen(pc.dir.parent).exists()
    install().wait().ok()
    assert_same(final, files_under(drive.seen(pc.dir)), "a full drive")


@pytest.mark.skip_on_windows(reason="Wine sees a new mount only after a restart, which ends a run")
def test_an_environment_that_turns_read_only_during_a_run(on_small_drive):
    pc, drive, install = on_small_drive
    run = HeldRun(install)
    run.go_to("change file")
    with drive.read_only(pc.dir):
        assert f"Nothing can be written in {pc.dir}" in run.finish().error(1)
    install().wait().ok()
    assert not undo(pc)["kept"] and not drive.seen(pc.dir.parent).exists()


def test_a_second_run_is_turned_away_and_a_torn_journal_is_continued(pc, tiny):
    first = HeldRun(tiny.start)
    first.go_to("done packages")
    before = pc.snapshot()
    for second in (tiny.install(), pc.run("undo", "--yes", "--json")):
        assert "Another run" in second.error(1618 % 256 if pc.windows else 75)
    assert pc.snapshot() == before and first.kill()
    [journal] = pc.home.glob("journal/*")
    journal.write_bytes(journal.read_bytes()[:-9] + bytes(300))  # As after a power cut.
    tiny.official.requests.clear()
    tiny.install().ok()
    assert [run[-1]["outcome"] for run in pc.journals()] == ["ok"] and not tiny.official.requests
    assert not undo(pc)["kept"] and not pc.dir.parent.exists()


@pytest.mark.linux
def test_of_runs_that_start_together_one_installs(pc, tiny):
    install = starter(pc, "install", "--yes", "--json", *tiny.flags())
    for _ in range(2):
        finished = [it.wait() for it in [install() for _ in range(4)]]
        assert all(it.code == 0 or "Another run" in it.error(75) for it in finished)
        assert sum(it.code == 0 and it.json["changed"] for it in finished) == 1
        undo(pc)
        shutil.rmtree(pc.home)


@pytest.mark.windows
def test_a_file_that_a_running_python_holds_is_named(pc, tiny):
    def while_held(file, command):
        held = pc.folder / "held"
        holder = pc.start("-c", HOLD_OPEN, file, held, program=r"C:\Python312\python.exe")
        holder.wait_for(held)
        finished = command()
        held.rmdir()
        assert holder.wait().code == 0 and "Close any" in finished.error(1)
        assert file.name in finished.error(1)

    tiny.stack["pins"] = ["tinydep<1.5"]
    tiny.official.add_index("/simple", wheel("tinydep", "1.0"))
    tiny.install().ok()
    before = files_under(pc.dir)
    module = pc.dir / "Lib/site-packages/tinydep.py"
    tiny.stack["pins"] = ["tinydep==1.5"]
    newer = ["--answers", pc.write("a.json", {"packages": ["extra"]})]
    while_held(module, lambda: tiny.install(*newer))
    tiny.install(*newer).ok()
    assert "tinydep-1.5" in pc.installed()
    while_held(module, lambda: pc.run("undo", "--yes", "--json"))
    undo(pc)
    assert_same(files_under(pc.dir), before, "undo")
