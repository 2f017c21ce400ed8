"""What a PC holds, in a form that two runs of one install must agree on."""

import hashlib
import json
import os
import re

from tests.e2e.nvidia_pc import RUN_ONCE, UPDATE_POLICY, VARIABLES


def contents_of(path):
    if path.is_symlink():
        return "link to " + os.readlink(path)
    if path.is_dir():
        return "folder"
    if path.name == "gpuready-receipt.json":
        return re.sub(r'"product_microseconds": \d+', "", json.dumps(json.loads(path.read_bytes())))
    if path.name == "uv_cache.json":  # The time at which the wheel came into the cache.
        return "uv's note"
    if path.name == "RECORD":
        return hash(re.sub(rb"uv_cache\.json,.*", b"", path.read_bytes()))
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_under(*roots):
    """Without bytecode, which holds the time of its source."""
    paths = [it for root in roots if root.exists() for it in (root, *root.rglob("*"))]
    return {str(it): contents_of(it) for it in paths if "__pycache__" not in it.parts}


def changeable_state(pc):
    """All that undo must restore."""
    state = files_under(pc.dir.parent)
    if pc.windows:
        state |= files_under(pc.drive / "Program Files/NVIDIA GPU Computing Toolkit")
        state |= files_under(pc.drive / "updates")
        for key in (VARIABLES, RUN_ONCE, UPDATE_POLICY):
            state |= {f"{key}\\{name}": data for name, data in pc.registry(key).items()}
    return state


def fetched_state(pc):
    """What stays for the next run."""
    state = files_under(pc.home / "tools", pc.home / "cache/sha256")
    unlisted = [it for it in pc.home.glob("cache/wheels/*") if not it.with_suffix(".json").exists()]
    litter = [*pc.home.glob("cache/incoming/*"), *unlisted]
    return state | {str(it): "litter" for it in litter}


def assert_same(found, wanted, when):
    differences = {
        name: (found.get(name), wanted.get(name))
        for name in sorted(found.keys() | wanted.keys())
        if found.get(name) != wanted.get(name)
    }
    assert not differences, f"after {when}, (found, wanted): {list(differences.items())[:8]}"
