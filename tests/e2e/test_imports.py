"""The proof of a project: its imports, in installs and in the commands that judge one."""

import importlib.machinery
import json
import shutil
import socket
import subprocess

import pytest

from tests.e2e.own_environments import asking_for, site_of
from tests.e2e.pc import REPO
from tests.e2e.wizard_steps import SIZED, TO_REVIEW
from tests.stand_ins.tiny_wheels import wheel

NEEDS_HUB = b"from reporter import Hub"


def problems_in(result):
    return {it["module"]: it["problem"] for it in result["imports"] if not it["ok"]}


@pytest.fixture
def tracker(pc, tiny):
    """The flags of a project whose tracker fails with the newest reporter."""
    tiny.official.add_index(
        "/simple",
        wheel("tracker", "1.0", ["reporter"], NEEDS_HUB)
        | wheel("reporter", "1.0", code=b"Hub = 1")
        | wheel("reporter", "3.0"),
    )
    return asking_for(pc, "tinyfw", "tracker", "extra")


def test_a_failed_import_is_named_and_the_same_folder_can_be_put_right(pc, tiny, tracker):
    failed = tiny.install(*tracker)
    assert "import-failed: \"import tracker\" fails: ImportError: cannot import name 'Hub'" in (
        failed.error(4)
    )
    assert list(problems_in(failed.json)) == ["tracker"] and "tracker-1.0" in pc.installed()
    assert pc.journals()[-1][-1] == {"record": "end", "outcome": "ok"}

    result = tiny.install(*asking_for(pc, "tinyfw", "tracker", "extra", "reporter<3")).ok()
    modules = {it["module"] for it in result["imports"] if it["ok"] and it["problem"] is None}
    assert modules == {"tinyfw", "tracker", "extra", "reporter"} and result["left_out"] == []


@pytest.mark.linux
def test_an_earlier_day_is_offered_where_it_would_help(pc, tiny):
    tiny.official.add_index("/simple", wheel("tracker", "1.0", ["reporter"], NEEDS_HUB))
    tiny.official.add_index("/simple", wheel("reporter", "1.0", code=b"Hub = 1"))
    tiny.official.date_pages("2024-12-06")
    tiny.official.add_index("/simple", wheel("reporter", "3.0"), uploaded="2026-01-01")
    flags = asking_for(pc, "tinyfw", "tracker")
    failure = tiny.install(*flags).error(4)
    assert "with reporter 1.0" in failure and "--as-of 2024-12-06" in failure
    tiny.install(*flags, "--as-of", "2024-12-06").ok()


@pytest.mark.linux
def test_no_command_calls_a_failed_proof_fine(pc, tiny, tracker):
    flags = [*tiny.flags(), *tracker, "--result-dir", pc.folder / "results"]
    catalog = flags[:2]
    for _ in range(2):
        assert "tracker" in pc.run("install", "--silent", "--json", *flags).error(4)
    result = json.loads((pc.folder / f"results/{socket.gethostname()}.json").read_text())
    assert (result["status"], result["error"]["code"]) == ("failed", "import-failed")
    checked = pc.run("check", "--json", *flags)
    assert checked.code == 4 and "Hub" in str(checked.json["drift"])
    assert "import-failed" in pc.run("doctor", "--env", pc.dir, "--json", *catalog).output
    assert "Hub" in pc.run("repair", "--env", pc.dir, "--yes", "--json", *catalog).output
    assert list(problems_in(pc.run("verify", pc.dir, "--json", *catalog).json)) == ["tracker"]

    (site_of(pc) / "reporter.py").write_text("Hub = 1")
    assert "Modules that import: 3 of 3." in pc.run("verify", pc.dir, *catalog).output
    pc.run("install", "--silent", "--json", *flags).ok()
    assert pc.run("check", "--json", *flags).ok()["status"] == "ok"


@pytest.mark.linux
def test_the_wizard_counts_the_imports(pc, tiny, display):
    pc.variables["DISPLAY"] = display
    done = [["click", "start"], ["read", "finish"]]
    [page] = pc.use_wizard([*TO_REVIEW, SIZED, *done], *tiny.flags(), *asking_for(pc, "extra"))
    assert "Modules that import: 1 of 1." in page


class Probes:
    """The probes alone, on packages that a test lays out in a bare venv."""

    def __init__(self, folder):
        self.folder, self.python = folder, folder / "env/bin/python"
        subprocess.run(["python3", "-m", "venv", "--without-pip", folder / "env"], check=True)
        [self.site] = folder.glob("env/lib/*/site-packages")
        self.add("torch", {"torch/__init__.py": ""})

    def add(self, name, files=None, requires=(), commands=False):
        info = f"{name}-1.0.dist-info"
        files = {f"{name}.py": ""} if files is None else files
        files = files | {f"{info}/METADATA": "".join(f"Requires-Dist: {it}\n" for it in requires)}
        if commands:
            files[f"{info}/entry_points.txt"] = "[console_scripts]\n"
        files[f"{info}/RECORD"] = "".join(f"{it},,\n" for it in files)
        for path, contents in files.items():
            (self.site / path).parent.mkdir(parents=True, exist_ok=True)
            data = contents if isinstance(contents, bytes) else contents.encode()
            (self.site / path).write_bytes(data)

    def library(self, code):
        """It names PyTorch's library, as one that is linked to it does."""
        source = f'const char* linked = "libc10.so";\n{code}'
        command = ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", self.folder / "built.so"]
        subprocess.run(command, input=source.encode(), check=True)
        return (self.folder / "built.so").read_bytes()

    def run(self, *packages, modules=(), patience=60):
        """Module: "ok", "failed" or "reported"."""
        scratch = self.folder / "scratch"
        shutil.rmtree(scratch, ignore_errors=True)
        shutil.copytree(REPO / "resources/probes", scratch)
        request = {
            "frameworks": ["torch"],
            "packages": packages,
            "built": [],
            "modules": [{"module": it, "script": "train.py", "package": ""} for it in modules],
            "facts": json.loads((REPO / "resources/environments/imports.json").read_text()),
            "patience_seconds": patience,
        }
        (scratch / "request.json").write_text(json.dumps(request))
        for probe in ("choose_imports.py", "run_imports.py"):
            command = [self.python, "-I", probe]
            subprocess.run(command, cwd=scratch, check=True, start_new_session=True)
        rows = json.loads((scratch / "report.json").read_text())["imports"]
        self.rows = {it["module"]: it for it in rows}
        verdicts = {True: "failed", False: "reported"}
        return {it["module"]: verdicts[it["needed"]] if "problem" in it else "ok" for it in rows}


@pytest.fixture
def probes(tmp_path):
    return Probes(tmp_path)


@pytest.mark.linux
def test_the_modules_of_a_package_are_found_from_its_files(probes):
    broken = "raise ValueError"
    probes.add("PyYAML", {"yaml/__init__.py": "", "_yaml.py": broken, "tests/__init__.py": broken})
    probes.add("protobuf", {"google/protobuf/__init__.py": ""})
    probes.add("meta", {}, ["protobuf"])
    probes.add("pytest_cov", {"pytest_cov.py": broken})
    probes.add("d2l", {"d2l/__init__.py": "", "d2l/torch.py": "import pandas", "d2l/mxnet.py": ""})
    packages = ["pyyaml", "protobuf", "meta", "pytest-cov", "d2l", "not-installed"]
    assert probes.run(*packages, modules=["yaml", "cv2"]) == {
        "yaml": "ok",
        "google.protobuf": "ok",
        "d2l": "ok",
        "d2l.torch": "failed",
        "cv2": "failed",
    }
    assert probes.rows["d2l.torch"]["suspects"] == ["d2l", "pandas"]


@pytest.mark.linux
def test_a_crash_a_hang_or_the_order_does_not_spoil_the_other_imports(probes):
    code = {
        "first": "import threading; threading.Thread(target=threading.Event().wait).start()",
        "jealous": "import sys; assert 'first' not in sys.modules",
        "crashes": "import ctypes; ctypes.string_at(0)",
        "hangs": "import time; time.sleep(600)",
        "asks": "input()",
        "last": "print('{')",
    }
    for name, text in code.items():
        probes.add(name, {f"{name}.py": text})
    verdicts = probes.run(*code, patience=3)
    assert [it for it in code if verdicts[it] == "failed"] == ["crashes", "hangs", "asks"]
    assert [it for it in code if verdicts[it] == "ok"] == ["first", "jealous", "last"]
    assert "Segmentation fault" in probes.rows["crashes"]["problem"]


@pytest.mark.linux
def test_what_says_nothing_against_the_project_is_only_reported(probes):
    code = {
        "clicker": "import os; os.environ['DISPLAY']",
        "registry": "import winreg",
        "fetcher": "import socket; socket.getaddrinfo('a.invalid', 1, flags=socket.AI_NUMERICHOST)",
        "command": "raise SystemExit('usage: command FILE')",
    }
    for name, text in code.items():
        probes.add(name, {f"{name}.py": text}, commands=name == "command")
    assert probes.run(*code) == dict.fromkeys(code, "reported")
    assert probes.run("registry", modules=["registry"]) == {"registry": "failed"}


@pytest.mark.linux
def test_in_a_frozen_file_the_scripts_say_what_matters(probes):
    parts = [f"part{it}" for it in range(12)]
    for name in parts:
        probes.add(name, {f"{name}.py": "raise ValueError"})
    probes.add("used", requires=parts)
    probes.add("leftover", {"leftover.py": "raise ValueError"})
    frozen = [*parts, "used", "leftover"]
    assert probes.run(*frozen, modules=["used"]) == {"used": "ok", "leftover": "reported"}
    assert probes.run(*frozen) == {"used": "ok", "leftover": "failed"}
    assert probes.run("used", "leftover", modules=["used"])["leftover"] == "failed"


@pytest.mark.linux
def test_native_modules_of_add_ons_are_loaded_after_the_framework(probes):
    suffix = importlib.machinery.EXTENSION_SUFFIXES[-1]
    mismatched = probes.library("int gone(void); int call(void) { return gone(); }")
    aborting = probes.library("void abort(void); __attribute__((constructor)) void f() {abort();}")
    plain = probes.library("")
    probes.add("lazy", {"lazy/__init__.py": "", f"lazy/_ext{suffix}": mismatched})
    probes.add("user", requires=["lazy"])
    after_torch = "import sys; assert 'torch' in sys.modules"
    probes.add("ops", {"ops/__init__.py": after_torch, f"ops/libops{suffix}": plain})
    chooses = f"import ctypes; ctypes.CDLL(__path__[0] + '/_cpu{suffix}')"
    variants = {f"both/_cpu{suffix}": plain, f"both/_cuda{suffix}": aborting}
    probes.add("both", {"both/__init__.py": chooses} | variants)
    assert probes.run("ops", "user", "both") == {
        "ops": "ok",
        "ops.libops": "ok",
        "user": "ok",
        "both": "ok",
        "both._cpu": "ok",
        "lazy": "ok",
        "lazy._ext": "failed",
    }
    assert "undefined symbol: gone" in probes.rows["lazy._ext"]["problem"]


@pytest.mark.linux
def test_nothing_is_written_into_an_editable_project(probes):
    project = probes.folder / "project"
    (project / "mine").mkdir(parents=True)
    (project / "mine/__init__.py").write_text("open('log.txt', 'w').close()")
    probes.add("mine", {"__editable__.mine.pth": f"{project}\n"})
    assert probes.run("mine") == {"mine": "ok"}
    assert sorted(it.name for it in project.rglob("*")) == ["__init__.py", "mine"]
