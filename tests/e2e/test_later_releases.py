"""The shipped catalog, and an index that has a PyTorch from after its time."""

import json

import pytest

from tests.e2e import real_inputs
from tests.e2e.clinic import Clinic
from tests.e2e.nvidia_pc import RTX_2080_TI
from tests.stand_ins.later_torch import add_on, torch, torchvision
from tests.stand_ins.tiny_wheels import wheel

GTX_1060 = "581.80 1c03 6 1 6144 NVIDIA GeForce GTX 1060 6GB"
FUTURE_CARD = "700.10 4f01 13 0 32768 NVIDIA GeForce RTX 7090"


class Site:
    def __init__(self, pc, mirror):
        self.pc, self.mirror = pc, mirror
        tools = real_inputs.tool_wheels(pc.windows) | wheel("setuptools", "90.0")
        source = {"id": "pytorch", "url": mirror.url + "/whl/{build}"}
        official = {"id": "official", "index": mirror.add_index("/simple", tools)}
        catalog = {"replace": ["mirrors"], "mirrors": [official | {"wheels": [source]}]}
        self.flags = ["--catalog", pc.write("catalog.json", catalog)]
        self.clinic = Clinic(pc, self.flags)
        mirror.files["/whl/"] = b'<a href="cu118/">cu118/</a> <a href="cu140/">cu140/</a>'
        self.add_build("cpu")
        self.add_build("cu140", kernels=(75, 86, 130))

    def add_build(self, build, kernels=()):
        wheels = torch(f"2.99.1+{build}", kernels)
        wheels |= torchvision(f"0.80.0+{build}", "torch==2.99.1")
        wheels |= torchvision(f"0.81.0+{build}", "torch>=2.100")
        self.mirror.add_index(f"/whl/{build}", wheels)

    def install(self, *flags):
        return self.pc.run("install", "--yes", "--json", "--dir", self.pc.dir, *self.flags, *flags)


@pytest.fixture
def later(pc, new_mirror):
    pc.variables["STAND_IN_NVML"] = RTX_2080_TI
    return Site(pc, new_mirror())


def test_it_is_installed_on_request_and_refused_for_a_card_that_its_binary_lacks(pc, later):
    plan = pc.run("plan", "--json", *later.flags, "--stack", "pytorch==2.99").ok()
    assert plan["components"][0]["untried"] and not later.mirror.requests
    result = later.install("--stack", "pytorch==2.99").ok()
    assert (result["framework_version"], result["verified_on"]) == ("2.99.1+cu140", "cuda")
    assert any("2.99.1 is untested" in it for it in result["warnings"])
    assert "torchvision-0.80.0+cu140" in pc.installed()
    assert later.clinic.findings() == {}
    evidence = later.clinic.findings(STAND_IN_NVML=GTX_1060)["gpu-too-old-for-build"]
    assert "7.5 to 13.0. The NVIDIA GeForce GTX 1060 6GB has 6.1" in evidence


@pytest.mark.linux
def test_a_second_install_changes_nothing_and_asks_no_server(pc, later):
    later.install("--stack", "pytorch==2.99").ok()
    later.mirror.requests.clear()
    assert not later.install("--stack", "pytorch==2.99").ok()["changed"]
    assert not later.install().ok()["changed"]
    assert not later.mirror.requests


@pytest.mark.linux
def test_the_default_stays_a_tried_release_unless_the_card_is_newer_too(pc, later):
    later.mirror.add_index(
        "/whl/cu132", torch("2.16.0+cu132") | torchvision("0.29.2+cu132", "torch")
    )
    assert later.install().ok()["framework_version"] == "2.16.0+cu132"
    pc.dir = pc.folder / "other"
    pc.variables["STAND_IN_NVML"] = FUTURE_CARD
    assert later.install().ok()["framework_version"] == "2.99.1+cu140"


@pytest.mark.linux
def test_a_package_that_needs_it_gets_it(pc, later):
    later.mirror.add_index(
        "/whl/cu132", torch("2.16.0+cu132") | torchvision("0.29.2+cu132", "torch")
    )
    later.mirror.add_index("/simple", wheel("newlib", "1.0", ["torch>=2.90"]) | torch("2.99.1"))
    (pc.folder / "requirements.txt").write_text("newlib\n")
    result = later.install("--requirements", pc.folder / "requirements.txt").ok()
    assert result["framework_version"] == "2.99.1+cu140"


@pytest.mark.linux
def test_one_that_no_source_has_or_that_lacks_the_card_is_refused(pc, later):
    assert "on the index meets: torch==2.98" in later.install("--stack", "pytorch==2.98").error(3)
    pc.variables["STAND_IN_NVML"] = GTX_1060
    assert "PyTorch 2.99" in later.install("--stack", "pytorch==2.99").error(3)
    assert not pc.dir.exists()


@pytest.mark.linux
def test_repair_stays_on_the_release(pc, later):
    later.install("--stack", "pytorch==2.99").ok()
    later.add_build("cu126", kernels=(50, 60, 75, 86))
    pc.variables["STAND_IN_NVML"] = GTX_1060
    result = later.clinic.mend("gpu-too-old-for-build", "GTX 1060")
    assert result["framework_version"] == "2.99.1+cu126"


@pytest.mark.linux
def test_it_is_exported_and_bundled(pc, later):
    later.install("--stack", "pytorch==2.99").ok()
    wanted = pc.installed()
    lock, bundle = pc.folder / "export", pc.folder / "bundle"
    pc.run("env", "export", pc.dir, "--output", lock, "--json", *later.flags).ok()
    pc.dir = pc.folder / "rebuilt"
    pc.run("env", "rebuild", lock, "--yes", "--json", "--dir", pc.dir, *later.flags).ok()
    assert pc.installed() == wanted

    profile = pc.write("profile.json", json.loads(pc.run("detect", "--json").output))
    stack = ["--stack", "pytorch==2.99"]
    pc.run("bundle", "create", bundle, "--machine", profile, "--json", *stack, *later.flags).ok()
    later.mirror.requests.clear()
    pc.dir = pc.folder / "offline"
    assert later.install("--bundle", bundle, *stack).ok()["framework_version"] == "2.99.1+cu140"
    assert not later.mirror.requests


@pytest.mark.linux
def test_an_add_on_for_another_release_is_found_by_its_symbols_and_replaced(pc, later):
    wheels = add_on("1.0", "torch==2.6.0", "int") | add_on("2.0", "torch==2.99.1", "long")
    wheels |= add_on("3.0", "torch==2.100.0", "char") | torch("2.99.1") | torch("2.100.0")
    index = later.mirror.add_index("/simple", wheels)
    later.install("--stack", "pytorch==2.99").ok()
    pip = ["-m", "pip", "install", "--no-deps", "--index-url", index, "fastops==1.0"]
    assert pc.run(*pip, program=pc.python()).code == 0
    later.clinic.mend("extension-mismatch", "(1 in all), such as _ZN3c105checkEi")
    assert {"fastops-2.0", "torch-2.99.1+cu140"} <= set(pc.installed())
