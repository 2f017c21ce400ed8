import hashlib
import json
import re

import pytest

from tests.e2e.own_environments import project_with
from tests.e2e.pc import RTX_3060, wait_until
from tests.e2e.wizard_steps import SIZED, STAGES, TO_REVIEW, next_to, to_stage
from tests.stand_ins.tiny_wheels import framework, wheel

# test_windows.py and test_driver.py click through the Windows wizard.
pytestmark = pytest.mark.linux
RTX_5060 = "591.86 2d05 12 0 8192 NVIDIA GeForce RTX 5060"
START = ["click", "start"]
DONE = ["read", "finish"]


@pytest.fixture
def wizard(pc, tiny, display):
    def use(*script, flags=(), **more):
        return pc.use_wizard(script, *tiny.flags(), *flags, DISPLAY=display, **more)

    return use


@pytest.fixture
def card(pc, tiny):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    pc.variables["STAND_IN_NVML"] = RTX_3060


def test_the_shortest_path_reaches_a_proven_card_and_a_terminal_in_it(pc, tiny, wizard, card):
    terminal = pc.folder / "x-terminal-emulator"
    terminal.write_text(f"#!/bin/sh\npython -c 'import tinyfw' && touch '{pc.folder}/opened'\n")
    terminal.chmod(0o755)
    welcome, review, done = wizard(
        ["read", "set-up"],
        *TO_REVIEW,
        SIZED,
        ["read", "start"],
        START,
        DONE,
        ["click", "open-terminal"],
        ["click", "finish"],
        PATH=f"{pc.folder}:/usr/bin:/bin",
    )
    assert "RTX 3060, with driver 591.86" in welcome and "Con&tinue" not in welcome
    assert "Install Tiny 2.0.0 (cu126)" in review and str(pc.dir) in review
    assert (
        re.search(r"Downloads [\d.]+ MB", review)
        and "No administrator rights are needed. No restart" in review
    )
    assert "Your GPU is ready" in done and str(pc.python()) in done and done.count(" ms") == 2
    assert "Driver\nNothing to do" in done and "Wheel\nDone" in done
    wait_until((pc.folder / "opened").exists)
    assert not tiny.install().ok()["changed"]


def test_the_keyboard_alone_will_do_and_no_card_looks_different(wizard):
    [done] = wizard(
        ["keys", "set-up", "Return"],
        ["keys", "recommended", "Alt+G"],
        ["await", "next", STAGES["driver"]],
        ["tab-to", "driver"],
        ["tab-to", "back"],
        ["keys", "back", "Space"],
        ["keys", "recommended", "Return"],
        ["keys", "start", "Alt+I"],
        DONE,
    )
    assert "on the CPU only" in done and "training will be slow" in done and " ms" not in done


def test_a_shortcut_takes_what_was_typed_without_enter(pc, wizard):
    typed = [["click", "packages"], ["keys", "packages", "E X T R A Alt+N"]]
    wizard(["click", "set-up"], *to_stage("wheel"), *typed, START, DONE)
    assert "extra-1.0" in pc.installed()


def test_every_page_by_hand_and_the_saved_answers(pc, tiny, wizard, card):
    drive, saved = pc.folder / "另一个 盘", pc.folder / "answers.json"
    drive.mkdir()
    driver, cuda, cudnn, refused, python, wheels, _ = wizard(
        ["click", "set-up"],
        *next_to("driver"),
        ["choose", "driver", "Keep"],
        ["read", "next"],
        *next_to("cuda"),
        ["choose", "cuda", "12.6"],
        ["read", "next"],
        *next_to("cudnn"),
        ["read", "next"],
        *next_to("python"),
        ["type", "dir", pc.folder],
        ["await", "error", "is not empty"],
        ["read", "next"],
        ["type", "dir", ""],
        ["pick", "browse-location", drive],
        ["await", "next", "GPUReady/envs/tiny"],
        ["read", "next"],
        *next_to("wheel"),
        ["type", "packages", "extra >= 1, < 2  tinydep!"],
        ["await", "error", "is not a package"],
        ["click", "next"],
        ["type", "packages", "extra >= 1, < 2  tinydep"],
        ["await", "next", "extra>=1,<2"],
        ["read", "next"],
        ["click", "next"],
        SIZED,
        ["pick", "save", saved],
        START,
        DONE,
    )
    assert "Keep NVIDIA driver 591.86" in driver and "Wheel\nTo do" in driver
    assert "CUDA 12.6 comes with" in cuda and "cuDNN 9 comes with" in cudnn
    assert "Choose a new or empty folder" in refused and "This PC has Python 3" in python
    assert "not in that environment yet" in wheels
    home = drive / "GPUReady"
    assert {"cache", "envs", "journal", "tmp", "tools"} <= {it.name for it in home.iterdir()}
    assert {it.name for it in pc.home.iterdir()} == {".gpuready-home", "logs", "moved-to.txt"}
    assert f"{home}/tmp/gpuready" in "".join(it.read_text() for it in pc.home.glob("logs/*"))

    answers = json.loads(saved.read_text())
    assert (answers["driver"], answers["cuda"]) == ("keep", "12.6")
    again = pc.run("install", "--yes", "--json", "--answers", saved, *tiny.flags()[:2]).ok()
    assert not again["changed"] and again["environment"] == str(home / "envs/tiny")
    assert pc.run("undo", "--yes", "--json").ok()["changed"] and not (home / "envs").exists()


def test_back_after_changing_the_stack_shows_the_new_plan(wizard, card):
    first, second = wizard(
        ["click", "set-up"],
        ["choose", "other-stacks", "PyTorch"],
        ["await", "result", "You will get: PyTorch"],
        ["choose", "version", "2.14"],
        *to_stage("cuda"),
        ["choose", "cuda", "13.0"],
        ["await", "next", "CUDA 13.0 comes with"],
        ["read", "next"],
        ["click", "back"],
        ["await", "back", STAGES["driver"]],
        ["click", "back"],
        ["click", "stack-tiny"],
        ["click", "recommended"],
        SIZED,
        ["click", "back"],
        ["await", "result", "Tiny 2.0.0"],
        *to_stage("cuda"),
        ["read", "next"],
    )
    assert "PyTorch wheel" in first
    assert "CUDA 12.6 comes with the Tiny wheel" in second and "Version\nRecommended" in second


def test_what_cannot_work_is_greyed_and_a_course_gets_the_nearest(pc, wizard):
    (pc.folder / "course").mkdir()
    (pc.folder / "course/requirements.txt").write_text("torch==2.8.0\r\nultralytics\r\n", "utf-16")
    greyed, offered, taken, project = wizard(
        ["click", "set-up"],
        ["await", "result", "You will get"],
        ["read", "next"],
        ["type", "course", "随便"],
        ["await", "result", "No framework or version"],
        ["type", "course", "pip install torch==1.12.1+cu113 torchvision==0.13.1\nOddkit 2.0"],
        ["read", "offer"],
        ["click", "offer"],
        ["await", "result", "You will get: PyTorch 2.7.1"],
        ["read", "next"],
        ["type", "course", ""],
        ["drop", "project", pc.folder / "course"],
        ["await", "result", "YOLO / PyTorch 2.8.0"],
        ["read", "next"],
        STAND_IN_NVML=RTX_5060,
    )
    assert "disabled: TensorFlow\nNo build of TensorFlow has code for the" in greyed
    assert "nearest that can use this card is torch==2.7.1" in offered
    assert "PyTorch 1.12.1, torchvision==0.13.1, CUDA 11.3" in offered
    assert "not used: Oddkit 2.0" in offered and "Files read: requirements.txt" in project
    assert "for the NVIDIA GeForce RTX 5060" in taken and "YOLO / PyTorch 2.8.0" in project


def test_a_dropped_or_typed_project_ends_in_its_imports_passing(pc, wizard):
    files = {"requirements.txt": "tinyfw\nextra>=1", "train.py": "import extra, tinyfw"}
    [_, project] = project_with(pc, files)
    typed = [["click", "project"], ["paste", "project", project]]
    dropped, done, copied = wizard(
        ["click", "set-up"],
        *typed,
        ["await", "result", "Files read"],
        ["type", "project", ""],
        ["drop", "project", project],
        ["await", "result", "The project asks for"],
        ["read", "next"],
        ["click", "recommended"],
        START,
        DONE,
        ["click", "copy-interpreter"],
        ["clipboard", "finish"],
    )
    assert "asks for: tinyfw, extra>=1" in dropped and 'environment "深度 学习"' in dropped
    assert re.search(r"Modules that import: (\d) of \1", done) and copied == str(pc.python())


def test_a_name_is_typed_and_another_python_gets_an_environment_beside_it(pc, tiny, display):
    def to_python_page(*script):
        start = [["click", "set-up"], *to_stage("python"), ["type", "name", "课程 一"]]
        return pc.use_wizard([*start, *script], *tiny.flags()[:2], DISPLAY=display)

    [done] = to_python_page(*next_to("wheel"), ["click", "next"], START, DONE)
    assert '"课程 一"' in done and (pc.home / "envs/课程 一/bin/python").exists()
    to_python_page(["choose", "python", "3.13"], ["await", "next", "envs/课程 一-py3.13"])


def test_the_less_usual_stacks_are_in_a_list(pc, wizard):
    [chosen] = wizard(
        ["click", "set-up"],
        ["await", "result", "You will get"],
        ["choose", "other-stacks", "Whisper"],
        ["await", "result", "You will get: Whisper"],
        ["read", "next"],
    )
    assert "checked: Another" in chosen and "Whisper" in chosen


def test_a_failed_download_is_explained_and_a_file_of_ones_own_mends_it(pc, tiny, wizard):
    [(name, contents)] = wheel("tinydep", "1.5").items()
    (pc.folder / name).write_bytes(contents)
    tiny.official.faults["tinydep-"] = 404
    failed, report, again, _ = wizard(
        *TO_REVIEW,
        START,
        ["click", "retry"],
        ["await", "retry", "That did not work"],
        ["read", "retry"],
        ["click", "copy-report"],
        ["await", "retry", "Copied"],
        ["clipboard", "retry"],
        ["click", "show-log"],
        ["read", "log"],
        ["pick", "use-file", pc.folder / name],
        DONE,
    )
    assert "could not be downloaded" in failed and "answered 404" in failed
    assert "Wheel\nFailed" in failed and "answered 404" in report and "step packages" in again


def test_another_mirror_is_one_choice_away(tiny, wizard, new_mirror):
    campus = new_mirror()
    campus.add_index("/simple", tiny.packages() | framework("2.0.0"))
    tiny.add_mirror("campus", campus)
    tiny.official.faults["tinydep-"] = 404
    wizard(
        *TO_REVIEW,
        START,
        ["choose", "other-mirror", "campus"],
        DONE,
        flags=["--mirror", "official"],
    )
    assert "tinydep-1.5-py3-none-any.whl" in campus.downloads()


def test_a_stopped_run_is_continued_at_once_or_another_day(pc, tiny, wizard):
    tiny.official.faults[r"pip-.*\.whl"] = "stall"
    [(name, contents)] = wheel("tinydep", "1.5").items()
    cached = pc.home / "cache/sha256" / hashlib.sha256(contents).hexdigest() / name
    midway = [["await", "stop", "Wheel\nIn progress"], ["await-file", "stop", cached]]
    [stopped] = wizard(*TO_REVIEW, START, *midway, ["click", "stop"], ["read", "retry"])
    assert "Stopped" in stopped and "Python environment\nDone" in stopped

    del tiny.official.faults[r"pip-.*\.whl"]
    tiny.official.faults["tinydep-"] = 404  # It has arrived already.
    welcome, done = wizard(["read", "continue"], ["click", "continue"], DONE)
    assert str(pc.dir) in welcome and "on the CPU only" in done and len(pc.journals()) == 1


def test_an_offer_is_taken_with_one_click(pc, wizard):
    [(name, contents)] = framework("1.0.0+cpu").items()
    (pc.folder / name).write_bytes(contents)
    refused, review = wizard(
        *TO_REVIEW,
        ["read", "offer"],
        ["click", "offer"],
        ["read", "start"],
        flags=["--stack", "tiny==2.0", "--from", pc.folder / name],
    )
    assert "Plan for that wheel instead" in refused and "Install Tiny 1.0.0" in review


def test_a_full_drive_is_named_before_anything_is_downloaded(tiny, wizard):
    tiny.official.faults["tinydep-"] = "huge"
    [review] = wizard(*TO_REVIEW, ["read", "move"])
    assert "too little disk space" in review and "disabled: &Install" in review


@pytest.mark.parametrize("language", ["en", "zh-CN"])
@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_no_page_is_cut_off_on_a_small_screen(tiny, wizard, card, language, scale):
    """The driver checks each page that it reads, here on 1366 x 768 at 150% and 200%."""
    tiny.official.faults["tinydep-"] = 404
    first_controls = ["driver", "cuda", "add-files", "python", "mirror"]
    pages = wizard(
        ["read", "set-up"],
        ["click", "set-up"],
        ["await", "result", "Tiny 2.0.0"],
        ["read", "next"],
        *(action for it in first_controls for action in (["click", "next"], ["read", it])),
        ["click", "next"],
        ["read", "start"],
        START,
        ["read", "retry"],
        flags=["--lang", language],
        QT_SCALE_FACTOR=scale,
    )
    assert len(set(pages)) == 9
