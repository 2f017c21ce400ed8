"""Real Pythons and wheels, fetched once with the ordinary clients and kept in the build cache."""

import fcntl
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

# Each stack's real Windows wheels are listed in wheels/<stack>.txt, for this Python.
WINDOWS_PYTHONS = {"pytorch": "3.12.14", "tensorflow": "3.10.19", "mxnet": "3.7.12"}
INSTALL_MICROMAMBA = """
import asyncio, os, rattler

async def main():
    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["micromamba"], virtual_packages=system)
    await rattler.install(records, os.path.abspath("prefix"), show_progress=False)

asyncio.run(main())
"""


def index_variables():
    """What tells pip and uv how to reach the default index from this machine."""
    names = re.compile("PIP_INDEX_URL|SSL_CERT_FILE|(HTTPS?|NO)_PROXY", re.IGNORECASE)
    return {name: it for name, it in os.environ.items() if names.fullmatch(name)}


def cached(name, recipe, make):
    """A folder that `make` fills once for each `recipe`."""
    digest = hashlib.sha256(recipe.encode()).hexdigest()[:12]
    folder = Path(os.environ["GPUREADY_BUILD_CACHE"], "test-inputs", f"{name}-{digest}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Tests run side by side.
        if not folder.exists():
            unfinished = folder.with_suffix(".unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            make(unfinished)
            unfinished.rename(folder)
    return folder


def wheels(name, requirements, *options):
    def download(folder):
        pip = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "--quiet",
            "--no-deps",
            "--only-binary=:all:",
        ]
        subprocess.run([*pip, "--dest", folder, *options, *requirements], check=True)

    return {path.name: path for path in cached(name, str(requirements), download).glob("*.whl")}


def pins_of(name):
    lines = (Path(__file__).parent / f"wheels/{name}.txt").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def windows_wheels(stack):
    python = f"--python-version={WINDOWS_PYTHONS[stack]}"
    return tool_wheels(True) | wheels(stack, pins_of(stack), "--platform=win_amd64", python)


def misfit_wheel(stack, pin):
    """A real wheel that does not belong with that stack."""
    python = f"--python-version={WINDOWS_PYTHONS[stack]}"
    [wheel] = wheels("misfit", [pin], "--platform=win_amd64", python).values()
    return wheel


def nvidia_wheels():
    """Exactly those that the catalog names for CUDA 11 on Windows."""
    catalog = json.loads((Path(__file__).parents[2] / "resources/catalog/nvidia.json").read_text())
    [runtime] = [it for it in catalog["runtimes"] if it["id"] == "11"]
    return wheels("nvidia", runtime["packages"] + runtime["windows"], "--platform=win_amd64")


def tool_wheels(windows):
    """uv and pip."""
    pins = pins_of("tools")
    return (
        wheels("windows-tools", pins, "--platform=win_amd64")
        if windows
        else wheels("linux-tools", pins)
    )


def build_tool_wheels():
    """They run on any system."""
    return wheels("build-tools", pins_of("build-tools"))


def jupyter_wheels(windows):
    pins = pins_of("jupyter")
    python = f"--python-version={WINDOWS_PYTHONS['pytorch']}"
    return (
        wheels("windows-jupyter", pins, "--platform=win_amd64", python)
        if windows
        else wheels("linux-jupyter", pins)
    )


def jupyterlab_wheels(windows):
    pins = pins_of("jupyterlab")
    if windows:
        options = ["--platform=win_amd64", f"--python-version={WINDOWS_PYTHONS['pytorch']}"]
        own = wheels("windows-jupyterlab", [*pins, "pywinpty==3.1.2"], *options)
    else:
        own = wheels("linux-jupyterlab", pins)
    return jupyter_wheels(windows) | own


def micromamba():
    def install(folder):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, "py-rattler"]
        subprocess.run(pip, check=True)
        subprocess.run([sys.executable, "-c", INSTALL_MICROMAMBA], cwd=folder, check=True)

    # Debian has no micromamba, but conda's own library can install it.
    return (
        shutil.which("micromamba") or cached("micromamba", "1", install) / "prefix/bin/micromamba"
    )


def actionlint():
    def install(folder):
        create = [micromamba(), "create", "--quiet", "--yes", "--prefix", folder / "prefix"]
        variables = os.environ | {"CONDA_PKGS_DIRS": str(folder / "pkgs")}
        subprocess.run([*create, "-c", "conda-forge", "actionlint"], check=True, env=variables)

    return cached("actionlint", "1", install) / "prefix/bin/actionlint"


def conda_python():
    """The files of conda-forge's Linux Python, which install with no network."""

    def fetch(folder):
        create = [micromamba(), "create", "--quiet", "--yes", "--prefix", folder / "prefix"]
        variables = os.environ | {"CONDA_PKGS_DIRS": str(folder / "pkgs")}
        subprocess.run([*create, "-c", "conda-forge", "python=3.12"], check=True, env=variables)
        for file in [*folder.glob("pkgs/**/*.conda"), *folder.glob("pkgs/**/*.tar.bz2")]:
            file.rename(folder / file.name)
        for unpacked in ("prefix", "pkgs"):
            shutil.rmtree(folder / unpacked)

    return sorted(cached("conda-python", "3.12", fetch).iterdir())


def linux_python(version):
    """The interpreter of conda-forge's Linux Python."""

    def create(folder):
        command = [micromamba(), "create", "--quiet", "--yes", "--no-pyc", "-c", "conda-forge"]
        subprocess.run([*command, "--prefix", folder / "prefix", f"python={version}"], check=True)

    return cached("linux-python", version, create) / "prefix/bin/python"


def linux_python_archive(version):
    """The same, laid out like the catalog's archives."""

    def pack(folder):
        with tarfile.open(folder / "python.tar.gz", "w:gz", compresslevel=1) as archive:
            for part in ("bin", "lib", "include"):
                archive.add(linux_python(version).parents[1] / part, f"python/{part}", filter=keep)

    def keep(entry):
        return None if re.search("/(site-packages/|terminfo|__pycache__)", entry.name) else entry

    return cached("linux-python-archive", version, pack) / "python.tar.gz"


def windows_python_archive(stack="pytorch"):
    return windows_python(WINDOWS_PYTHONS[stack])


def windows_python(version):
    """conda-forge's Windows Python, laid out like python.org's zip."""

    def pack(folder):
        prefix = folder / "prefix"
        create = [
            micromamba(),
            "create",
            "--quiet",
            "--yes",
            "--platform",
            "win-64",
            "--prefix",
            prefix,
        ]
        subprocess.run([*create, "-c", "conda-forge", f"python={version}"], check=True)
        # Without conda's activation, the extension modules find their DLLs only beside them.
        files = {f"DLLs/{it.name}": it for it in prefix.glob("Library/bin/*.dll")}
        for pattern in ("*.exe", "*.dll", "DLLs/*", "Lib/**/*"):
            files |= {
                str(it.relative_to(prefix)): it for it in prefix.glob(pattern) if it.is_file()
            }
        with zipfile.ZipFile(folder / "python.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, path in files.items():
                if not any(part in name for part in ("api-ms-win", "__pycache__", "site-packages")):
                    archive.write(path, name)
        shutil.rmtree(prefix)

    return cached("windows-python", version, pack) / "python.zip"
