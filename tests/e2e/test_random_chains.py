"""Seeded chains of what users do. No byte of theirs is lost, and "fine" means that it imports.

GPUREADY_CHAINS=N runs N chains in place of the usual few.
"""

import os
import random

import pytest

from tests.e2e.own_environments import append, asking_for, files_holding, in_python, site_of
from tests.stand_ins.tiny_wheels import framework, wheel

STEPS = 16
OTHER_SEEDS = range(2, 1 + int(os.environ.get("GPUREADY_CHAINS", "5")))


class Student:
    def __init__(self, pc, tiny, seed):
        self.pc, self.tiny, self.random = pc, tiny, random.Random(seed)
        self.written, self.history = [], []
        pc.variables |= {} if pc.windows else {"HOME": str(pc.folder)}
        variants = wheel("cv_a", "1.0", module="cv") | wheel("cv_b", "1.0", [], b"B = 1\n", "cv")
        newer = wheel("extra", "2.0", code=b"NEW = 1\n") | wheel("tinydep", "1.6", code=b"# 1.6\n")
        by_pip = wheel("plots", "1.0", ["extra"]) | wheel("tables", "1.0")
        tiny.official.add_index("/simple", variants | newer | by_pip | framework("1.0.0"))
        # Only so that there is a variable to tune. The catalog does not know it as a framework.
        tiny.official.add_index("/simple", wheel("torch", "2.5.1"))
        tiny.more_catalog["replace"] = ["mirrors", "nvidia_downloads", "stacks"]

    def run(self, *command):
        """Refusing is allowed. Crashing, or failing without a next step, is not."""
        finished = self.pc.run(*command, "--json")
        if finished.code != 0:
            assert finished.code in (1, 2, 3, 4), (self.history, finished)
            finished.error(finished.code)
        return finished

    def with_catalog(self, *command):
        return self.run(*command, *self.tiny.flags()[:2])

    def has_environment(self):
        return (self.pc.dir / "pyvenv.cfg").exists()

    def install(self):
        if self.pc.dir.exists() and not self.has_environment():  # Only the user's files are left.
            self.pc.dir = self.pc.dir.with_name(f"env{len(self.history)}")
        choices = [("tinyfw==1.0.0", "tinyfw==2.0.0"), ("extra==1.0", "extra==2.0")]
        choices += [("cv-a", "cv-b"), ("tinydep==1.5", "tinydep==1.6")]
        lines = [self.random.choice(it) for it in self.random.sample(choices, 2)]
        self.run("install", "--yes", *self.tiny.flags(), *asking_for(self.pc, "torch", *lines))

    def pip_install(self):
        options = ["--no-cache-dir", "--no-compile", "--disable-pip-version-check"]
        package = self.random.choice(["plots", "tables"])
        in_python(self.pc, "-m", "pip", "install", *options, "-i", self.tiny.index, package)

    def edit(self):
        folder, site = self.pc.dir, site_of(self.pc)
        files = [site / f"{it}.py" for it in ("tinyfw", "tinydep", "extra", "cv")]
        files += [folder / "gpuready-constraints.txt", self.pc.python().with_name("activate")]
        files += [folder / ("pip.ini" if self.pc.windows else "pip.conf"), folder / ".gitignore"]
        files += [site / "gpuready-variables.pth", folder / "pyvenv.cfg"]
        # pip itself would write over a file that is in the way of a package.
        files = [it for it in files if it.exists() or it.name != "extra.py"]
        for file in self.random.sample(files, 3):
            self.written.append(f"# line {len(self.written)} of the user's")
            append(file, self.written[-1] + "\n")
            if self.random.random() < 0.3:
                os.utime(file, (10**9, 10**9))

    def damage(self):
        module = site_of(self.pc) / self.random.choice(["tinyfw.py", "tinydep.py"])
        if module.exists() and "of the user's" not in module.read_text():
            module.unlink()
        else:
            append(module, "oops(\n")

    def rename(self):
        self.pc.dir = self.pc.dir.rename(self.pc.dir.with_name(f"moved {len(self.history)}"))

    def repair(self):
        self.with_catalog("repair", "--yes", "--env", self.pc.dir)

    def tune(self):
        value = f"max_split_size_mb:{self.random.choice([64, 128])}"
        self.run("tune", self.pc.dir, "--set", f"PYTORCH_CUDA_ALLOC_CONF={value}")

    def clean(self):
        self.run("cache", "clean", "--yes", *self.random.choice([[], ["--force"]]))

    def remove(self):
        self.run("env", "remove", self.pc.dir, "--yes")

    def undo(self):
        self.run("undo", "--yes")

    def act(self):
        weights = {self.install: 3, self.pip_install: 1, self.edit: 4, self.damage: 1}
        weights |= {self.rename: 1, self.repair: 2, self.tune: 1, self.clean: 1}
        weights |= {self.remove: 0.5, self.undo: 3}
        [action] = self.random.choices(list(weights), weights.values())
        if not self.has_environment():
            action = self.install
        self.history.append(action.__name__)
        action()

    def check_what_is_called_fine(self):
        listed = self.with_catalog("env", "list").json["environments"]
        states = [it["state"] for it in listed if it["environment"] == self.pc.path(self.pc.dir)]
        assert len(states) == self.has_environment(), self.history
        if states == ["ready"]:
            assert in_python(self.pc, "-c", "import tinyfw").code == 0, self.history


@pytest.mark.parametrize(
    "seed",
    [
        1,
        *(pytest.param(it, marks=pytest.mark.linux) for it in OTHER_SEEDS),
    ],
)
def test_nothing_is_lost_and_fine_means_that_it_imports(pc, tiny, seed):
    student = Student(pc, tiny, seed)
    for _ in range(STEPS):
        student.act()
        student.check_what_is_called_fine()
    if student.with_catalog("doctor", "--env", pc.dir).code == 0:
        assert in_python(pc, "-c", "import tinyfw").code == 0, student.history
    for action in (student.remove, student.clean):
        action()
    for line in student.written:
        # Copies that only undo can read do not count.
        places = [it for it in files_holding(pc, line) if "journal" not in it.parent.name]
        assert places, (line, student.history)
