"""Building source packages, under the tiny stack."""

import json

import pytest

from tests.e2e import real_inputs
from tests.e2e.own_environments import asking_for, in_python, site_of
from tests.stand_ins import installers
from tests.stand_ins.mirror import sha256_of
from tests.stand_ins.tiny_wheels import packed_source, wheel

C_MODULE = """
#include <Python.h>
static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "fast", "%s"};
PyMODINIT_FUNC PyInit_fast(void) { return PyModule_Create(&module); }
"""
C_SETUP = """
from setuptools import Extension, setup
setup(name="mine", version="1.0", py_modules=["mine"], ext_modules=[Extension("fast", ["fast.c"])])
"""
# Only running it tells what it requires, and it needs the framework for that.
OLD_SETUP = """
import os, tinyfw
from distutils.core import setup
with open(os.environ["BUILD_COUNT"], "a") as count:
    count.write("x")
setup(name="old", version="1.0", py_modules=["old"], install_requires=["artxe"[::-1]])
"""
# It stands in for a compiler: it writes down the variables that it was given.
CUDA_BACKEND = """
import json, os, pathlib
def build_wheel(to, *_, **__):
    pathlib.Path("C:/build.json").write_text(json.dumps(dict(os.environ)))
    pathlib.Path(to, %(file)r).write_bytes(%(contents)r)
    return %(file)r
"""


@pytest.fixture
def builder(tiny):
    tiny.official.add_index("/simple", real_inputs.build_tool_wheels())
    return tiny


def add_source(tiny, name, files):
    info = {"PKG-INFO": f"Metadata-Version: 1.1\nName: {name}\nVersion: 1.0\n"}
    tiny.official.add_index("/simple", packed_source(name, "1.0", info | files))


def printed(pc, code):
    finished = in_python(pc, "-B", "-c", code)
    assert finished.code == 0, finished.errors
    return finished.output.strip()


@pytest.mark.linux
def test_an_old_source_archive_is_built_once_repaired_and_undone(pc, builder):
    add_source(builder, "old", {"setup.py": OLD_SETUP, "old.py": "import extra"})
    count = pc.folder / "count"
    pc.variables["BUILD_COUNT"] = str(count)
    flags = asking_for(pc, "tinyfw", "old")
    builder.install(*flags, "--dry-run").ok()
    assert not count.exists()

    builder.install(*flags).ok()
    assert {"old-1.0", "extra-1.0"} <= set(pc.installed())
    assert not [it for it in pc.installed() if it.startswith(("setuptools", "wheel"))]
    assert not builder.install(*flags).ok()["changed"]
    runs = count.read_text()
    pc.run("undo", "--yes", "--json").ok()
    assert not pc.dir.exists()

    builder.install(*flags).ok()
    builder.official.add_index("/simple", wheel("old", "1.0", code=b"raise SystemExit(1)"))
    (site_of(pc) / "old.py").unlink()
    catalog = builder.flags()[:2]
    checked = pc.run("check", "--json", *builder.flags(), *flags)
    assert checked.code != 0 and "old" in checked.output.replace("folder", "")
    pc.run("repair", "--env", pc.dir, "--yes", "--json", *catalog).ok()
    assert printed(pc, "import old; print(old.extra.__name__)") == "extra"
    assert count.read_text() == runs


@pytest.mark.linux
def test_an_editable_folder_is_compiled_again_only_when_its_c_code_changes(pc, builder):
    folder = pc.folder / "my 项目"
    folder.mkdir()
    for name, text in {"setup.py": C_SETUP, "fast.c": C_MODULE % "one", "mine.py": ""}.items():
        (folder / name).write_text(text)
    flags = asking_for(pc, "tinyfw", f"-e {folder.as_uri()}")
    builder.install(*flags).ok()
    assert printed(pc, "import fast; print(fast.__doc__)") == "one"
    assert not (folder / "build").exists()

    (folder / "mine.py").write_text("print('edited')")
    assert printed(pc, "import mine") == "edited"
    assert not builder.install(*flags).ok()["changed"]
    (folder / "fast.c").write_text(C_MODULE % "second")
    assert builder.install(*flags).ok()["changed"]
    assert printed(pc, "import fast; print(fast.__doc__)") == "second"

    origin = json.loads((site_of(pc) / "mine-1.0.dist-info/direct_url.json").read_text())
    assert origin == {"url": folder.as_uri(), "dir_info": {"editable": True}}


@pytest.mark.linux
def test_a_failed_build_names_its_cause_also_under_pip(pc, builder):
    del builder.official.files["/simple/uv/"]
    builder.downloads = [{"id": "uv-0.12.5-linux", "remove": True}]
    add_source(builder, "mine", {"setup.py": C_SETUP, "fast.c": "#include <absent.h>"})
    failed = builder.install(*asking_for(pc, "tinyfw", "mine"))
    assert failed.error(1).startswith("build-failed")
    assert "The header file absent.h is missing" in failed.output
    assert "connection" not in failed.output
    assert "absent.h" in (pc.home / "logs/builds/mine.log").read_text()


@pytest.mark.windows
def test_the_build_tools_are_installed_with_a_toolset_that_nvcc_accepts(tiny_on_card, site):
    tiny, pc = tiny_on_card, tiny_on_card.pc
    pc.add_working_driver()
    tiny.stack["releases"][0]["builds"][0]["cuda"] = "11.8"
    nvcc = installers.zipped({"cuda_nvcc-archive/bin/nvcc.exe": b"nvcc"})
    archive = {"path": "nvcc.zip", "sha256": sha256_of(nvcc)}
    site.mirror.files["/nvcc.zip"] = nvcc
    tiny.more_catalog["compilers"] = {
        "build_tools": {"url": site.mirror.url + "/vs_BuildTools.exe"},
        "archives_url": site.mirror.url + "/",
        "nvcc": [{"id": "11.8", "archives": [archive], "library_archives": []}],
    }
    [(file, contents)] = wheel("ops", "1.0").items()
    source = {
        "pyproject.toml": '[build-system]\nrequires=[]\nbuild-backend="make"\nbackend-path=["."]',
        "make.py": CUDA_BACKEND % {"file": file, "contents": contents},
        "setup.py": 'setup(name="ops", ext_modules=[CUDAExtension("ops", ["ops.cu"])])',
        "ops.cu": "",
    }
    add_source(tiny, "ops", source)
    flags = asking_for(pc, "tinyfw", "ops")

    def publish_installer(publisher):
        program = installers.installer("build-tools", "17", site.authority, publisher)
        site.mirror.files["/vs_BuildTools.exe"] = program

    assert tiny.install(*flags, "--silent").error(2).startswith("licenses-not-accepted")
    publish_installer(installers.NVIDIA)
    assert tiny.install(*flags).error(1).startswith("bad-signature")
    assert not pc.installer_runs() and not pc.dir.exists()

    publish_installer(installers.MICROSOFT)
    assert "they need 2.3 GB" in str(tiny.install(*flags).ok()["warnings"])
    [run] = pc.installer_runs()
    assert " elevated " in run and "--quiet --wait --norestart" in run and "Tools.142" in run
    variables = json.loads((pc.drive / "build.json").read_text())
    assert variables["VCTOOLSINSTALLDIR"].endswith("14.29.30133")
    assert (variables["DISTUTILS_USE_SDK"], variables["TORCH_CUDA_ARCH_LIST"]) == ("1", "7.5")
    assert "nvcc-11.8" in variables["CUDA_HOME"] and "ops-1.0" in pc.installed()
    assert "Build Tools stay" in str(pc.run("undo", "--yes", "--json").ok()["kept"])
