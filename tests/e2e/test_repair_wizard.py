import pytest

from tests.e2e.own_environments import own_venv
from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import framework

pytestmark = pytest.mark.linux
CHECK = ["click", "check"]


def test_fixes_are_ticked_and_the_result_shows_before_and_after(pc, tiny, display):
    own_venv(pc, dependency="2.5")
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    script = [
        ["click", "repair"],
        ["await", "check", "Environment"],
        ["pick", "browse", pc.dir],
        ["read", "check"],
        CHECK,
        ["read", "start"],
        ["pick", "save", pc.folder / "report.txt"],
        ["click", "fix-cpu-only-build"],
        ["click", "start"],
        ["read", "finish"],
    ]
    _, found, done = pc.use_wizard(
        script, *tiny.flags()[:2], DISPLAY=display, STAND_IN_NVML=RTX_3060
    )
    assert "tinydep 2.5 is installed" in found and "Install tinydep<2" in found
    assert "Set up Tiny 2.0.0 for the NVIDIA GeForce RTX 3060 in this environment" in found
    assert "Fixed\nBefore: A package is newer or older" in done and "Still there" in done
    assert pc.installed() == ["tinydep-1.5", "tinyfw-2.0.0+cpu"]
    assert "version-conflict" in (pc.folder / "report.txt").read_text()

    script = [["click", "undo"], ["read", "start"], ["click", "start"], ["await", "back", "Undone"]]
    asked, undone = pc.use_wizard([*script, ["read", "back"]], DISPLAY=display)
    assert "Restores: tinydep==2.5" in asked and "Restored tinydep==2.5" in undone
    assert pc.installed() == ["tinydep-2.5", "tinyfw-2.0.0+cpu"]


def test_a_pasted_error_is_explained_with_no_environment(pc, display):
    script = [
        ["await", "check", "Environment"],
        ["choose", "environment", "None"],
        CHECK,
        ["await", "status", "nothing to look at"],
        ["type", "pasted", "OMP: Error #15: Initializing libiomp5md.dll, but found it initialized"],
        CHECK,
        ["read", "save"],
        ["click", "back"],
        ["type", "pasted", "KeyError: 'label'"],
        CHECK,
        ["read", "save"],
    ]
    explained, unknown = pc.use_wizard(script, "--repair", DISPLAY=display)
    assert "OpenMP" in explained and "&Fix it" not in explained
    assert "does not know this error" in unknown and "The cause was not found" in unknown
