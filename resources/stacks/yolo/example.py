"""A first training run with YOLO: find the boxes and the balls in small pictures.

The pictures are drawn here and the model starts from nothing, so nothing is downloaded. For real
work, lay your pictures out the same way, take out stay_offline(), and start from "yolov8n.pt".
This file is yours to change.
"""

import os
import random
import shutil
from pathlib import Path
from typing import Any

import matplotlib
import torch
from PIL import Image, ImageDraw

EPOCHS = 4
BATCH_SIZE = 16
IMAGE_SIZE = 64
CARDS = [0]  # [0, 1] shares each batch between two cards.
# Beside this file. A notebook's cell has no __file__, and runs in the notebook's folder.
FOLDER = Path(globals().get("__file__", "cell")).resolve().parent / "yolo_example_files"


def make_pictures(part: str, count: int) -> None:
    for kind in ("images", "labels"):
        (FOLDER / kind / part).mkdir(parents=True, exist_ok=True)
    for number in range(count):
        shape, size = random.randrange(2), random.uniform(0.3, 0.5)
        x, y = random.uniform(0.25, 0.75), random.uniform(0.25, 0.75)
        edges = [
            IMAGE_SIZE * (middle + half) for half in (-size / 2, size / 2) for middle in (x, y)
        ]
        picture = Image.new("RGB", (IMAGE_SIZE, IMAGE_SIZE), "navy")
        pen = ImageDraw.Draw(picture)
        (pen.rectangle, pen.ellipse)[shape](edges, fill="orange")
        picture.save(FOLDER / "images" / part / f"{number}.png")
        # A line for each object: its class, middle, width and height, as parts of the picture.
        (FOLDER / "labels" / part / f"{number}.txt").write_text(f"{shape} {x} {y} {size} {size}\n")


def stay_offline() -> None:
    """Keeps YOLO from sending statistics, and from fetching a font and a model to test with."""
    os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(FOLDER))
    from ultralytics import utils
    from ultralytics.engine import trainer

    utils.SETTINGS.update({name: False for name, on in utils.SETTINGS.items() if on is True})
    font = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
    shutil.copyfile(font, utils.USER_CONFIG_DIR / "Arial.ttf")
    trainer.check_amp = lambda model: True


def print_loss(trainer: Any) -> None:
    parts = trainer.label_loss_items(trainer.tloss)
    print(f"epoch {trainer.epoch + 1}: loss {sum(parts.values()):.4f}")


def main() -> None:
    random.seed(0)
    make_pictures("train", 64)
    make_pictures("val", 8)
    (FOLDER / "data.yaml").write_text("train: images/train\nval: images/val\nnames: [box, ball]\n")
    stay_offline()
    from ultralytics import YOLO

    on_card = torch.cuda.is_available()
    # Mixed precision saves memory, and time on an RTX card. On a GTX 16 the loss can become nan.
    # With several cards, YOLO would fetch a model to test it with.
    mixed = on_card and len(CARDS) == 1 and "RTX" in torch.cuda.get_device_name(CARDS[0])
    model = YOLO("yolov8n.yaml")
    model.add_callback("on_train_epoch_end", print_loss)
    model.train(
        data=str(FOLDER / "data.yaml"),
        project=str(FOLDER / "runs"),
        epochs=EPOCHS,
        batch=BATCH_SIZE,
        imgsz=IMAGE_SIZE,
        device=CARDS if on_card else "cpu",
        amp=mixed,
        workers=0,  # Processes that load pictures. "gpuready advise" says how many suit this PC.
        # The rest suits only so short a run: learn from each batch at once, and spare the extras.
        nbs=BATCH_SIZE,
        warmup_epochs=0,
        mosaic=0,
        val=False,
        plots=False,
    )


# On Windows each worker reads this file again. Without this line, each would start training too.
if __name__ == "__main__":
    main()
