"""The real wizard, from what a student has to their code running, with real wheels from the
default index. It downloads about 1 GB, so it runs only when it is named:

    tools/test [--windows] tests/e2e/real_wizard.py
"""

import re

import pytest

from tests.e2e.notebook_client import Lab
from tests.e2e.own_environments import in_python, project_with
from tests.e2e.real_release import flags_for_default_index

# The commands in the installation chapter of the Chinese edition of "Dive into Deep Learning".
D2L_COMMANDS = """conda create --name d2l python=3.9 -y
conda activate d2l
pip install torch==1.12.0
pip install torchvision==0.13.0
pip install d2l==0.17.6"""
D2L_CELL = """
from d2l import torch as d2l
print(d2l.synthetic_data(d2l.tensor([2.0, -3.4]), 4.2, 100)[0].shape)
"""
PROJECT = {
    # The newest JupyterLab does not start beside this typing_extensions.
    "requirements.txt": "torch==1.12.0\nnumpy<2\nscikit-learn\ntqdm\ntyping_extensions==3.7.4.3",
    "train.py": "import torch, yaml\nfrom sklearn.metrics import accuracy_score\nimport tqdm",
}
INSTALL = [["click", "recommended"], ["await", "save", "disk space"], ["click", "start"]]


@pytest.fixture
def pc(plain_pc, display):
    plain_pc.variables["DISPLAY"] = display
    if plain_pc.windows:
        plain_pc.restart()  # Wine looks for a display only as it starts.
    else:
        plain_pc.variables["HOME"] = str(plain_pc.folder)
    yield plain_pc
    plain_pc.run("notebook", plain_pc.dir, "--stop")


@pytest.fixture
def flags(pc, new_mirror):
    return flags_for_default_index(pc, new_mirror(), ["3.9"])


def test_from_the_d2l_books_commands_to_a_cell_that_runs(pc, flags):
    script = [["click", "set-up"], ["type", "course", D2L_COMMANDS]]
    script += [["await", "result", "PyTorch 1.12.0"], ["read", "next"], *INSTALL]
    script += [["click", "notebook"], ["click", "copy-address"], ["clipboard", "finish"]]
    understood, address = pc.use_wizard(script, *flags)
    assert "d2l==0.17.6" in understood and "Python 3.9" in understood

    lab = Lab(pc, address)
    assert lab.shows_its_page()
    first, training, book = lab.run(D2L_CELL)
    losses = [float(it) for it in re.findall(r"loss (\S+)", training)]
    assert "1000: 1000.0" in first and losses[-1] < losses[0] and "[100, 2]" in book


def test_from_a_dropped_project_to_its_imports_passing(pc, flags):
    [_, project] = project_with(pc, PROJECT)
    script = [["click", "set-up"], ["drop", "project", project]]
    script += [["await", "result", "requirements.txt"], *INSTALL, ["read", "finish"]]
    script += [["click", "example"], ["await", "back", "its loss fell"], ["click", "back"]]
    script += [["click", "notebook"], ["click", "copy-address"], ["clipboard", "finish"]]
    done, address = pc.use_wizard(script, *flags, "--python", "3.9")
    assert re.search(r"Modules that import: (\d+) of \1\.", done)
    assert in_python(pc, project / "train.py").code == 0
    *_, files = Lab(pc, address).run("import os, train; print(os.listdir())")
    assert "train.py" in files
