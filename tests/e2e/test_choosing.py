"""What `plan --resolve` chooses for a project: the release, the Python and the packages' day."""

import pytest

from tests.e2e.own_environments import asking_for, project_with
from tests.e2e.pc import RTX_3060
from tests.stand_ins.tiny_wheels import framework, packed_source, wheel

pytestmark = pytest.mark.linux

COMPILED = 'from setuptools import *\nsetup(ext_modules=[Extension("fast", ["fast.c"])])'


def compiled_source(name, version):
    info = f"Metadata-Version: 2.2\nName: {name}\nVersion: {version}\n"
    return packed_source(name, version, {"PKG-INFO": info, "setup.py": COMPILED, "fast.c": ""})


def versions_in(plan):
    return {it["name"]: it["version"] for it in plan["packages"]}


@pytest.fixture
def publish(tiny):
    tiny.official.add_index("/simple", framework("1.0.0"))
    tiny.official.date_pages("2019-01-01")

    def add(files, day="2019-01-01"):
        tiny.official.add_index("/simple", files, uploaded=day)

    return add


def test_plan_alone_asks_no_index(pc, tiny):
    pc.run("plan", "--json", *tiny.flags(), *asking_for(pc, "tinyfw", "extra==1.0")).ok()
    assert not tiny.official.requests


def test_a_pin_chooses_the_python_that_has_its_wheel(pc, tiny, publish):
    publish(wheel("table", "1.0", tag="cp310-none-any") | compiled_source("table", "1.0"))
    publish(wheel("book", "1.0", ["table==1.0"]))
    for line in ("table==1.0", "book"):
        plan = tiny.resolve(*asking_for(pc, "tinyfw", line), "--as-of", "today").ok()
        assert (plan["python"], plan["needs_compiler"]) == ("3.10", False)


def test_a_package_with_no_wheel_at_all_needs_the_compiler_and_does_not_sink(pc, tiny, publish):
    publish(wheel("ops", "0.1"), "2015-01-01")
    publish(compiled_source("ops", "2.0"))
    plan = tiny.resolve(*asking_for(pc, "tinyfw", "ops")).ok()
    assert versions_in(plan)["ops"] == "2.0" and plan["needs_compiler"]


def test_an_add_on_steers_the_framework_in_any_order_of_lines(pc, tiny, publish):
    publish(wheel("addon", "1.0", ["tinyfw==1.0.0"]))
    lines = ["tinyfw", "addon==1.0", "extra"]
    one, other = (tiny.resolve(*asking_for(pc, *it)).ok() for it in (lines, lines[::-1]))
    assert one["framework"]["version"] == "1.0.0" and one["packages"] == other["packages"]


def test_a_pin_dates_the_packages_that_have_none(pc, tiny, publish):
    publish(wheel("model", "1.0", ["viewer"]) | wheel("viewer", "3.0"), "2023-04-01")
    publish(wheel("viewer", "6.0"), "2026-01-01")
    flags = project_with(pc, {"requirements.txt": "tinyfw\nmodel==1.0"})
    then = tiny.resolve(*flags, "--as-of", "pins").ok()
    assert (then["as_of"], versions_in(then)["viewer"]) == ("2023-05-01", "3.0")
    now = tiny.resolve(*flags, "--as-of", "today").ok()
    assert (now["as_of"], versions_in(now)["viewer"]) == (None, "6.0")


def test_only_a_package_that_must_be_later_than_the_day_is(pc, tiny, publish):
    publish(wheel("viewer", "3.0"), "2023-04-01")
    publish(wheel("viewer", "4.0") | wheel("late", "1.0"), "2024-01-01")
    publish(wheel("late", "2.0"), "2026-01-01")
    plan = tiny.resolve(*asking_for(pc, "viewer", "late"), "--as-of", "2023-06-01").ok()
    assert {"viewer": "3.0", "late": "1.0"}.items() <= versions_in(plan).items()


def test_an_add_on_that_is_no_longer_made_dates_the_project(pc, tiny, publish):
    publish(compiled_source("ops", "2.1"), "2023-10-01")
    publish(compiled_source("ops", "2.2"), "2024-04-01")
    page = {"id": "ops", "packages": ["ops"], "url": tiny.official.url + "/makers/"}
    tiny.more_catalog["wheel_pages"] = [page | {"framework": "tiny", "framework_versions": "<2"}]
    assert tiny.resolve(*asking_for(pc, "ops<2.2")).ok()["as_of"] == "2023-10-31"


def test_what_the_framework_was_built_against_is_of_its_time(pc, tiny, publish):
    publish(wheel("tinydep", "1.8"), "2024-01-01")
    publish(wheel("tinydep", "1.9"), "2026-01-01")
    tiny.stack["releases"][0]["released"] = "2024-06-01"
    plan = tiny.resolve(*asking_for(pc, "tinyfw==2.0.0", "extra"), "--as-of", "2023-01-01").ok()
    assert versions_in(plan)["tinydep"] == "1.8"


def test_a_name_that_numpy_has_dropped_holds_it_back_unless_a_line_forbids(pc, tiny, publish):
    publish(wheel("numpy", "1.26.4") | wheel("numpy", "2.1.0"))
    files = {"train.py": "import numpy as np\nbest = np.Inf"}
    plan = tiny.resolve(*project_with(pc, files | {"requirements.txt": "tinyfw\nnumpy"})).ok()
    assert versions_in(plan)["numpy"] == "1.26.4"
    plan = tiny.resolve(*project_with(pc, {"requirements.txt": "tinyfw\nnumpy>=2"})).ok()
    assert "names that need numpy<2" in str(plan["warnings"])


def test_an_index_without_dates_is_said_to_have_none(pc, tiny):
    plan = tiny.resolve(*asking_for(pc, "extra"), "--as-of", "2023-06-01").ok()
    assert plan["as_of"] is None and "when its files were published" in str(plan["warnings"])


def test_no_package_sinks_to_an_ancient_version_in_silence(pc, tiny, publish):
    publish(wheel("book", "0.17") | wheel("table", "1.0"))
    publish(wheel("book", "1.0", ["table==1.0"]) | wheel("table", "2.0"), "2023-01-01")
    publish(wheel("atlas", "1.0", ["table"]))
    plan = tiny.resolve(*asking_for(pc, "table", "atlas", "book")).ok()
    assert versions_in(plan)["book"] == "1.0" or "book 0.17 is used" in str(plan["warnings"])
    held = tiny.resolve(*asking_for(pc, "table>=2", "book"), "--as-of", "today").ok()
    assert "book 0.17 is used, since the much later 1.0" in str(held["warnings"])


def test_a_clash_names_both_lines_and_its_offer_resolves(pc, tiny, publish):
    publish(wheel("table", "1.0"))
    publish(wheel("table", "2.0") | wheel("book", "1.0", ["table>=2"]), "2023-01-01")
    flags = asking_for(pc, "tinyfw", "book==1.0", "table==1.0")
    refused = tiny.resolve(*flags)
    assert "table==1.0 and book==1.0 cannot be installed together" in refused.error(3)
    assert "table==1.0 → 2.0" in refused.error(3)
    plan = tiny.resolve(*flags, "--nearest-version").ok()
    assert versions_in(plan)["table"] == "2.0"
    assert [it["what"] for it in plan["left_out"]] == ["table==1.0"]
    tiny.install(*flags, "--nearest-version").ok()
    checked = pc.run("check", "--json", *tiny.flags(), *flags, "--nearest-version").ok()
    assert checked["left_out"] == plan["left_out"]


def test_our_choice_of_release_is_never_called_the_users(pc, tiny, publish):
    publish(wheel("addon", "1.0", ["tinyfw>=5"]))
    refused = tiny.resolve(*asking_for(pc, "addon"))
    assert "addon is not compatible with any Tiny" in refused.error(3)
    assert "you require tinyfw" not in refused.output


def test_a_name_that_no_index_has_is_named(pc, tiny, publish):
    refused = tiny.resolve(*asking_for(pc, "extra", "etxra"))
    assert "has no package named etxra" in refused.error(3)


def test_a_makers_wheel_and_the_cuda_that_a_package_loads(pc, tiny, publish):
    publish(compiled_source("scatter", "1.0") | wheel("runtime", "1.0") | wheel("runtime", "2.0"))
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_folder("/makers/2.0-cu126", wheel("scatter", "1.0+cu126"))
    page = tiny.official.url + "/makers/{release}-{build}/"
    rows = [{"versions": ">=2", "cuda": 13}, {"versions": "<2", "cuda": 12}]
    tiny.more_catalog = {
        "wheel_pages": [
            {"id": "makers", "packages": ["scatter"], "framework": "tiny", "url": page}
        ],
        "pairings": [{"id": "runtime", "otherwise": "%1 loads another CUDA.", "rows": rows}],
    }
    plan = tiny.resolve(*asking_for(pc, "scatter", "runtime"), STAND_IN_NVML=RTX_3060).ok()
    assert {"scatter": "1.0+cu126", "runtime": "1.0"}.items() <= versions_in(plan).items()
    assert not plan["needs_compiler"]
