"""The wizard's pages for after the install."""

import json
import shutil

import pytest

from tests.e2e.odd_places import move_to_odd_places
from tests.e2e.own_environments import in_python
from tests.e2e.pc import RTX_3060
from tests.e2e.wizard_steps import SIZED, TO_REVIEW
from tests.stand_ins.tiny_wheels import STACK_FOLDER, framework, wheel

BACK = ["click", "back"]


def done(text):
    return [["await", "back", text], ["read", "back"], BACK]


@pytest.fixture
def pc(request, pc, display):
    if pc.windows:  # One of its own, since Wine must start again to see the display.
        pc = request.getfixturevalue("nvidia_pc")
        pc.attach(display)
    pc.variables |= {"DISPLAY": display, "STAND_IN_NVML": RTX_3060}
    return pc


@pytest.mark.extended
def test_from_the_last_page_to_editors_a_script_and_the_speed(pc, tiny):
    move_to_odd_places(pc)
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/simple", wheel("ipykernel", "8.0"))
    for name in ("bench.py", "example.py"):
        shutil.copy(STACK_FOLDER / name, pc.folder)
    project = pc.folder / "project"
    project.mkdir()

    script = [*TO_REVIEW, SIZED, ["click", "start"], ["click", "what-next"], ["read", "speed"]]
    script += [["click", "speed"], *done("GFLOPS in FP32")]
    script += [["pick", "example", project], *done("Saved as")]
    script += [["click", "editors"], ["read", "jupyter"], ["click", "jupyter"], *done("the kernel")]
    script += [["pick", "vscode", project], *done("now names")]
    script += [["click", "pycharm"], *done("Select existing")]
    script += [["click", "terminal"], *done("opens a terminal with")]
    chosen, speed, *_, pycharm, _ = pc.use_wizard(script, *tiny.flags())
    assert "Tiny 2.0.0 (cu126) | Verified on the NVIDIA GeForce RTX 3060" in chosen
    assert "RTX 3060: 8000 GFLOPS in FP32" in speed and "80.0 times as fast" in speed
    assert in_python(pc, project / "tiny_example.py").output == "11\n"
    settings = json.loads((project / ".vscode/settings.json").read_text())
    assert settings["python.defaultInterpreterPath"] == pc.path(pc.python())
    assert "ipykernel-8.0" in pc.installed() and pc.path(pc.python()) in pycharm

    script = [["click", "environments"], ["read", "environment"], ["click", "environment"]]
    listed, again = pc.use_wizard([*script, ["read", "speed"]], *tiny.flags())
    assert pc.path(pc.dir) in listed and again == chosen

    removed = pc.run("env", "remove", pc.dir, "--yes", "--json").ok()
    assert [it.split('"')[0] for it in removed["also_removed"]] == [
        "Removed the Jupyter kernel ",
        "Removed the shortcut ",
    ]
    assert not removed["kept_files"] and not pc.dir.exists()


@pytest.mark.linux
def test_uninstalling_says_what_stays_and_frees_the_cache_only_if_asked(pc, tiny):
    tiny.install("--accelerator", "cpu").ok()
    [page] = pc.use_wizard([["read", "uninstall"], ["click", "uninstall"]], "uninstalling")
    assert all(pc.path(it) in page for it in (pc.dir, pc.home / "tools", pc.home))
    assert "MB of downloads that no environment needs" in page
    assert list(pc.home.glob("cache/wheels/*"))
    freeing = [["click", "free-cache"], ["click", "uninstall"], ["await-close"]]
    pc.use_wizard(freeing, "uninstalling")
    assert not list(pc.home.glob("cache/sha256/*")) and not list(pc.home.glob("cache/wheels"))
    pc.run("verify", pc.dir, "--json").ok()
