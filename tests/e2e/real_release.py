"""Installs one release of a real stack from a mirror on loopback, and uses it on the CPU."""

from tests.e2e import real_inputs
from tests.e2e.own_environments import in_python
from tests.stand_ins.mirror import sha256_of

# What verification does not import, but ordinary projects do.
PYTORCH_TOOLS = """
import torch, torch.utils.cpp_extension, torchaudio, torchvision
assert torch.__version__ >= "1.9"
"""
TOOLS = {
    "pytorch": PYTORCH_TOOLS,
    "yolo": PYTORCH_TOOLS,
    "tensorflow": """
import importlib.util, tensorflow as tf
tf.keras.layers.Dense(2)(tf.ones((1, 3)))
if importlib.util.find_spec("tensorboard"):
    import tensorboard.default
""",
    "mxnet": "from mxnet import autograd, gluon",
}


def flags_for(pc, mirror, python, wheels):
    """For a catalog whose only source is `mirror`, which then has that Python and those wheels."""
    [(name, uv)] = [it for it in real_inputs.tool_wheels(pc.windows).items() if "uv-" in it[0]]
    version = name.split("-")[1]
    program = f"uv-{version}.data/scripts/uv"
    if pc.windows:
        files = [
            ("uv", version, uv, program + ".exe"),
            ("python", python, real_inputs.windows_python(python), "python.exe"),
        ]
    else:
        files = [("uv", version, uv, program)]
        python = real_inputs.linux_python(python)
    mirror.files |= {f"/{file.name}": file for _, _, file, _ in files}
    downloads = [
        {
            "id": component,
            "component": component,
            "version": version,
            "os": "windows" if pc.windows else "linux",
            "url": f"{mirror.url}/{file.name}",
            "sha256": sha256_of(file),
            "program": program,
        }
        for component, version, file, program in files
    ]
    catalog = {
        "replace": ["mirrors", "downloads", "nvidia_downloads"],
        "mirrors": [{"id": "official", "index": mirror.add_index("/simple", wheels)}],
        "downloads": downloads,
    }
    flags = ["--catalog", pc.write("catalog.json", catalog), "--dir", pc.dir, "--python", python]
    return [*flags, "--accelerator", "cpu", "--json"]


def install_and_use(pc, stack, version, flags, then=""):
    """`version` is the framework's. `then` is more Python code to run in the environment."""
    result = pc.run("install", "--yes", *flags).ok()
    assert result["verified_on"] == "cpu"
    assert result["framework_version"].partition("+")[0] == version
    used = in_python(pc, "-B", "-c", TOOLS[stack] + then)
    assert used.code == 0, used.output + used.errors
