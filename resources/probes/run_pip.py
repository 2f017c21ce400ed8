"""Runs pip, also where it is only bundled with Python and not installed.

With --default-index, prints the index that pip would use instead.
"""

import glob
import importlib
import importlib.util
import os
import runpy
import sys
import sysconfig


def make_pip_importable() -> None:
    if importlib.util.find_spec("pip") is not None:
        return
    bundled = os.path.join(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")
    # Debian and Fedora keep the wheel outside the standard library.
    for folder in (bundled, "/usr/share/python-wheels"):
        sys.path[:0] = glob.glob(os.path.join(glob.escape(folder), "pip-*.whl"))


def default_index() -> str:
    # No public command prints it; this function has been there since pip 19.3.
    commands = importlib.import_module("pip._internal.commands")
    options, _ = commands.create_command("download").parse_args([])
    return str(options.index_url)


if __name__ == "__main__":
    make_pip_importable()
    if sys.argv[1:] == ["--default-index"]:
        print(default_index())
    else:
        runpy.run_module("pip", run_name="__main__", alter_sys=True)
