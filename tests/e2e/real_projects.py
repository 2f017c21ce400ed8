"""Real projects with their real wheels: for tools/real-projects, and not for CI."""

import os
import re
import shutil
import time
from pathlib import Path

import pytest

from tests.e2e.real_release import flags_for_default_index

PYTHONS = ["3.8", "3.9", "3.10", "3.11", "3.12"]
PATIENCE_SECONDS = 3600

# The projects look for updates and report their use, so their code runs without a network.
OFFLINE = """
import os, socket, sys

def refuse(*_, **__):
    raise OSError("no network in this test")

socket.getaddrinfo = socket.create_connection = refuse
os.environ["MPLBACKEND"] = "Agg"  # The tests' Windows Python crashes in Tk under Wine.
os.chdir(sys.argv[1])
sys.path.insert(0, os.getcwd())
"""

D2L = """
del sys.path[0]  # The installed package, and not the book's own copy.
from d2l import torch as d2l

features, labels = d2l.synthetic_data(d2l.tensor([2.0, -3.4]), 4.2, 100)
assert features.shape == (100, 2) and labels.shape == (100, 1)
"""

YOLOV5 = """
import runpy, shutil
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw

made = Path("generated").absolute()
for part in ("images", "labels", "settings"):
    (made / part).mkdir(parents=True)
for at in range(8):
    image, left = Image.new("RGB", (64, 64)), 4 + 3 * at
    ImageDraw.Draw(image).rectangle([left, 16, left + 24, 48], fill="red")
    image.save(made / f"images/{at}.png")
    (made / f"labels/{at}.txt").write_text(f"0 {(left + 12) / 64} 0.5 0.375 0.5")
(made / "boxes.yaml").write_text(
    "{path: generated, train: images, val: images, nc: 1, names: [box]}"
)
# It would otherwise download this font.
font = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
shutil.copy(font, made / "settings/Arial.ttf")
os.environ.update(YOLOV5_CONFIG_DIR=str(made / "settings"), WANDB_MODE="disabled")

sys.argv = ["train.py", "--data=generated/boxes.yaml", "--cfg=models/yolov5n.yaml", "--weights="]
sys.argv += "--epochs 1 --batch-size 4 --imgsz 64 --workers 0 --device cpu".split()
runpy.run_path("train.py", run_name="__main__")
assert Path("runs/train/exp/weights/last.pt").exists()
assert len(Path("runs/train/exp/results.csv").read_text().splitlines()) == 2
"""

UNET = """
import torch, train

assert train.UNet(3, 2)(torch.zeros(1, 3, 32, 32)).shape == (1, 2, 32, 32)
"""

D2L_CHAPTER = "chapter_installation/index.md"
# Each project is known by one of its files.
CODE_BY_FILE = {D2L_CHAPTER: D2L, "models/yolov5n.yaml": YOLOV5, "unet/unet_model.py": UNET}


def pytest_generate_tests(metafunc):
    folders = [Path(it) for it in os.environ["REAL_PROJECTS"].splitlines()]
    for folder in folders:
        if not any((folder / it).exists() for it in CODE_BY_FILE):
            pytest.exit(f"{folder} has none of: {', '.join(CODE_BY_FILE)}", returncode=2)
    metafunc.parametrize("original", folders, ids=[it.name for it in folders])


def commands_of_book(chapter):
    """As a reader of the PyTorch edition sees them."""
    text = re.sub(
        r"(?s):begin_tab:`(?!pytorch).*?:end_tab:", "", chapter.read_text(encoding="utf-8")
    )
    return "\n".join(re.findall(r"(?m)^(?:pip|conda) .*", text))


def test_runs(original, plain_pc, new_mirror):
    pc, project = plain_pc, plain_pc.folder / original.name
    shutil.copytree(original, project, symlinks=True)  # With the files' dates.
    flags = flags_for_default_index(pc, new_mirror(), PYTHONS)
    if (project / D2L_CHAPTER).exists():
        flags += ["--course", commands_of_book(project / D2L_CHAPTER)]
    else:
        flags += ["--project", project]

    started = time.monotonic()
    result = pc.start("install", "--yes", "--json", *flags).wait(PATIENCE_SECONDS).ok()
    seconds = time.monotonic() - started
    assert result["imports"] and all(it["ok"] for it in result["imports"]), result["imports"]
    assert result["left_out"] == []

    [code] = [it for file, it in CODE_BY_FILE.items() if (project / file).exists()]
    script = pc.folder / "use_project.py"
    script.write_text(OFFLINE + code)
    used = pc.start(
        "-X", "utf8", "-X", "faulthandler", script, project, program=pc.path(pc.python())
    )
    used = used.wait(PATIENCE_SECONDS)
    assert used.code == 0, used.output + used.errors
    version, count = result["framework_version"], len(result["imports"])
    print(f" PyTorch {version}, {count} imports, installed in {seconds:.0f} s ", end="")
