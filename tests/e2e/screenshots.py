"""What tools/screenshots runs. The driver also checks each page for clipping as it saves it."""

import pytest

from tests.e2e import real_inputs
from tests.e2e.nvidia_pc import RTX_2080_TI, real_stack_flags
from tests.e2e.own_environments import put_wheel
from tests.e2e.pc import REPO

pytestmark = pytest.mark.parametrize("language", ["en", "zh-CN"])
FIRST_CONTROLS = {
    "driver": "driver",
    "cuda": "cuda",
    "cudnn": "add-files",
    "python": "python",
    "wheel": "mirror",
}


@pytest.fixture
def pc(nvidia_pc, display):
    nvidia_pc.attach(display)
    nvidia_pc.home = nvidia_pc.drive / "GPUReady"
    nvidia_pc.dir = nvidia_pc.home / "envs/pytorch"
    nvidia_pc.variables["GPUREADY_HOME"] = nvidia_pc.path(nvidia_pc.home)
    return nvidia_pc


@pytest.fixture
def shot(language):
    folder = REPO / "docs/images" / language
    folder.mkdir(parents=True, exist_ok=True)
    return lambda name, widget: ["screenshot", widget, folder / f"{name}.png"]


def test_the_choices(pc, site, language, shot):
    """The real catalog's plan for a stand-in card."""
    pc.add_working_driver()
    script = [shot("welcome", "set-up"), ["click", "set-up"], ["await", "result", "PyTorch 2"]]
    script.append(shot("what-for", "next"))
    for stage, control in FIRST_CONTROLS.items():
        script += [["click", "next"], shot(stage, control)]
    assert not pc.use_wizard(script, "--lang", language)

    script = [
        ["click", "set-up"],
        ["dark", "course"],
        ["type", "course", "torch==1.12.1+cu113"],
        shot("what-for-nearest", "offer"),
    ]
    card = "591.86 2d05 12 0 8192 NVIDIA GeForce RTX 5060"
    pc.remove_card()
    assert not pc.use_wizard(script, "--lang", language, STAND_IN_NVML=card)


def test_an_install_and_its_repair(pc, site, language, shot):
    """Real PyTorch, on a PC with no card."""
    pc.remove_card()
    flags = ["--lang", language, *real_stack_flags(pc, site, "pytorch")[2:4]]
    site.mirror.faults["/sympy-"] = "stall"
    script = [
        ["click", "set-up"],
        ["click", "recommended"],
        ["await", "start", "disk space" if language == "en" else "磁盘空间"],
        shot("review", "start"),
        ["click", "start"],
        ["await", "stop", "MB/s"],
        ["await", "stop", "(0:05)"],
        shot("progress", "stop"),
        ["click", "stop"],
        shot("stopped", "retry"),
    ]
    pc.use_wizard(script, *flags)
    site.mirror.faults.clear()
    script = [shot("continue", "continue"), ["click", "continue"], shot("done-cpu", "finish")]
    script += [["click", "what-next"], shot("environment", "speed"), ["click", "editors"]]
    script += [shot("editors", "jupyter"), ["click", "back"], ["click", "tuning"]]
    script += [shot("tuning", "start"), ["click", "back"], ["click", "speed"]]
    script += [["await", "back", "GFLOPS"], shot("speed", "back"), ["click", "back"]]
    script += [["click", "back"], shot("environments", "environment")]
    pc.use_wizard(script, *flags)

    put_wheel(pc, real_inputs.misfit_wheel("pytorch", "torchvision==0.21.0"))
    script = [
        ["type", "pasted", "RuntimeError: operator torchvision::nms does not exist"],
        shot("repair", "check"),
        ["click", "check"],
        shot("findings", "start"),
        ["click", "start"],
        shot("repaired", "finish"),
    ]
    assert not pc.use_wizard(script, "--repair", *flags)


def test_a_driver_a_failure_and_a_card(pc, tiny_on_card, language, shot):
    """The stand-in framework, since no real one can compute on a stand-in card."""
    pc.dir = pc.home / "envs/tiny"
    script = [
        ["click", "set-up"],
        ["click", "recommended"],
        ["await", "accept", "disk space" if language == "en" else "磁盘空间"],
        ["click", "accept"],
        shot("review-driver", "start"),
        ["click", "start"],
        shot("restart", "restart"),
    ]
    pc.use_wizard(script, "--lang", language, *tiny_on_card.flags())
    pc.restart()
    [cached] = pc.home.glob("cache/sha256/*/tinydep-*")
    contents = cached.read_bytes()
    cached.unlink()
    (pc.folder / cached.name).write_bytes(contents)
    tiny_on_card.official.faults["tinydep-"] = 404
    script = [
        shot("failed", "retry"),
        ["pick", "use-file", pc.folder / cached.name],
        shot("done-gpu", "finish"),
    ]
    assert not pc.use_wizard(script, "resume", pc.home, STAND_IN_NVML=RTX_2080_TI)
    assert not pc.use_wizard([["click", "undo"], shot("undo", "start")], "--lang", language)
