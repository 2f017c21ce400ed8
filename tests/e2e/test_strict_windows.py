"""What real Windows does and Wine would forgive, as far as that can be brought about here."""

import shutil
from pathlib import Path

import pytest

from tests.e2e.nvidia_pc import RUN_ONCE
from tests.e2e.own_environments import asking_for
from tests.e2e.pc import HKLM
from tests.stand_ins.tiny_wheels import wheel

pytestmark = pytest.mark.windows

HOLD_LIBRARY = """
import ctypes, os, sys, time
ctypes.CDLL(sys.argv[1])
os.mkdir(sys.argv[2])
while os.path.isdir(sys.argv[2]):
    time.sleep(0.02)
"""


def test_the_users_shell_knows_gpuready(pc, tiny):
    tiny.install().ok()
    typed = pc.folder / "typed.txt"
    typed.write_text("gpuready --version\nexit\n")
    with typed.open() as keyboard:
        shell = pc.run("env", "shell", pc.dir, given=keyboard)
    assert pc.run("--version").output.strip() in shell.output


@pytest.mark.extended
def test_a_library_that_another_environment_has_loaded_stops_a_change_before_it_begins(pc, tiny):
    library = (pc.build / "tests/nvml/nvml.dll").read_bytes() + bytes(1_000_000)
    tiny.official.add_index("/simple", wheel("zoo", "1.0", more={"zoo.dll": library}))
    tiny.official.add_index("/simple", wheel("zoo", "2.0"))
    tiny.install(*asking_for(pc, "zoo==1.0")).ok()
    loaded, held = pc.dir / "Lib/site-packages/zoo.dll", pc.folder / "held"
    holder = pc.start("-c", HOLD_LIBRARY, loaded, held, program=r"C:\Python312\python.exe")
    holder.wait_for(held)
    pc.dir = pc.dir.with_name("second")
    tiny.install(*asking_for(pc, "zoo==1.0")).ok()
    files = sorted(pc.dir.rglob("*"))
    refusals = [
        tiny.install(*asking_for(pc, "zoo==2.0")),
        pc.run("env", "remove", pc.dir, "--yes", "--json"),
    ]
    held.rmdir()
    assert holder.wait().code == 0 and sorted(pc.dir.rglob("*")) == files
    assert all("any of them" in it.error(1) for it in refusals)


def test_detect_reads_smart_app_control(bare_windows):
    pc = bare_windows
    for state, is_on in [(2, False), (1, True)]:
        key = rf"{HKLM}\SYSTEM\CurrentControlSet\Control\CI\Policy"
        pc.set_registry({key: {"VerifiedAndReputablePolicyState": state}})
        assert pc.run("detect", "--json").ok()["smart_app_control"] == is_on


@pytest.mark.extended
def test_where_windows_refuses_rights_without_asking_the_offer_is_still_made(tiny_on_card):
    tiny, pc = tiny_on_card, tiny_on_card.pc
    program = Path(shutil.copy(pc.build / "bin/gpuready.exe", pc.drive))

    class Requests(list):
        """Wine grants every request for rights, unless the program to start is gone."""

        def append(self, request):
            program.unlink(missing_ok=True)

    tiny.official.requests = Requests()
    refused = tiny.install(program=pc.path(program))
    assert "elevation-failed" in refused.error(1) and "policy" in refused.output
    assert "--accelerator cpu" in refused.error(1) and not pc.installer_runs()


@pytest.mark.extended
def test_nvidia_may_spell_its_name_either_way_and_an_installed_program_continues_in_place(
    tiny_on_card, site
):
    tiny, pc = tiny_on_card, tiny_on_card.pc
    site.add_installer("driver", "591.86", "Nvidia Corporation")
    folder = pc.drive / "Program Files/GPU Ready"
    folder.mkdir()
    program = Path(shutil.copy(pc.build / "bin/gpuready.exe", folder))
    tiny.launch(program=program).error(3010)
    assert pc.registry_text(RUN_ONCE, "GPU Ready").startswith(f'"{pc.path(program)}"')


@pytest.mark.extended
def test_a_part_that_the_toolkits_installer_does_not_know_is_not_blamed_on_a_restart(
    tiny_on_toolkit,
):
    tiny_on_toolkit.pc.behave("cuda", f"exit {0xE0E00019}")
    assert "leave out its driver" in tiny_on_toolkit.install().error(1)
