"""Installing a project's requirements, and into an environment that the user has."""

import pytest

from tests.e2e.own_environments import in_python, make_conda_environment, make_venv, pip_install
from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import framework, source_archive

EXISTING = ["--environment", "existing"]
NEWER = [*EXISTING, "--stack", "tiny==2.0"]


def contents_of(folder):
    files = [it for it in folder.rglob("*") if it.is_file() and it.suffix != ".pyc"]
    return {it: it.read_bytes() for it in files}


def test_an_own_venv_is_previewed_changed_and_put_back_without_the_network(pc, tiny):
    make_venv(pc)
    tiny.official.add_index("/simple", framework("1.0.0"))
    pip_install(pc, tiny.index, "tinyfw==1.0.0", "tinydep==2.5")
    before = contents_of(pc.dir)
    assert "existing" in tiny.install().error(2)

    preview = tiny.install(*NEWER, "--dry-run").ok()
    change = {"name": "tinydep", "from": "2.5", "to": "1.5", "needed_by": []}
    assert change in preview["package_changes"]
    assert preview["disk_bytes"] > preview["download_bytes"] > 0
    assert contents_of(pc.dir) == before and not pc.journals()

    assert tiny.install(*NEWER).ok()["framework_version"] == "2.0.0"
    tiny.official.faults[""] = 404
    assert "tinydep==2.5" in str(pc.run("undo", "--yes", "--json").ok()["restored"])
    assert contents_of(pc.dir) == before and not list(pc.home.glob("backup/*"))


@pytest.mark.linux
def test_undo_leaves_packages_that_were_changed_since(pc, tiny):
    make_venv(pc)
    tiny.official.add_index("/simple", framework("1.0.0") | framework("1.5.0"))
    pip_install(pc, tiny.index, "tinyfw==1.0.0", "tinydep==2.5")
    tiny.install(*NEWER).ok()
    (pc.dir / "pip.conf").unlink()
    pip_install(pc, tiny.index, "tinyfw==1.5.0")
    assert "tinyfw has been changed since" in str(pc.run("undo", "--yes", "--json").ok()["kept"])
    assert {"tinyfw-1.5.0", "tinydep-1.5"} <= set(pc.installed())


@pytest.mark.linux
def test_condas_packages_change_only_through_conda_and_come_back(pc, tiny):
    owned_by_conda = make_conda_environment(pc, "tinyfw", "tinydep=2.5")
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    result = tiny.install(*EXISTING, STAND_IN_NVML=RTX_3060).ok()
    assert result["verified_on"] == "cuda" and owned_by_conda() == {"tinydep": "1.5"}

    pc.run("undo", "--yes", "--json").ok()
    assert owned_by_conda() == {"tinydep": "2.5", "tinyfw": "2.0.0"}
    assert in_python(pc, "-c", "import tinyfw").errors.endswith("against tinydep 1\n")
    (pc.dir / "condabin").mkdir()
    assert "conda's base" in tiny.install(*EXISTING).error(2)


@pytest.mark.linux
def test_source_only_requirements_are_named_before_downloading(pc, tiny):
    tiny.official.add_index("/simple", source_archive("handmade", "1.0"))
    (pc.folder / "r.txt").write_text("tinyfw\nhandmade\n")
    flags = ["--requirements", pc.folder / "r.txt"]
    steps = tiny.install(*flags, "--dry-run").ok()["steps"]
    assert ["handmade" in it["title"] for it in steps if it["kind"] == "build"] == [True]
    assert not pc.dir.exists() and not list(pc.home.glob("cache/sha256/*/tiny*"))
    tiny.install(*flags).ok()
    assert "handmade-1.0" in pc.installed()
