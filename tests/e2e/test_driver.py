"""Choosing and installing the driver, and getting across the restart."""

import json
import re
import xml.etree.ElementTree as Xml

import pytest

from tests.e2e.nvidia_pc import DRIVER_KEY, RTX_2080_TI, RUN_ONCE
from tests.e2e.pc import HKLM
from tests.e2e.tiny_stack import bare_pc_downloads
from tests.stand_ins import installers

pytestmark = pytest.mark.windows
DISPLAY_CLASS = "{4d36e968-e325-11ce-bfc1-08002be10318}"
SILENT = ["--silent", "--accept-licenses"]


@pytest.fixture
def pc(nvidia_pc):
    return nvidia_pc


@pytest.fixture
def tiny(tiny_on_card):
    return tiny_on_card


def offer_at_nvidia(site, *names):
    entries = []
    for name in names:
        version = name.split("-")[0]
        site.mirror.files[f"/{name}"] = installers.installer(
            "driver", version, site.authority, installers.NVIDIA
        )
        entries.append(
            {"downloadInfo": {"Version": version, "DownloadURL": f"{site.mirror.url}/{name}"}}
        )
    site.mirror.files["/drivers"] = json.dumps({"Success": "1", "IDS": entries}).encode()


def versions_run(pc):
    return [it.split()[1] for it in pc.installer_runs()]


def test_silent_mode_continues_from_a_start_up_task(pc, tiny):
    tiny.downloads = bare_pc_downloads(tiny.official, b"")  # C:\Python312 is not for every user.
    assert "geforce-license" in tiny.install("--silent").error(2)
    assert "--accelerator cpu" in tiny.install(*SILENT).error(1)
    assert not pc.installer_runs() and not tiny.official.requests

    restarting = tiny.launch(
        *SILENT,
        "--reboot",
        "auto",
        "--clean-driver-install",
        rights="elevated",
        WINEDEBUG="-all,fixme+advapi",
    )
    assert "restarts in a minute" in restarting.error(1641)
    assert (
        "InitiateSystemShutdownExW" in restarting.errors
        and "-noreboot -clean" in pc.installer_runs()[0]
    )
    task = Xml.fromstring(pc.task.read_bytes())
    assert task.find("{*}Triggers/{*}BootTrigger") is not None and not pc.registry(RUN_ONCE)
    # An administrator's own task, with nobody signed in, could not reach a share.
    assert task.findtext(".//{*}UserId") == "S-1-5-18" and task.find(".//{*}LogonType") is None
    assert (
        task.findtext(".//{*}Command")
        == r'"C:\Program Files\Common Files\GPUReady\continue\gpuready.exe"'
    )
    home = re.fullmatch('resume "(.+)"', task.findtext(".//{*}Arguments"))[1]

    pc.restart()
    copy = pc.drive / "Program Files/Common Files/GPUReady/continue/gpuready.exe"
    resumed = pc.launch(
        "resume", home, "--json", program=copy, rights="elevated", STAND_IN_NVML=RTX_2080_TI
    )
    assert resumed.ok()["framework_version"] == "2.0.0+cu126"
    assert not pc.task.exists() and len(pc.installer_runs()) == len(pc.journals()) == 1
    assert not pc.run("resume", home, "--json").ok()["changed"]


def test_it_gives_up_after_three_restarts(pc, tiny):
    pc.behave("driver", "exit 1")
    tiny.launch().error(3010)
    for _ in range(2):
        pc.restart()
        assert "continues by itself" in pc.launch("resume", pc.home, "--json").error(3010)
    pc.restart()
    assert "after three restarts" in pc.launch("resume", pc.home, "--json").error(1)
    assert len(pc.installer_runs()) == 3 and not pc.registry(RUN_ONCE) and not pc.dir.exists()


def test_signing_in_without_a_restart_continues_only_three_times(pc, tiny):
    tiny.launch().error(3010)
    hints = [pc.launch("resume", pc.home, "--json").error(3010) for _ in range(3)]
    assert ["continues by itself" in it for it in hints] == [True, True, False]
    assert not pc.registry(RUN_ONCE) and len(pc.installer_runs()) == 1


def test_a_card_that_is_gone_after_the_restart_is_no_cpu_success(pc, tiny):
    tiny.launch().error(3010)
    pc.restart()
    assert (
        pc.run("delete", rf"{HKLM}\System\CurrentControlSet\Enum\PCI", "/f", program="reg").code
        == 0
    )
    assert "No NVIDIA card" in pc.run("resume", pc.home, "--json").error(3)


def test_a_run_that_starts_afresh_after_the_restart_still_hides_updates(pc, tiny):
    tiny.launch().error(3010)
    pc.restart()
    tiny.install("--mirror", "official", STAND_IN_NVML=RTX_2080_TI).ok()
    assert len(pc.journals()) == 2 and pc.hidden_updates() == ["display"]
    assert "driver stays" in str(pc.run("undo", "--yes", "--json").ok()["kept"])
    assert not pc.hidden_updates() and not pc.dir.exists()


def test_undo_calls_the_continuation_off(pc, tiny):
    tiny.launch().error(3010)
    assert "driver stays" in str(pc.run("undo", "--yes", "--json").ok()["kept"])
    assert not pc.registry(RUN_ONCE) and not (pc.home / "continue").exists()


def test_the_wizard_asks_for_the_restart_and_goes_on_after_it(pc, tiny, display):
    pc.attach(display)
    script = [
        ["click", "set-up"],
        ["click", "recommended"],
        ["await", "accept", "Downloads"],
        ["read", "accept"],
        ["click", "accept"],
        ["click", "start"],
        ["read", "restart"],
        ["click", "later"],
    ]
    review, restart = pc.use_wizard(script, *tiny.flags())
    assert "geforce-license" in review and "disabled: &Install" in review
    assert "Administrator rights are needed" in review and "may need a restart" in review
    assert "continues by itself" in restart and "Restart to continue" in restart
    assert "Driver\nDone" in restart
    assert "wizard-driver.exe" in pc.registry_text(RUN_ONCE, "GPU Ready")
    pc.restart()
    [done] = pc.use_wizard([["read", "finish"]], "resume", pc.home, STAND_IN_NVML=RTX_2080_TI)
    assert "Your GPU is ready" in done and not pc.registry(RUN_ONCE)


@pytest.mark.parametrize("kind", ["driver", "cuda", "visual-cpp"])
def test_each_installer_fails_hangs_and_has_the_wrong_signer(kind, pc, tiny, site):
    version = {"driver": "591.86", "cuda": "12.6", "visual-cpp": "14.51"}[kind]
    publisher = installers.MICROSOFT if kind == "visual-cpp" else installers.NVIDIA
    flags = ["--cuda-scope", "system"] if kind == "cuda" else []
    if kind != "driver":
        pc.add_working_driver()
    if kind == "visual-cpp":
        (pc.drive / "windows/system32/msvcp140.dll").unlink()
        tiny.downloads = [{"id": kind, "remove": True}]

    for signer, words in [
        (None, "no valid signature"),
        ("NVIDIA Corporation Ltd", "Corporation Ltd"),
    ]:
        site.add_installer(kind, version, signer)
        assert words in tiny.install(*flags).error(1)
    assert not pc.installer_runs()

    site.add_installer(kind, version, publisher)
    codes = {1618: "Another installation", 0: "not installed|not there|is incomplete"}
    for code, words in (
        codes
        if kind == "visual-cpp"
        else codes | {0xE6000100: "0xE6000100.*not made for this card"}
    ).items():
        pc.behave(kind, f"exit {code}")
        assert re.search(words, tiny.install(*flags).error(1), re.DOTALL)

    pc.behave(kind, "hang 1603")
    tiny.more_catalog["installer_patience_seconds"] = 1
    assert "still running" in tiny.install(*flags).error(1)
    started = len(pc.installer_runs())
    assert "still running" in tiny.launch(*flags).error(1618)
    assert len(pc.installer_runs()) == started and not pc.dir.exists()


def test_a_driver_needs_no_restart_if_its_installer_asks_for_none(pc, tiny):
    pc.behave("driver", "pause 0")
    running = tiny.start()
    running.wait_for(pc.drive / "paused")
    pc.behave("driver", None)
    assert "could not use the NVIDIA card" in running.wait().error(4)
    assert pc.hidden_updates() == ["display"]


def test_nvidias_look_up_serves_when_no_pinned_driver_fits(pc, tiny, site):
    site.rows[0]["chassis"] = "notebook"
    assert "nvidia.com/Download" in tiny.install().error(1)
    offer_at_nvidia(
        site, "617.14-notebook-whql.exe", "610.88-desktop-whql.exe", "566.36-desktop-whql.exe"
    )
    tiny.launch().error(3010)
    assert any(
        "func=DriverManualLookup&pfid=877&osID=57" in path for path, _ in site.mirror.requests
    )

    pc.restart()
    latest = tiny.install(
        "--driver", "latest", STAND_IN_NVML=RTX_2080_TI.replace("591.86", "610.88")
    )
    assert "No driver newer than 610.88" in str(latest.ok()["warnings"])
    tiny.launch("--driver", "566.36").error(3010)
    assert versions_run(pc) == ["610.88", "566.36"]


def test_the_users_own_installer_is_known_by_hash_or_needs_consent(pc, tiny, site):
    own = pc.folder / "own"
    own.mkdir()
    unknown = own / "610.88-desktop-win10-win11-64bit-international-dch-whql (1).exe"
    unknown.write_bytes(installers.installer("driver", "610.88", site.authority, installers.NVIDIA))
    flag = re.search(r"--trust-files \w+", tiny.install("--from", unknown).error(2))[0]
    pc.behave("driver", "exit 1602")
    tiny.install("--from", unknown, *flag.split()).error(1)
    (own / "新建 文件.exe").write_bytes(site.mirror.files.pop("/driver-591.86.exe"))
    tiny.install("--from", own).error(1)
    assert versions_run(pc) == ["610.88", "591.86"]


def test_a_device_policy_is_refused_before_anything_is_fetched(pc, tiny):
    rules = rf"{HKLM}\Software\Policies\Microsoft\Windows\DeviceInstall\Restrictions"

    def blocked_by(keys):
        pc.set_registry(keys)
        return pc.run("detect", "--json").ok()["driver_blocked_by"]

    assert blocked_by({rules: {"DenyUnspecified": 1}}) == "DenyUnspecified"
    assert "DenyUnspecified" in tiny.install().error(1) and not tiny.official.requests
    assert not blocked_by(
        {rules: {"AllowDeviceClasses": 1}, rf"{rules}\AllowDeviceClasses": {"1": DISPLAY_CLASS}}
    )
    assert (
        blocked_by(
            {
                rules: {"DenyDeviceIDs": 1},
                rf"{rules}\DenyDeviceIDs": {"1": r"PCI\VEN_10DE&DEV_1E07"},
            }
        )
        == "DenyDeviceIDs"
    )
    assert not blocked_by({rules: {"AllowAdminInstall": 1}}) and not pc.registry(DRIVER_KEY)
