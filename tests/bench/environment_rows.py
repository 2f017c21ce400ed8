"""From nothing to a verified PyTorch computation, and how soon the program starts."""

import json
import mmap
import re
import subprocess
import time
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tests.bench import inputs
from tests.bench.profile import Profile
from tests.bench.server import LIMITED
from tests.bench.table import clear, run, timed
from tests.e2e import real_inputs
from tests.e2e.pc import REPO, wait_until


def start_of_verification(log):
    [clock] = re.findall(r"^(\S+) step verify:", Path(log).read_text(), re.MULTILINE)
    now = datetime.now()
    since = now - datetime.fromisoformat(f"{now.date()} {clock}")
    return (now - since % timedelta(days=1)).timestamp()


class Installers:
    """Three ways to the same packages and the same computation, each with a cache of its own.

    Each gives the time at which it began to verify.
    """

    def __init__(self, pc, server, wheels):
        self.pc, self.profile = pc, Profile(server)
        self.index = server.add_wheels(wheels | real_inputs.tool_wheels(False))
        self.caches = [pc.home, pc.folder / "uv-cache"]
        self.uv_program = pc.folder / "uv"
        self.uv_program.write_bytes(inputs.uv_program())
        self.uv_program.chmod(0o755)
        mirrors = {"replace": ["mirrors"], "mirrors": [{"id": "official", "index": self.index}]}
        self.catalog = ["--catalog", pc.write("catalog.json", mirrors)]

    def run(self, *command):
        run(*command, env=self.pc.variables, cwd=self.pc.folder)

    def ours(self):
        flags = ["--python", inputs.PYTHON, "--accelerator", "cpu", "--dir", self.pc.dir]
        done = self.pc.run("install", "--yes", "--json", *self.catalog, *flags).ok()
        assert done["verified_on"] == "cpu" and "slower pip" not in str(done["warnings"])
        return start_of_verification(done["log"])

    def pip(self):
        self.run(inputs.PYTHON, "-m", "venv", self.pc.dir)
        install = ["install", "--isolated", "--no-cache-dir", "--index-url", self.index]
        self.run(self.pc.dir / "bin/pip", *install, *inputs.PYTORCH)
        return self.verify()

    def uv(self):
        uv = [self.uv_program, "--no-config", "--cache-dir", self.caches[1]]
        self.run(*uv, "venv", "--no-python-downloads", "--python", inputs.PYTHON, self.pc.dir)
        install = ["pip", "install", "--python", self.pc.python(), "--index-url", self.index]
        self.run(*uv, *install, *inputs.PYTORCH)
        return self.verify()

    def verify(self):
        """With our own scripts, but not through our program."""
        start, probes = time.time(), REPO / "resources/probes"
        request = {
            "scripts": [str(REPO / "resources/stacks/pytorch/verify.py")],
            "tasks": [str(probes / "verify_stack.py")],
            "options": {},
            "expect": "cpu",
        }
        self.pc.write("request.json", request)
        self.run(self.pc.python(), "-I", "-X", "utf8", probes / "run_stack.py")
        [cpu] = json.loads((self.pc.folder / "report.json").read_text())["devices"]
        assert len(cpu["checks"]) == 4 and not any("problem" in it for it in cpu["checks"])
        return start

    def cold(self, install):
        clear(self.pc.dir, *self.caches)
        return self.profile.take(install.__name__, install)

    def warm(self, install):
        clear(self.pc.dir)
        return timed(install)


@pytest.fixture
def installers(pc, server):
    return Installers(pc, server, inputs.pytorch_wheels())


def measure_first_unthrottled(table, installers):
    samples = table.in_turns(
        {
            "ours": lambda: installers.cold(installers.ours),
            "uv": lambda: installers.cold(installers.uv),
            "venv + pip": lambda: installers.cold(installers.pip),
        },
        once=["venv + pip"],
    )
    table.compare_times("First environment, unthrottled", samples, "venv + pip", 0.5)
    table.compare_times("First environment, unthrottled", samples, "uv", 0.9)
    installers.profile.add_to(table, "First environment, unthrottled", "uv")


def measure_first_limited(table, server, installers):
    server.rate = LIMITED
    samples = table.in_turns(
        {
            "ours": lambda: installers.cold(installers.ours),
            "uv": lambda: installers.cold(installers.uv),
        }
    )
    table.compare_times("First environment, limited", samples, "uv", 0.5)
    installers.profile.add_to(table, "First environment, limited", "uv")


def measure_large_wheel(table, pc, server):
    wheels = inputs.pytorch_as_one_wheel()
    installers = Installers(pc, server, wheels)
    server.rate = LIMITED
    samples = table.in_turns(
        {
            "ours": lambda: installers.cold(installers.ours),
            "uv": lambda: installers.cold(installers.uv),
        },
        once=["uv"],
    )
    work = f"One {max(it.stat().st_size for it in wheels.values()) / 1e9:.1f} GB wheel, limited"
    table.compare_times(work, samples, "uv", 0.25)
    installers.profile.add_to(table, work, "uv")


def measure_second(table, pc, server, installers):
    installers.warm(installers.ours)
    installers.warm(installers.uv)
    downloaded, shared = [], []

    def ours():
        server.file_bytes = 0
        seconds = installers.warm(installers.ours)
        downloaded.append(server.file_bytes)
        files = [it.stat() for it in pc.dir.rglob("*") if it.is_file() and it.suffix != ".pyc"]
        linked = sum(it.st_size for it in files if it.st_nlink > 1)
        shared.append(linked / sum(it.st_size for it in files))
        return seconds

    samples = table.in_turns({"warm uv": lambda: installers.warm(installers.uv), "ours": ours})
    table.compare_times("Second environment", samples, "warm uv", 1.0)
    table.limit("Second environment, files downloaded", [max(downloaded)], "B", 0)
    table.add(
        "Second environment, bytes shared",
        f"{min(shared):.1%}",
        "",
        "",
        "mostly hard links",
        min(shared) > 0.5,  # Only large native libraries are shared.
    )


def seconds_to_first_paint(pc, flags):
    """Until a new, empty screen shows more than a plain window."""
    screen = ["-screen", "0", "1366x768x24", "-fbdir", pc.folder, "-nolisten", "tcp"]
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as xvfb:
        display = ":" + xvfb.stdout.readline().decode().strip()
        with (
            (pc.folder / "Xvfb_screen0").open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
        ):

            def has_text():
                return len(set(pixels[-1366 * 768 * 4 :: 401])) > 30

            assert not has_text()
            start = time.perf_counter()
            wizard = pc.start(*flags, program="bin/gpuready-wizard", DISPLAY=display)
            try:
                wait_until(has_text)
                return time.perf_counter() - start
            finally:
                wizard.kill()
                wizard.wait()
                xvfb.terminate()


def measure_start(table, pc, installers):
    installers.ours()
    clear()
    error = pc.folder / "error.txt"
    lines = ['  File "train.py", line 12, in step\n    loss = model(batch)\n'] * 50
    error.write_text(
        "".join(["Traceback (most recent call last):\n", *lines])
        + "RuntimeError: CUDA error: no kernel image is available for execution on the device\n"
    )

    def seconds(*arguments):
        command = [*pc.command("bin/gpuready"), *arguments]
        return timed(lambda: installers.run(*command))

    samples = table.in_turns(
        {
            "plan": lambda: seconds("plan"),
            "explain": lambda: seconds("explain", error),
            "doctor": lambda: seconds("doctor", "--env", pc.dir),
            "The wizard's first paint": lambda: seconds_to_first_paint(pc, installers.catalog),
        }
    )
    for name, goal in zip(samples, (0.1, 0.1, 1, 0.5), strict=True):
        table.limit(name, samples[name], "s", goal)
