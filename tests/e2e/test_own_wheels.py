import re

from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import framework


def saved(pc, wheels):
    [(name, contents)] = wheels.items()
    (pc.folder / "own").mkdir(exist_ok=True)
    (pc.folder / "own" / name).write_bytes(contents)
    return pc.folder / "own" / name


def test_a_wheel_for_another_python_platform_or_card_is_refused(pc, tiny):
    tiny.stack["releases"][1]["builds"].append({"id": "cu102", "cuda": "10.2", "kernels": ["7.5"]})
    reasons = {
        "tinyfw-2.0.0+cu126-cp314-cp314-any.whl": "is for Python 3.14.*--python 3.14",
        "tinyfw-2.0.0+cu126-py3-none-win32.whl": "another platform",
        "other-1.0-cp311-cp311-macosx_11_0_arm64.whl": "another platform",
        "tinyfw-1.0.0+cu102-py3-none-any.whl": "no code for the NVIDIA GeForce RTX 3060",
        "tinyfw-2.0.0+cpu-py3-none-any.whl": "is the CPU build",
    }
    for name, reason in reasons.items():
        refused = tiny.install("--from", saved(pc, {name: b""}), STAND_IN_NVML=RTX_3060)
        assert re.search(reason, refused.error(2), re.DOTALL)
    assert not tiny.official.requests and not pc.dir.exists()

    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    (pc.folder / "own/other-1.0-cp311-cp311-macosx_11_0_arm64.whl").unlink()
    assert (
        len(tiny.install("--from", pc.folder / "own", STAND_IN_NVML=RTX_3060).ok()["warnings"]) >= 4
    )


def test_an_older_wheel_that_fits_is_used_in_place_of_the_newest(pc, tiny):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    own = saved(pc, framework("1.0.0+cu126"))
    offered = tiny.install("--from", own, "--stack", "tiny==2.0", STAND_IN_NVML=RTX_3060).error(2)
    assert "--stack tiny==1.0.0+cu126" in offered
    assert (
        tiny.install("--from", own, STAND_IN_NVML=RTX_3060).ok()["framework_version"]
        == "1.0.0+cu126"
    )
