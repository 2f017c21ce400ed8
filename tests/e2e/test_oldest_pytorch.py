"""PyTorch 1.10.0 with its real wheels. It cannot be imported without an old setuptools."""

import json
import shutil

from tests.e2e import real_inputs
from tests.e2e.clinic import Clinic
from tests.e2e.own_environments import put_wheel, site_of
from tests.e2e.real_release import flags_for, install_and_use

PYTHON = "3.9"
# The first lines of torch.utils.tensorboard.
TENSORBOARD = "from setuptools import distutils; distutils.version.LooseVersion"


def real_wheels(pc, name, pins):
    options = [f"--python-version={PYTHON}"]
    if pc.windows:
        name = f"windows-{name}"
        options.append("--platform=win_amd64")
    return real_inputs.wheels(name, pins, *options)


def forget_setuptools(pc):
    """Leaves what release 0.1.0 did: no setuptools, no receipt, and a journal with no end."""
    for name in ("setuptools", "setuptools-*.dist-info", "pkg_resources", "_distutils_hack"):
        shutil.rmtree(next(site_of(pc).glob(name)))
    (site_of(pc) / "distutils-precedence.pth").unlink()
    (pc.dir / "gpuready-receipt.json").unlink()
    [records] = pc.journals()
    [step] = [it["params"] for it in records[0]["steps"] if it["kind"] == "packages"]
    step["lock"] = [it for it in step["lock"] if it["name"] != "setuptools"]
    [journal] = pc.home.glob("journal/*.jsonl")
    journal.write_text("".join(json.dumps(it) + "\n" for it in records[:-2]))


def test_it_installs_and_a_wrong_setuptools_is_found_and_replaced(plain_pc, new_mirror):
    pc = plain_pc
    newest = real_wheels(pc, "newest-setuptools", ["setuptools==82.0.1"])
    wheels = newest | real_wheels(pc, "oldest-pytorch", real_inputs.pins_of("oldest-pytorch"))
    flags = [*flags_for(pc, new_mirror(), PYTHON, wheels), "--stack", "pytorch==1.10.0"]
    install_and_use(pc, "pytorch", "1.10.0", flags, then=TENSORBOARD)
    clinic = Clinic(pc, flags[:2])
    assert not clinic.findings()

    forget_setuptools(pc)
    assert "setuptools" in clinic.findings()["missing-dependency"]
    assert pc.run("install", "--yes", *flags).ok()["changed"]
    assert "setuptools-59.5.0" in pc.installed()

    put_wheel(pc, *newest.values())
    clinic.mend("version-conflict", "setuptools 82.0.1")
    assert "setuptools-59.5.0" in pc.installed()
