"""GPUReady.msi under Wine's msiexec. test_setup.py checks its signature."""

import os
import re
import shutil
import subprocess

import pytest

from tests.e2e.nvidia_pc import VARIABLES
from tests.e2e.pc import HKLM, REPO, WindowsPc

pytestmark = pytest.mark.windows
INSTALLED_PROGRAMS = rf"{HKLM}\Software\Microsoft\Windows\CurrentVersion\Uninstall"
IN_TOOLCHAIN = 'source tools/lib/common.sh; source tools/lib/toolchain.sh; in_toolchain "$@"'


def make_msi(version, output):
    script = ["installer/windows/make-msi.sh", WindowsPc.build, version, output]
    subprocess.run(["bash", "-c", IN_TOOLCHAIN, "bash", *script], cwd=REPO, check=True)
    return output


def msiexec(pc, action, package):
    return pc.run(action, package, "/qn", program="msiexec").code


def listed_versions(pc):
    """One for each entry in Windows' list of installed programs."""
    listing = pc.run("query", INSTALLED_PROGRAMS, "/s", program="reg").output
    entries = [it for it in listing.split(HKLM) if "GPU Ready" in it]
    return [re.search(r"DisplayVersion +REG_SZ +(\S+)", it)[1] for it in entries]


def test_the_msi_installs_upgrades_in_place_and_uninstalls(bare_windows, tmp_path, request):
    pc = bare_windows
    pc.power_on()
    request.addfinalizer(pc.power_off)
    folder = pc.drive / "Program Files/GPU Ready"
    first = make_msi("1.9.0", tmp_path / "first.msi")
    later = make_msi("1.10.0", tmp_path / "later.msi")
    rebuilt = make_msi("1.10.0", tmp_path / "rebuilt.msi")

    assert msiexec(pc, "/i", first) == 0
    assert listed_versions(pc) == ["1.9.0"]
    assert not pc.home.exists()
    assert pc.run("--version", program=pc.path(folder / "gpuready.exe")).code == 0
    assert (folder / "LICENSE").exists() and (folder / "licenses/qt6-base.txt").exists()
    files = sorted(folder.rglob("*"))

    for package in (later, rebuilt):
        (folder / "LICENSE").write_text("of the build before")
        assert msiexec(pc, "/i", package) == 0
        assert listed_versions(pc) == ["1.10.0"]
        assert (folder / "LICENSE").read_bytes() == (REPO / "LICENSE").read_bytes()

    assert msiexec(pc, "/i", first) == 1603 % 256
    assert listed_versions(pc) == ["1.10.0"]
    assert sorted(folder.rglob("*")) == files
    # Wine uses this user's Start menu, where Windows uses everyone's.
    [shortcut] = pc.drive.glob("**/Start Menu/Programs/GPU Ready.lnk")
    assert b"GPU Ready\\gpuready-wizard.exe" in shortcut.read_bytes()

    repair = shortcut.with_name("GPU Ready Repair.lnk")
    assert "--repair".encode("utf-16-le") in repair.read_bytes()
    assert pc.registry_text(VARIABLES, "PATH").count(pc.path(folder)) == 1
    assert b"MSIRESTARTMANAGERCONTROL" in rebuilt.read_bytes()

    assert msiexec(pc, "/x", rebuilt) == 0
    assert not repair.exists() and pc.path(folder) not in pc.registry_text(VARIABLES, "PATH")
    assert not listed_versions(pc) and not folder.exists() and not shortcut.exists()


@pytest.mark.extended
def test_the_sample_scripts_log_and_follow_a_newer_msi(bare_windows, request):
    pc = bare_windows
    pc.power_on()
    request.addfinalizer(pc.power_off)
    share = pc.drive / "lab share"
    shutil.copytree(REPO / "installer/deploy/intune", share)
    shutil.copy(REPO / "installer/deploy/group-policy/startup.cmd", pc.drive)
    (share / "answers.json").write_text('{"stak": "refused before anything is fetched"}')
    package = make_msi("1.9.0", share / "GPUReady.msi")
    os.utime(package, (10**9, 10**9))

    def run(*command):
        cmd = pc.drive / "windows/system32/cmd.exe"
        assert pc.launch("/c", *command, program=cmd, rights="elevated").code == 2
        return (pc.drive / "windows/logs/GPUReady/deploy.log").read_text()

    for _ in range(2):
        log = run(pc.drive / "startup.cmd", share)
    assert log.count("msiexec ended with 0") == 1 and log.count('nearest key is "stack"') == 2
    make_msi("1.10.0", package)
    run(pc.drive / "startup.cmd", share)
    assert listed_versions(pc) == ["1.10.0"]
    assert run(share / "install.cmd").count("install ended with 2") == 4
