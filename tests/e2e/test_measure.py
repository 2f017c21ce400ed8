"""bench, advise, watch and example, with the tiny stack in a user's venv and the stand-in NVML."""

import csv
import json
import shutil
import signal

import pytest

from tests.e2e.own_environments import in_python, own_venv
from tests.e2e.pc import REPO, RTX_3060, wait_until
from tests.stand_ins.tiny_wheels import STACK_FOLDER

GTX_1660 = "591.86 2184 7 5 6144 NVIDIA GeForce GTX 1660"
# The tiny framework's cards reach 8000 GFLOPS, and its CPU 100.
SUITS, TOO_GOOD = "cores=3584 top_clock=2100", "cores=16384 top_clock=2500"


def readings(pc, *lines):
    """Each look at the driver takes one. bench looks twice before it starts, then once a card."""
    (pc.folder / "readings.txt").write_text("\n".join(lines))
    pc.variables["STAND_IN_NVML_READINGS"] = pc.path(pc.folder / "readings.txt")


@pytest.fixture
def on_venv(pc):
    own_venv(pc, "2.0.0+cu126")
    shutil.copytree(STACK_FOLDER, pc.folder / "tiny")
    shutil.copy(REPO / "resources/stacks/yolo/advice.json", pc.folder / "tiny")
    stack = json.loads((STACK_FOLDER / "stack.json").read_text()) | {"verify": "tiny/verify.py"}
    catalog = pc.write("catalog.json", {"stacks": [stack]})
    pc.variables["STAND_IN_NVML"] = RTX_3060
    return lambda command, *flags, **variables: pc.run(
        command, pc.dir, "--catalog", catalog, *flags, **variables
    )


def test_bench_judges_each_card_and_names_the_reason(pc, on_venv):
    # The framework's order is 2, 0, 1, 3, and another job keeps card 1 busy throughout.
    def line(working):
        cards = [
            f"{TOO_GOOD} source=1 reasons=0x24 old=1",
            f"{TOO_GOOD} job=C:\\run\\python.exe window=explorer.exe",
            f"{SUITS} reasons=0x4",
            f"{TOO_GOOD} reasons=0x4",
        ]
        loads = [99 if it in (1, working) else 0 for it in range(4)]
        return " | ".join(f"{card} load={load}" for card, load in zip(cards, loads, strict=True))

    readings(pc, *map(line, (None, None, 2, 0, 1, 3)))
    result = on_venv("bench", "--json", TINYFW_CARDS="4").ok()
    cpu, healthy, *slow = result["devices"]
    assert cpu["fp32"] == {"gflops": 100, "size": 4096}
    assert cpu["fp16"] == {"gflops": 0.5, "size": 256}  # At 4096, one would take 275 s.
    assert [healthy[it]["gflops"] for it in ("fp32", "fp16")] == [8000, 24000]
    assert (healthy["speed_up"], healthy["peak_gflops"]) == (80, 15052.8)
    assert healthy["mixed_precision"] == "correct" and healthy["far_below_class"] is False
    assert not healthy["warnings"] and not result["warnings"]
    assert all(it["far_below_class"] and "10% of the 81920" in it["warnings"][0] for it in slow)
    assert [it["slow_causes"] for it in slow] == [
        ["battery", "heat"],
        ["other-process"],
        ["power-limit"],
    ]
    assert "busy with python.exe (4242). " in slow[1]["warnings"][1]

    readings(pc, "")
    text = on_venv("bench", "--size", "512", STAND_IN_NVML=GTX_1660, TINYFW_FAULT="nan").output
    text = " ".join(text.split())
    assert "GTX 1660: 8000 GFLOPS in FP32, and 24000 in FP16." in text
    assert "gives NaN" in text and "not compared with the expected speed" in text

    rounded = on_venv("bench", "--json", TINYFW_FAULT="tf32")
    assert "failed on NVIDIA GeForce RTX 3060" in rounded.error(4)
    assert "which is not FP32" in rounded.json["devices"][1]["warnings"][0]
    [unused] = on_venv("bench", "--json", TINYFW_FAULT="blind").ok()["warnings"]
    assert "does not use the NVIDIA GeForce RTX 3060" in unused
    assert "from 16 to 16384" in on_venv("bench", "--json", "--size", "0").error(2)


def test_advise_measures_on_a_card_and_example_keeps_an_edited_file(pc, on_venv):
    def advice(free, **variables):
        found = on_venv("advise", "--json", TINYFW_FREE_MIB=str(free), **variables).ok()
        return found, [found[it] for it in ("measured", "batch", "image_size", "mixed_precision")]

    found, settings = advice(11000)
    assert settings == [True, 32, 640, True] and found["measured_mib"] == 6700
    assert found["command"] == (
        "yolo train data=data.yaml model=yolov8s.pt imgsz=640 batch=32 "
        f"workers={found['workers']} amp=True device=0"
    )
    assert bool(found["commit_limit_mib"]) == pc.windows
    assert advice(1000, TINYFW_FAULT="nan")[1] == [True, 2, 416, False]
    found, settings = advice(100)
    assert settings == [False, 16, 640, True] and "smallest batch" in found["warnings"][0]

    script = pc.folder / "第一 & 100$" / "tiny_example.py"
    script.parent.mkdir()
    assert on_venv("example", "--json", "-o", script.parent).ok()["output"] == pc.path(script)
    assert in_python(pc, script).output == "11\n"
    script.write_bytes(script.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert not on_venv("example", "--json", "-o", script).ok()["changed"]
    script.write_text("mine")
    assert "file-exists" in on_venv("example", "--json", "-o", script).error(2)
    assert script.read_text() == "mine"


@pytest.mark.linux
def test_advise_estimates_what_explain_does(pc):
    def estimate(name, memory, ram):
        card = {"name": name, "compute_capability": "7.5", "memory_mib": memory}
        profile = {"os": {"family": "windows"}, "gpus": [card], "memory_mib": ram}
        found = pc.run("advise", "--json", "--machine", pc.write("pc.json", profile)).ok()
        assert not found["measured"] and "an estimate" in found["reasons"][0]
        return " ".join(found["command"].split()[4:8])

    assert estimate("RTX 2050", 4096, 16000) == "imgsz=640 batch=8 workers=2 amp=True"
    assert estimate("GeForce GTX 1650", 4096, 8000) == "imgsz=640 batch=4 workers=1 amp=False"
    assert estimate("GeForce MX450", 2048, 4000) == "imgsz=416 batch=2 workers=0 amp=True"
    assert "workers=0 amp=False device=cpu" in pc.run("advise").output


def test_watch_raises_each_alarm_once_and_keeps_names_as_text(pc):
    table = pc.folder / "日志 1.csv"
    watch = ["watch", "--interval", "0.1", "--csv", table]
    assert "no-driver" in pc.run(*watch, "--json").error(3) and not table.exists()

    pc.variables["STAND_IN_NVML"] = RTX_3060
    first = 'job==cmd|"calc",;@x window=dwm.exe milliwatts=120500 used=12000'
    heat = [70, 86, 84, 85, 70, 90, 70, 70, 70, 70]
    readings(
        pc,
        *(
            f"{first} temperature={degrees} load={(80, 0, 0)[at % 3]} | load=95 job=x job_used=5"
            for at, degrees in enumerate(heat)
        ),
    )
    result = pc.run(*watch, "--count", "10", "--json").ok()
    assert [(it["gpu"], it["code"]) for it in result["alerts"]] == [
        (0, it) for it in ("memory", "temperature", "temperature", "starved")
    ]
    assert "only 32% of the time" in result["alerts"][-1]["message"]
    windows_like, linux_like = result["samples"][1]["gpus"]
    assert (windows_like["temperature"], windows_like["watts"]) == (86, 120)
    assert [it["used_mib"] for it in windows_like["processes"]] == [None, None]
    assert linux_like["processes"][0]["used_mib"] == 5 and linux_like["temperature"] is None

    # A driver that misses one answer, and is then gone.
    idle = "load=0 temperature=50 job=/usr/bin/python3 window=dwm.exe old=1"
    readings(pc, idle, "mismatch", idle, "mismatch")
    lost = pc.run(*watch, "--max-temperature", "50")
    assert lost.code == 1 and "does not answer" in lost.errors and "reached 50 °C" in lost.errors
    assert lost.output.count("python3 (4242), 1 with windows") == 2
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert len(rows) == 22 and rows[2]["alerts"] == "temperature"
    assert rows[0]["processes"] == "'=cmd|\"calc\",;'@x (4242)"

    readings(pc, idle)
    table.write_text("my marks")
    assert "file-exists" in pc.run(*watch, "--json").error(2) and table.read_text() == "my marks"
    assert "nan is not a number" in pc.run("watch", "--interval", "nan", "--json").error(2)


@pytest.mark.linux
def test_ctrl_c_ends_a_watch_with_one_document(pc):
    table = pc.folder / "watch.csv"
    watching = pc.start("watch", "--json", "--csv", table, STAND_IN_NVML=RTX_3060)
    wait_until(lambda: table.exists() and b"RTX 3060" in table.read_bytes())
    watching.process.send_signal(signal.SIGINT)
    result = watching.wait().ok()
    assert result["count"] == len(result["samples"]) >= 1
