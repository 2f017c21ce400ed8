"""Written by GPU Ready. Makes this environment find its own CUDA, whatever PATH says.

gpuready-cuda.pth imports it as the interpreter starts, and gpuready_cuda.json names the folders.
Runs on Python 3.7 and later.
"""

from __future__ import annotations

import json
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
LINUX_LIBRARIES = (
    r"lib(cudart|cublas|cublasLt|cufft|curand|cusolver|cusparse|cudnn\w*|cupti|nccl|nvrtc[\w-]*"
    r"|nvJitLink|nvToolsExt)\.so\.[0-9.]+"
)


def files_in(folders: list[str]) -> list[tuple[str, str]]:
    return [(name, os.path.join(it, name)) for it in folders for name in sorted(os.listdir(it))]


def libraries_to_load_first(folders: list[str]) -> list[str]:
    """Those that a search by name would not find in `folders`."""
    if os.name != "nt":
        import re

        return [path for name, path in files_in(folders) if re.fullmatch(LINUX_LIBRARIES, name)]
    windows = os.environ.get("SYSTEMROOT", "")
    before_path = [sys.base_prefix, os.path.join(windows, "System32"), windows]
    return [
        path
        for name, path in files_in(folders)
        if name.startswith(("cu", "nvrtc", "zlibwapi"))
        and name.endswith(".dll")
        and any(os.path.exists(os.path.join(it, name)) for it in before_path)
    ]


def load_all(paths: list[str]) -> None:
    import ctypes

    def loads(path: str) -> bool:
        try:
            ctypes.CDLL(path)
        except OSError:
            return False
        return True

    # One may need another that comes later, so go round until no more will load.
    while True:
        left = [path for path in paths if not loads(path)]
        if len(left) == len(paths):
            return
        paths = left


class LoadBeforeFramework:
    """A library that is already loaded wins any search. Loading waits for the framework's import,
    since it would slow down every other use of this Python."""

    def __init__(self, modules: list[str], folders: list[str]) -> None:
        self.modules = modules
        self.folders = folders

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self.modules:
            folders, self.folders = self.folders, []
            load_all(libraries_to_load_first(folders))


def pin_folders() -> None:
    with open(os.path.join(HERE, "gpuready_cuda.json"), encoding="utf-8") as file:
        settings = json.load(file)
    folders = [os.path.normpath(os.path.join(HERE, it)) for it in settings["folders"]]
    folders = [it for it in folders if os.path.isdir(it)]
    # Native code searches PATH. From 3.8 on, extension modules and ctypes do not.
    others = [it for it in os.environ.get("PATH", "").split(os.pathsep) if it and it not in folders]
    os.environ["PATH"] = os.pathsep.join(folders + others)
    add_dll_directory = getattr(os, "add_dll_directory", None)
    if add_dll_directory:
        for folder in folders:
            add_dll_directory(folder)
    cuda = os.path.join(HERE, settings["cuda"]).replace("\\", "/")
    for name, value in settings["variables"].items():
        os.environ.setdefault(name, value.replace("{cuda}", cuda))
    modules = [settings["module"], *settings.get("other_modules", [])]
    sys.meta_path.insert(0, LoadBeforeFramework(modules, folders))


pin_folders()
