"""Breakages of the tiny stack, in real venvs and conda environments."""

import os
import shutil
from pathlib import Path

import pytest

from tests.e2e.clinic import Clinic
from tests.e2e.own_environments import (
    add_wheels,
    failure_of,
    make_conda_environment,
    own_venv,
    remove_package,
)
from tests.e2e.pc import HKLM, RTX_3060, VISUAL_CPP_KEY
from tests.e2e.tiny_stack import bare_pc_downloads
from tests.stand_ins import installers
from tests.stand_ins.tiny_wheels import framework, wheel

GTX_1050 = "582.28 1c81 6 1 4096 NVIDIA GeForce GTX 1050"
ON_CARD = "import tinyfw; tinyfw.dot(tinyfw.cards()[0][0], [1], [1])"


@pytest.fixture
def clinic(pc, tiny):
    older = {"id": "cu118", "cuda": "11.8", "kernels": ["6.0", "7.5"]}
    tiny.stack["releases"][1]["builds"] = [older, {"id": "cpu"}]
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/whl/cu118", framework("1.0.0+cu118"))
    return Clinic(pc, tiny.flags()[:2])


def test_a_wrong_version_is_previewed_mended_and_undone(pc, tiny, clinic):
    own_venv(pc, dependency="2.5")
    assert "built against tinydep 1" in failure_of(pc)
    [fix] = clinic.run("repair", "--dry-run").ok()["fixes"]
    assert (fix["causes"], fix["title"]) == (["version-conflict"], "Install tinydep<2")
    assert "--yes" in clinic.run("repair").error(2) and not tiny.official.requests

    clinic.mend("version-conflict", "tinydep 2.5 is installed, but Tiny 2.0.0+cpu needs tinydep<2")
    assert pc.installed() == ["tinydep-1.5", "tinyfw-2.0.0+cpu"] and not clinic.findings("--deep")
    assert not clinic.run("repair", "--yes").ok()["changed"] and len(pc.journals()) == 1
    clinic.undo()
    assert pc.installed() == ["tinydep-2.5", "tinyfw-2.0.0+cpu"]


@pytest.mark.linux
def test_a_package_that_needed_the_wrong_version_moves_with_it(pc, tiny, clinic):
    older, newer = wheel("plots", "1.0", ["tinydep"]), wheel("plots", "2.0", ["tinydep>=2"])
    tiny.official.add_index("/simple", older | newer)
    own_venv(pc, dependency="2.5")
    add_wheels(pc, newer)
    clinic.mend("version-conflict", "tinydep<2")
    assert "plots-1.0" in pc.installed()


@pytest.mark.linux
def test_a_missing_dependency_comes_in_a_version_that_fits(pc, clinic):
    own_venv(pc)
    remove_package(pc, "tinydep")
    assert "No module named 'tinydep'" in failure_of(pc)
    clinic.mend("missing-dependency", "tinyfw needs tinydep")


@pytest.mark.linux
@pytest.mark.parametrize(
    ("card", "installed", "cause", "mended"),
    [
        (RTX_3060, "2.0.0+cpu", "cpu-only-build", "2.0.0+cu126"),
        (RTX_3060, "1.0.0+cu118", "gpu-too-new-for-build", "2.0.0+cu126"),
        (GTX_1050, "2.0.0+cu126", "gpu-too-old-for-build", "1.0.0+cu118"),
    ],
)
def test_a_build_that_does_not_suit_the_card_is_replaced(
    pc, clinic, card, installed, cause, mended
):
    own_venv(pc, installed)
    assert not clinic.findings()  # With no card, any build will do.
    pc.variables["STAND_IN_NVML"] = card
    (pc.folder / "error.txt").write_text(failure_of(pc, ON_CARD))
    if installed != "2.0.0+cpu":
        # The text alone cannot tell too new from too old.
        [finding] = clinic.run("explain", pc.folder / "error.txt").ok()["findings"]
        assert finding["cause"] == cause and "no kernel image" in finding["evidence"]
    result = clinic.mend(cause, "GeForce")
    assert (result["verified_on"], result["framework_version"]) == ("cuda", mended)
    clinic.undo()
    assert pc.installed() == ["tinydep-1.5", f"tinyfw-{installed}"]


@pytest.mark.linux
def test_only_what_is_chosen_is_fixed(pc, clinic):
    own_venv(pc, dependency="2.5")
    pc.variables["STAND_IN_NVML"] = RTX_3060
    assert 'nearest is "cpu-only-build"' in clinic.run("repair", "--only", "cpu-only").error(2)
    result = clinic.run("repair", "--yes", "--only", "version-conflict").ok()
    assert [it["cause"] for it in result["remaining"]] == ["cpu-only-build"]
    assert result["verified_on"] == "cpu"


def test_a_venv_whose_python_is_gone_gets_another_and_stays_its_owners(pc, clinic):
    old = pc.folder / "old python"
    if pc.windows:
        shutil.copytree(pc.drive / "Python312", old, copy_function=os.link)
        base = old / "python.exe"
    else:
        old.mkdir()
        base = shutil.copy("/usr/bin/python3", old)
    own_venv(pc, base=pc.path(Path(base)))
    (pc.python().parent / "activate").write_text("my own changes")
    shutil.rmtree(old)
    if pc.windows:
        assert "No Python at" in failure_of(pc)
    else:
        assert not pc.python().exists()
    clinic.mend("base-python-missing", "old python")
    assert (pc.python().parent / "activate").read_text() == "my own changes"
    clinic.undo()
    assert len(pc.installed()) == 2 and "old python" in (pc.dir / "pyvenv.cfg").read_text()


@pytest.mark.linux
def test_a_conda_environment_is_mended_through_conda_and_its_base_never(pc, clinic):
    owned_by_conda = make_conda_environment(pc, "tinyfw", "tinydep=2.5")
    assert "built against tinydep 1" in failure_of(pc)
    clinic.mend("version-conflict", "tinydep 2.5")
    assert owned_by_conda() == {"tinydep": "1.5", "tinyfw": "2.0.0"}
    clinic.undo()

    (pc.dir / "condabin").mkdir()
    clinic.mend("version-conflict", "tinydep 2.5", mended_in=pc.home / "envs/tiny-repaired")
    assert owned_by_conda() == {"tinydep": "2.5", "tinyfw": "2.0.0"}


@pytest.mark.linux
def test_a_crash_is_survived_and_a_fresh_environment_is_offered(pc, clinic):
    own_venv(pc)
    assert not clinic.findings(TINYFW_FAULT="crash")
    assert "It crashed" in clinic.findings("--deep", TINYFW_FAULT="crash")["computation-failed"]
    [fix] = clinic.run("repair", "--deep", "--dry-run", TINYFW_FAULT="crash").ok()["fixes"]
    assert f"{pc.dir}-repaired" in str(fix["details"])


def test_what_no_install_can_mend_gets_advice(pc, clinic):
    own_venv(pc, "2.0.0+cu126")
    pc.variables["STAND_IN_NVML"] = RTX_3060
    assert not clinic.findings(CUDA_VISIBLE_DEVICES="0,1")
    found = clinic.findings(CUDA_VISIBLE_DEVICES="1", STAND_IN_NVML_BUSY="1")
    assert '"1"' in found["gpu-hidden"] and "Process 4242" in found["gpu-busy"]
    assert not clinic.run("repair", "--dry-run", CUDA_VISIBLE_DEVICES="-1").ok()["fixes"]
    old_driver = RTX_3060.replace("591.86", "472.12")
    assert "472.12 is too old" in clinic.findings(STAND_IN_NVML=old_driver)["driver-too-old"]


@pytest.mark.windows
def test_windows_own_faults_are_found_and_the_runtime_is_installed(nvidia_pc, site, tiny_on_card):
    pc = nvidia_pc
    pc.add_working_driver()
    own_venv(pc, "2.0.0+cu126")
    runtime = installers.installer("visual-cpp", "14.51", site.authority, installers.MICROSOFT)
    tiny_on_card.downloads = bare_pc_downloads(site.mirror, runtime)
    clinic = Clinic(pc, tiny_on_card.flags()[:2])
    memory = rf"{HKLM}\System\CurrentControlSet\Control\Session Manager\Memory Management"
    pc.set_registry({memory: {"PagingFiles": []}})
    assert clinic.findings() == {"page-file-too-small": "The page file is turned off."}
    pc.set_registry(
        {memory: {"PagingFiles": [r"?:\pagefile.sys"]}, VISUAL_CPP_KEY: {"Installed": 0}}
    )
    clinic.mend("vc-runtime-missing", "no 64-bit Visual C++ runtime")
    assert [it.split()[0] for it in pc.installer_runs()] == ["visual-cpp"]
