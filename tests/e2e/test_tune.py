import shutil
import uuid

import pytest

from tests.e2e.own_environments import add_wheels, in_python, make_venv
from tests.e2e.pc import HKLM, pci_device
from tests.stand_ins import tiny_wheels

CONTROL = rf"{HKLM}\System\CurrentControlSet\Control"
MEMORY = rf"{CONTROL}\Session Manager\Memory Management"
PREFERENCES = r"HKEY_CURRENT_USER\Software\Microsoft\DirectX\UserGpuPreferences"
BALANCED = uuid.UUID("381b4222-f694-41f0-9685-ff5bb260df2e")
HIGH_PERFORMANCE = uuid.UUID("8c5e7fda-e8bf-4a96-9a85-a6e23a8c635c")
PYTHON = r"C:\Python312\python.exe"


def untuned(pc):
    """Two kinds of graphics, no page file, the Balanced plan, and GPU scheduling on."""
    library = pc.drive / "windows/system32/powrprof.dll"
    library.unlink()  # A link to every other prefix's.
    shutil.copy(pc.build / "tests/stand-in-power.dll", library)
    pc.variables["WINEDLLOVERRIDES"] += ";powrprof=n"
    (pc.drive / "power-plan").write_bytes(BALANCED.bytes_le)
    pc.set_registry(
        pci_device("8086", "3E92", "0300")
        | {
            MEMORY: {"PagingFiles": []},
            rf"{CONTROL}\GraphicsDrivers": {"HwSchMode": 2},
            rf"{CONTROL}\FileSystem": {"LongPathsEnabled": 0},
            PREFERENCES: {PYTHON: "GpuPreference=1;SwapEffectUpgradeEnable=1;"},
        }
    )


def windows_settings(pc):
    return {
        "page-file": pc.registry(MEMORY)["PagingFiles"],
        "power-plan": uuid.UUID(bytes_le=(pc.drive / "power-plan").read_bytes()),
        "gpu-preference": pc.registry(PREFERENCES),
        "long-paths": pc.registry(rf"{CONTROL}\FileSystem")["LongPathsEnabled"],
        "gpu-scheduling-off": pc.registry(rf"{CONTROL}\GraphicsDrivers")["HwSchMode"],
    }


def advice_in(document):
    return {it["name"]: it["advice"] for it in document["settings"]}


@pytest.mark.windows
def test_each_windows_setting_is_applied_once_and_undone(nvidia_pc):
    pc = nvidia_pc
    untuned(pc)
    make_venv(pc, None, "--without-pip")
    before = windows_settings(pc)
    advice = advice_in(pc.run("tune", pc.dir, "--json").ok())
    assert list(advice) == list(before) and not pc.journals()
    assert [name for name, it in advice.items() if it != "recommended"] == ["gpu-scheduling-off"]

    for name in before:
        applied = pc.run("tune", pc.dir, "--apply", name, "--json").ok()
        assert applied["changed"]
        assert applied["needs_restart"] == (name in ("page-file", "gpu-scheduling-off"))
    after = windows_settings(pc)
    lines = bytes.fromhex(after["page-file"].removeprefix("hex(7):").replace(",", ""))
    line = lines.decode("utf-16-le").removesuffix("\0\0")
    file, initial, maximum = line.split()
    assert file == r"C:\pagefile.sys" and 2048 <= int(initial) <= int(maximum)
    assert after["power-plan"] == HIGH_PERFORMANCE
    assert list(after["gpu-preference"].items()) == [
        (PYTHON.replace("\\", "\\\\"), '"SwapEffectUpgradeEnable=1;GpuPreference=2;"')
    ]
    assert after["long-paths"] == after["gpu-scheduling-off"] == "dword:00000001"

    again = pc.run("tune", pc.dir, "--apply", ",".join(before), "--json").ok()
    assert not again["changed"] and len(pc.journals()) == len(before)
    for name in reversed(before):
        assert len(pc.run("undo", "--yes", "--json").ok()["restored"]) == 1, name
    assert windows_settings(pc) == before

    chosen = advice_in(pc.run("tune", pc.dir, "--apply", "recommended", "--yes", "--json").ok())
    assert chosen["gpu-scheduling-off"] == "optional" and chosen["long-paths"] == "fine"
    (pc.drive / "power-plan").write_bytes(uuid.UUID(int=7).bytes_le)
    assert "power plan has been changed" in pc.run("undo", "--yes", "--json").ok()["kept"][0]

    both = ["tune", "--apply", "long-paths,power-plan", "--json"]
    assert "Modern Standby" in pc.run(*both, STAND_IN_POWER="modern-standby").error(3)
    assert "policy" in pc.run(*both, STAND_IN_POWER="policy").error(1)
    assert pc.registry(rf"{CONTROL}\FileSystem")["LongPathsEnabled"] == before["long-paths"]


@pytest.mark.windows
def test_the_wizard_applies_only_what_is_ticked_and_undoes_it(nvidia_pc, display):
    pc = nvidia_pc
    untuned(pc)
    pc.attach(display)
    make_venv(pc, None, "--without-pip")
    add_wheels(pc, tiny_wheels.wheel("tensorflow", "2.10.1"))
    before = windows_settings(pc)
    script = [["click", it] for it in ("environments", "environment", "tuning", "power-plan")]
    script += [["read", "start"], ["click", "start"], ["await", "back", "can undo it"]]
    offered, done = pc.use_wizard([*script, ["read", "back"]], VIRTUAL_ENV=pc.path(pc.dir))
    assert "Not set → true  (Recommended)" in offered and "Restart the computer" in done
    changed = {name for name, it in windows_settings(pc).items() if it != before[name]}
    assert changed == {"page-file", "gpu-preference", "long-paths"}
    growth = "import os; print(os.environ.get('TF_FORCE_GPU_ALLOW_GROWTH'))"
    assert in_python(pc, "-c", growth).output == "true\n"

    pc.use_wizard([["click", "undo"], ["click", "start"], ["await", "back", "Undone"]])
    assert windows_settings(pc) == before and in_python(pc, "-c", growth).output == "None\n"


def test_variables_are_checked_and_hold_in_one_environment(pc):
    def seen(**variables):
        code = "import os; print(os.environ.get('PYTORCH_CUDA_ALLOC_CONF'))"
        return in_python(pc, "-c", code, **variables).output.strip()

    def tune(*flags, **variables):
        return pc.run("tune", pc.dir, "--json", *flags, **variables)

    make_venv(pc, None, "--without-pip")
    add_wheels(pc, tiny_wheels.wheel("torch", "2.0.1"), tiny_wheels.wheel("tensorflow", "2.10.1"))
    advice = advice_in(tune().ok())
    assert advice["TF_FORCE_GPU_ALLOW_GROWTH"] == "recommended"
    assert advice["PYTORCH_CUDA_ALLOC_CONF"] == "fine" and "MXNET_ENGINE_TYPE" not in advice

    name, value = "PYTORCH_CUDA_ALLOC_CONF", "max_split_size_mb:128,backend:native"
    assert "2.1 or later" in tune("--set", f"{name}=expandable_segments:True").error(3)
    assert "above 20" in tune("--set", f"{name}=max_split_size_mb:8").error(2)
    assert "No framework" in tune("--set", "MXNET_EXEC_NUM_TEMP=2").error(3)
    assert "never for the whole PC" in pc.run("tune", "--json", "--set", f"{name}={value}").error(2)
    assert not pc.journals()

    assert tune("--set", f"{name}={value}").ok()["changed"]
    assert seen() == value
    again = tune("--set", f"{name}={value}", **{name: "backend:native"}).ok()
    assert not again["changed"] and "takes priority" in again["warnings"][0]
    assert seen(**{name: "backend:native"}) == "backend:native"
    assert tune("--unset", name).ok()["changed"] and seen() == "None"
    pc.run("undo", "--yes", "--json").ok()
    assert seen() == value
    pc.run("undo", "--yes", "--json").ok()
    assert not list(pc.dir.rglob("gpuready*"))


@pytest.mark.windows
@pytest.mark.extended
def test_an_answer_file_tunes_and_a_silent_run_mends_drift(nvidia_pc, tiny_on_card):
    pc = nvidia_pc
    untuned(pc)
    pc.add_working_driver()
    answers = pc.write("answers.json", {"tuning": ["long-paths", "power-plan"]})
    flags = ["--answers", answers, "--json", *tiny_on_card.flags()]
    pc.variables["STAND_IN_POWER"] = "modern-standby"

    def install():
        return pc.launch("install", "--silent", *flags, "--python", PYTHON, rights="elevated").ok()

    assert any("Modern Standby" in it for it in install()["warnings"])
    assert not install()["changed"]
    pc.set_registry({rf"{CONTROL}\FileSystem": {"LongPathsEnabled": 0}})
    drift = pc.run("check", *flags, "--python", PYTHON).json["drift"]
    assert {"what": "tuning", "message": "Still to do: Allow long paths"} in drift
    assert install()["changed"]
    assert pc.registry(rf"{CONTROL}\FileSystem")["LongPathsEnabled"] == "dword:00000001"
