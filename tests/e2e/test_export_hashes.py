"""An export locks the file that is installed, or says that it cannot."""

import hashlib
import json
import shutil

from tests.e2e.own_environments import add_wheels
from tests.stand_ins.tiny_wheels import wheel

PATCHED = wheel("tinydep", "1.5", code=b"# patched")


def export(pc, tiny, *flags):
    """The result, and tinydep's hash in the lock."""
    folder = pc.folder / "export"
    result = pc.run("env", "export", pc.dir, "-o", folder, "--json", *tiny.flags()[:2], *flags).ok()
    packages = json.loads((folder / "gpuready-lock.json").read_text())["packages"]
    return result, next(it["sha256"] for it in packages if it["name"] == "tinydep")


def hash_of(wheels):
    [contents] = wheels.values()
    return hashlib.sha256(contents).hexdigest()


def test_another_file_of_the_same_version_never_gets_the_first_ones_hash(pc, tiny, new_mirror):
    tiny.install().ok()
    published = hash_of(wheel("tinydep", "1.5"))
    assert export(pc, tiny, "--offline")[1] == published

    add_wheels(pc, PATCHED)
    assert export(pc, tiny, "--offline")[1] is None
    result, locked = export(pc, tiny)
    assert locked is None and result["without_hash"] == ["tinydep"]
    assert "cannot be locked" in result["warnings"][0]
    other_index = new_mirror().add_index("/simple", PATCHED)
    assert export(pc, tiny, "--index-url", other_index)[1] == hash_of(PATCHED)

    add_wheels(pc, wheel("tinydep", "1.5"))
    shutil.rmtree(pc.home / "cache/sha256")
    tiny.official.requests.clear()
    result, locked = export(pc, tiny)
    assert locked == published and not result["warnings"] and not tiny.official.downloads()
