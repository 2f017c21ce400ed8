"""What a user without rights can do on a lab's PC, and `env add` on one's own environment."""

import functools
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.e2e import real_inputs
from tests.e2e.courses import Courses, contents_of
from tests.e2e.notebook_client import Lab
from tests.e2e.pc import RTX_3060, LinuxPc, Running
from tests.e2e.test_editors import JUPYTER_CLIENT
from tests.e2e.tiny_stack import TinyStack
from tests.e2e.wizard_steps import TO_REVIEW
from tests.stand_ins.tiny_wheels import framework, wheel

# The PC's own /opt and /usr/local/share, for as long as its standard input is open.
BOOT = "mount -t tmpfs -o mode=755 lab /opt; mount -t tmpfs -o mode=755 lab /usr/local/share"


class LabPc(LinuxPc):
    """Its commands run as root, and those of `student` as a user who owns only a home folder."""

    def __init__(self, folder):
        super().__init__(folder)
        del self.variables["GPUREADY_HOME"]
        self.variables |= {"STAND_IN_NVML": RTX_3060, "LD_LIBRARY_PATH": str(folder / "nvml")}
        shutil.copytree(self.build / "tests/nvml", folder / "nvml")
        shutil.copy(self.build / "bin/gpuready", folder)
        self.machine = subprocess.Popen(
            ["unshare", "--mount", "sh", "-ec", BOOT + "; echo up; read -r _"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self.machine.stdout.readline() == b"up\n"
        self.enter = ["nsenter", f"--target={self.machine.pid}", "--mount"]
        self.root = Path(f"/proc/{self.machine.pid}/root")
        self.students_home = folder / "学生"
        self.students_home.mkdir()
        os.chown(self.students_home, 65534, 65534)

    def command(self, program):
        return [*self.enter, self.folder / "gpuready"]

    def student(self, program, *arguments):
        user = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
        variables = self.variables | {"HOME": str(self.students_home), "TMPDIR": "/tmp"}
        program = self.folder / "gpuready" if program == "gpuready" else program
        return Running([*self.enter, *user, program, *arguments], variables).wait()


@pytest.fixture
def lab_pc():
    if os.geteuid() != 0:
        pytest.skip("it needs root, to be both an administrator and a student")
    # pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        Path(folder).chmod(0o755)
        pc = LabPc(Path(folder))
        yield pc
        pc.machine.communicate()


@pytest.mark.linux
def test_a_student_lists_the_courses_runs_a_cell_and_adds_a_package(lab_pc, new_mirror):
    pc, tiny = lab_pc, TinyStack(lab_pc, new_mirror())
    lab = Courses(pc, tiny)
    tiny.official.add_index("/simple", real_inputs.jupyterlab_wheels(False))
    vision = pc.folder / "courses/cv"
    lab.listed["vision"] = {"packages": ["extra", "jupyterlab"], "dir": str(vision)}
    lab.make_bundle().ok()
    lab.install().ok()
    tiny.official.close()
    catalog = ["--json", *tiny.flags()[:2]]
    before = contents_of(vision)

    listed = pc.student("gpuready", "env", "list", *catalog).ok()["environments"]
    shared = {it["name"]: it["state"] for it in listed if it["machine_wide"]}
    assert shared == dict.fromkeys(lab.listed, "ready")
    assert str(vision) in pc.student("gpuready", "doctor", *catalog).output
    assert len(list(pc.root.glob("usr/local/share/applications/gpuready-*.desktop"))) == 3

    [kernel] = pc.root.glob("usr/local/share/jupyter/kernels/*")
    [site] = vision.glob("lib/*/site-packages")
    cell = pc.student("/usr/bin/python3", "-c", JUPYTER_CLIENT, site, kernel.name)
    assert cell.code == 0 and str(vision) in json.dumps(cell.json), cell.errors

    added = pc.student("gpuready", "env", "add", "vision", "words", *catalog).ok()
    assert {it["name"] for it in added["packages"]} == {"letters", "pip", "words"}
    mine = Path(added["environment"])
    assert mine.is_relative_to(pc.students_home) and not list(mine.rglob("tinyfw*"))
    assert pc.student(added["python"], "-c", "import tinyfw, extra, words").code == 0
    assert pc.student("gpuready", "verify", mine, *catalog).ok()["verified_on"] == "cuda"
    assert pc.student("gpuready", "doctor", "--env", mine, *catalog).code == 0
    assert not pc.student("gpuready", "env", "add", "vision", "words", *catalog).ok()["changed"]
    opened = pc.student("gpuready", "notebook", "vision", "--no-browser", *catalog).ok()
    try:
        notebook = Lab(pc, opened["url"], functools.partial(pc.student, added["python"]))
        assert notebook.shows_its_page() and not opened["changed"]
        assert notebook.run("import tinyfw, words")[0] == added["python"] + "\n"
    finally:
        pc.student("gpuready", "notebook", "vision", "--stop")
    assert Path(opened["folder"]) == pc.students_home / "Documents/GPU Ready/vision"
    lacking = pc.student("gpuready", "env", "add", "vision", "absent", *catalog)
    assert "The bundle lacks absent" in lacking.error(3)
    removal = pc.student("gpuready", "env", "remove", "vision", "--yes", "--json")
    assert "Only an administrator" in removal.error(2)

    # The course has no ipykernel, so the student's own environment takes it from the bundle.
    own = pc.student("gpuready", "editor", "jupyter", "basics", "--yes", *catalog).ok()
    assert "basics-mine" in own["name"]
    lab.run("env", "remove", "--machine-wide", "--yes", "--name", "basics").ok()
    listed = pc.student("gpuready", "env", "list", *catalog).ok()["environments"]
    states = {it["name"]: it["state"] for it in listed}
    assert (states["basics-mine"], states["vision-mine"]) == ("broken", "ready")
    assert "basics" not in states and len(list(pc.root.glob("usr/local/share/applications/*"))) == 2
    for _ in range(2):
        pc.student("gpuready", "undo", "--yes", "--json").ok()
    assert not mine.exists() and contents_of(vision) == before


def test_adding_a_package_keeps_the_build_and_can_be_undone(pc, tiny):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/simple", wheel("addon", "1.0", ["tinyfw"]))
    tiny.official.add_index("/simple", wheel("dated", "1.0", ["tinyfw<2"]))
    pc.variables["STAND_IN_NVML"] = RTX_3060
    tiny.install("--packages", "extra").ok()
    before = pc.installed()

    def add(*lines):
        return pc.run("env", "add", pc.dir, *lines, "--json", *tiny.flags()[:2])

    assert add("addon").ok()["packages"] == [{"name": "addon", "version": "1.0"}]
    assert "tinyfw" in add("dated").error(3)
    assert pc.installed() == sorted([*before, "addon-1.0"])
    for _ in range(2):  # The first only says that the failed command left nothing to undo.
        pc.run("undo", "--yes", "--json").ok()
    assert pc.installed() == before


@pytest.mark.linux
def test_the_wizard_on_a_labs_pc_installs_from_its_bundle(pc, tiny, display):
    lab = Courses(pc, tiny)
    lab.make_bundle().ok()
    lab.install("--name", "vision").ok()
    tiny.official.requests.clear()
    script = [*TO_REVIEW, ["click", "start"], ["read", "finish"]]
    pc.use_wizard(script, *tiny.flags(), DISPLAY=display)
    assert "tinyfw-2.0.0" in pc.installed() and "extra-1.0" not in pc.installed()
    assert not tiny.official.requests
