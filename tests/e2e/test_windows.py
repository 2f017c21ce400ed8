"""What only Windows has, and the real Windows Python and PyTorch."""

import re
import subprocess

import pytest

from tests.e2e import real_inputs
from tests.e2e.first_training import YOLO_BATCH_TRIAL, check_bench, check_example
from tests.e2e.pc import DEVICE_CLASS, HKLM, VISUAL_CPP_KEY, pci_device, wait_until
from tests.e2e.tiny_stack import TinyStack, bare_pc_downloads
from tests.e2e.wizard_steps import next_to, to_stage
from tests.stand_ins.installers import MICROSOFT, installer

pytestmark = pytest.mark.windows


def redistributable(authority, publisher):
    return installer("visual-cpp", "14.51", authority, publisher)


@pytest.fixture
def real_mirror(bare_windows, new_mirror, authority):
    """Real Python and wheels on a mirror, with every origin unreachable."""
    origin, mirror = new_mirror(), new_mirror()
    origin.close()
    bare_windows.set_registry(authority.registry_entry())
    catalog = {
        "replace": ["mirrors"],
        "mirrors": [
            {
                "id": "official",
                "index": origin.url + "/simple",
                "wheels": [{"id": "pytorch", "url": origin.url + "/{build}"}],
            },
            {
                "id": "campus",
                "index": mirror.add_index("/simple", real_inputs.windows_wheels("pytorch")),
                "files": [{"origin": origin.url, "url": mirror.url}],
            },
        ],
        "downloads": bare_pc_downloads(mirror, redistributable(authority, MICROSOFT), origin.url),
    }
    mirror.flags = ["--catalog", bare_windows.write("catalog.json", catalog)]
    return mirror


def test_from_a_bare_pc_to_real_pytorch(bare_windows, real_mirror):
    pc = bare_windows
    profile = pc.run("detect", "--json").ok()
    assert not profile["pythons"] and not profile["visual_cpp_runtime"] and not profile["elevated"]
    install = ["install", "--yes", "--json", *real_mirror.flags, "--dir", r"C:\深度 学习\env"]
    result = pc.run(*install).ok()
    assert result["python"] == r"C:\深度 学习\env\Scripts\python.exe"
    assert (result["status"], result["verified_on"], result["framework_version"]) == (
        "ok",
        "cpu",
        "2.15.0+cpu",
    )
    assert result["devices"][0]["checks"] == [
        "matrix product",
        "convolution",
        "torchvision NMS",
        "NumPy exchange",
    ]
    assert {"python.zip", "torch-2.15.0-cp312-cp312-win_amd64.whl"} <= set(real_mirror.downloads())
    assert {"torchvision-0.29.2", "torchaudio-2.11.1"} <= set(pc.installed())
    staged = r"C:\Program Files\Common Files\GPUReady\staging\gpuready-visual-cpp.exe"
    assert pc.installer_runs() == [
        f'visual-cpp 14.51 elevated "{staged}" /install /quiet /norestart'
    ]
    assert not list(pc.drive.glob("Program Files/Common Files/GPUReady/staging"))

    before = pc.snapshot()
    real_mirror.requests.clear()
    assert not pc.run(*install).ok()["changed"]
    assert pc.snapshot() == before and not real_mirror.requests

    check_bench(pc)
    check_example(pc, "pytorch")

    yolo = pc.run(*install, "--stack", "yolo").ok()
    assert "YOLO forward pass" in yolo["devices"][0]["checks"]
    assert not any(name.startswith("torch") for name in real_mirror.downloads())
    check_bench(pc)
    check_example(pc, "yolo", then=YOLO_BATCH_TRIAL)


@pytest.mark.extended
def test_the_wizard_is_clicked_through_to_the_same_result(bare_windows, real_mirror, display):
    pc = bare_windows
    pc.variables["DISPLAY"] = display
    script = [
        ["await", "set-up", "no NVIDIA card"],
        ["click", "set-up"],
        *to_stage("python"),
        ["type", "dir", r"C:\深度 学习\env"],
        *next_to("wheel"),
        ["click", "next"],
        ["await", "start", "Needs about"],
        ["read", "start"],
        ["click", "start"],
        ["read", "finish"],
        ["click", "open-terminal"],
        ["click", "finish"],
    ]
    pc.run("--kill", program="wineboot")  # Wine looks for a display only as it starts.
    review, done = pc.use_wizard(script, *real_mirror.flags)
    assert re.search(r"Downloads \d{3} MB\. Needs about [\d.]+ [MG]B", review)
    assert "cmd.exe" in pc.run(program="tasklist").output
    assert "PyTorch 2.15.0+cpu computes correctly on the CPU" in done
    assert r"C:\深度 学习\env\Scripts\python.exe" in done
    verified = pc.run("verify", pc.dir, "--json").ok()
    assert verified["framework_version"] == "2.15.0+cpu"
    assert verified["devices"][0]["product_microseconds"] > 0
    pc.power_off()  # Closes the terminal.


def test_the_shipped_wizard_opens_and_looks_at_the_pc(bare_windows, display):
    wizard = bare_windows.start(program="bin/gpuready-wizard", DISPLAY=display)
    try:
        wait_until(
            lambda: any("machine: {" in it.read_text() for it in bare_windows.home.glob("logs/*"))
        )
        assert wizard.process.poll() is None
    finally:
        wizard.kill()
        wizard.wait()


def test_the_worker_runs_only_what_microsoft_signed_and_reads_the_result_back(
    bare_windows, new_mirror, authority
):
    pc = bare_windows
    tiny = TinyStack(pc, new_mirror())

    def install(publisher, *flags):
        tiny.downloads = bare_pc_downloads(tiny.official, redistributable(authority, publisher))
        return tiny.install(*flags)

    assert "no valid signature" in install(MICROSOFT).error(1)  # The authority is not trusted yet.
    pc.set_registry(authority.registry_entry())
    assert "no valid signature" in install(None).error(1)
    assert "Someone Else" in install("Someone Else").error(1)
    assert "silent mode never asks" in install(MICROSOFT, "--silent").error(1)
    assert not pc.installer_runs() and not pc.dir.exists()
    for code, words in [(1618, "Another installation"), (0, "was not installed")]:
        (pc.drive / "visual-cpp.behaviour").write_text(f"exit {code}")
        assert words in install(MICROSOFT).error(1)
    pc.set_registry({VISUAL_CPP_KEY: {"Installed": 1, "Version": "v14.29.30133.00"}})
    assert "older Visual C++ runtime stays" in str(install(MICROSOFT).ok()["warnings"])


def test_detect_finds_cards_toolkits_and_pythons(pc, bare_windows):
    bare = bare_windows
    driver = DEVICE_CLASS + r"\0007"
    python = "Z:" + str(pc.drive / "Python312/python.exe").replace("/", "\\")
    alias = bare.drive / "users/me/AppData/Local/Microsoft/WindowsApps"
    subprocess.run(
        ["install", "-D", pc.build / "tests/stand-in-installer.exe", alias / "python.exe"],
        check=True,
    )
    header = (
        bare.drive
        / "Program Files/NVIDIA GPU Computing Toolkit/CUDA/v11.2/include/cuda_runtime_api.h"
    )
    header.parent.mkdir(parents=True)
    header.write_text("#define CUDART_VERSION 11020\n")
    windows = rf"{HKLM}\Software\Microsoft\Windows\CurrentVersion"
    pythons = rf"{HKLM}\Software\Python\PythonCore"
    bare.set_registry(
        pci_device("10DE", "1E07", "0302", DeviceDesc="3D Video Controller")
        | pci_device("10DE", "10F7", "0403")
        | pci_device("1002", "73BF", "0300")
        | {
            rf"{pythons}\3.12\InstallPath": {"ExecutablePath": python},
            rf"{pythons}\3.11\InstallPath": {"ExecutablePath": bare.path(alias / "python.exe")},
            rf"{pythons}\3.10\InstallPath": {None: r"C:\Removed"},
            rf"{windows}\Component Based Servicing\RebootPending": {},
        }
    )
    profile = bare.run("detect", "--json").ok()
    [card] = profile["gpus"]
    assert (card["name"], card["compute_capability"], profile["driver"]) == (
        "NVIDIA GeForce RTX 2080 Ti",
        "7.5",
        None,
    )
    assert [it["pci_id"] for it in profile["other_gpus"]] == ["1002:73bf"]
    assert [it["version"] for it in profile["cuda_toolkits"]] == ["11.2"]
    assert [it["interpreter"] for it in profile["pythons"]] == [python]
    assert profile["restart_pending"] and not bare.installer_runs()

    bare.set_registry(
        pci_device("10DE", "1E07", "0302", Driver=driver)
        | {
            rf"{HKLM}\System\CurrentControlSet\Control\Class\{driver}": {
                "ProviderName": "NVIDIA",
                "DriverVersion": "31.0.15.3699",
            }
        }
    )
    assert bare.run("detect", "--json").ok()["driver"] == "536.99"


def test_https_trusts_what_windows_trusts(bare_windows, new_mirror, authority):
    pc, mirror = bare_windows, new_mirror(authority.server_context())
    command = mirror.download_command(pc.folder / "a")
    assert "certificate is not trusted" in pc.run(*command).error(1)
    pc.set_registry(authority.registry_entry())
    pc.run(*command).ok()


def test_the_default_folder_is_ascii_for_a_chinese_user_name(bare_windows):
    pc = bare_windows
    del pc.variables["GPUREADY_HOME"]
    assert (
        pc.run("plan", "--json")
        .ok()["environment"]
        .endswith(r"\AppData\Local\GPUReady\envs\pytorch")
    )
    (pc.drive / "users/张三").mkdir()
    folders = (
        r"HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
    )
    pc.set_registry({folders: {"Local AppData": r"C:\users\张三"}})
    log = pc.run("install", "--json", "--index-url", "http://127.0.0.1:1").json["log"]
    assert re.match(r"C:\\GPUReady-[0-9a-f]{4}\\logs", log)
    assert pc.run("plan", "--json").ok()["environment"] == log[:16] + r"\envs\pytorch"


@pytest.mark.parametrize("name", ["gpuready", "gpuready-wizard"])
def test_each_program_is_self_contained_and_has_its_resources(pc, name):
    program = pc.build / f"bin/{name}.exe"
    headers = subprocess.run(
        ["objdump", "-p", program], check=True, capture_output=True, text=True
    ).stdout
    imports = [it.lower() for it in re.findall(r"DLL Name: (\S+)", headers)]
    assert "PE32+" in headers and "kernel32.dll" in imports
    assert all(
        it.startswith("api-ms-win") or (pc.drive / "windows/system32" / it).exists()
        for it in imports
    )
    contents = program.read_bytes()
    assert all(it in contents for it in (b'level="asInvoker"', b"longPathAware", b"PerMonitorV2"))
    assert all(it.encode("utf-16-le") in contents for it in ("ProductVersion", "IDI_ICON1"))
    assert pc.run("probe-nvml", program=f"bin/{name}").ok() == {}
