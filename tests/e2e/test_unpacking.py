"""Wheels go into an environment by way of the cache's unpacked copies."""

import json

import pytest

from tests.e2e.own_environments import asking_for, site_of
from tests.stand_ins.tiny_wheels import STACK_FOLDER, wheel

PADDING = b"# A large package is worth compiling ahead.\n" * 5000
CHECK_RECORD = """
import base64, hashlib, importlib.metadata, json
files = importlib.metadata.files("tool")
for file in (it for it in files if it.hash):
    digest = base64.urlsafe_b64encode(hashlib.sha256(file.read_binary()).digest())
    assert digest.decode().rstrip("=") == file.hash.value, file
print(json.dumps([it.as_posix() for it in files if it.hash]))
"""


def in_environment(pc, *arguments):
    finished = pc.run(*arguments, program=pc.path(pc.python()))
    assert finished.code == 0, finished.errors
    return finished.output


def add_large_framework(tiny):
    more = {
        "tinyinner/__init__.py": b"from . import (  # one\n    used as name,\n)\n" + PADDING,
        "tinyinner/used.py": b"import os, tinydep\ndef later():\n    import tinyinner.rare\n"
        b"if os:\n    from . import guarded\n",
        "tinyinner/guarded.py": b"",
        "tinyinner/rare.py": b"",
        "tinyinner/template.py": b"print 'Python 2'",
    }
    code = (STACK_FOLDER / "tinyfw.py").read_bytes()
    del tiny.official.files["/simple/tinyfw/"]
    tiny.official.add_index("/simple", wheel("tinyfw", "2.0.0", ["tinydep"], code, more=more))


def compiled(pc):
    return {it.name.split(".")[0] for it in site_of(pc).glob("tinyinner/__pycache__/*.pyc")}


def test_pip_sees_and_removes_every_file_of_a_package(pc, tiny):
    more = {
        "tool-1.0.dist-info/entry_points.txt": b"[console_scripts]\ntool = tool:main\n",
        "tool-1.0.data/data/share/tool.txt": b"data",
        "tool-1.0.data/purelib/moved.py": b"",
        "tool_data/数据.txt": b"text",
    }
    tiny.official.add_index(
        "/simple", wheel("tool", "1.0", code=b"def main(): print('ran')", more=more)
    )
    tiny.install(*asking_for(pc, "tinyfw", "tool")).ok()
    launcher = pc.python().with_stem("tool")
    assert pc.run(program=pc.path(launcher)).output == "ran\n"
    recorded = json.loads(in_environment(pc, "-c", CHECK_RECORD))
    assert {"tool.py", "moved.py", "tool_data/数据.txt"} <= set(recorded)
    assert (pc.dir / "share/tool.txt").read_text() == "data"
    assert "tool==1.0" in in_environment(pc, "-m", "pip", "freeze")

    in_environment(pc, "-m", "pip", "uninstall", "--yes", "tool")
    assert not list(site_of(pc).glob("tool*")) and not launcher.exists()


def test_what_the_framework_imports_is_compiled_once_for_every_environment(pc, tiny):
    add_large_framework(tiny)
    tiny.install().ok()
    assert compiled(pc) == {"__init__", "used", "guarded"}
    cached = {it: it.stat().st_ino for it in pc.home.glob("cache/wheels/**/*.pyc")}

    pc.dir = pc.dir.with_name("second")
    tiny.install().ok()
    assert {it: it.stat().st_ino for it in pc.home.glob("cache/wheels/**/*.pyc")} == cached
    [bytecode] = site_of(pc).glob("tinyinner/__pycache__/used.*")
    date = bytecode.stat().st_mtime_ns
    where = "import tinyinner; print(ascii(tinyinner.name.later.__code__.co_filename))"
    assert "second" in in_environment(pc, "-c", where) and bytecode.stat().st_mtime_ns == date
    assert not pc.run("env", "remove", pc.dir, "--yes", "--json").ok()["kept_files"]


@pytest.mark.linux
def test_an_environment_for_every_user_is_compiled_whole(pc, tiny):
    add_large_framework(tiny)
    tiny.install("--machine-wide").ok()
    assert compiled(pc) == {"__init__", "used", "guarded", "rare"}
    assert list(site_of(pc).glob("pip/_internal/__pycache__/*.pyc"))


@pytest.mark.linux
def test_damage_to_a_shared_library_does_not_reach_the_next_environment(pc, tiny):
    library = bytes(2_000_000)
    tiny.official.add_index("/simple", wheel("zoo", "1.0", more={"zoo.dll": library}))
    tiny.install(*asking_for(pc, "zoo")).ok()
    with (site_of(pc) / "zoo.dll").open("r+b") as shared:
        shared.write(b"?")
    pc.dir = pc.dir.with_name("second")
    tiny.official.requests.clear()
    tiny.install(*asking_for(pc, "zoo")).ok()
    assert (site_of(pc) / "zoo.dll").read_bytes() == library
    assert not [it for it in tiny.official.downloads() if it.startswith("zoo")]


def test_pip_does_the_work_where_uv_is_not_allowed_to_start(pc, tiny):
    tiny.install("--dry-run").ok()
    [uv] = [it for it in pc.home.glob("tools/uv-*/**/uv*") if it.is_file() and it.stem == "uv"]
    uv.unlink()
    uv.write_bytes(b"MZ")
    assert "uv could not be started" in str(tiny.install().ok()["warnings"])
    assert "tinyfw-2.0.0" in pc.installed()
