"""Tries GPU Ready on a real Windows PC, and writes one report.

It needs any Python from 3.9 on, and nothing else. Flags after "--" go to every install. It works
in a folder of its own, and changes the PC only with --setup or --change-this-pc.
docs/first-real-run.md lists what must still be tried by hand.
"""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

if sys.platform != "win32":
    sys.exit("This tries the Windows build, so run it on Windows.")

import winreg

RESTART_NEEDED, FINDINGS = 3010, 4
BROKEN_LIBRARY = """
import ctypes, pathlib, sys
pathlib.Path(sys.argv[1]).write_bytes(b"MZ" + bytes(4096))
try:
    ctypes.CDLL(sys.argv[1])
except OSError:
    sys.exit(0 if ctypes.windll.kernel32.GetErrorMode() & 1 else 1)
"""
PASSES_ERROR_MODE_ON = """
import ctypes, subprocess, sys
ctypes.windll.kernel32.SetErrorMode(1)
child = "import ctypes; print(ctypes.windll.kernel32.GetErrorMode() & 1)"
subprocess.run([sys.executable, "-c", child], stdout=sys.stdout)
"""
NOTE_RIGHTS = """
import ctypes, os, pathlib, sys
administrators, is_member = ctypes.c_void_p(), ctypes.c_int(1)
ctypes.windll.advapi32.ConvertStringSidToSidW("BA", ctypes.byref(administrators))
ctypes.windll.advapi32.CheckTokenMembership(None, administrators, ctypes.byref(is_member))
pathlib.Path(sys.argv[1] + ".part").write_text(str(is_member.value))
os.replace(sys.argv[1] + ".part", sys.argv[1])
"""


class NotRun(Exception):
    """This PC, or the flags, do not allow the check."""


class Failed(Exception):
    pass


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Failed(problem)


def output_of(*command: str | Path, seconds: int = 120) -> str:
    return subprocess.run(command, capture_output=True, timeout=seconds).stdout.decode(
        "oem", errors="replace"
    )


def users_path() -> str:
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            return str(winreg.QueryValueEx(key, "Path")[0])
        except FileNotFoundError:
            return ""


def wait_for(condition: Callable[[], object], problem: str) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        require(time.monotonic() < deadline, problem)
        time.sleep(0.2)


@dataclass
class Row:
    name: str
    verdict: str
    seconds: float
    remark: str


class Trial:
    """Each check gives a remark, or raises."""

    def __init__(self, options: argparse.Namespace, install_flags: list[str]) -> None:
        self.options, self.install_flags = options, install_flags
        self.folder: Path = options.folder.resolve()
        self.program: Path = options.program
        self.path_before = users_path()
        self.machine: dict[str, Any] = {}
        self.working: list[str] = []

    def gpuready(self, *arguments: str | Path, code: int = 0, seconds: int = 4 * 3600) -> Any:
        command, *rest = arguments
        finished = subprocess.run(
            [self.program, command, "--json", *rest],
            capture_output=True,
            timeout=seconds,
            env=os.environ | {"GPUREADY_HOME": str(self.folder / "home")},
        )
        if finished.returncode == RESTART_NEEDED:
            raise NotRun("Restart the PC, and run this again with the same flags.")
        said = (finished.stdout or finished.stderr).decode(errors="replace")
        require(finished.returncode == code, f"{command} exited {finished.returncode}: {said}")
        return json.loads(finished.stdout)

    def install(self, stack: str, name: str, *flags: str) -> Any:
        where = ["--stack", stack, "--dir", str(self.folder / name)]
        return self.gpuready("install", "--yes", *where, *flags, *self.install_flags)

    def environment(self, stack: str) -> Path:
        if stack not in self.working:
            raise NotRun(f"{stack} was not installed.")
        return self.folder / stack

    def need_card(self) -> None:
        if not self.machine.get("gpus"):
            raise NotRun("This PC has no NVIDIA card.")

    def need_consent(self) -> None:
        if not self.options.change_this_pc:
            raise NotRun("It needs --change-this-pc.")

    def setup(self) -> str:
        if not self.options.setup:
            raise NotRun("It needs --setup.")
        folder = Path(os.environ["LOCALAPPDATA"], "Programs", "GPU Ready")
        self.program = folder / "gpuready.exe"
        require(subprocess.call([self.options.setup, "/S"]) == 0, "Setup failed.")
        require(str(folder) in users_path().split(";"), "Its folder is not on the user's PATH.")
        return ""

    def detect(self) -> str:
        self.machine = self.gpuready("detect")
        cards = [it["name"] for it in self.machine["gpus"]]
        switched_off = [it["name"] for it in self.machine["switched_off_gpus"]]
        return (
            f"cards: {cards}; switched off: {switched_off}; driver: {self.machine['driver']}; "
            f"laptop: {self.machine['laptop']}; "
            f"Smart App Control: {self.machine['smart_app_control']}"
        )

    def agree_with_nvidia_smi(self) -> str:
        self.need_card()
        if not shutil.which("nvidia-smi"):
            raise NotRun("There is no nvidia-smi.")
        machine = self.gpuready("detect")
        listed = output_of("nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader")
        ours = [f"{it['name']}, {machine['driver']}" for it in machine["gpus"]]
        require(sorted(ours) == sorted(listed.strip().splitlines()), f"{ours} is not {listed}")
        return ""

    def first_install(self, stack: str) -> str:
        preview = self.install(stack, stack, "--dry-run")
        if any(it["needs_admin"] for it in preview["steps"]):
            self.need_consent()
        result = self.install(stack, stack)
        self.working.append(stack)
        require(result["verified_on"] == preview["accelerator"], f"On {result['verified_on']}.")
        devices = ", ".join(it["name"] for it in result["devices"])
        return f"{result['framework_version']} on {devices}; {preview['download_bytes']} bytes"

    def install_again(self, stack: str) -> str:
        self.environment(stack)
        require(not self.install(stack, stack)["changed"], "It changed something.")
        return ""

    def doctor(self, stack: str) -> str:
        self.gpuready("doctor", "--deep", "--env", self.environment(stack), *self.catalog_flags())
        return ""

    def bench(self, stack: str) -> str:
        self.need_card()
        devices = self.gpuready("bench", self.environment(stack), *self.catalog_flags())["devices"]
        require(not any(it.get("far_below_class") for it in devices), json.dumps(devices))
        return "; ".join(f"{it['name']}: {it['fp32']}" for it in devices)

    def example(self, stack: str) -> str:
        self.need_card()
        environment, script = self.environment(stack), self.folder / f"{stack}_example.py"
        self.gpuready("example", environment, "--output", script, *self.catalog_flags())
        self.gpuready("run", environment, "--", script)
        return ""

    def catalog_flags(self) -> list[str]:
        if "--catalog" not in self.install_flags:
            return []
        at = self.install_flags.index("--catalog")
        return self.install_flags[at : at + 2]

    def watch(self) -> str:
        self.need_card()
        return json.dumps(self.gpuready("watch", "--count", "1")["samples"][0]["gpus"])

    def platform_controller(self) -> str:
        """Dynamic Boost needs this device, which a driver-only install may leave without one."""
        self.need_card()
        troubled = output_of("pnputil", "/enum-devices", "/problem")
        require("NVDA0820" not in troubled.upper(), troubled)
        return ""

    def broken_library(self, stack: str) -> str:
        if output_of(sys.executable, "-c", PASSES_ERROR_MODE_ON).strip() != "1":
            raise NotRun("This system passes no error mode on to a child process, unlike Windows.")
        job = ["-c", BROKEN_LIBRARY, str(self.folder / "broken.dll")]
        self.gpuready("run", self.environment(stack), "--", *job, seconds=120)
        return ""

    def shared_libraries(self, stack: str) -> str:
        first, second = self.environment(stack), self.folder / "second"
        self.install(stack, second.name)
        libraries = [it.relative_to(second) for it in second.glob("Lib/**/*.dll")]
        shared = [it for it in libraries if (second / it).stat().st_nlink > 1]
        if shared:
            # As an image, so that none of its code runs.
            kernel = ctypes.windll.kernel32
            kernel.LoadLibraryExW.restype = ctypes.c_void_p
            loaded = kernel.LoadLibraryExW(str(first / shared[0]), None, 0x20)
            try:
                self.gpuready("env", "remove", second, "--yes", code=1)
            finally:
                kernel.FreeLibrary(ctypes.c_void_p(loaded))
            require(all((second / it).exists() for it in libraries), "It was half removed.")
        self.gpuready("env", "remove", second, "--yes")
        if not shared:
            raise NotRun("The two share no library, as when they are made as administrator.")
        return f"{len(shared)} shared"

    def repair(self, stack: str) -> str:
        environment = self.environment(stack)
        site = environment / "Lib" / "site-packages"
        package = self.install(stack, stack, "--dry-run")["framework"]["package"].replace("-", "_")
        rows = next(site.glob(f"{package}-*/RECORD")).read_text(encoding="utf-8").splitlines()
        module = site / next(it.split(",")[0] for it in rows if ".py," in it and ".." not in it)
        module.unlink()
        self.gpuready("doctor", "--env", environment, *self.catalog_flags(), code=FINDINGS)
        self.gpuready("repair", "--yes", "--env", environment, *self.catalog_flags())
        require(module.exists(), f"{module} is still missing.")
        return ""

    def start_up_job(self, stack: str) -> str:
        self.need_consent()
        if "-500," in output_of("whoami", "/user", "/fo", "csv").replace('"', ","):
            raise NotRun("The built-in Administrator cannot have a start-up job.")
        noted = self.folder / "rights.txt"
        noted.unlink(missing_ok=True)
        at_boot = ["--at-boot", "--name", "acceptance", "--", "-c", NOTE_RIGHTS, str(noted)]
        job = self.gpuready("run", self.environment(stack), *at_boot)["job"]
        try:
            said = output_of("schtasks", "/run", "/tn", job["registered_as"])
            wait_for(noted.exists, f"It did not run. {said}")
        finally:
            self.gpuready("run", "--remove", "acceptance")
        require(noted.read_text() == "0", "It ran as administrator.")
        return f"starts at {job['starts']}"

    def tune(self) -> str:
        self.need_consent()
        before = self.gpuready("tune")["settings"]
        if not self.gpuready("tune", "--apply", "long-paths", "--yes")["changed"]:
            raise NotRun("Long paths are on already.")
        self.gpuready("undo", "--yes")
        after = self.gpuready("tune")["settings"]
        require([it["current"] for it in after] == [it["current"] for it in before], str(after))
        return ""

    def remove(self, stack: str) -> str:
        environment = self.environment(stack)
        kept = self.gpuready("env", "remove", environment, "--yes")["kept_files"]
        require(not environment.exists(), f"These stay: {kept}")
        return ""

    def uninstall(self) -> str:
        if not self.options.setup:
            raise NotRun("It needs --setup.")
        subprocess.call([self.program.with_name("uninstall.exe"), "/S"])
        wait_for(lambda: not self.program.parent.exists(), "Its folder stays.")
        require(str(self.program.parent) not in users_path().split(";"), "It stays on PATH.")
        require(users_path() in self.path_before, "PATH is not as it was.")
        return ""

    def checks(self) -> list[tuple[str, Callable[[], str]]]:
        def for_each_stack(
            *named: tuple[str, Callable[[str], str]],
        ) -> list[tuple[str, Callable[[], str]]]:
            stacks = self.options.stack
            return [(f"{it}: {name}", partial(check, it)) for it in stacks for name, check in named]

        main = self.options.stack[0]
        return [
            ("Setup installs, and puts gpuready on PATH", self.setup),
            ("detect", self.detect),
            *for_each_stack(
                ("installs and computes", self.first_install),
                ("installing again changes nothing", self.install_again),
                ("doctor finds nothing", self.doctor),
                ("the card is as fast as its class", self.bench),
                ("the example trains", self.example),
            ),
            ("detect agrees with nvidia-smi", self.agree_with_nvidia_smi),
            ("watch reads the card", self.watch),
            ("NVIDIA's platform controller is healthy", self.platform_controller),
            ("A broken DLL opens no box", partial(self.broken_library, main)),
            ("A library in use stops a removal whole", partial(self.shared_libraries, main)),
            ("repair brings back a lost file", partial(self.repair, main)),
            ("A start-up job runs, and not as administrator", partial(self.start_up_job, main)),
            ("A setting is applied and undone", self.tune),
            *for_each_stack(("is removed", self.remove)),
            ("Uninstalling leaves PATH as it was", self.uninstall),
        ]


def run_check(name: str, check: Callable[[], str]) -> Row:
    start = time.monotonic()
    try:
        verdict, remark = "passed", check()
    except NotRun as reason:
        verdict, remark = "not run", str(reason)
    except (Failed, subprocess.TimeoutExpired) as problem:
        verdict, remark = "FAILED", str(problem)
    except Exception:
        verdict, remark = "FAILED", traceback.format_exc()
    print(f"{verdict:8} {name}", flush=True)
    return Row(name, verdict, time.monotonic() - start, remark)


def report_text(rows: list[Row], version: str) -> str:
    verdicts = [it.verdict for it in rows]
    lines = [
        f"{version} on {platform.platform()}, {time.strftime('%Y-%m-%d')}",
        ", ".join(f"{verdicts.count(it)} {it}" for it in ("passed", "FAILED", "not run")),
    ]
    for row in rows:
        lines += ["", f"{row.verdict}: {row.name} ({row.seconds:.0f} s)"]
        lines += [f"    {line}" for line in row.remark[-3000:].splitlines()]
    text = "\n".join(lines) + "\n"
    # It is meant to be passed on, so it leaves out the user's name.
    home = str(Path.home())
    return text.replace(home, "~").replace(json.dumps(home, ensure_ascii=False)[1:-1], "~")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--setup", type=Path, help="GPUReady-Setup.exe, to install and uninstall")
    source.add_argument("--program", type=Path, default=shutil.which("gpuready"))
    parser.add_argument("--stack", action="append", help="pytorch by default; may be repeated")
    parser.add_argument(
        "--change-this-pc", action="store_true", help="allow a driver, a task and a setting"
    )
    parser.add_argument("--folder", type=Path, default=Path(tempfile.gettempdir(), "gpuready-try"))
    parser.add_argument("--report", type=Path, default=Path("gpuready-acceptance.txt"))
    parser.add_argument("install_flags", nargs="*", help=argparse.SUPPRESS)
    options = parser.parse_args()
    options.stack = options.stack or ["pytorch"]
    if not options.setup and not (options.program and options.program.is_file()):
        parser.error("gpuready was not found. Give --program or --setup.")
    options.folder.mkdir(parents=True, exist_ok=True)

    trial, rows, version = Trial(options, options.install_flags), [], "GPU Ready"
    for name, check in trial.checks():
        rows.append(run_check(name, check))
        if name == "detect" and trial.machine:
            version = output_of(trial.program, "--version").strip()
        options.report.write_text(report_text(rows, version), encoding="utf-8")
    print(f"The report is {options.report}. The downloads and logs are in {options.folder}.")
    return int(any(it.verdict == "FAILED" for it in rows))


if __name__ == "__main__":
    sys.exit(main())
