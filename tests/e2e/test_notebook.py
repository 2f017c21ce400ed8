"""`notebook`, with the real JupyterLab."""

import json
import shutil
import socket

import pytest

from tests.e2e import real_inputs
from tests.e2e.notebook_client import Lab
from tests.e2e.odd_places import ODD, for_cmd, move_to_odd_places, on_disk
from tests.e2e.own_environments import project_with
from tests.e2e.pc import RTX_3060, wait_until
from tests.stand_ins.tiny_wheels import STACK_FOLDER, framework, wheel

# What many tutorials tell people to write.
OPEN_TO_ALL = """
c.ServerApp.ip = "0.0.0.0"
c.ServerApp.token = c.IdentityProvider.token = ""
c.ServerApp.root_dir = "."
c.ServerApp.base_url = "/mine/"
"""


@pytest.fixture
def notebook(pc, tiny):
    move_to_odd_places(pc, for_cmd(pc, ODD))
    pc.variables["STAND_IN_NVML"] = RTX_3060
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    for name in ("first_cell.py", "example.py"):
        shutil.copy(STACK_FOLDER / name, pc.folder)

    def run(*flags, **variables):
        return pc.run("notebook", pc.dir, "--json", *tiny.flags()[:2], *flags, **variables)

    yield run
    run("--stop")


def test_it_installs_jupyterlab_and_serves_only_this_user(pc, tiny, notebook):
    tiny.official.add_index("/simple", real_inputs.jupyterlab_wheels(pc.windows))
    tiny.install().ok()
    before = pc.installed()
    (pc.folder / "settings").mkdir()
    (pc.folder / "settings/jupyter_server_config.py").write_text(OPEN_TO_ALL)
    (pc.folder / "data/kernels/python3").mkdir(parents=True)
    pc.write("data/kernels/python3/kernel.json", {"argv": ["absent"], "display_name": "Other"})
    pc.variables["JUPYTER_CONFIG_DIR"] = pc.path(pc.folder / "settings")
    pc.variables["JUPYTER_DATA_DIR"] = pc.path(pc.folder / "data")

    opened = notebook("--no-browser").ok()
    lab, first = Lab(pc, opened["url"]), on_disk(pc, opened["notebook"])
    assert opened["changed"] and set(before) < set(pc.installed())
    assert first.parts[-4:] == (
        "Documents",
        "GPU Ready",
        pc.dir.parent.name,
        "first_notebook.ipynb",
    )
    assert lab.address.hostname == "127.0.0.1" and lab.shows_its_page()
    assert lab.ask("/api/contents", token="")[0] == 403
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", lab.address.port))
    logs = [*pc.home.glob("logs/*"), *pc.home.glob("notebooks/*.log")]
    assert not [it for it in logs if lab.token.encode() in it.read_bytes()]
    device, example, prefix = lab.run("import sys; print(sys.prefix)")
    assert "RTX 3060" in device and example == "11\n" and prefix == pc.path(pc.dir) + "\n"

    first.write_text(first.read_text().replace("Shift+Enter", "my own words"))
    again = notebook("--no-browser").ok()
    assert (again["url"], again["changed"]) == (opened["url"], False)
    assert "my own words" in first.read_text()
    removal = ["env", "remove", pc.dir, "--yes", "--json"]
    assert "notebook-running" in pc.run(*removal).error(2)
    assert [notebook("--stop").ok()["stopped"] for _ in range(2)] == [1, 0]
    pc.run("undo", "--yes", "--json").ok()
    assert pc.installed() == before and first.exists()
    shutil.rmtree(first.parent)


@pytest.mark.linux
def test_from_a_courses_text_to_a_cell_that_runs(pc, tiny, notebook, display):
    """real_wizard.py does this with the d2l book's own commands and wheels."""
    tiny.official.add_index("/simple", real_inputs.jupyterlab_wheels(False))
    browser = pc.folder / "bin/xdg-open"
    browser.write_text('#!/bin/sh\necho "$1" >~/browser.tmp && mv ~/browser.tmp ~/browser\n')
    browser.chmod(0o755)
    script = [
        ["click", "set-up"],
        ["type", "course", "pip install tinyfw==2.0.0\npip install extra"],
    ]
    script += [["await", "result", "extra"], ["click", "recommended"], ["click", "start"]]
    script += [["click", "notebook"], ["click", "copy-address"], ["clipboard", "finish"]]
    script += [["read", "finish"], ["click", "finish"]]
    address, page = pc.use_wizard(script, *tiny.flags(), "--lang", "zh-CN", DISPLAY=display)

    lab = Lab(pc, address)
    assert str(pc.folder / "Documents/GPU Ready" / ODD) in page
    assert "第一个" in json.dumps(lab.notebook(), ensure_ascii=False)
    assert "RTX 3060" in lab.run("import extra")[0]
    wait_until((pc.folder / "browser").exists)
    [leading_page] = pc.home.glob("notebooks/*.html")
    assert lab.token not in (pc.folder / "browser").read_text()
    assert address in leading_page.read_text() and leading_page.stat().st_mode & 0o077 == 0

    script = [["click", "environments"], ["click", "environment"], ["click", "notebook"]]
    pc.use_wizard([*script, ["click", "shut-down"], ["read", "notebook"]], DISPLAY=display)
    assert notebook("--stop").ok()["stopped"] == 0


@pytest.mark.linux
def test_a_server_that_fails_is_named_and_the_projects_notebooks_stay(pc, tiny, notebook):
    broken = wheel("jupyterlab", "4.0") | wheel("ipykernel", "8.0")
    tiny.official.add_index("/simple", broken)
    files = {"requirements.txt": "extra", "lesson.ipynb": "{}"}
    [_, project] = flags = project_with(pc, files)
    tiny.install(*flags).ok()
    assert "There is no folder" in notebook("--project", project / "absent").error(2)

    failed = notebook()
    assert "notebook-failed" in failed.error(1) and "jupyter_server" in failed.output
    assert {it.name for it in project.iterdir()} == set(files)
    (project / "lesson.ipynb").unlink()
    notebook().error(1)
    assert (project / "first_notebook.ipynb").exists() and not (pc.folder / "Documents").exists()


@pytest.mark.linux
@pytest.mark.parametrize("given", ["zip", "file in a project", "file in Downloads"])
def test_it_opens_where_the_users_work_is(pc, tiny, notebook, given):
    tiny.official.add_index("/simple", wheel("jupyterlab", "4.0") | wheel("ipykernel", "8.0"))
    name = "Downloads" if given == "file in Downloads" else "lab1"
    [_, folder] = project_with(pc, {"requirements.txt": "extra"}, name)
    if given == "zip":
        archive = pc.folder / shutil.make_archive(pc.folder / "lab1", "zip", pc.folder, name)
        tiny.install("--project", archive).ok()
        archive.unlink()  # As people do once it is installed.
        [expected] = pc.home.glob("sources/*/lab1")
    else:
        tiny.install("--project", folder / "requirements.txt").ok()
        own = pc.folder / "Documents/GPU Ready" / pc.dir.parent.name
        expected = own if name == "Downloads" else folder
    tiny.install().ok()

    notebook().error(1)  # This JupyterLab cannot start, but by then the folder is chosen.
    assert [it.parent for it in pc.folder.rglob("first_notebook.ipynb")] == [expected]


@pytest.mark.linux
@pytest.mark.parametrize(
    ("pin", "on_index", "expected"),
    [
        ("typing_extensions==3.7.4", ["4.2.7", "4.5.0"], "4.2.7"),
        ("packaging==23.1", ["4.2.7", "4.5.0"], "4.2.7"),
        ("packaging==23.2", ["4.2.7", "4.5.0"], "4.5.0"),
        ("packaging==23.1", ["4.5.0"], "4.5.0"),
    ],
)
def test_old_packages_stay_and_get_an_older_jupyterlab(pc, tiny, notebook, pin, on_index, expected):
    """real_wizard.py shows with real wheels that it then starts."""
    tiny.official.add_index("/simple", wheel(*pin.split("==")) | wheel("ipykernel", "6.0"))
    for version in on_index:
        tiny.official.add_index("/simple", wheel("jupyterlab", version))
    tiny.install("--packages", pin).ok()
    before = set(pc.installed())
    notebook().error(1)
    assert set(pc.installed()) == before | {"ipykernel-6.0", f"jupyterlab-{expected}"}
