"""Prints what this interpreter is, as one line of JSON. Runs on any Python 3."""

import json
import os
import site
import sys
import sysconfig


def base_interpreter() -> str:
    """The interpreter that a venv was made from, or this one."""
    if sys.prefix == sys.base_prefix:
        return sys.executable
    if "\\windowsapps\\" in sys.base_prefix.lower():
        # The Store's Python can be started only by its alias.
        return str(getattr(sys, "_base_executable", sys.executable))
    if os.name == "nt":
        return os.path.join(sys.base_prefix, "python.exe")
    return os.path.realpath(sys.executable)


def site_folders() -> "list[str]":
    """The user's own comes first, but this probe runs isolated from it."""
    own = [site.getusersitepackages()] if sys.prefix == sys.base_prefix else []
    return [it for it in own + sys.path if it.endswith("-packages") and os.path.isdir(it)]


description = {
    "version": ".".join(str(part) for part in sys.version_info[:3]),
    "interpreter": base_interpreter(),
    "bits": 64 if sys.maxsize > 2**32 else 32,
    "platform": sysconfig.get_platform(),
    "conda": os.path.isdir(os.path.join(sys.base_prefix, "conda-meta")),
    "free_threaded": bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
    "site": site_folders(),
}
print(json.dumps(description))
