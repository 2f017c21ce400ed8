"""tools/test runs these tests on Linux, and with --windows on the Windows build under Wine."""

import fcntl
import os
import shutil
import subprocess
import zipfile

import pytest

from tests.e2e import real_inputs
from tests.e2e.nvidia_pc import NvidiaPc, NvidiaSite
from tests.e2e.pc import REPO, VISUAL_CPP_KEY, LinuxPc, WindowsPc, copy_prefix
from tests.e2e.tiny_stack import TinyStack
from tests.stand_ins.authority import Authority
from tests.stand_ins.mirror import Mirror
from tests.stand_ins.tiny_wheels import framework


def pytest_addoption(parser):
    parser.addoption("--windows", action="store_true", help="test the Windows build under Wine")


def pytest_collection_modifyitems(config, items):
    other = "linux" if config.getoption("--windows") else "windows"
    config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker(other)])
    items[:] = [it for it in items if not it.get_closest_marker(other)]


def pytest_runtest_setup(item):
    mark = item.get_closest_marker("skip_on_windows")
    if mark and item.config.getoption("--windows"):
        pytest.skip(mark.kwargs["reason"])


@pytest.fixture(scope="session")
def prefix_template(tmp_path_factory):
    pc = WindowsPc(tmp_path_factory.mktemp("template"))
    assert pc.run("--init", program="wineboot").code == 0
    pc.power_off()  # Wine writes the registry's files as its server ends.
    return pc.prefix


@pytest.fixture
def bare_windows(prefix_template, tmp_path):
    """No Python, no Visual C++ runtime, no card."""
    yield WindowsPc(copy_prefix(prefix_template, tmp_path / "prefix"))
    shutil.rmtree(tmp_path / "prefix/drive_c", ignore_errors=True)


@pytest.fixture(scope="session")
def equipped_prefix(prefix_template, tmp_path_factory):
    pc = WindowsPc(copy_prefix(prefix_template, tmp_path_factory.mktemp("equipped") / "prefix"))
    with zipfile.ZipFile(real_inputs.windows_python_archive()) as archive:
        archive.extractall(pc.drive / "Python312")
    python = r"HKEY_CURRENT_USER\Software\Python\PythonCore\3.12\InstallPath"
    pc.set_registry(
        {
            python: {None: "C:\\Python312\\"},
            VISUAL_CPP_KEY: {"Installed": 1, "Version": "v14.44.35211.00"},
        }
    )
    pc.add_nvml()
    pc.power_off()
    return pc.prefix


@pytest.fixture
def pc(request, tmp_path):
    """Has a Python, and a card whenever STAND_IN_NVML describes one."""
    windows = request.config.getoption("--windows")
    made = (
        WindowsPc(request.getfixturevalue("equipped_prefix"), tmp_path.name)
        if windows
        else LinuxPc(tmp_path)
    )
    yield made
    shutil.rmtree(made.home, ignore_errors=True)


@pytest.fixture
def plain_pc(request, tmp_path):
    """Has no card, and on Windows no Python. All that the test leaves in it is deleted."""
    if request.config.getoption("--windows"):
        template = request.getfixturevalue("prefix_template")
        pc = WindowsPc(copy_prefix(template, tmp_path / "prefix"))
        pc.power_on()
        pc.set_registry({VISUAL_CPP_KEY: {"Installed": 1, "Version": "v14.44.35211.00"}})
    else:
        pc = LinuxPc(tmp_path / "pc")
    yield pc
    if pc.windows:
        pc.power_off()
    shutil.rmtree(pc.folder)


@pytest.fixture
def new_nvidia_pc(tmp_path, authority):
    made = []

    def make(template):
        made.append(NvidiaPc(copy_prefix(template, tmp_path / "prefix"), authority))
        return made[0]

    yield make
    for pc in made:
        pc.power_off()
        shutil.rmtree(pc.drive, ignore_errors=True)


@pytest.fixture
def nvidia_pc(new_nvidia_pc, equipped_prefix):
    """Has a Python, and a card with no driver."""
    return new_nvidia_pc(equipped_prefix)


@pytest.fixture
def site(new_mirror, authority):
    return NvidiaSite(new_mirror(), authority)


@pytest.fixture
def tiny_on_card(nvidia_pc, site):
    """The tiny stack's CUDA build, which brings its own CUDA, and a driver for it."""
    tiny = TinyStack(nvidia_pc, site.mirror)
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.more_catalog["nvidia_downloads"] = site.rows
    site.add_installer("driver", "591.86")
    return tiny


@pytest.fixture
def tiny_on_toolkit(tiny_on_card, site):
    """On a working driver, the same build needs CUDA 11.2 and cuDNN 8.1, as TensorFlow does."""
    tiny_on_card.pc.add_working_driver()
    tiny_on_card.need_toolkit("11.2", "8.1")
    site.add_installer("cuda", "11.2")
    site.add_cudnn("8.1.0", "11.2")
    return tiny_on_card


@pytest.fixture
def new_mirror():
    mirrors = []

    def make(tls=None):
        mirrors.append(Mirror(tls))
        return mirrors[-1]

    yield make
    for mirror in mirrors:
        mirror.close()


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture
def tiny(pc, new_mirror):
    return TinyStack(pc, new_mirror())


@pytest.fixture(scope="session")
def display():
    # A reset, after one test's last window, would turn away the next test's first.
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as server:
        yield ":" + server.stdout.readline().decode().strip()
        server.terminate()


@pytest.fixture(scope="session")
def setup_program(authority, tmp_path_factory):
    """Built as a release would be, with a throwaway certificate. The MSI is beside it."""
    folder = tmp_path_factory.mktemp("packages")
    signing = {"GPUREADY_SIGN_PKCS12": str(authority.pkcs12("GPU Ready tests"))}
    with (REPO / "build/packages.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Tests run side by side.
        subprocess.run([REPO / "tools/build", "--windows"], env=os.environ | signing, check=True)
        # Moved, so that nobody takes them for a release.
        for name in ("GPUReady.msi", "GPUReady-Setup.exe"):
            shutil.move(REPO / "build/windows/dist" / name, folder)
    return folder / "GPUReady-Setup.exe"
