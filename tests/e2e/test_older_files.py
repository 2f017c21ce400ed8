"""The files that release 0.1.0 wrote, at work in today's program."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
import zipfile

import pytest

from tests.e2e import real_inputs
from tests.e2e.kills import undo
from tests.e2e.own_environments import site_of
from tests.e2e.pc import REPO, LinuxPc

STORED = REPO / "tests/fixtures/0.1.0"
STORED_MIRROR = "http://127.0.0.1:8000"


class Lab(LinuxPc):
    """Its programs see its folder at /srv/lab, so the stored paths and fingerprints hold. They
    have no network until a mirror is attached."""

    def __init__(self, root):
        self.root, self.mirror_url = root, None
        super().__init__(root / "lab")
        self.dir = self.folder / "env"
        self.variables["HOME"] = "/srv/lab/user"
        for name in ("catalog.json", "lab.json"):
            shutil.copy(STORED / name, self.folder)
        shutil.copy(STORED / "verify.py.txt", self.folder / "verify.py")
        self.catalog = ["--catalog", self.folder / "catalog.json"]

    def path(self, path):
        return f"/srv/{path.relative_to(self.root)}"

    def command(self, program):
        unshare = ["unshare", "--mount"]
        if os.geteuid():
            unshare += ["--user", "--map-root-user"]
        if not self.mirror_url:
            unshare.append("--net")
        mount = 'mount --bind "$0" /srv; exec "$@"'
        return [*unshare, "sh", "-ec", mount, self.root, *super().command(program)]

    def flags(self):
        index = (self.mirror_url or STORED_MIRROR) + "/simple"
        return [
            "--json",
            "--index-url",
            index,
            "--answers",
            self.folder / "lab.json",
            *self.catalog,
        ]

    def put(self, stored, place):
        """The Python's version and the mirror's port are this test's."""
        python = subprocess.check_output(["/usr/bin/python3", "-V"], text=True).split()[1]
        text = stored.replace('"3.11"', json.dumps(python.rpartition(".")[0]))
        text = text.replace(STORED_MIRROR, self.mirror_url or STORED_MIRROR)
        (self.folder / place).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / place).write_text(text)
        return text

    def put_journal(self, name, number):
        """With the files that it says were written."""
        records = [json.loads(it) for it in (STORED / name).read_text().splitlines()]
        for change in (it for it in records if it.get("what") == "file"):
            place = change["where"].removeprefix("/srv/lab/")
            written = self.put(base64.b64decode(change["new"]).decode(), place)
            change["new"] = base64.b64encode(written.encode()).decode()
        self.put(
            "".join(json.dumps(it) + "\n" for it in records), f"home/journal/{number:06}.jsonl"
        )

    def make_venv(self):
        made = self.run("-m", "venv", "--without-pip", self.dir, program="/usr/bin/python3")
        assert made.code == 0, made.errors
        (self.dir / ".gpuready").touch()


@pytest.fixture
def files():
    tools = real_inputs.wheels("linux-tools", ["pip==26.3.1", "uv==0.12.5"])
    return tools | {it.name: it for it in STORED.glob("*.whl")}


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


@pytest.fixture
def mirror(lab, new_mirror, files):
    made = new_mirror()
    made.add_index("/simple", files)
    lab.mirror_url = made.url
    return made


@pytest.fixture
def finished(lab, files):
    """As the silent install left it."""
    lab.make_venv()
    for name, file in files.items():
        if not name.startswith("uv-"):
            with zipfile.ZipFile(file) as wheel:
                wheel.extractall(site_of(lab))
    lab.put_journal("finished.jsonl", 1)
    marker = hashlib.sha256(b"/srv/lab/env").hexdigest()[:16]
    lab.put((STORED / "marker.json").read_text(), f"home/markers/{marker}.json")


@pytest.mark.linux
def test_its_unfinished_run_is_continued(lab, mirror):
    lab.make_venv()
    lab.put_journal("unfinished.jsonl", 1)
    lab.run("install", "--yes", *lab.flags()).ok()
    [journal] = lab.journals()
    assert journal[-1]["outcome"] == "ok" and "extra-1.0" in lab.installed()
    assert [path for path, _ in mirror.requests if path.endswith("/")] == ["/simple/uv/"]


@pytest.mark.linux
def test_its_finished_run_needs_nothing_and_is_undone(lab, finished):
    assert lab.run("check", *lab.flags()).ok()["drift"] == []
    assert not lab.run("install", "--silent", *lab.flags()).ok()["changed"]
    assert not lab.run("install", "--yes", *lab.flags()).ok()["changed"]
    assert lab.run("verify", lab.dir, "--json").ok()["framework_version"] == "2.0.0"
    assert not undo(lab)["kept"] and not list(lab.dir.glob("*"))


@pytest.mark.linux
def test_its_job_runs_and_is_taken_back(lab, finished):
    lab.put_journal("job.jsonl", 2)
    job = lab.home / "jobs/train.job.json"
    assert job.read_bytes() == (STORED / job.name).read_bytes()
    (lab.folder / "train.py").write_text("import sys, tinyfw; open('ran', 'w').write(sys.argv[2])")
    ran = lab.run("run", "--job", job)
    assert ran.code == 0 and (lab.folder / "ran").read_text() == "3", ran
    undo(lab)
    assert not job.exists() and lab.dir.exists()


@pytest.mark.linux
def test_its_export_is_rebuilt_and_known_as_ours(lab, mirror):
    for file in STORED.glob("export/*"):
        lab.put(file.read_text(), f"export/{file.name}")
    export, flags = lab.folder / "export", ["--json", *lab.catalog]
    rebuild = ["env", "rebuild", export, "--yes", "--dir", lab.dir]
    lab.run(*rebuild, "--index-url", mirror.url + "/simple", *flags).ok()
    assert lab.installed() == ["extra-1.0", "pip-26.3.1", "tinydep-1.5", "tinyfw-2.0.0"]
    assert lab.run("env", "export", lab.dir, "-o", export, *flags).ok()["packages"] == 4


@pytest.mark.linux
def test_its_bundle_installs(lab, files):
    bundle = lab.folder / "bundle"
    lab.put((STORED / "gpuready-bundle.json").read_text(), "bundle/gpuready-bundle.json")
    manifest = json.loads((bundle / "gpuready-bundle.json").read_text())
    for row in manifest["downloads"] + manifest["builds"][0]["packages"]:
        (bundle / "files" / row["sha256"][:12]).mkdir(parents=True)
        shutil.copy(files[row["file"]], bundle / "files" / row["sha256"][:12])
    assert lab.run("bundle", "verify", bundle, "--json").ok()["files"] == 5
    lab.run("install", "--yes", "--json", "--bundle", bundle, "--dir", lab.dir, *lab.catalog).ok()
    assert "extra-1.0" in lab.installed()


@pytest.mark.linux
def test_its_result_is_in_the_fleet_s_table(lab):
    lab.put((STORED / "result.json").read_text(), "results/lab-01.json")
    table = lab.run("fleet", lab.folder / "results")
    assert table.code == 0 and "lab-01" in table.output and "2.0.0" in table.output, table


def test_its_partial_download_is_continued(pc, new_mirror):
    whole = b"".join(b"%07d\n" % number for number in range(128))
    mirror = new_mirror()
    mirror.files["/numbers.txt"] = whole
    for file in STORED.glob("numbers.txt.part*"):
        shutil.copy(file, pc.folder)
    output, sha256 = pc.folder / "numbers.txt", hashlib.sha256(whole).hexdigest()
    url = mirror.url + "/numbers.txt"
    pc.run("download", url, "--sha256", sha256, "--output", output, "--json").ok()
    assert output.read_bytes() == whole
    assert [wanted.partition("-")[0] for _, wanted in mirror.requests] == ["bytes=200"]


@pytest.mark.windows
def test_its_run_goes_on_after_the_restart(nvidia_pc, new_mirror, files):
    pc, mirror = nvidia_pc, new_mirror()
    wheels = {name: it for name, it in files.items() if name.startswith("tiny")}
    wheels |= {it.name: it for it in STORED.glob("windows/*.whl")}
    mirror.add_index("/simple", wheels | real_inputs.tool_wheels(True))
    lab = pc.drive / "lab"
    pc.home, pc.dir = lab / "home", lab / "env"
    for name, place in {
        "catalog.json": "catalog.json",
        "../verify.py.txt": "verify.py",
        "continue.json": "home/continue/continue.json",
        "answers.json": "home/continue/answers.json",
        "awaiting-restart.jsonl": "home/journal/000001.jsonl",
    }.items():
        contents = (STORED / "windows" / name).read_bytes()
        (lab / place).parent.mkdir(parents=True, exist_ok=True)
        (lab / place).write_bytes(contents.replace(STORED_MIRROR.encode(), mirror.url.encode()))
    pc.add_working_driver()

    resumed = pc.run("resume", pc.home, "--json", GPUREADY_HOME="").ok()
    assert (resumed["verified_on"], resumed["framework_version"]) == ("cuda", "2.0.0+cu126")
    [journal] = pc.journals()
    assert journal[-1]["outcome"] == "ok" and not (pc.home / "continue").exists()
