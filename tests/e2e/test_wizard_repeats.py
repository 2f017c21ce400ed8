"""One gesture presses one button, however many clicks or key repeats it has."""

import pytest

from tests.e2e.wizard_steps import SIZED, to_stage
from tests.stand_ins.tiny_wheels import framework


@pytest.fixture
def pc(request, pc, display):
    if pc.windows:  # One of its own, since Wine must start again to see the display.
        pc = request.getfixturevalue("nvidia_pc")
        pc.add_working_driver()
        pc.attach(display)
    pc.variables["DISPLAY"] = display
    return pc


@pytest.fixture
def tiny(tiny):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))  # For that PC's card.
    return tiny


def test_a_double_click_does_not_skip_the_review(pc, tiny):
    script = [["click", "set-up"], *to_stage("wheel"), ["click-through", "next", "start"], SIZED]
    [page] = pc.use_wizard([*script, ["read", "start"]], *tiny.flags())
    assert "Install Tiny 2.0.0" in page and not pc.journals()


def test_a_double_click_does_not_confirm_an_undo(pc, tiny):
    tiny.install().ok()
    script = [["click-through", "undo", "start"], ["read", "start"]]
    [page] = pc.use_wizard(script, *tiny.flags())
    assert "Undo the last run?" in page and pc.installed()


@pytest.mark.parametrize("verb", ["hold", "hammer"])
def test_a_held_or_repeated_key_turns_one_page(pc, tiny, verb):
    script = [[verb, "set-up", "Return"], ["read", "recommended"]]
    script += [[verb, "recommended", "Return"], SIZED, ["read", "start"]]
    _, review = pc.use_wizard(script, *tiny.flags())
    assert "Install Tiny 2.0.0" in review and not pc.journals()

    tiny.install().ok()
    script = [[verb, "undo", "Alt+U"], ["keys", "start", "Shift+F5"], ["read", "start"]]
    [page] = pc.use_wizard(script, *tiny.flags())
    assert "Undo the last run?" in page and pc.installed()
