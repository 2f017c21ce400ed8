"""The scripts and the workflow that are meant for real Windows and the real internet."""

import json
import re
import subprocess
import sys

import pytest

from tests.e2e import real_inputs
from tests.e2e.pc import REPO
from tests.e2e.tiny_stack import TinyStack


def accept(pc, tiny, *flags, rights="limited"):
    """The exit code, and each check's verdict."""
    report = pc.folder / "report.txt"
    own = ["--stack", "tiny", "--folder", pc.folder / "try", "--report", report, *flags]
    finished = pc.launch(
        *(REPO / "tools/acceptance.py", *own, "--", *tiny.flags()[:2]),
        program=pc.drive / "Python312/python.exe",
        rights=rights,
    )
    assert report.exists(), finished.errors
    text = report.read_text()
    verdicts = re.findall(r"^(passed|FAILED|not run): (.*) \(\d+ s\)$", text, re.MULTILINE)
    return finished.code, {name: verdict for verdict, name in verdicts}, text


@pytest.mark.windows
@pytest.mark.extended
def test_the_acceptance_script_passes_what_it_can_try_and_names_the_rest(
    nvidia_pc, new_mirror, setup_program
):
    pc = nvidia_pc
    pc.remove_card()
    tiny = TinyStack(pc, new_mirror())
    flags = ["--setup", setup_program, "--change-this-pc"]
    code, verdicts, text = accept(pc, tiny, *flags, rights="elevated")
    assert code == 0, text
    assert [name for name, verdict in verdicts.items() if verdict != "passed"] == [
        "tiny: the card is as fast as its class",
        "tiny: the example trains",
        "detect agrees with nvidia-smi",
        "watch reads the card",
        "NVIDIA's platform controller is healthy",
        "A broken DLL opens no box",
        "A library in use stops a removal whole",
    ], text


@pytest.mark.windows
def test_the_acceptance_script_reports_a_failure_and_goes_on(pc, tiny):
    tiny.official.faults["/"] = 403
    code, verdicts, text = accept(pc, tiny, "--program", pc.build / "bin/gpuready.exe")
    assert code == 1 and "answered 403" in text
    assert (verdicts["detect"], verdicts["tiny: installs and computes"]) == ("passed", "FAILED")
    assert verdicts["A setting is applied and undone"] == "not run"


def check_addresses(*flags):
    command = [sys.executable, REPO / "tools/check_addresses.py", *flags]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.linux
def test_the_address_check_names_each_that_is_gone_or_has_another_size(tmp_path, new_mirror):
    site = new_mirror()
    site.files |= {"/a/right": b"12345", "/a/grown": b"123456", "/a/page": b"", "/simple/pip/": b""}
    site.files["/copy/right"] = b"12345"
    site.faults["/a/page"] = "page"
    rows = [{"url": f"{site.url}/a/{it}", "size": 5} for it in ("right", "grown", "page", "gone")]
    copies = [{"origin": f"{site.url}/a/r", "url": f"{site.url}/copy/r"}]
    mirrors = [{"id": "m", "index": f"{site.url}/simple", "files": copies}]
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog/a.json").write_text(json.dumps({"downloads": rows, "mirrors": mirrors}))

    checked = check_addresses("--resources", tmp_path)
    assert checked.returncode == 1 and "3 of 6 addresses are right" in checked.stdout
    assert re.findall(r"/a/(\w+): ", checked.stdout) == ["grown", "page", "gone"]
    assert not site.downloads()


@pytest.mark.linux
def test_the_address_check_knows_every_catalogued_file_and_source_of_wheels():
    listed = check_addresses("--list").stdout.splitlines()
    for name in ("downloads", "nvidia_downloads"):
        rows = json.loads((REPO / f"resources/catalog/{name}.json").read_text())[name]
        assert {it["url"] for it in rows if "url" in it} <= set(listed)
    for catalog in REPO.glob("resources/stacks/*/catalog.json"):
        for mirror in json.loads(catalog.read_text()).get("mirrors", []):
            for source in mirror["wheels"]:
                assert any(it.startswith(source["url"].split("{")[0]) for it in listed), source


@pytest.mark.linux
def test_actionlint_accepts_the_workflow():
    workflows = list(REPO.glob(".github/workflows/*.yml"))
    linted = subprocess.run([real_inputs.actionlint(), *workflows], capture_output=True, text=True)
    assert workflows and linted.returncode == 0, linted.stdout + linted.stderr
