"""What tools/screenshots runs. The driver also checks each page for clipping as it saves it."""

import re
import shutil

import pytest

from tests.e2e import real_inputs
from tests.e2e.nvidia_pc import RTX_2080_TI, real_stack_flags
from tests.e2e.own_environments import project_with, put_wheel
from tests.e2e.pc import REPO
from tests.e2e.real_wizard import D2L_COMMANDS
from tests.stand_ins.tiny_wheels import STACK_FOLDER, wheel

pytestmark = pytest.mark.parametrize("language", ["en", "zh-CN"])
FIRST_CONTROLS = {
    "driver": "driver",
    "cuda": "cuda",
    "cudnn": "add-files",
    "python": "python",
    "wheel": "mirror",
}
BACK = ["click", "back"]


@pytest.fixture
def pc(nvidia_pc, display):
    nvidia_pc.attach(display)
    nvidia_pc.home = nvidia_pc.drive / "GPUReady"
    nvidia_pc.dir = nvidia_pc.home / "envs/pytorch"
    nvidia_pc.variables["GPUREADY_HOME"] = nvidia_pc.path(nvidia_pc.home)
    return nvidia_pc


@pytest.fixture
def shot(language):
    """A picture that the manual uses goes to docs/images, and any other to build/screenshots."""
    manual = "".join(it.read_text() for it in [*REPO.glob("*.md"), *REPO.glob("docs/*.md")])
    used = re.findall(rf"images/{language}/([\w-]+)\.png", manual)

    def action(name, widget):
        folder = REPO / ("docs/images" if name in used else "build/screenshots") / language
        folder.mkdir(parents=True, exist_ok=True)
        return ["screenshot", widget, folder / f"{name}.png"]

    return action


@pytest.fixture
def sized(language):
    return ["await", "save", "disk space" if language == "en" else "磁盘空间"]


def test_the_choices(pc, site, language, shot):
    """The real catalog's plan for a stand-in card."""
    pc.add_working_driver()
    script = [shot("welcome", "set-up"), ["click", "set-up"], ["await", "result", "PyTorch 2"]]
    script.append(shot("what-for", "next"))
    for stage, control in FIRST_CONTROLS.items():
        script += [["click", "next"], shot(stage, control)]
    assert not pc.use_wizard(script, "--lang", language)

    files = {"requirements.txt": "torch>=2.1\nultralytics\nopencv-python\npandas"}
    [_, project] = project_with(pc, files, name="detector")
    script = [["click", "set-up"], ["paste", "course", D2L_COMMANDS]]
    script += [["await", "result", "PyTorch 1.12.0"], shot("what-for-course", "next")]
    script += [["type", "course", ""], ["drop", "project", project]]
    script += [["await", "result", "pandas"], shot("what-for-project", "next")]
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


def test_an_install_its_use_and_its_repair(pc, site, language, shot, sized):
    """Real PyTorch and JupyterLab, on a PC with no card."""
    pc.remove_card()
    jupyter = real_inputs.jupyterlab_wheels(True)
    flags = ["--lang", language, *real_stack_flags(pc, site, "pytorch", jupyter)[2:4]]
    site.mirror.crawl = 500_000
    script = [["click", "set-up"], ["click", "recommended"], sized, shot("review", "start")]
    script += [["click", "start"], ["await", "stop", "MB/s"], ["await", "stop", "(0:05)"]]
    script += [shot("progress", "stop"), ["click", "stop"], shot("stopped", "retry")]
    pc.use_wizard(script, *flags)
    site.mirror.crawl = None
    site.mirror.faults["/torch-"] = 404
    script = [shot("continue", "continue"), ["click", "continue"], shot("failed", "retry")]
    pc.use_wizard(script, *flags)
    site.mirror.faults.clear()

    script = [["click", "set-up"], ["click", "recommended"], ["click", "start"]]
    script += [shot("done", "finish"), ["click", "example"]]
    script += [["await", "back", "fell" if language == "en" else "降到"], shot("training", "back")]
    script += [BACK, ["await", "speed", "B\n"], shot("environment", "speed"), ["click", "notebook"]]
    script += [shot("notebook", "shut-down"), ["click", "shut-down"], ["click", "editors"]]
    script += [shot("editors", "jupyter"), ["click", "pycharm"], shot("pycharm", "path"), BACK]
    script += [["await", "jupyter", "PyCharm"], BACK, ["click", "tuning"], shot("tuning", "start")]
    script += [BACK, ["click", "add-package"], shot("add-package", "start"), BACK]
    script += [["click", "remove"], shot("remove", "start"), BACK, ["await", "speed", "B\n"], BACK]
    script += [["await", "environment", "B\n"], shot("environments", "environment")]
    script += [["click", "free-space"], shot("free-space", "start")]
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


def test_the_pages_that_need_a_card(pc, tiny_on_card, language, shot, sized):
    """No real framework can compute on a stand-in card, so the manual uses none of these."""
    tiny, pc.dir = tiny_on_card, pc.home / "envs/tiny"
    tiny.official.add_index("/simple", wheel("huggingface_hub", "1.0"))
    tiny.official.faults["^/hub"] = 503
    tiny.mirrors[0]["models"] = {"hub": tiny.official.url + "/hub", "mirror": tiny.official.url}
    for name in ("advise.py", "bench.py", "example.py"):
        shutil.copy(STACK_FOLDER / name, pc.folder)
    flags = ["--lang", language, *tiny.flags(), "--packages", "huggingface-hub"]
    script = [["click", "set-up"], ["click", "recommended"], sized, ["click", "accept"]]
    script += [shot("review-driver", "start"), ["click", "start"], shot("restart", "restart")]
    pc.use_wizard(script, *flags)
    pc.restart()
    pc.variables["STAND_IN_NVML"] = RTX_2080_TI
    script = [shot("failed-on-card", "retry"), ["click", "show-details"], shot("details", "retry")]
    pc.use_wizard(script, "resume", pc.home, TINYFW_FAULT="wrong")

    (pc.folder / "readings").write_text("".join(f"load={it} used={it}00\n" for it in range(90)))
    script = [["click", "set-up"], ["click", "recommended"], ["click", "start"]]
    script += [shot("done-card", "finish"), ["click", "what-next"], ["click", "models"]]
    script += [["await", "start", "127.0.0.1"], shot("models", "start"), BACK]
    script += [["click", "speed"], ["await", "back", "GFLOPS"], shot("speed", "back"), BACK]
    script += [["click", "advice"], shot("advice", "path"), BACK]
    script += [["click", "watch"], ["await", "back", "12%"], shot("watch", "back")]
    readings = pc.path(pc.folder / "readings")
    pc.use_wizard(script, *flags, STAND_IN_NVML_READINGS=readings, TINYFW_FREE_MIB="9000")
    assert not pc.use_wizard([["click", "undo"], shot("undo", "start")], "--lang", language)
