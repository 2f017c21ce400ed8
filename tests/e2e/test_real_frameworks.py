"""Real TensorFlow, MXNet and NVIDIA libraries, from a PC that has no Python."""

import json
import re

import pytest

from tests.e2e.first_training import check_bench, check_example
from tests.e2e.nvidia_pc import DRIVER_KEY, RUN_ONCE, VARIABLES, real_stack_flags
from tests.e2e.pc import Expanding
from tests.stand_ins import installers

pytestmark = pytest.mark.windows
TOOLKIT = r"C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v11.2"
STATE = r"C:\Program Files\Common Files\GPUReady"
LONG_PATH = Expanding(
    r"%SystemRoot%\system32;C:\工具 箱\BIN\;;"
    + '"C:\\a b";'
    + ";".join(rf"%ProgramFiles%\软件 {number:03}\some\long\folder" for number in range(155))
)


@pytest.fixture
def pc(new_nvidia_pc, prefix_template):
    return new_nvidia_pc(prefix_template)


@pytest.mark.extended
def test_from_no_driver_to_tensorflow_and_back(pc, site):
    site.add_installer("driver", "591.86")
    site.add_installer("cuda", "11.2")
    site.add_cudnn("8.1.0", "11.2")
    flags = real_stack_flags(pc, site, "tensorflow")
    assert len(LONG_PATH) > 6000
    pc.set_registry({VARIABLES: {"PATH": LONG_PATH, "CUDA_PATH": r"D:\Old CUDA"}})
    (pc.toolkit("11.2") / "include").mkdir(parents=True)
    (pc.toolkit("11.2") / "include/cudnn.h").write_text("left by a guide")

    for _ in range(2):  # Running it again is no restart.
        assert "continues by itself" in pc.launch("install", "--yes", *flags).error(3010)
        assert pc.installer_runs() == [
            rf'driver 591.86 elevated "{STATE}\staging\gpuready-driver.exe" -s -n Display.Driver '
            rf'-noreboot -loglevel:6 -log:"{STATE}\logs\driver"'
        ]
        assert not pc.dir.exists() and not pc.hidden_updates()

    pc.restart()
    command = pc.registry_text(RUN_ONCE, "GPU Ready")
    program, home = re.fullmatch('"(.+)" resume "(.+)"', command).groups()
    assert program == pc.path(pc.home / "continue/gpuready.exe")
    pc.behave("cuda", "pause 0")
    resumed = pc.start("resume", home, "--json", program=program, GPUREADY_HOME="")
    resumed.wait_for(pc.drive / "paused")
    variables, toolkit = pc.registry(VARIABLES), pc.toolkit_contents("11.2")
    pc.behave("cuda", None)
    assert "computes on the CPU, but could not use the NVIDIA card" in resumed.wait().error(4)

    [journal] = pc.journals()
    order = [
        it.get("where") if it.get("what") == "machine" else it["step"]
        for it in journal
        if it["record"] == "begin" or it.get("what") == "machine"
    ]
    assert list(dict.fromkeys(order)) == [
        "driver",
        "cuda",
        "cudnn",
        "cuda-path",
        "visual-cpp",
        "venv",
        "packages",
        "library-folders",
        "pip-settings",
        "hide-updates",
    ]
    libraries = "cublas cufft curand cusolver cusparse npp nvrtc".split()  # noqa: SIM905
    packages = ["nvcc", "cuobjdump", "nvprune", "cupti", "cudart", "nvml_dev"]
    packages += [name + suffix for name in libraries for suffix in ("", "_dev")] + ["nvprof"]
    assert pc.installer_runs()[1] == (
        rf'cuda 11.2 elevated "{STATE}\staging\gpuready-cuda.exe" -s -n '
        rf'{" ".join(it + "_11.2" for it in packages)} -loglevel:6 -log:"{STATE}\logs\cuda"'
    )
    assert pc.registry_text(DRIVER_KEY, "DriverVersion") == "32.0.15.9186"
    assert installers.cudnn_files("8.1.0").items() <= pc.toolkit_contents("11.2").items()
    path = pc.registry_text(VARIABLES, "PATH")
    assert isinstance(path, Expanding) and path == rf"{TOOLKIT}\bin;{TOOLKIT}\libnvvp;{LONG_PATH}"
    assert pc.registry_text(VARIABLES, "CUDA_PATH") == TOOLKIT
    assert pc.hidden_updates() == ["display"] and not pc.registry(RUN_ONCE)
    assert {"tensorflow-2.10.1", "numpy-1.26.4", "protobuf-3.19.6"} <= set(pc.installed())
    assert not (pc.dir / "gpuready-receipt.json").exists()
    check_bench(pc)
    check_example(pc, "tensorflow")

    undone = pc.run("undo", "--yes", "--json").ok()
    assert pc.registry(VARIABLES) == variables and pc.toolkit_contents("11.2") == toolkit
    assert not pc.hidden_updates() and not pc.dir.parent.exists()
    assert "driver stays" in str(undone["kept"]) and "Toolkit stays" in str(undone["kept"])


@pytest.mark.extended
def test_mxnet_computes_on_python_3_7(pc, site):
    result = pc.run(
        "install", "--yes", "--accelerator", "cpu", *real_stack_flags(pc, site, "mxnet")
    ).ok()
    assert (result["verified_on"], result["framework_version"]) == ("cpu", "1.7.0")
    assert result["devices"][0]["checks"] == ["matrix product", "convolution"]
    assert result["devices"][0]["product_microseconds"] > 0
    assert "version = 3.7" in (pc.dir / "pyvenv.cfg").read_text()
    check_bench(pc, has_fp16=False)
    check_example(pc, "mxnet")


@pytest.mark.extended
def test_the_index_s_older_mxnet_is_offered_when_its_host_is_gone(pc, site):
    pc.add_working_driver()
    older = {"mxnet_cu101-1.5.0-py2.py3-none-win_amd64.whl": b"not fetched"}
    flags = real_stack_flags(pc, site, "mxnet", older)
    assert "--stack mxnet==1.5.0 --cuda 10.1" in pc.run("install", "--yes", *flags).error(1)
    assert not pc.installer_runs() and not pc.dir.exists()
    plan = pc.run("plan", *flags[2:], "--stack", "mxnet==1.5.0", "--cuda", "10.1").ok()
    assert plan["framework"]["package"] == "mxnet-cu101"
    assert "Administrator rights are needed" in pc.run(
        "plan", *flags, "--cuda-scope", "environment"
    ).error(3)
    assert json.dumps(pc.run("plan", *flags).ok()["warnings"]).count("15 minutes") == 1
