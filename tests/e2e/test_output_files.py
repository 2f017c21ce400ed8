"""What a command writes replaces only an earlier output of the same kind, unless it is told to."""

import json
import shutil

import pytest

from tests.e2e.odd_places import move_to_odd_places, on_disk
from tests.e2e.own_environments import add_wheels, own_venv
from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import STACK_FOLDER, wheel

MINE = "GPU Ready report: my own notes\n"


def check_replacing(pc, file, *command):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(MINE)
    refusal = pc.run(*command, "--json").error(2)
    assert "file-exists" in refusal and "--overwrite" in refusal and file.read_text() == MINE
    pc.run(*command, "--json", "--overwrite").ok()
    assert file.read_bytes() != MINE.encode()


@pytest.mark.parametrize("kind", ["csv", "html", "report", "example", "watch", "download"])
def test_a_users_file_is_kept_and_an_earlier_output_is_replaced(pc, tiny, kind):
    file, catalog = pc.folder / "output", tiny.flags()[:2]
    if kind == "example":
        own_venv(pc)
        shutil.copy(STACK_FOLDER / "example.py", pc.folder)
    if kind == "watch":
        pc.variables["STAND_IN_NVML"] = RTX_3060
    command = {
        "csv": ["fleet", pc.folder, "--csv", file],
        "html": ["fleet", pc.folder, "--html", file],
        "report": ["report", "--output", file, *catalog],
        "example": ["example", pc.dir, "--output", file, *catalog],
        "watch": ["watch", "--count", "1", "--csv", file],
        "download": tiny.official.download_command(file)[:-1],
    }[kind]
    check_replacing(pc, file, *command)
    pc.run(*command, "--json").ok()


def test_one_refusal_stops_every_file_of_a_command(pc):
    table, page, answers = (pc.folder / it for it in ("a.csv", "a.html", "a.json"))
    page.write_text(MINE)
    pc.run("fleet", pc.folder, "--csv", table, "--html", page, "--json").error(2)
    assert not table.exists()

    check_replacing(pc, pc.folder / "answers.schema.json", "answers", "init", answers)
    pc.run("answers", "init", pc.folder / "b.json", "--json").ok()
    check_replacing(pc, answers, "answers", "init", answers)


def test_another_programs_unfinished_download_is_kept(pc, new_mirror):
    command = new_mirror().download_command(pc.folder / "a")[:-1]
    (pc.folder / "a.part").write_text(MINE)
    assert "a.part" in pc.run(*command, "--json").error(2)
    assert (pc.folder / "a.part").read_text() == MINE


@pytest.mark.linux
def test_a_bundle_and_a_result_replace_no_file_of_the_users(pc, tiny):
    program = pc.folder / "new.exe"
    program.write_bytes(b"MZ new")
    for name in ("gpuready-bundle.json", "gpuready.exe"):
        folder = pc.folder / f"bundle with {name}"
        create = ["bundle", "create", folder, "--program", program, *tiny.flags()[:2]]
        check_replacing(pc, folder / name, *create)
    program.write_bytes(b"MZ newer")
    pc.run(*create, "--json").ok()
    assert (folder / "gpuready.exe").read_bytes() == b"MZ newer"

    tiny.install("--result-dir", pc.folder / "results").ok()
    [result] = pc.folder.glob("results/*")
    for before, is_kept in ((MINE, True), (result.read_text()[:50], False)):
        result.write_text(before)
        tiny.install("--result-dir", result.parent).ok()
        assert (result.read_text() == before) == is_kept


def test_an_edited_kernel_is_neither_replaced_nor_removed(pc, tiny):
    move_to_odd_places(pc)
    tiny.install().ok()
    add_wheels(pc, wheel("ipykernel", "8.0"))
    jupyter = ["editor", "jupyter", pc.dir, *tiny.flags()[:2]]
    kernel = on_disk(pc, pc.run(*jupyter, "--json").ok()["file"])
    check_replacing(pc, kernel, *jupyter)
    pc.run("editor", "terminal", pc.dir, "--json").ok()
    [script] = pc.home.glob("terminals/*")
    check_replacing(pc, script, "editor", "terminal", pc.dir)

    edited = json.dumps(json.loads(kernel.read_text()) | {"display_name": "mine"})
    kernel.write_text(edited)
    script.write_text(MINE)
    assert len(pc.run("env", "remove", pc.dir, "--yes", "--json").ok()["warnings"]) == 2
    assert kernel.read_text() == edited and script.read_text() == MINE


def test_only_logs_that_match_their_own_hash_are_rotated(pc, new_mirror):
    command = new_mirror().download_command(pc.folder / "a")
    log = on_disk(pc, pc.run(*command).ok()["log"])
    text = log.read_bytes()
    users = {
        "0-training.log": b"loss 0.1\n",
        "0-copy.log": text,
        "20000101-000000-1-train.log": b"loss 0.1\n",
        "20000101-000000-2-install.log": text + b"my note\n",
        "20000101-000000-3-install.log": b"my note\n" + text,
    }
    ours = {f"20010101-0000{at:02}-1-install.log": text for at in range(60)}
    for name, contents in (users | ours).items():
        (log.parent / name).write_bytes(contents)
    pc.run(*command).ok()
    left = {it.name for it in log.parent.iterdir()}
    assert left >= set(users) and len(left - set(users)) == 50
