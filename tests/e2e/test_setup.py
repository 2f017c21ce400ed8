"""GPUReady-Setup.exe, built as a release would be, with a throwaway certificate."""

import subprocess

import pytest

from tests.e2e.pc import VISUAL_CPP_KEY, Expanding, wait_until
from tests.e2e.tiny_stack import TinyStack, bare_pc_downloads

pytestmark = pytest.mark.windows
USER_VARIABLES = r"HKEY_CURRENT_USER\Environment"
UNINSTALL_KEY = r"HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Uninstall\GPUReady"


def test_setup_opens_the_wizard_and_uninstalling_leaves_environments_working(
    bare_windows, setup_program, authority, new_mirror, display
):
    pc = bare_windows
    pc.variables["DISPLAY"] = display
    setup = pc.path(setup_program)
    assert setup_program.stat().st_size <= 20_000_000
    # Longer than NSIS's own strings.
    path = Expanding(";".join(rf"%USERPROFILE%\工具 {number}" for number in range(200)))
    pc.set_registry({USER_VARIABLES: {"Path": path}})
    assert pc.run(program=setup).code == 0
    wait_until(lambda: any("machine: {" in it.read_text() for it in pc.home.glob("logs/*")))
    [folder] = pc.drive.glob("users/*/AppData/Local/Programs/GPU Ready")
    [shortcut] = pc.drive.glob(
        "users/*/AppData/Roaming/Microsoft/Windows/Start Menu/**/GPU Ready.lnk"
    )
    assert pc.registry_text(USER_VARIABLES, "Path") == f"{path};{pc.path(folder)}"
    repair = shortcut.with_name("GPU Ready Repair.lnk")
    assert "--repair".encode("utf-16-le") in repair.read_bytes()
    programs = list(folder.glob("*.exe"))
    for program in (setup_program, setup_program.with_name("GPUReady.msi"), *programs):
        verify = ["osslsigncode", "verify", "-CAfile", authority.certificate, "-in", program]
        subprocess.run(verify, check=True, capture_output=True)
    assert len(programs) == 3 and (folder / "licenses/qt6-base.txt").exists()

    assert pc.run("/S", program=setup).code == 1  # The wizard is open.
    assert pc.run("/f", "/im", "gpuready-wizard.exe", program="taskkill").code == 0
    pc.set_registry({VISUAL_CPP_KEY: {"Installed": 1, "Version": "v14.44.35211.00"}})
    tiny = TinyStack(pc, new_mirror())
    tiny.downloads = bare_pc_downloads(tiny.official, b"")
    pc.run(
        "install", "--yes", "--json", *tiny.flags(), program=pc.path(folder / "gpuready.exe")
    ).ok()

    assert (
        pc.registry_text(UNINSTALL_KEY, "QuietUninstallString")
        == f'"{pc.path(folder)}\\uninstall.exe" /S'
    )
    assert pc.run("/S", program=pc.path(folder / "uninstall.exe")).code == 0
    wait_until(lambda: not shortcut.exists() and not pc.registry(UNINSTALL_KEY))
    assert not folder.exists() and not repair.exists()
    restored = pc.registry_text(USER_VARIABLES, "Path")
    assert restored == path and isinstance(restored, Expanding)
    assert pc.run("-c", "import tinyfw", program=pc.path(pc.python())).code == 0


@pytest.mark.extended
def test_neither_package_installs_on_a_windows_that_is_too_old(bare_windows, setup_program):
    pc = bare_windows
    assert pc.run("-v", "win81", program="winecfg").code == 0
    assert pc.run("/S", program=pc.path(setup_program)).code == 1
    msi = setup_program.with_name("GPUReady.msi")
    assert pc.run("/i", msi, "/qn", program="msiexec").code == 1603 % 256
    assert not list(pc.drive.glob("**/gpuready.exe"))
