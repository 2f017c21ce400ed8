"""Scripts that run in a user's Python, where that Python or the card cannot be had here."""

import json
import runpy
import sys
import sysconfig
from unittest.mock import MagicMock

import pytest

from tests.e2e.pc import REPO

pytestmark = pytest.mark.linux


def described(capsys):
    runpy.run_path(REPO / "resources/probes/describe_python.py")
    return json.loads(capsys.readouterr().out)


def test_a_venv_of_the_stores_python_leads_to_its_alias(monkeypatch, capsys):
    alias = r"C:\Users\a\AppData\Local\Microsoft\WindowsApps\Python.3.12\python.exe"
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\Python.3.12_x64")
    monkeypatch.setattr(sys, "_base_executable", alias)
    monkeypatch.setattr(sysconfig, "get_config_var", lambda _: None)
    assert described(capsys)["interpreter"] == alias


def test_an_arm_python_says_so(monkeypatch, capsys):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-arm64")
    assert described(capsys)["platform"] == "win-arm64"


def test_tensorflow_is_kept_from_taking_the_whole_card(monkeypatch):
    tensorflow = MagicMock(__version__="2.10.1")
    config = tensorflow.config.experimental
    config.list_physical_devices.return_value = ["card"]
    config.get_device_details.return_value = {"device_name": "MX150", "compute_capability": (6, 1)}
    monkeypatch.setitem(sys.modules, "tensorflow", tensorflow)
    script = runpy.run_path(REPO / "resources/stacks/tensorflow/verify.py")
    assert list(script["gpus"]()) == [("/GPU:0", "MX150", "6.1")]
    config.set_memory_growth.assert_called_once_with("card", True)
