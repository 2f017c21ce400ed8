"""The real program is killed. Running it again must reach the same state, and undo the first."""

import hashlib
import random
import shutil

import pytest

from tests.e2e.held_run import HeldRun
from tests.e2e.kills import RandomKills, kill_at_new_point, starter, undo
from tests.e2e.own_environments import add_wheels, own_venv, remove_package, site_of
from tests.e2e.pc import wait_until
from tests.e2e.pc_state import assert_same, changeable_state, fetched_state
from tests.stand_ins.counted_link import CountedLink
from tests.stand_ins.tiny_wheels import wheel


def installer_of(tiny, *flags):
    return starter(tiny.pc, "install", "--yes", "--json", *tiny.flags(), *flags)


@pytest.mark.parametrize("seed", [1, 2])
def test_fifty_kills_at_random_moments(pc, tiny, seed):
    campaign = RandomKills(pc, installer_of(tiny), seed)
    while len(campaign.moments) < 50:
        campaign.one_install(kills=25, enough=lambda: len(campaign.moments) >= 50)
    for stage in ("start", "packages"):
        assert any(stage in point for point, _ in campaign.moments)


def test_a_kill_costs_at_most_8_mb_for_each_connection(pc, new_mirror):
    mirror, output = new_mirror(), pc.folder / "large"
    link = CountedLink(mirror, bytes_per_second=20_000_000)
    mirror.files["/large"] = contents = random.Random(1).randbytes(1_000_003) * 200
    sha256 = hashlib.sha256(contents).hexdigest()
    command = ["download", mirror.url + "/large", "--sha256", sha256, "--output", output, "--json"]
    run = pc.start(*command)
    wait_until(lambda: link.sent > 0.75 * len(contents))
    connections = link.connections
    run.kill()
    assert run.wait().code != 0
    pc.run(*command).ok()
    assert output.read_bytes() == contents
    output.unlink()
    # The allowance is well under what starting over would cost.
    assert link.sent - len(contents) <= connections * 8_000_000 < len(contents) / 2


@pytest.mark.linux
@pytest.mark.parametrize("environment", ["venv", "existing"])
def test_a_kill_at_every_record_is_continued_or_undone(pc, tiny, environment):
    if environment == "existing":
        own_venv(pc, dependency="2.5")  # The install replaces it, and undo brings it back.
    install = installer_of(tiny, "--answers", pc.write("a.json", {"environment": environment}))
    starting = changeable_state(pc)
    run = HeldRun(install)
    points = list(run)
    run.finish().ok()
    final = changeable_state(pc) | fetched_state(pc)
    assert len([it for it in points if "saving" not in it]) == len(pc.journals()[0]) >= 10
    undo(pc)

    for point in dict.fromkeys(points):
        run = HeldRun(install)
        run.go_to(point)
        assert run.kill() and not undo(pc)["kept"], point
        assert_same(changeable_state(pc), starting, f"undo at {point}")
        shutil.rmtree(pc.home / "journal")

    shutil.rmtree(pc.home)
    passed = []
    while not (finished := kill_at_new_point(install, passed)):
        pass
    assert finished.ok() and set(points) <= set(passed) and len(pc.journals()) == 1
    assert_same(changeable_state(pc) | fetched_state(pc), final, "a kill at every record")
    assert not undo(pc)["kept"]
    assert_same(changeable_state(pc), starting, "undo")


def test_a_killed_repair_is_finished_by_the_next_and_undone_with_it(pc, tiny):
    own_venv(pc, dependency="2.5")
    repair = starter(pc, "repair", "--yes", "--json", "--env", pc.dir, *tiny.flags()[:2])
    starting = changeable_state(pc)
    repair().wait().ok()
    final = changeable_state(pc)
    undo(pc)

    # uv syncs nothing, so what it would leave halfway is made by hand.
    def before_uv_starts():
        pass

    def with_the_old_package_gone():
        remove_package(pc, "tinydep")

    def with_the_new_one_in_part():
        remove_package(pc, "tinydep")
        add_wheels(pc, wheel("tinydep", "1.5"))
        (site_of(pc) / "tinydep.py").unlink()

    for leave in (before_uv_starts, with_the_old_package_gone, with_the_new_one_in_part):
        run = HeldRun(repair)
        run.go_to("change packages")
        assert run.kill()
        leave()
        (pc.dir / "gpuready-installing.txt").write_text("tinydep\n")
        assert not repair().wait().ok()["remaining"]
        assert_same(changeable_state(pc), final, leave.__name__)
        assert not undo(pc)["kept"]
        assert_same(changeable_state(pc), starting, f"undo, {leave.__name__}")


def test_a_later_change_does_not_hide_what_a_kill_left_half_there(pc, tiny):
    tiny.install().ok()
    final = changeable_state(pc)
    (pc.dir / "gpuready-installing.txt").write_text("tinydep\nnever-unpacked\n")
    (site_of(pc) / "tinydep.py").unlink()

    tiny.official.add_index("/simple", wheel("ipykernel", "8.0"))
    pc.run("editor", "jupyter", pc.dir, "--yes", "--json", *tiny.flags()[:2]).ok()
    assert (pc.dir / "gpuready-installing.txt").read_text() == "tinydep\n"
    undo(pc)
    assert (pc.dir / "gpuready-installing.txt").read_text() == "tinydep\n"
    tiny.install().ok()
    assert_same(changeable_state(pc), final, "installing again")


@pytest.mark.windows
@pytest.mark.extended
def test_a_kill_at_every_record_from_the_driver_on(nvidia_pc, tiny_on_card, site):
    pc, tiny = nvidia_pc, tiny_on_card
    tiny.need_toolkit("11.2", "8.1")
    site.add_installer("cuda", "11.2")
    site.add_cudnn("8.1.0", "11.2")
    install = installer_of(tiny, "--answers", pc.write("a.json", {"hide_driver_updates": True}))
    passed = []
    while not (finished := kill_at_new_point(install, passed)):
        pass
    finished.error(3010 % 256)
    pc.restart()
    pc.add_working_driver()
    while "done cuda" not in passed:
        assert not kill_at_new_point(install, passed)
    # The driver and the toolkit stay after undo. So does nothing that continues after a restart.
    starting = {name: it for name, it in changeable_state(pc).items() if "RunOnce" not in name}
    while not (finished := kill_at_new_point(install, passed)):
        pass
    assert finished.ok()["verified_on"] == "cuda"
    for kind in ("replaced-file", "registry", "update"):
        assert any(it.startswith(f"worker: change {kind}") for it in passed)
    assert [it.split()[0] for it in pc.installer_runs()] == ["driver", "cuda"]
    final = changeable_state(pc)

    undo(pc)
    assert_same(changeable_state(pc), starting, "undo")
    install().wait().ok()
    assert_same(final, changeable_state(pc), "a kill at every record")
