"""The wizard's pages for after the install."""

import json
import re
import shutil

import pytest

from tests.e2e.odd_places import ODD, move_to_odd_places
from tests.e2e.own_environments import add_wheels
from tests.e2e.pc import RTX_3060, wait_until
from tests.e2e.wizard_steps import SIZED, TO_REVIEW
from tests.stand_ins.tiny_wheels import STACK_FOLDER, framework, wheel

BACK = ["click", "back"]
TO_ENVIRONMENT = [["click", "environments"], ["click", "environment"]]


def done(text):
    return [["await", "back", text], ["read", "back"], BACK]


@pytest.fixture
def pc(request, pc, display):
    if pc.windows:  # One of its own, since Wine must start again to see the display.
        pc = request.getfixturevalue("nvidia_pc")
        pc.attach(display)
    pc.variables |= {"DISPLAY": display, "STAND_IN_NVML": RTX_3060}
    return pc


def test_from_the_last_page_to_editors_and_the_speed(pc, tiny):
    move_to_odd_places(pc)
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/simple", wheel("ipykernel", "8.0"))
    shutil.copy(STACK_FOLDER / "bench.py", pc.folder)
    project = pc.folder / "project"
    project.mkdir()

    script = [*TO_REVIEW, SIZED, ["click", "start"], ["click", "what-next"], ["read", "speed"]]
    script += [["click", "speed"], *done("GFLOPS in FP32")]
    script += [["click", "editors"], ["read", "jupyter"], ["click", "jupyter"], *done("the kernel")]
    script += [["pick", "vscode", project], *done("now names")]
    script += [["click", "pycharm"], *done("Select existing")]
    script += [["click", "terminal"], *done("opens a terminal with")]
    chosen, speed, *_, pycharm, _ = pc.use_wizard(script, *tiny.flags())
    assert "Tiny 2.0.0 (cu126)" in chosen and "Verified on the NVIDIA GeForce RTX 3060" in chosen
    assert "RTX 3060: 8000 GFLOPS in FP32" in speed and "80.0 times as fast" in speed
    settings = json.loads((project / ".vscode/settings.json").read_text())
    assert settings["python.defaultInterpreterPath"] == pc.path(pc.python())
    assert "ipykernel-8.0" in pc.installed() and pc.path(pc.python()) in pycharm

    removed = pc.run("env", "remove", pc.dir, "--yes", "--json").ok()
    assert [it.split('"')[0] for it in removed["also_removed"]] == [
        "Removed the Jupyter kernel ",
        "Removed the shortcut ",
    ]
    assert not removed["kept_files"] and not pc.dir.exists()


@pytest.fixture
def installed(pc, tiny):
    move_to_odd_places(pc)
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.install().ok()
    return lambda *script, **variables: pc.use_wizard(script, *tiny.flags()[:2], **variables)


@pytest.mark.linux
def test_a_first_model_draws_its_loss_and_the_users_edits_are_what_runs(pc, installed):
    (pc.folder / "example.py").write_text(
        "for n, loss in enumerate([0.9, 0.5, 0.25], 1): print(f'epoch {n}: loss {loss}')"
    )
    train = [*TO_ENVIRONMENT, ["click", "example"]]
    [fell] = installed(*train, ["await", "back", "fell from 0.9 to 0.25"], ["read", "back"])
    script = pc.folder / "Documents/GPU Ready" / ODD / "tiny_example.py"
    assert "Loss after pass 3: 0.25" in fell and str(script) in fell

    script.write_text(script.read_text().replace("0.25", "float('nan')"))
    installed(*train, ["await", "back", "did not fall"])
    script.write_text("raise RuntimeError('CUDA out of memory. Tried to allocate 2.00 GiB')")
    [failed] = installed(*train, ["read", "retry"])
    assert "not have enough free memory" in failed and "2.00 GiB" in script.read_text()


@pytest.mark.linux
def test_an_environment_is_listed_extended_exported_and_removed(pc, installed):
    (pc.dir / "notes.txt").write_text("mine")
    listed, refused, added, exported, removed, _, freed = installed(
        ["click", "environments"],
        ["await", "environment", " MB"],
        ["read", "environment"],
        ["click", "environment"],
        ["click", "add-package"],
        ["paste", "packages", "extra!"],
        ["click", "start"],
        ["read", "error"],
        ["type", "packages", 'pip install "extra>=1"'],  # Its Enter is enough.
        *done("Added"),
        ["pick", "export", pc.folder],
        *done("Saved in"),
        ["click", "remove"],
        ["click", "start"],
        *done("Removed the environment"),
        ["click", "free-space"],
        ["read", "start"],
        ["click", "start"],
        *done("has been freed"),
    )
    assert re.search(r"\nTiny 2.0.0 \(cu126\) .* MB\nVerified on the .*RTX 3060", listed)
    assert "is not a package" in refused and "Added: extra 1.0" in added
    assert "extra==1.0" in (pc.folder / f"{ODD}-export/requirements.txt").read_text()
    assert str(pc.folder / f"{ODD}-export") in exported and "notes.txt" in removed
    assert [it.name for it in pc.dir.iterdir()] == ["notes.txt"]
    assert "MB" in freed and not list(pc.home.glob("cache/sha256/*"))


@pytest.mark.linux
@pytest.mark.parametrize("dropped", ["", "gpuready-lock (1).json"])
def test_a_dropped_export_gives_the_same_packages(pc, tiny, installed, dropped):
    export, packages = pc.folder / "export", pc.installed()
    pc.run("env", "export", pc.dir, "--output", export, "--json", *tiny.flags()[:2]).ok()
    pc.run("env", "remove", pc.dir, "--yes", "--json").ok()
    tiny.official.add_index("/simple", wheel("tinydep", "1.9"))
    (export / "requirements.txt").unlink()
    if dropped:
        (export / "gpuready-lock.json").rename(export / dropped)
    drop = [["drop", "project", export / dropped], ["await", "result", "This is an export"]]
    script = [["click", "set-up"], *drop, ["click", "stack-tiny"], ["read", "next"], *drop]
    script += [["click", "recommended"], SIZED, ["click", "start"], ["read", "finish"]]
    left, _ = pc.use_wizard(script, *tiny.flags())
    assert str(export) not in left and pc.installed() == packages


@pytest.mark.linux
@pytest.mark.parametrize("editor", ["code", "pycharm"])
def test_an_editor_that_is_installed_opens_on_the_work_folder(pc, installed, editor):
    (pc.folder / "bin" / editor).write_text('#!/bin/sh\necho "$1" >~/new && mv ~/new ~/opened\n')
    (pc.folder / "bin" / editor).chmod(0o755)
    folder = pc.folder / "Documents/GPU Ready" / ODD
    folder.mkdir(parents=True)
    choose = ["pick", "vscode", folder] if editor == "code" else ["click", "pycharm"]
    installed(*TO_ENVIRONMENT, ["click", "editors"], choose, ["await", "path", "is opening"])
    wait_until((pc.folder / "opened").exists)
    assert (pc.folder / "opened").read_text() == f"{folder}\n"


@pytest.mark.linux
def test_a_broken_environment_says_so_and_leads_to_its_repair(pc, installed):
    add_wheels(pc, wheel("tinydep", "2.5"))
    script = [*TO_ENVIRONMENT, ["read", "repair"], ["click", "repair"], ["click", "start"]]
    broken, repaired = installed(*script, ["read", "finish"])
    assert "Needs repair" in broken and "Fixed" in repaired and "tinydep-1.5" in pc.installed()


@pytest.mark.linux
def test_the_cards_chart_follows_its_readings_and_yolo_gets_advice(pc, installed):
    shutil.copy(STACK_FOLDER / "bench.py", pc.folder)
    shutil.copy(STACK_FOLDER / "advise.py", pc.folder)
    advise = [*TO_ENVIRONMENT, ["click", "advice"], ["read", "path"]]
    [measured] = installed(*advise, TINYFW_FREE_MIB="11000")
    assert "Start with a batch of 32" in measured and "batch=32" in measured
    [estimated] = installed(*advise, TINYFW_FREE_MIB="no number")
    assert "could not be measured" in estimated and "Show the details" in estimated

    # The first line is used up as the wizard looks at the PC.
    lines = ["load=0", "load=5 used=512", "load=97 used=6144 job=python", "mismatch"]
    (pc.folder / "readings").write_text("\n".join(lines) + "\n")
    script = [["click", "environments"], ["click", "watch"], ["await", "back", "Load: 97%"]]
    script += [["read", "back"], ["read", "alerts"]]
    busy, lost = installed(*script, STAND_IN_NVML_READINGS=str(pc.folder / "readings"))
    assert "Memory: 6.0 GiB of 12.0 GiB" in busy and "python (4242)" in busy and "driver" in lost


@pytest.mark.linux
def test_uninstalling_says_what_stays_and_frees_the_cache_only_if_asked(pc, tiny):
    tiny.install("--accelerator", "cpu").ok()
    [page] = pc.use_wizard([["read", "uninstall"], ["click", "uninstall"]], "uninstalling")
    assert all(pc.path(it) in page for it in (pc.dir, pc.home / "tools", pc.home))
    assert "MB of downloads that no environment needs" in page
    assert list(pc.home.glob("cache/wheels/*"))
    freeing = [["click", "free-cache"], ["click", "uninstall"], ["await-close"]]
    pc.use_wizard(freeing, "uninstalling")
    assert not list(pc.home.glob("cache/sha256/*")) and not list(pc.home.glob("cache/wheels"))
    pc.run("verify", pc.dir, "--json").ok()
