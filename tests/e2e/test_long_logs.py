"""`explain` and `report` on logs of the largest size, in little memory."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.e2e.pc import Running

SIZE = 49_000_000
CAUSE = "OSError: [WinError 1455] The paging file is too small for this operation to complete."
BAR = "Epoch 12/100  loss 1.234: 45%|####   | 450/1000 [00:12<00:15, 35.2it/s]"
# What is repeated, and its encoding.
SHAPES = {
    "lines": (BAR + "\n", "utf-8"),
    "one line": ("x", "utf-8"),
    "bars": (BAR + "\r", "utf-8"),
    "short lines": ("1\n", "utf-8"),
    "filling": ("x" + "|" * 9000, "utf-8"),
    "utf-16": (BAR + "\r\n", "utf-16"),
    "not utf-8": ((BAR + " 训练 ") * 9 + "\n", "gbk"),
}
# A child starts with its parent's peak, so a small parent starts the program and reports.
MEASURE = """
import resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
sys.exit(code)
"""


def write_log(pc, shape):
    """With its cause a third of the way in."""
    piece, encoding = SHAPES[shape]
    third = piece * (SIZE // 3 // (len((piece * 2).encode(encoding)) - len(piece.encode(encoding))))
    log = pc.folder / "log.txt"
    log.write_bytes((third + CAUSE + third * 2).encode(encoding))
    return log


def within_150_mb(pc, *arguments, given=subprocess.DEVNULL):
    """A sanitizer adds memory of its own, so with one only the result is checked."""
    typed = [pc.path(it) if isinstance(it, Path) else it for it in arguments]
    command = ["/usr/bin/python3", "-c", MEASURE, *pc.command("bin/gpuready"), *typed, "--json"]
    finished = Running(command, pc.variables, given).wait()
    result = finished.ok()
    if "GPUREADY_PRESET" not in os.environ:
        assert int(finished.errors.split()[-1]) < 150_000, finished.errors
    return result


@pytest.mark.parametrize("shape", SHAPES)
def test_a_cause_is_found_in_the_middle_of_a_log_of_any_shape(pc, shape):
    log = write_log(pc, shape)
    explained = within_150_mb(pc, "explain", log)
    log.unlink()
    assert explained["verdict"] == "installation"
    assert [it["cause"] for it in explained["findings"]] == ["page-file-too-small"]


def test_standard_input_and_a_report_take_such_a_log_too(pc, tiny):
    log, report = write_log(pc, "bars"), pc.folder / "report.txt"
    with log.open("rb") as piped:
        assert within_150_mb(pc, "explain", "-", given=piped)["verdict"] == "installation"
    within_150_mb(pc, "report", "--error", log, "--output", report, *tiny.flags()[:2])
    log.unlink()
    assert "[page-file-too-small]" in report.read_text() and report.stat().st_size < 200_000
