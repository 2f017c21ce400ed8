"""`editor`: Jupyter, VS Code, PyCharm and the terminal shortcut."""

import json
import re
import shlex

import pytest

from tests.e2e import real_inputs
from tests.e2e.odd_places import ODD, base_python, for_cmd, move_to_odd_places, on_disk
from tests.e2e.own_environments import add_wheels, make_venv, own_venv, site_of
from tests.stand_ins.tiny_wheels import wheel

# Another Python than the kernel's, which borrows only the client's packages.
JUPYTER_CLIENT = """
import sys
sys.path.append(sys.argv[1])
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel(kernel_name=sys.argv[2], startup_timeout=120)
cell = "import json, os, sys, tinyfw; print(json.dumps([6 * 7, sys.prefix, os.environ['PATH']]))"
show = lambda message: print(message["content"].get("text", ""), end="")
assert client.execute_interactive(cell, output_hook=show)["content"]["status"] == "ok"
manager.shutdown_kernel(now=True)
"""

# Explorer would give it a console of its own, which a test cannot type into. See [MS-SHLLINK].
OPEN_LINK = """
import subprocess, sys
with open(sys.argv[1], "rb") as link:
    number = lambda size: int.from_bytes(link.read(size), "little")
    link.seek(20)
    flags = number(4)
    link.seek(76)
    link.read(number(2) if flags & 1 else 0)
    target = link.read(number(4) - 4 if flags & 2 else 0)
    text = lambda: link.read(2 * number(2)).decode("utf-16-le").rstrip(chr(0))
    texts = {it: text() for it in (4, 8, 16, 32) if flags & it}
assert b"cmd.exe" in target
subprocess.run("cmd.exe " + texts[32], cwd=texts[16])
"""


def test_jupyter_runs_a_cell_on_a_kernel_from_the_environments_own_mirror(pc, tiny, new_mirror):
    move_to_odd_places(pc)
    own_mirror = new_mirror()
    own_venv(pc)
    wheels = real_inputs.jupyter_wheels(pc.windows) | real_inputs.tool_wheels(pc.windows)
    settings = f"[global]\nindex-url = {own_mirror.add_index('/simple', wheels)}\n"
    (pc.dir / ("pip.ini" if pc.windows else "pip.conf")).write_text(settings)
    before = pc.installed()
    command = ["editor", "jupyter", pc.dir, "--json", *tiny.flags()[:2]]
    assert "confirmation-needed" in pc.run(*command).error(2) and not own_mirror.requests

    added = pc.run(*command, "--yes").ok()
    assert added["changed"] and set(before) < set(pc.installed()) and not tiny.official.requests
    client = pc.run("-c", JUPYTER_CLIENT, site_of(pc), added["name"], program=base_python(pc))
    answer, prefix, path = client.ok()
    assert (answer, prefix) == (42, pc.path(pc.dir))
    first, *others = path.split(";" if pc.windows else ":")
    assert first == pc.path(pc.python().parent) and len(others) > 1

    assert not pc.run(*command).ok()["changed"]
    pc.run("undo", "--yes", "--json").ok()
    assert pc.installed() == before and not on_disk(pc, added["file"]).parent.exists()


@pytest.mark.linux
def test_ipykernel_gives_way_to_the_constraints_and_changes_only_what_it_must(pc, tiny):
    move_to_odd_places(pc)
    tiny.install().ok()
    add_wheels(pc, wheel("extra", "0.5"))
    newest = wheel("ipykernel", "9.0", ["tinydep>2"])
    tiny.official.add_index("/simple", newest | wheel("ipykernel", "8.0", ["tinydep", "extra>=1"]))
    pc.run("editor", "jupyter", pc.dir, "--yes", "--json", *tiny.flags()[:2]).ok()
    assert {"extra-1.0", "ipykernel-8.0", "tinydep-1.5", "tinyfw-2.0.0"} < set(pc.installed())
    pc.run("undo", "--yes", "--json").ok()
    assert "extra-0.5" in pc.installed() and "ipykernel-8.0" not in pc.installed()


def typed_into_shortcut(pc, shortcut, code):
    """Opens it as the desktop would, and has `python` run the code there."""
    keys = pc.folder / "keys"
    keys.write_text(f'python -c "{code}"\nexit\n', newline="\r\n" if pc.windows else "\n")
    if pc.windows:
        program, *arguments = base_python(pc), "-c", OPEN_LINK, shortcut
    else:
        [command] = re.findall("^Exec=(.*)", shortcut.read_text(), re.MULTILINE)
        words = shlex.split(command.replace("\\\\", "\\").replace("%%", "%"))
        program, *arguments = "/usr/bin/env", *(it.replace("\\$", "$") for it in words)
    with keys.open() as given:
        opened = pc.run(*arguments, program=program, given=given)
    return opened.output + opened.errors


def test_the_shortcut_vscode_and_pycharm_lead_to_the_environments_python(pc):
    name = for_cmd(pc, ODD)
    move_to_odd_places(pc, name)
    make_venv(pc, None, "--without-pip")
    python = pc.path(pc.python())
    assert python in pc.run("editor", "pycharm", pc.dir).output

    terminal = ["editor", "terminal", pc.dir, "--json"]
    shortcut = on_disk(pc, pc.run(*terminal).ok()["file"])
    code = "import json, os, sys; print(json.dumps([sys.executable, os.environ['VIRTUAL_ENV']]))"
    shown = typed_into_shortcut(pc, shortcut, code)
    assert json.dumps([python, pc.path(pc.dir)]) in shown and f"{name[5:]}) " in shown
    assert not pc.run(*terminal).ok()["changed"]

    settings = pc.dir.parent / ".vscode/settings.json"
    settings.parent.mkdir()
    vscode = ["editor", "vscode", pc.dir, "--project", pc.dir.parent, "--json"]
    settings.write_bytes(b'{\r\n\t"a": 1\r\n\t"b": 2\r\n}')
    assert "at line 3" in pc.run(*vscode).error(2)
    assert settings.read_bytes() == b'{\r\n\t"a": 1\r\n\t"b": 2\r\n}'
    mine = '\ufeff{\r\n\t"a": 1, // 我的\r\n}'
    settings.write_bytes(mine.encode())
    assert pc.run(*vscode).ok()["changed"] and not pc.run(*vscode).ok()["changed"]
    added = f'\t"python.defaultInterpreterPath": {json.dumps(python, ensure_ascii=False)},\r\n}}'
    assert settings.read_bytes().decode() == mine[:-1] + added

    pc.run("undo", "--yes", "--json").ok()
    assert settings.read_bytes().decode() == mine and shortcut.exists()
    pc.run("undo", "--yes", "--json").ok()
    assert not shortcut.exists() and not (pc.home / "terminals").exists()


def test_an_index_or_a_base_python_that_is_named_in_a_code_page_is_not_used(pc, tiny):
    own_venv(pc)
    settings = f"[global]\nindex-url = {tiny.index}/研究室\n"
    (pc.dir / ("pip.ini" if pc.windows else "pip.conf")).write_text(settings, "shift-jis")
    refusal = pc.run("editor", "jupyter", pc.dir, "--json", "--yes", *tiny.flags()[:2]).error(2)
    assert "line 2" in refusal and "save it as UTF-8" in refusal and not tiny.official.requests

    (pc.dir / "pyvenv.cfg").write_text("home = D:/研究室\n", "shift-jis")
    found = pc.run("doctor", "--env", pc.dir, *tiny.flags()[:2]).output
    assert "line 1" in found and "save it as UTF-8" in " ".join(found.split())
