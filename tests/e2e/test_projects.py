"""Installing a project: each format of file, and each form of line."""

import json
import shutil
import subprocess

import pytest

from tests.e2e import real_inputs
from tests.e2e.own_environments import asking_for, in_python, project_with, remove_package, site_of
from tests.stand_ins.mirror import sha256_of
from tests.stand_ins.tiny_wheels import packed_source, wheel

POETRY = """
[tool.poetry]
package-mode = false
[tool.poetry.dependencies]
python = "^3.10"
tinyfw = {version = "^2", markers = "python_version >= '3.10'"}
extra = "^1"
"""
SETUP_PY = """
from setuptools import setup
needs = ["tinyfw"]
setup(name="mine", version="1.0", py_modules=["mine"], install_requires=needs + ["extra<2"])
"""
FORMATS = {
    "requirements": {
        "requirements.txt": "-r a/b.txt\n-c c.txt",
        "a/b.txt": "extra",
        "c.txt": "extra<2",
    },
    "pyproject": {"pyproject.toml": '[project]\nname="a"\ndependencies=["tinyfw", "extra<2"]'},
    "poetry": {"pyproject.toml": POETRY},
    "conda": {"environment.yml": "dependencies:\n- libgcc\n- extra=1\n- pip:\n  - tinyfw"},
    "setup-py": {"setup.py": SETUP_PY, "mine.py": ""},
    "setup-cfg": {"setup.cfg": "[options]\ninstall_requires =\n  tinyfw\n  extra<2"},
    "readme": {"README.md": "## Install\n```\npip install tinyfw 'extra<2'\n```"},
}
# It leaves a file behind if it is ever run.
TELLING_SETUP = """
import os, pathlib
pathlib.Path(os.environ["RAN"]).touch()
from setuptools import setup
setup(name=%r, version="1.0", install_requires=["extra"])
"""


@pytest.fixture
def index(tiny):
    tiny.official.add_index("/simple", wheel("extra", "2.0") | real_inputs.build_tool_wheels())
    return tiny.official


def origin_of(pc, module):
    return in_python(pc, "-c", f"import {module}; print({module}.origin)").output.strip()


@pytest.mark.linux
@pytest.mark.parametrize("files", FORMATS.values(), ids=FORMATS)
def test_each_format_of_file_is_installed(pc, tiny, index, files):
    result = tiny.install(*project_with(pc, files)).ok()
    assert {"tinyfw-2.0.0", "extra-1.0"} <= set(pc.installed())
    assert "extra" in {it["module"] for it in result["imports"] if it["ok"]}
    assert not tiny.install(*project_with(pc, {})).ok()["changed"]
    remove_package(pc, "extra")
    pc.run("repair", "--env", pc.dir, "--yes", "--json", *tiny.flags()[:2]).ok()
    assert "extra-1.0" in pc.installed()


def test_a_zip_is_installed_with_its_own_package(pc, tiny, index):
    [_, folder] = project_with(pc, FORMATS["setup-py"] | {"train.py": "import mine, extra"})
    archive = shutil.make_archive(pc.folder / "课程", "zip", folder.parent, folder.name)
    shutil.rmtree(folder)
    tiny.install("--project", pc.folder / archive).ok()
    assert {"mine-1.0", "extra-1.0"} <= set(pc.installed())
    pc.run("cache", "clean", "--yes", "--json").ok()
    assert in_python(pc, "-c", "import mine").code == 0


@pytest.mark.linux
def test_a_zips_constraints_also_hold_for_a_package_that_is_added_later(pc, tiny, index):
    index.add_index("/simple", wheel("lib", "1.0") | wheel("lib", "2.0"))
    files = {"requirements.txt": "-c limits.txt\ntinyfw", "limits.txt": "lib<2"}
    [_, folder] = project_with(pc, files)
    archive = shutil.make_archive(pc.folder / "课程", "zip", folder.parent, folder.name)
    tiny.install("--project", pc.folder / archive).ok()
    pc.run("env", "add", pc.dir, "lib", "--yes", "--json", *tiny.flags()[:2]).ok()
    assert "lib-1.0" in pc.installed()


@pytest.mark.linux
def test_a_projects_packages_change_only_if_no_version_of_an_added_one_fits(pc, tiny, index):
    index.add_index("/simple", wheel("lib", "1.0"))
    flags = project_with(pc, {"requirements.txt": "tinyfw\nlib"})
    tiny.install(*flags).ok()
    index.add_index("/simple", wheel("lib", "2.0"))
    for version in ("1.0", "2.0"):
        index.add_index("/simple", wheel("plots", version, requires=[f"lib>={version}"]))

    def add(line):
        pc.run("env", "add", pc.dir, line, "--yes", "--json", *tiny.flags()[:2]).ok()
        return set(pc.installed())

    assert {"plots-1.0", "lib-1.0"} <= add("plots")
    assert {"plots-1.0", "lib-1.0"} <= add("plots")
    assert "lib==1.0" not in (pc.dir / "gpuready-constraints.txt").read_text()
    assert {"plots-2.0", "lib-2.0"} <= add("plots>=2")


@pytest.mark.linux
def test_an_address_gives_that_very_file_also_in_place_of_the_indexs(pc, tiny, index):
    index.add_index("/simple", wheel("lib", "1.0", code=b"origin = 'index'"))
    [(name, contents)] = wheel("lib", "1.0", code=b"origin = 'address'").items()
    index.files[f"/own/{name}"] = contents
    tiny.install(*asking_for(pc, "tinyfw", "lib")).ok()
    tiny.install(*asking_for(pc, "tinyfw", f"lib @ {index.url}/own/{name}")).ok()
    assert origin_of(pc, "lib") == "address"
    for damage in ((site_of(pc) / "lib.py").unlink, lambda: remove_package(pc, "lib")):
        damage()
        shutil.rmtree(pc.home / "cache")
        pc.run("repair", "--env", pc.dir, "--yes", "--json", *tiny.flags()[:2]).ok()
        assert origin_of(pc, "lib") == "address"


@pytest.mark.linux
def test_a_tag_and_a_hash_are_kept_to(pc, tiny, index):
    plain, tagged = wheel("lib", "1.0+cpu"), wheel("lib", "1.0+cu118")
    index.add_index("/simple", plain | tagged)
    [plain_hash], [tagged_hash] = (map(sha256_of, it.values()) for it in (plain, tagged))
    refused = tiny.install(*asking_for(pc, f"lib==1.0+cpu --hash=sha256:{tagged_hash}"))
    assert refused.error(3).startswith("hash-mismatch") and not pc.dir.exists()
    tiny.install(*asking_for(pc, f"lib==1.0+cpu --hash=sha256:{plain_hash}")).ok()
    assert "lib-1.0+cpu" in pc.installed()


@pytest.mark.linux
def test_a_git_line_gets_the_commit_of_the_projects_day(pc, tiny, index):
    index.date_pages("2020-01-01")
    [_, repository] = project_with(pc, {"setup.py": SETUP_PY}, "repository")
    subprocess.run(["git", "init", "--quiet"], cwd=repository, check=True)
    for year in ("2024", "2026"):
        (repository / "mine.py").write_text(f"origin = {year}")
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for command in (["add", "."], [*who, "commit", "--quiet", "--message", year]):
            when = {"GIT_COMMITTER_DATE": f"{year}-01-01T00:00:00Z"}
            subprocess.run(["git", *command], cwd=repository, env=pc.variables | when, check=True)
    tiny.install(*asking_for(pc, f"git+{repository.as_uri()}"), "--as-of", "2025-01-01").ok()
    assert origin_of(pc, "mine") == "2024" and "extra-1.0" in pc.installed()


def test_a_catalogued_git_host_needs_no_git(pc, tiny, index):
    files = {"setup.py": SETUP_PY, "mine.py": "origin = 'archive'"}
    [index.files["/lab/mine/archive/v1.tar.gz"]] = packed_source("mine", "v1", files).values()
    archive = index.url + "/{repository}/archive/{ref}.tar.gz"
    host = {"id": "github", "url": index.url + "/", "archive": archive}
    tiny.more_catalog["git_hosts"] = [host]
    tiny.install(*asking_for(pc, f"git+{index.url}/lab/mine.git@v1")).ok()
    assert origin_of(pc, "mine") == "archive"


@pytest.mark.linux
def test_none_of_the_code_runs_before_the_user_agrees(pc, tiny, index):
    info = {"PKG-INFO": "Metadata-Version: 1.1\nName: old\nVersion: 1.0\n"}
    index.add_index(
        "/simple", packed_source("old", "1.0", info | {"setup.py": TELLING_SETUP % "old"})
    )
    files = {"requirements.txt": "tinyfw\nold\n./part", "part/setup.py": TELLING_SETUP % "part"}
    flags = project_with(pc, files | {"setup.py": TELLING_SETUP % "mine", "mine/__init__.py": ""})
    pc.variables["RAN"] = str(pc.folder / "ran")
    forms = {it["name"]: it["form"] for it in tiny.resolve(*flags).ok()["packages"]}
    assert {"old": "source", "part": "path", "extra": "wheel"}.items() <= forms.items()
    tiny.install(*flags, "--dry-run").ok()
    assert not (pc.folder / "ran").exists()
    tiny.install(*flags).ok()
    assert (pc.folder / "ran").exists()


@pytest.mark.linux
def test_a_projects_own_index_is_asked_only_with_consent(pc, tiny, index, new_mirror):
    own = new_mirror()
    address = own.add_index("/simple", wheel("extra", "9.0"))
    flags = asking_for(pc, f"--extra-index-url {address}", "tinyfw", "extra")
    refused = tiny.install(*flags)
    assert refused.error(2).startswith("project-index")
    assert "--project-index" in refused.error(2)

    results = ["--result-dir", pc.folder / "results"]
    ignored = tiny.install(*flags, "--project-index", "ignore", *results).ok()
    assert [it["what"] for it in ignored["left_out"]] == [address] and not own.requests
    [result] = (pc.folder / "results").glob("*.json")
    assert address in str(json.loads(result.read_text())["left_out"])
    assert address in pc.run("fleet", pc.folder / "results", "--json").output

    pc.dir = pc.folder / "second"
    tiny.install(*flags, "--project-index", "use").ok()
    assert "extra-9.0" in pc.installed()


@pytest.mark.linux
def test_a_bundle_holds_a_projects_packages(pc, tiny, index):
    flags = project_with(pc, FORMATS["conda"])
    bundle = pc.folder / "bundle"
    machine = pc.write("pc.json", pc.run("detect", "--json").ok())
    pc.run(
        "bundle", "create", bundle, "--json", "--machine", machine, *tiny.flags()[:2], *flags
    ).ok()
    shutil.rmtree(pc.home)
    index.files.clear()
    tiny.install(*flags, "--bundle", bundle).ok()
    assert "extra-1.0" in pc.installed()
