"""One environment never changes another, and an install replaces nothing without saying so."""

import os
import shutil

import pytest

from tests.e2e.own_environments import add_wheels, append, asking_for, own_venv, site_of
from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import framework, wheel

EXISTING = ["--environment", "existing"]


def test_only_large_native_libraries_are_shared(pc, tiny):
    more = {"zoo/large.dll": bytes(2_000_000), "zoo/small.dll": b"1", "zoo/w.pt": bytes(2_000_000)}
    tiny.official.add_index("/simple", wheel("zoo_files", "1.0", more=more))
    tiny.install(*asking_for(pc, "zoo-files")).ok()
    shared = [it.name for it in site_of(pc).rglob("*") if it.is_file() and it.stat().st_nlink > 1]
    assert shared == ["large.dll"]


@pytest.mark.linux
def test_installing_again_ends_the_sharing_in_an_older_environment(pc, tiny):
    tiny.install().ok()
    for name in ("tinydep.py", "tinydep-1.5.dist-info/METADATA"):
        os.link(site_of(pc) / name, pc.folder / name.replace("/", "-"))
    tiny.official.requests.clear()
    assert tiny.install().ok()["changed"] and not tiny.official.requests
    append(site_of(pc) / "tinydep.py", "mine")
    assert not (pc.folder / "tinydep.py").read_text()


def test_each_project_gets_its_own_environment_and_keeps_it(pc, tiny):
    tiny.official.add_index("/simple", wheel("extra", "2.0") | framework("1.0.0"))

    def install(*flags):
        result = pc.run("install", "--yes", "--json", *tiny.flags()[:2], *flags).ok()
        return result["environment"].replace("\\", "/").rsplit("/", 1)[1]

    assert install(*asking_for(pc, "extra==1.0", name="a/requirements.txt")) == "tiny"
    assert install(*asking_for(pc, "extra==2.0", name="b/requirements.txt")) == "tiny-b"
    assert install(*asking_for(pc, "extra", "tinyfw==1.0.0", name="b/requirements.txt")) == "tiny-b"
    pc.dir = pc.home / "envs/tiny"
    assert {"extra-1.0", "tinyfw-2.0.0"} <= set(pc.installed())

    (pc.folder / "a").rename(pc.folder / "thesis")
    assert install("--requirements", pc.folder / "thesis/requirements.txt") == "tiny"
    shutil.rmtree(pc.folder / "thesis")
    assert install(*asking_for(pc, "extra==2.0", name="c/requirements.txt")) == "tiny-c"


@pytest.mark.linux
def test_an_answer_file_keeps_its_environment_as_it_grows(pc, tiny):
    def install(name, *packages):
        answers = ["--answers", pc.write(name, {"packages": packages})]
        return pc.run("install", "--silent", "--json", *tiny.flags()[:2], *answers).ok()

    first = install("vision.json")["environment"]
    assert install("vision.json", "extra")["environment"] == first
    assert install("nlp.json", "extra>=1")["environment"] == first + "-nlp"


def test_a_fitting_build_is_kept_and_a_replacement_names_what_depends_on_it(pc, tiny):
    pc.variables["STAND_IN_NVML"] = RTX_3060
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126") | framework("1.0.0+cu126"))
    own_venv(pc, "1.0.0+cu126")
    add_wheels(pc, wheel("kernels", "0.1", ["tinyfw==1.0.0"]), wheel("plots", "1.0", ["tinyfw"]))
    assert tiny.install(*EXISTING).ok()["framework_version"] == "1.0.0+cu126"

    newer = [*EXISTING, "--stack", "tiny==2.0"]
    [change] = tiny.install(*newer, "--dry-run").ok()["package_changes"]
    assert change["needed_by"] == ["kernels", "plots"]
    warnings = tiny.install(*newer).ok()["warnings"]
    assert "Replaces tinyfw 1.0.0+cu126 with 2.0.0+cu126" in warnings
    assert "These do not accept tinyfw 2.0.0+cu126, and may stop working: kernels" in warnings


@pytest.mark.linux
@pytest.mark.parametrize("on_mirror", [framework("1.0.0+cpu"), {}], ids=["renamed", "absent"])
def test_a_fitting_build_is_kept_whatever_the_mirror_has(pc, tiny, on_mirror):
    tiny.official.add_index("/whl/cpu", on_mirror)
    own_venv(pc, "1.0.0")
    append(site_of(pc) / "tinyfw.py", "# mine\n")
    tiny.install(*EXISTING, *asking_for(pc, "extra")).ok()
    assert {"tinyfw-1.0.0", "extra-1.0"} <= set(pc.installed())
    assert "# mine" in (site_of(pc) / "tinyfw.py").read_text()
    assert not tiny.install(*EXISTING, *asking_for(pc, "extra")).ok()["changed"]


def test_a_cuda_build_stays_while_its_card_is_away(pc, tiny):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/simple", framework("1.0.0"))
    tiny.install(STAND_IN_NVML=RTX_3060).ok()
    result = tiny.install(*asking_for(pc, "extra")).ok()
    assert (result["framework_version"], result["verified_on"]) == ("2.0.0+cu126", "cpu")
    assert "--accelerator cpu" in tiny.install("--stack", "tiny==1.0").error(3)
    assert "card-away" in tiny.install("--silent").error(3)

    pc.run("verify", pc.dir, "--json", STAND_IN_NVML=RTX_3060, TINYFW_FAULT="blind").error(4)
    assert tiny.install("--accelerator", "cpu").ok()["framework_version"] == "2.0.0"
