"""A failure is a sentence and a button. The driver fails any page that shows a traceback, a flag
or, in Chinese, an English sentence; these tests lead it to each kind of failure."""

import pytest

from tests.e2e.own_environments import project_with
from tests.e2e.pc import RTX_3060
from tests.e2e.wizard_steps import TO_REVIEW
from tests.stand_ins.tiny_wheels import framework, packed_source, wheel

pytestmark = pytest.mark.linux
START = ["click", "start"]
FAILED = [["read", "retry"], ["click", "show-details"], ["read", "details"]]
OLD_SOURCE = {
    "PKG-INFO": "Metadata-Version: 2.2\nName: old\nVersion: 1.0\n",
    "pyproject.toml": '[build-system]\nrequires=[]\nbuild-backend="make"\nbackend-path=["."]',
    "make.py": "def build_wheel(*_, **__):\n    import ConfigParser\n",
}


@pytest.fixture
def wizard(pc, tiny, display):
    pc.variables |= {"DISPLAY": display, "STAND_IN_NVML": RTX_3060}
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))

    def use(*script, flags=(), **variables):
        return pc.use_wizard(script, *tiny.flags(), "--lang", "zh-CN", *flags, **variables)

    return use


def test_a_card_that_fails_is_explained_and_the_cpu_is_one_click_away(pc, tiny, wizard):
    tiny.stack["releases"][0]["builds"][0]["kernels"].append("12.0")  # Its wheel lacks them.
    folded, unfolded, done = wizard(
        *TO_REVIEW,
        START,
        *FAILED,
        ["click", "use-cpu"],
        START,
        ["read", "finish"],
        STAND_IN_NVML="591.86 2d05 12 0 8192 NVIDIA GeForce RTX 5060",
    )
    assert "no kernel image" not in folded and "no kernel image" in unfolded
    assert "显卡比" in folded and "只能使用 CPU" in done


@pytest.mark.parametrize("fault", ["crash", "wrong", "blind"])
def test_a_failed_computation_leads_to_repair(wizard, fault):
    script = [*TO_REVIEW, START, ["read", "retry"], ["click", "repair"], ["read", "save"]]
    failed, found = wizard(*script, TINYFW_FAULT=fault)
    assert "CPU" in failed and found != failed


def test_a_failed_import_keeps_pythons_words_folded(pc, tiny, wizard):
    code = b"from collections import Mapping as the_old_name\n"
    tiny.official.add_index("/simple", wheel("dated", "1.0", code=code))
    flags = project_with(pc, {"requirements.txt": "dated", "train.py": "import dated"})
    folded, unfolded = wizard(*TO_REVIEW, START, *FAILED, flags=flags)
    assert "dated" in folded and "ImportError" not in folded and "ImportError" in unfolded


def test_a_failed_build_leads_to_another_python(tiny, wizard):
    tiny.official.add_index("/simple", packed_source("old", "1.0", OLD_SOURCE))
    script = [*TO_REVIEW, START, *FAILED, ["click", "other-python"], ["read", "python"]]
    folded, unfolded, _ = wizard(*script, flags=["--packages", "old"])
    assert "ConfigParser" not in folded and "ConfigParser" in unfolded


@pytest.mark.parametrize("lines", [["absent"], ["extra>5"], ["tinydep>=2"]])
def test_requirements_that_cannot_be_met_are_named(pc, wizard, lines):
    flags = project_with(pc, {"requirements.txt": "\n".join(lines)})
    [review] = wizard(*TO_REVIEW, ["read", "error"], flags=flags)
    assert lines[0] in review and "Because" not in review


@pytest.mark.parametrize("fault", [403, 500, "page", "corrupt"])
def test_a_download_that_fails_shows_no_address_or_english(tiny, wizard, fault):
    tiny.official.faults["tinydep-"] = fault
    [page] = wizard(*TO_REVIEW, ["await", "save", "MB"], START, ["read", "retry"])
    assert "tinydep-1.5" in page and "127.0.0.1" not in page


def test_an_index_that_is_down_and_answers_that_are_refused(pc, tiny, wizard):
    (pc.folder / "empty").mkdir()
    tiny.official.faults["."] = 503
    script = [["click", "set-up"], ["drop", "project", pc.folder / "empty"], ["read", "next"]]
    script += [["type", "project", pc.folder / "absent"], ["await", "result", "absent"]]
    script += [["read", "next"], ["type", "project", ""], ["await", "result", "Tiny"]]
    pages = wizard(*script, ["click", "recommended"], ["read", "error"])
    assert len(set(pages)) == 3
