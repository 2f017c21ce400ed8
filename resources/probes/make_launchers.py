"""Makes the named commands of this environment again, in the folder "made", as pip would.

Runs beside a copy of run_pip.py, on Python 3.7 and later.
"""

from __future__ import annotations

import configparser
import glob
import importlib
import os
import runpy
import sys
import sysconfig


def entry_points() -> dict[str, tuple[str, bool]]:
    """Each command's function, and whether it opens a window."""
    found = {}
    site = glob.escape(sysconfig.get_path("purelib"))
    for path in glob.glob(os.path.join(site, "*.dist-info", "entry_points.txt")):
        file = configparser.RawConfigParser(delimiters=("=",), strict=False)
        file.optionxform = str  # type: ignore[assignment,method-assign]
        file.read(path, encoding="utf-8")
        for section in {"console_scripts", "gui_scripts"} & set(file.sections()):
            for name, function in file.items(section):
                found[name] = (function, section == "gui_scripts")
    if "pip" in found:
        found.setdefault("pip{}.{}".format(*sys.version_info), found["pip"])
    return found


def main() -> None:
    runpy.run_path("run_pip.py")["make_pip_importable"]()
    scripts = importlib.import_module("pip._vendor.distlib.scripts")
    os.mkdir("made")
    maker = scripts.ScriptMaker(sysconfig.get_path("scripts"), "made")
    maker.variants = {""}
    commands = entry_points()
    for file in sys.argv[1:]:
        name = file[:-4] if file.endswith(".exe") else file
        if name in commands:
            function, opens_window = commands[name]
            maker.make(f"{name} = {function}", {"gui": opens_window})
        elif name == file:
            maker.make(file)  # A whole script, of which only the first line changes.


if __name__ == "__main__":
    main()
