"""Text stays text, in every command line and script that an install writes."""

import re
import xml.etree.ElementTree as Xml

import pytest

from tests.e2e.nvidia_pc import RUN_ONCE
from tests.e2e.odd_places import for_cmd
from tests.stand_ins.tiny_wheels import source_archive, wheel

ON_WINDOWS = "-a &b %1 ^c $d 'e (f) #深"
ON_LINUX = ON_WINDOWS + ' "g; $(exit) `exit` ${h}'
AS_REGISTERED = r"""
import subprocess, sys
with open(sys.argv[1], encoding="utf-8") as command:
    sys.exit(subprocess.call(command.read() + " --json", stdin=subprocess.DEVNULL))
"""


def move_home(pc, name):
    pc.home = pc.folder / name
    pc.variables["GPUREADY_HOME"] = pc.path(pc.home)


def in_shell(pc, *lines):
    """As typed at a prompt."""
    if not pc.windows:
        return pc.run("-ec", "\n".join(lines), program="/bin/bash")
    # Through a variable, which cmd expands once, as it would a typed line.
    return pc.run("/d", "/c", "%TYPED%", program="cmd", TYPED=" && ".join(lines))


@pytest.mark.parametrize("tool", ["uv", pytest.param("pip", marks=pytest.mark.linux)])
def test_folders_with_every_odd_sign(pc, tiny, tool):
    odd = ON_WINDOWS if pc.windows else ON_LINUX
    move_home(pc, f"{odd};home")
    own = pc.folder / f"{odd};wheels"
    odd = for_cmd(pc, odd)
    pc.dir = pc.folder / "course" / odd
    own.mkdir()
    for name, contents in wheel("mine", "1.0").items():
        (own / name).write_bytes(contents)
    tiny.official.add_index("/simple", source_archive("built", "1.0"))
    if tool == "pip":
        tiny.official.faults["/uv"] = 404
    answers = {"dir": f"course/{odd}", "packages": ["mine", 'built; python_version > "3"']}
    flags = [*tiny.flags()[:2], "--answers", pc.write("a.json", answers), "--from", own]
    finished = pc.run("install", "--yes", *flags)
    assert finished.code == 0, finished.errors
    assert {"mine-1.0", "built-1.0"} <= set(pc.installed())

    [activation] = re.findall("To work in it: (.*)", finished.output)
    # The launchers that pip writes do not quote their folder, as uv's do.
    shown = in_shell(
        pc, activation, ("" if tool == "uv" else "python -m ") + "pip install -q extra"
    )
    assert shown.code == 0 and "extra-1.0" in pc.installed(), shown
    assert in_shell(pc, activation, "python -m pip install -q tinydep==2.5").code != 0
    assert not pc.run("env", "remove", pc.dir, "--yes", "--json").ok()["kept_files"]
    assert not pc.dir.parent.exists()


def test_what_cannot_be_text_is_refused_before_any_change(pc, tiny):
    for name in ("-e", "--pre", "a&b", "a%b", "a^b", 'a=="b"', "a;b&c", "$a", "a b", "a\n--pre"):
        answers = pc.write("a.json", {"packages": [name]})
        assert "packages" in tiny.install("--answers", answers).error(2), name
    pc.dir = pc.folder / ("a;b" if pc.windows else "a:b")
    assert "PATH" in tiny.install().error(2)
    assert not pc.dir.exists() and not tiny.official.requests


@pytest.mark.windows
def test_what_continues_after_a_restart_finds_an_odd_home(nvidia_pc, tiny_on_card):
    pc, tiny = nvidia_pc, tiny_on_card
    move_home(pc, ON_WINDOWS + ";")

    def continues(command, rights):
        (pc.folder / "command.txt").write_text(command)
        (pc.folder / "start.py").write_text(AS_REGISTERED)
        python = pc.drive / "Python312/python.exe"
        files = [pc.folder / "start.py", pc.folder / "command.txt"]
        return "continues by itself" in pc.launch(*files, program=python, rights=rights).error(3010)

    tiny.launch().error(3010)
    assert continues(pc.registry_text(RUN_ONCE, "GPU Ready"), "limited")
    move_home(pc, ON_WINDOWS + ";lab")
    tiny.launch("--silent", "--accept-licenses", rights="elevated").error(3010)
    pc.variables["GPUREADY_HOME"] = ""
    task = Xml.fromstring(pc.task.read_bytes())
    words = [task.findtext(f".//{{*}}{it}") for it in ("Command", "Arguments")]
    assert continues(" ".join(words), "elevated")
