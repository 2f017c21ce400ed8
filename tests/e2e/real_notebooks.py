"""Each stack's first notebook, and Hugging Face's own client, with real wheels from the default
index. It downloads gigabytes, so it runs only when it is named:

    tools/test [--windows] tests/e2e/real_notebooks.py [-k STACK]
"""

import re

import pytest

from tests.e2e.notebook_client import Lab
from tests.e2e.own_environments import in_python
from tests.e2e.real_release import flags_for_default_index
from tests.stand_ins.mirror import Handler, Mirror

PYTHON = "3.11"
DOWNLOAD = "from huggingface_hub import hf_hub_download as get; print(get('org/net', 'net.bin'))"


class HubHandler(Handler):
    """With the two headers that the client needs of a file."""

    def end_headers(self):
        self.send_header("ETag", '"abc"')
        self.send_header("X-Repo-Commit", "1" * 40)
        super().end_headers()


@pytest.fixture
def pc(plain_pc):
    if not plain_pc.windows:
        plain_pc.variables["HOME"] = str(plain_pc.folder)
    yield plain_pc
    plain_pc.run("notebook", plain_pc.dir, "--stop")


@pytest.fixture
def flags(pc, new_mirror):
    return [*flags_for_default_index(pc, new_mirror(), [PYTHON]), "--python", PYTHON]


@pytest.mark.parametrize(
    "stack", ["onnxruntime", "ctranslate2", "jax", "paddle", "tensorflow", "mxnet", "yolo"]
)
def test_the_first_notebook_runs(pc, flags, stack):
    pc.run("install", "--yes", "--json", "--stack", stack, *flags).ok()
    opened = pc.run("notebook", pc.dir, "--no-browser", "--json", *flags[:2]).ok()
    first, *training = Lab(pc, opened["url"]).run()
    assert "Device:" in first
    for wanted, got in re.findall(r"should be ([\d.]+): (\S+)", first):
        assert float(wanted) == float(got)
    for printed in training:
        losses = [float(it) for it in re.findall(r"epoch \d+: loss (\S+)", printed)]
        assert losses[-1] < losses[0]


def test_a_model_comes_from_the_mirror_and_goes_to_the_location(pc, flags):
    hub, drive = Mirror(handler=HubHandler), pc.folder / "另一个 盘"
    hub.files["/org/net/resolve/main/net.bin"] = b"weights"
    drive.mkdir()
    flags += ["--stack", "onnxruntime", "--packages", "huggingface-hub", "--location", drive]
    pc.run("install", "--yes", "--json", "--model-mirror", hub.url, *flags).ok()
    downloaded = in_python(pc, "-c", DOWNLOAD)
    hub.close()
    assert downloaded.code == 0, downloaded.errors
    [model] = drive.glob("GPUReady/models/huggingface/hub/*/snapshots/*/net.bin")
    assert model.read_bytes() == b"weights"
