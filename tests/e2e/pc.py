"""A PC for one test: this Linux, or a Wine prefix. Both run the real programs."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

REPO = Path(__file__).parents[2]
RTX_3060 = "591.86 2503 8 6 12288 NVIDIA GeForce RTX 3060"
PASSED_ON = ("SAN_OPTIONS", "WIZARD_PATIENCE_SECONDS")
HKLM = "HKEY_LOCAL_MACHINE"
# The class of unknown devices. Wine lists no device that lacks a class, and clears the display
# class of all that it did not put there.
DEVICE_CLASS = "{4d36e97e-e325-11ce-bfc1-08002be10318}"
VISUAL_CPP_KEY = rf"{HKLM}\SOFTWARE\Microsoft\VisualStudio\14.0\VC\Runtimes\x64"


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


class Expanding(str):
    """REG_EXPAND_SZ"""


@dataclass
class Finished:
    code: int
    output: str
    errors: str

    @property
    def json(self):
        return json.loads(self.output)

    def ok(self):
        assert self.code == 0, self.output + self.errors
        return self.json

    def error(self, code):
        """The cause and the next step of a failure that must have this exit code."""
        assert self.code == code, self.output + self.errors
        error = self.json["error"]
        assert error["message"] and error["hint"]
        return f"{error['code']}: {error['message']}\n{error['hint']}"


class Running:
    def __init__(self, command, environment, given=subprocess.DEVNULL):
        # Files, not pipes: Wine's background services would hold a pipe open.
        self.streams = [tempfile.TemporaryFile() for _ in range(2)]  # noqa: SIM115
        self.process = subprocess.Popen(
            command,
            env=environment,
            stdin=given,
            stdout=self.streams[0],
            stderr=self.streams[1],
            start_new_session=True,
        )

    def wait(self, seconds=600):
        try:
            self.process.wait(seconds)
        finally:
            self.kill()
        texts = []
        for stream in self.streams:
            with stream:
                stream.seek(0)
                texts.append(stream.read().decode(errors="replace").replace("\r\n", "\n"))
        output, errors = texts
        # Wine's child processes have no HOME, which fontconfig complains of at length.
        return Finished(self.process.returncode, output, re.sub("Fontconfig error.*\n", "", errors))

    def wait_for(self, path):
        wait_until(lambda: path.exists() or self.process.poll() is not None)
        assert path.exists(), self.wait()

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


class LinuxPc:
    windows = False
    build = REPO / "build" / os.environ.get("GPUREADY_PRESET", "linux")

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.dir = folder / "深度 学习" / "env"
        folder.mkdir(parents=True, exist_ok=True)
        self.variables = {
            "PATH": "/usr/bin:/bin",
            "HOME": str(Path.home()),
            "TMPDIR": tempfile.gettempdir(),
            "LANG": "C.UTF-8",
            "GPUREADY_BUILD_CACHE": os.environ["GPUREADY_BUILD_CACHE"],
            "GPUREADY_HOME": self.path(self.home),
            "LD_LIBRARY_PATH": str(LinuxPc.build / "tests/nvml"),
        } | {name: it for name, it in os.environ.items() if name.endswith(PASSED_ON)}

    def path(self, path):
        """As this PC's user would type it."""
        return str(path)

    def command(self, program):
        return [self.build / program]

    def python(self):
        return self.dir / "bin/python"

    def start(self, *arguments, program="bin/gpuready", given=subprocess.DEVNULL, **variables):
        typed = [self.path(it) if isinstance(it, Path) else it for it in arguments]
        return Running([*self.command(program), *typed], self.variables | variables, given)

    def run(self, *arguments, **options):
        return self.start(*arguments, **options).wait()

    def use_wizard(self, script, *flags, **variables):
        """The text of each page that the script reads. See wizard_driver/main.cpp."""
        actions = [[self.path(it) if isinstance(it, Path) else it for it in row] for row in script]
        script_file = self.write("script.json", actions)
        finished = self.run(script_file, *flags, program="tests/wizard-driver", **variables)
        assert finished.code == 0, finished.output + finished.errors
        return [json.loads(line) for line in finished.output.splitlines()]

    def write(self, name, document):
        (self.folder / name).write_text(json.dumps(document))
        return self.folder / name

    def installed(self):
        return sorted(it.stem for it in self.dir.glob("[Ll]ib/**/site-packages/*.dist-info"))

    def journals(self):
        files = sorted(self.home.glob("journal/*.jsonl"))
        return [[json.loads(line) for line in it.read_bytes().split(b"\n")[:-1]] for it in files]

    def snapshot(self):
        """Every file but the logs, with the time it was written."""
        files = [it for root in (self.home, self.dir) for it in root.rglob("*") if not it.is_dir()]
        return {it: it.lstat().st_mtime_ns for it in files if it.suffix != ".log"}


def pci_device(vendor, device, class_code, **values):
    ids = [rf"PCI\VEN_{vendor}&DEV_{device}"]
    key = rf"{HKLM}\System\CurrentControlSet\Enum\{ids[0]}&SUBSYS_00000000&REV_A1\1"
    compatible = [rf"PCI\VEN_{vendor}&CC_{class_code}"]
    return {
        key: {"HardwareID": ids, "CompatibleIDs": compatible, "ClassGUID": DEVICE_CLASS, **values}
    }


class WindowsPc(LinuxPc):
    windows = True
    build = REPO / "build/windows"

    def __init__(self, prefix, folder=""):
        self.prefix = prefix
        self.drive = prefix / "drive_c"
        super().__init__(self.drive / folder)
        self.variables["WINEPREFIX"] = str(prefix)

    def path(self, path):
        inside = path.is_relative_to(self.drive)
        return (f"C:/{path.relative_to(self.drive)}" if inside else f"Z:{path}").replace("/", "\\")

    def command(self, program):
        return [
            REPO / "tools/wine",
            self.path(self.build / f"{program}.exe") if "/" in str(program) else program,
        ]

    def python(self):
        return self.dir / "Scripts/python.exe"

    def set_registry(self, keys):
        """`keys` maps a key to its values; a list is REG_MULTI_SZ; None is the default value."""
        lines = ["Windows Registry Editor Version 5.00"]
        for key, values in keys.items():
            lines.append(f"[{key}]")
            for name, value in values.items():
                if isinstance(value, int):
                    data = f"dword:{value:08x}"
                elif isinstance(value, bytes):
                    data = "hex:" + value.hex(",")
                elif isinstance(value, Expanding):
                    data = "hex(2):" + (value + "\0").encode("utf-16-le").hex(",")
                elif isinstance(value, list):
                    data = "hex(7):" + "\0".join([*value, "", ""]).encode("utf-16-le").hex(",")
                else:
                    data = json.dumps(value, ensure_ascii=False)
                lines.append(f"{json.dumps(name) if name else '@'}={data}")
        (self.folder / "test.reg").write_text("\r\n".join([*lines, ""]), encoding="utf-16")
        assert self.run("import", self.folder / "test.reg", program="reg").code == 0

    def registry(self, key):
        """Name: data, as reg.exe exports it: quoted text, or a type and bytes."""
        export = self.folder / "export.reg"
        export.unlink(missing_ok=True)
        self.run("export", key, export, program="reg")
        text = export.read_text("utf-16") if export.exists() else ""
        return dict(re.findall(r'^"(.+?)"=(.*)$', re.sub(r",\\\n +", ",", text), re.MULTILINE))

    def registry_text(self, key, name):
        data = self.registry(key)[name]
        if data.startswith('"'):
            return json.loads(data)
        return Expanding(
            bytes.fromhex(data.removeprefix("hex(2):").replace(",", "")).decode("utf-16-le")[:-1]
        )

    def launch(self, *arguments, program="bin/gpuready", rights="limited", **variables):
        """Like run, but from a Windows parent, which sees the whole exit code."""
        program = program if isinstance(program, Path) else self.build / f"{program}.exe"
        launcher = self.run(
            rights, program, *arguments, program="tests/stand-in-launcher", **variables
        )
        assert launcher.code == 0, launcher.errors
        code, output, errors = (
            (self.drive / f"launched.{it}").read_text() for it in ("code", "out", "err")
        )
        return Finished(int(code), output, errors + launcher.errors)

    def power_on(self):
        """Otherwise Wine stops a few seconds after each program, which is a restart."""
        assert self.run("-p", program="wineserver").code == 0

    def power_off(self):
        self.run("-k", program="wineserver")
        self.run("-w", program="wineserver")

    def restart(self):
        self.power_off()
        self.power_on()

    def installer_runs(self):
        log = self.drive / "installers.log"
        return log.read_text().splitlines() if log.exists() else []

    def add_nvml(self):
        shutil.copy(self.build / "tests/nvml/nvml.dll", self.drive / "windows/system32")


def copy_prefix(template, target):
    """Links Windows' own files, which no test writes to, and copies the registry."""
    subprocess.run(["cp", "-al", template, target], check=True)
    for hive in target.glob("*.reg"):
        hive.unlink()
        shutil.copy(template / hive.name, hive)
    return target
