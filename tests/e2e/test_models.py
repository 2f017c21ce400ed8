"""Where an environment downloads models from, and where it keeps them."""

import socket

import pytest

from tests.e2e.odd_places import ODD, move_to_odd_places
from tests.e2e.own_environments import in_python, site_of
from tests.e2e.wizard_steps import SIZED, TO_REVIEW
from tests.stand_ins.tiny_wheels import wheel

HUB_USER = ["--packages", "huggingface-hub"]


def seen(pc, name, **variables):
    code = "import json, os, sys; print(json.dumps(os.environ.get(sys.argv[1])))"
    return in_python(pc, "-c", code, name, **variables).ok()


@pytest.fixture
def mirror(tiny, new_mirror):
    """It answers, and the catalog's Hugging Face does not."""
    made = new_mirror()
    made.files["/"] = b"<html></html>"
    tiny.official.add_index("/simple", wheel("huggingface_hub", "1.0"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
        tiny.mirrors[0]["models"] = {"hub": hub, "mirror": made.url}
        yield made


def test_a_mirror_is_offered_set_only_when_asked_and_kept(pc, tiny, mirror):
    move_to_odd_places(pc)
    offer, warning = tiny.install(*HUB_USER).ok()["warnings"][-2:]
    assert offer.endswith(f"--model-mirror {mirror.url}")
    assert "third party" in warning and "token" in warning and seen(pc, "HF_ENDPOINT") is None

    chosen = [*HUB_USER, "--model-mirror", mirror.url + "/"]
    assert tiny.install(*chosen).ok()["changed"] and not tiny.install(*chosen).ok()["changed"]
    assert seen(pc, "HF_ENDPOINT") == mirror.url
    assert seen(pc, "HF_ENDPOINT", HF_ENDPOINT="http://own.invalid") == "http://own.invalid"
    pc.run("env", "add", pc.dir, "extra", "--json", *tiny.flags()[:2]).ok()
    assert "third party" not in str(tiny.install(*HUB_USER, "--packages", "extra").ok())
    assert seen(pc, "HF_ENDPOINT") == mirror.url

    tiny.install(*HUB_USER, "--packages", "extra", "--model-mirror", "default").ok()
    assert seen(pc, "HF_ENDPOINT") is None
    pc.run("undo", "--yes", "--json").ok()
    assert seen(pc, "HF_ENDPOINT") == mirror.url
    assert not pc.run("env", "remove", pc.dir, "--yes", "--json").ok()["kept_files"]


@pytest.mark.linux
def test_nothing_is_offered_or_asked_without_need(pc, tiny, mirror):
    assert "third party" not in str(tiny.install().ok())
    assert "third party" not in str(tiny.install(*HUB_USER, "--index-url", tiny.index).ok())
    tiny.mirrors[0]["models"]["hub"] = tiny.official.url
    assert "third party" not in str(tiny.install(*HUB_USER).ok())
    assert not mirror.requests and ("/", "") in tiny.official.requests


@pytest.mark.linux
def test_a_silent_run_asks_no_hub_and_puts_its_mirror_back(pc, tiny, mirror):
    lab = pc.write("lab.json", {"packages": ["huggingface-hub"], "model_mirror": mirror.url})
    flags = ["--answers", lab, "--json", *tiny.flags()]
    pc.run("install", "--silent", *flags).ok()
    (site_of(pc) / "gpuready-model-mirror.pth").unlink()
    checked = pc.run("check", *flags)
    assert checked.code == 4 and "model_mirror" in checked.output
    assert pc.run("install", "--silent", *flags).ok()["changed"]
    assert seen(pc, "HF_ENDPOINT") == mirror.url and not mirror.requests


@pytest.mark.linux
@pytest.mark.parametrize("address", ["mirror.invalid", "https://me:secret@mirror.invalid"])
def test_an_address_that_cannot_be_stored_is_refused(pc, tiny, address):
    refused = tiny.install("--model-mirror", address)
    assert "model_mirror" in refused.error(2) and "secret" not in refused.output
    assert not pc.dir.exists()


def test_models_follow_the_location_unless_the_user_has_placed_them(pc, tiny):
    drive = pc.folder / ODD
    drive.mkdir()
    tiny.install("--location", drive).ok()
    models = drive / "GPUReady/models"
    assert seen(pc, "HF_HUB_CACHE") == pc.path(models / "huggingface/hub")
    assert seen(pc, "TORCH_HOME") == pc.path(models / "torch")
    assert seen(pc, "HF_HOME") is None  # The user's token stays where it is.
    assert seen(pc, "HF_HUB_CACHE", HF_HOME="mine") is None
    (models / "torch").mkdir(parents=True)
    (models / "torch/weights.pt").write_text("mine")
    pc.run("cache", "clean", "--yes", "--json").ok()
    pc.run("undo", "--yes", "--json").ok()
    assert (models / "torch/weights.pt").exists()


@pytest.mark.linux
def test_the_wizard_offers_the_mirror_and_takes_it_away(pc, tiny, mirror, display):
    pc.variables["DISPLAY"] = display
    script = [*TO_REVIEW, SIZED, ["click", "start"], ["read", "use-model-mirror"]]
    [offered] = pc.use_wizard(script, *tiny.flags(), *HUB_USER)
    assert "third party" in offered and "token" in offered and seen(pc, "HF_ENDPOINT") is None

    script += [["click", "use-model-mirror"], ["await", "finish", "downloads models from"]]
    pc.use_wizard(script, *tiny.flags(), *HUB_USER)
    assert seen(pc, "HF_ENDPOINT") == mirror.url

    script = [["click", "environments"], ["click", "environment"], ["click", "models"]]
    script += [["await", "start", "does not answer"], ["type", "model-mirror", "nowhere"]]
    script += [["click", "start"], ["read", "error"], ["click", "use-no-mirror"]]
    [refused] = pc.use_wizard([*script, ["await", "back", "restart its kernel"]], *tiny.flags())
    assert "starts with https://" in refused and seen(pc, "HF_ENDPOINT") is None
