"""What a release needs beside its own wheels. The package "extra" plays setuptools."""

import pytest

from tests.e2e.own_environments import add_wheels
from tests.stand_ins.tiny_wheels import wheel


@pytest.fixture(autouse=True)
def newer_extra(tiny):
    tiny.official.add_index("/simple", wheel("extra", "2.0") | wheel("tool", "1.0", ["extra>=2"]))


def assert_settled(tiny):
    tiny.official.requests.clear()
    assert not tiny.install().ok()["changed"] and not tiny.official.requests


@pytest.mark.parametrize("key", ["pins", "soft_pins"])
def test_running_again_brings_what_a_later_catalog_adds(pc, tiny, key):
    tiny.install().ok()
    tiny.stack[key] = [*tiny.stack.get(key, []), "extra<2"]
    assert tiny.install().ok()["changed"] and "extra-1.0" in pc.installed()
    assert_settled(tiny)
    constraints = (pc.dir / "gpuready-constraints.txt").read_text()
    assert ("extra<2" in constraints) == (key == "pins")


@pytest.mark.linux
def test_a_soft_pin_gives_way_to_a_package_that_needs_another_version(pc, tiny):
    tiny.stack["soft_pins"] = ["extra<2"]
    answers = ["--answers", pc.write("a.json", {"packages": ["tool"]})]
    tiny.install(*answers).ok()
    assert "extra-2.0" in pc.installed()
    tiny.official.requests.clear()
    assert not tiny.install(*answers).ok()["changed"] and not tiny.official.requests


@pytest.mark.linux
def test_a_soft_pin_leaves_the_user_s_upgrade_alone(pc, tiny):
    tiny.stack["soft_pins"] = ["extra<2"]
    tiny.install().ok()
    add_wheels(pc, wheel("extra", "2.0"))
    assert_settled(tiny)
    tiny.install("--answers", pc.write("a.json", {"packages": ["tinydep"]})).ok()
    assert "extra-2.0" in pc.installed()
