import json

import pytest

from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import STACK_FOLDER, framework, wheel


@pytest.fixture
def china(tiny, new_mirror):
    """A second mirror with the whole package index, for a PC with a card."""
    tiny.pc.variables["STAND_IN_NVML"] = RTX_3060
    mirror = new_mirror()
    mirror.add_index("/simple", tiny.packages() | framework("2.0.0"))
    return mirror


def test_with_the_origin_down_the_newest_mirrored_build_is_taken(pc, tiny, china):
    tiny.official.close()
    china.add_folder("/whl/cu126", framework("1.0.0+cu126"))
    tiny.add_mirror("china", china, "flat")
    assert "no-source" in tiny.install("--stack", "tiny==2.0").error(1)

    result = tiny.install().ok()
    assert (result["verified_on"], result["framework_version"]) == ("cuda", "1.0.0+cu126")
    assert "in place of 2.0.0" in str(result["warnings"]) and "No published hash" in str(
        result["warnings"]
    )
    locked = json.loads((pc.dir / "gpuready-receipt.json").read_text())["lock"][0]
    assert len(locked["sha256"]) == 64 and not locked["hash_published"]
    assert not tiny.install().ok()["changed"]


@pytest.mark.parametrize("fault", [403, 404, "page", "corrupt"])
def test_a_named_mirror_that_fails_is_not_the_last_word(tiny, china, fault):
    for mirror in (tiny.official, china):
        mirror.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.add_mirror("china", china)
    china.faults[r"\.whl$"] = fault
    assert tiny.install("--mirror", "china").ok()["verified_on"] == "cuda"
    assert any("/tinyfw-" in path for path, _ in china.requests)
    assert {"tinyfw", "tinydep", "uv"} <= {name.split("-")[0] for name in tiny.official.downloads()}


def test_a_mirror_whose_pages_link_to_the_blocked_origin_still_serves(tiny, china):
    tiny.official.close()
    china.add_index("/whl/cu126", framework("2.0.0+cu126"), links_to=tiny.official.url)
    tiny.add_mirror("china", china)
    assert tiny.install().ok()["framework_version"] == "2.0.0+cu126"


def test_a_refused_page_is_not_taken_for_a_ban_but_a_ban_is_named(tiny):
    tiny.official.faults["/"] = 403
    assert "answered 403" in tiny.install("--index-url", tiny.index).error(1)
    tiny.official.faults = {"/pip/$": 403}
    tiny.install("--index-url", tiny.index).ok()


def test_official_contacts_no_mirror(tiny, china):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.add_mirror("china", china)
    tiny.install("--mirror", "official").ok()
    assert not china.requests


def test_a_wheel_that_the_user_downloaded_is_used(pc, tiny, china):
    [(name, contents)] = framework("1.0.0+cu126").items()
    (pc.folder / name.replace("+", "%2B")).write_bytes(contents)
    assert tiny.install("--from", pc.folder).ok()["framework_version"] == "1.0.0+cu126"


def test_the_default_index_is_the_one_in_pips_settings(pc, tiny):
    settings = pc.folder / "settings/pip" / ("pip.ini" if pc.windows else "pip.conf")
    if pc.windows:
        settings = pc.drive / "Python312/pip.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(f"[global]\nindex-url = {tiny.index}\n")
    try:
        tiny.install("--index-url", "default", XDG_CONFIG_HOME=str(pc.folder / "settings")).ok()
    finally:
        settings.unlink()
    assert "tinyfw-2.0.0-py3-none-any.whl" in tiny.official.downloads()


def test_a_password_in_the_index_address_is_not_logged_or_left_in_the_environment(pc, tiny):
    finished = tiny.install("--index-url", tiny.index.replace("://", "://me:s3cret@"))
    finished.ok()
    files = [*pc.home.glob("logs/*"), *(it for it in pc.dir.iterdir() if it.is_file())]
    assert "s3cret" not in finished.output + finished.errors + "".join(
        it.read_text() for it in files
    )


@pytest.mark.linux
def test_a_crawling_host_with_the_newest_release_gives_way_unless_it_was_asked_for(
    tiny, china, new_mirror
):
    code = (STACK_FOLDER / "tinyfw.py").read_bytes()
    more = {"tinyfw.dll": bytes(20_000_000)}
    origin = new_mirror()
    origin.add_index("/whl/cu126", wheel("tinyfw", "2.0.0+cu126", code=code, more=more))
    origin.crawl = 100_000
    tiny.mirrors[0]["wheels"][0]["url"] = origin.url + "/whl/{build}"
    # As large as the other, since a small file would time only the first answer's delay.
    china.add_index("/whl/cu126", wheel("tinyfw", "1.0.0+cu126", ["tinydep"], code, more=more))
    tiny.add_mirror("china", china)

    result = tiny.install().ok()
    assert result["framework_version"] == "1.0.0+cu126"
    assert "2.0.0+cu126 is skipped" in str(result["warnings"]) and not origin.downloads()
    asked = tiny.install("--stack", "tiny==2.0", "--dry-run").ok()
    assert asked["framework"]["version"] == "2.0.0"


@pytest.mark.parametrize("fault", ["picky", "no-ranges"])
def test_the_frameworks_only_host_need_not_suit_uv(tiny, china, fault):
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.faults["/whl/.*whl$"] = fault
    assert tiny.install().ok()["framework_version"] == "2.0.0+cu126"


@pytest.mark.linux
def test_a_mirror_that_is_slow_to_begin_is_waited_for_if_no_other_will_do(tiny, china):
    china.add_index("/whl/cu126", framework("2.0.0+cu126"))
    china.faults["/whl/cu126/tinyfw/$"] = "late"
    tiny.add_mirror("china", china)
    assert tiny.install().ok()["framework_version"] == "2.0.0+cu126"


@pytest.mark.linux
def test_so_is_the_only_package_index(tiny):
    tiny.official.faults["/simple/pip/$"] = "late"
    assert tiny.install().ok()["verified_on"] == "cpu"


@pytest.mark.linux
def test_a_wheel_with_no_hash_comes_from_another_host_only_if_the_catalog_names_it(tiny, china):
    wheels = framework("2.0.0+cu126")
    china.add_folder("/whl/cu126", wheels)
    tiny.official.add_index("/whl/cu126", wheels, hashed=False, links_to=china.url)
    del tiny.official.files[f"/whl/cu126/{next(iter(wheels))}"]
    assert "no-such-build" in tiny.install().error(3) and not china.requests
    tiny.mirrors[0]["wheels"][0]["file_hosts"] = [china.url.removeprefix("http://")]
    assert tiny.install().ok()["framework_version"] == "2.0.0+cu126"
