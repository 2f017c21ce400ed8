"""Installs one release of a real stack from a mirror on loopback, and uses it on the CPU."""

import shutil
import ssl

from tests.e2e import real_inputs
from tests.e2e.own_environments import in_python
from tests.stand_ins.mirror import sha256_of

# What verification does not import, but ordinary projects do.
PYTORCH_TOOLS = """
import torch, torch.utils.cpp_extension, torchaudio, torchvision
assert torch.__version__ >= "1.7"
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
    "paddle": "import paddle.vision, paddle.utils.cpp_extension",
    "onnxruntime": "import onnxruntime.datasets",
    "ctranslate2": "import ctranslate2.converters",
    "whisper": "from faster_whisper import WhisperModel, vad; vad.get_vad_model()",
    "jax": "import jax.scipy.linalg; assert jax.grad(lambda x: x * x)(3.0) == 6",
    "transformers": "from transformers import Trainer, pipeline; import jupyterlab",
    "d2l": "from d2l import torch; import jupyterlab",
}


def catalog_with_tools(pc, mirror, pythons):
    """It has no mirror, and its only downloads are on `mirror`: uv, and each version's archive."""
    [(name, uv)] = [it for it in real_inputs.tool_wheels(pc.windows).items() if "uv-" in it[0]]
    version = name.split("-")[1]
    ending = ".exe" if pc.windows else ""
    python = "python.exe" if pc.windows else "python/bin/python3"
    files = [("uv", version, uv, f"uv-{version}.data/scripts/uv{ending}")]
    files += [("python", version, archive, python) for version, archive in pythons.items()]
    downloads = []
    for component, version, file, program in files:
        path = f"/{version}/{file.name}"
        mirror.files[path] = file
        downloads.append(
            {
                "id": f"{component}-{version}",
                "component": component,
                "version": version,
                "os": "windows" if pc.windows else "linux",
                "url": mirror.url + path,
                "sha256": sha256_of(file),
                "program": program,
            }
        )
    replaced = ["mirrors", "downloads", "nvidia_downloads"]
    return {"replace": replaced, "mirrors": [{"id": "official"}], "downloads": downloads}


def flags_for_default_index(pc, mirror, pythons):
    """For the CPU, with those Pythons and uv from `mirror`, and wheels from the default index."""
    pc.variables |= real_inputs.index_variables()
    # Wine cannot check a certificate for uv, which does so itself if it is given the authorities.
    authorities = shutil.copy(ssl.get_default_verify_paths().cafile, pc.folder / "authorities.pem")
    pc.variables["SSL_CERT_FILE"] = pc.path(authorities)
    archive_of = real_inputs.windows_python if pc.windows else real_inputs.linux_python_archive
    catalog = catalog_with_tools(pc, mirror, {it: archive_of(it) for it in pythons})
    flags = ["--catalog", pc.write("catalog.json", catalog), "--index-url", "default"]
    return [*flags, "--dir", pc.dir, "--accelerator", "cpu"]


def flags_for(pc, mirror, python, wheels):
    """For a catalog whose only source is `mirror`, which then has that Python and those wheels."""
    if pc.windows:
        catalog = catalog_with_tools(pc, mirror, {python: real_inputs.windows_python(python)})
    else:
        catalog = catalog_with_tools(pc, mirror, {})
        python = real_inputs.linux_python(python)
    catalog["mirrors"][0]["index"] = mirror.add_index("/simple", wheels)
    flags = ["--catalog", pc.write("catalog.json", catalog), "--dir", pc.dir, "--python", python]
    return [*flags, "--accelerator", "cpu", "--json"]


def install_and_use(pc, stack, version, flags, then=""):
    """`version` is the framework's. `then` is more Python code to run in the environment."""
    result = pc.run("install", "--yes", *flags).ok()
    assert result["verified_on"] == "cpu"
    assert result["framework_version"].partition("+")[0] == version
    used = in_python(pc, "-B", "-c", TOOLS[stack] + then)
    assert used.code == 0, used.output + used.errors
