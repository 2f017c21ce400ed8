"""Passwords and keys work, and are written only where their owner alone can read them."""

import base64
import contextlib
import json
import urllib.parse

import pytest

from tests.e2e.odd_places import move_to_odd_places, on_disk
from tests.e2e.own_environments import make_venv
from tests.stand_ins.tiny_wheels import framework

MARK = "hunter"
PASSWORDS = [f"{MARK} \"'@/#?%\\密码 {MARK}", f"1234/{MARK}", "73914682"]


def holders(pc, secret):
    """The files of the home and the environment that hold it. Packages' own files are left out."""
    files = [it for it in (*pc.home.rglob("*"), *pc.dir.glob("*")) if it.is_file()]
    files = [it for it in files if not {"tools", "uv", "sha256"} & set(it.parts)]
    return [it for it in files if secret.encode() in it.read_bytes()]


def is_private(file):
    return file.stat().st_mode & 0o007 == 0


@pytest.mark.parametrize("password", PASSWORDS, ids=["signs", "like a port", "digits"])
def test_an_indexs_password_works_and_is_stored_nowhere(pc, tiny, password):
    tiny.official.account = f"bob:{password}"
    address = tiny.index.replace("://", f"://bob:{password}@")
    requirements = pc.folder / "requirements.txt"
    requirements.write_text(f"--extra-index-url {address}\nextra\n")
    flags = ["--index-url", address, "--requirements", requirements]
    runs = [tiny.install(*flags, "--result-dir", pc.home / "results")]
    assert runs[0].ok()["changed"] and "extra-1.0" in pc.installed()
    assert tiny.index in next(pc.dir.glob("pip.*")).read_text()

    download = tiny.official.download_command(pc.folder / "a")
    download[1] = download[1].replace("://", f"://bob:{password}@")
    runs.append(pc.run(*download))
    assert runs[-1].ok()["changed"]

    for mistake in (
        ["--index-url", address.removeprefix("http://")],
        ["--index-url", address.replace("http", "ftp", 1)],
        ["--bundle", address],
        ["--requirements", address],
        [address],
    ):
        runs.append(tiny.install(*mistake))
        assert runs[-1].code != 0
    secret = MARK if MARK in password else password
    assert not [it for it in runs if secret in it.output + it.errors]
    assert not holders(pc, secret)


@pytest.mark.linux
def test_a_password_of_a_catalogs_mirror_and_of_a_bundle_works_too(pc, tiny, new_mirror):
    account, server, bundle = f"bob:{PASSWORDS[0]}", new_mirror(), pc.home / "bundle"
    tiny.official.account = server.account = account
    [mirror] = tiny.mirrors
    for row, key in ((mirror, "index"), (mirror["wheels"][0], "url")):
        row[key] = row[key].replace("://", f"://{account}@")
    maker = {"GPUREADY_HOME": str(pc.home / "maker")}
    pc.run("bundle", "create", bundle, "--json", *tiny.flags()[:2], **maker).ok()
    server.files = {f"/lab/{it.relative_to(bundle)}": it for it in bundle.rglob("*.*")}
    assert not holders(pc, MARK)

    pc.home = pc.folder / "other home"
    address = server.url.replace("://", f"://{account}@") + "/lab"
    finished = tiny.install("--bundle", address, GPUREADY_HOME=str(pc.home))
    assert finished.ok()["changed"] and server.downloads()
    assert MARK not in finished.output + finished.errors and not holders(pc, MARK)


@pytest.mark.parametrize("encoded", [False, True])
def test_a_proxys_password_works_whatever_its_characters(pc, new_mirror, authority, encoded):
    secure, proxy = new_mirror(authority.server_context()), new_mirror()
    proxy.proxies = (f"bob:{PASSWORDS[0]}", secure)
    if pc.windows:
        pc.set_registry(authority.registry_entry())
    typed = urllib.parse.quote(PASSWORDS[0], safe="") if encoded else PASSWORDS[0]
    finished = pc.run(
        *secure.download_command(pc.folder / "a"),
        HTTPS_PROXY=proxy.url.replace("://", f"://bob:{typed}@"),
        SSL_CERT_FILE=pc.path(authority.certificate),
    )
    assert finished.ok()["changed"] and proxy.requests and not holders(pc, MARK)


def point_vscode_at_the_environment(pc, mine):
    """Its settings start as `mine`, which only their owner can read."""
    make_venv(pc, None, "--without-pip")
    settings = pc.dir.parent / ".vscode/settings.json"
    settings.parent.mkdir()
    settings.write_bytes(mine)
    settings.chmod(0o600)
    pc.run("editor", "vscode", pc.dir, "--project", pc.dir.parent, "--json").ok()
    return settings


def test_editor_settings_are_copied_only_to_a_private_file_and_come_back(pc):
    mine = f'{{\r\n  "service.token": "{MARK}"\r\n}}'.encode()
    settings = point_vscode_at_the_environment(pc, mine)
    [copy] = holders(pc, MARK)
    assert is_private(copy) and copy.parent.name == "journal-originals"
    assert base64.b64encode(mine)[:20].decode() not in json.dumps(pc.journals())

    pc.run("undo", "--yes", "--json").ok()
    assert settings.read_bytes() == mine and not holders(pc, MARK)


def test_editor_settings_that_were_private_stay_private(pc):
    settings = point_vscode_at_the_environment(pc, b"{}")
    assert is_private(settings)
    pc.run("undo", "--yes", "--json").ok()
    assert is_private(settings)


@pytest.fixture
def start_up_pc(request, pc):
    """On Windows, one with a Task Scheduler."""
    pc = request.getfixturevalue("nvidia_pc") if pc.windows else pc
    move_to_odd_places(pc)
    make_venv(pc, None, "--without-pip")
    return pc


def test_a_jobs_key_reaches_the_job_and_only_one_private_file(start_up_pc):
    pc = start_up_pc
    (pc.dir.parent / "train.py").write_text(
        f"import sys\nprint(sys.argv)\nsys.exit(sys.argv.count({MARK[:3]!r} {MARK[3:]!r}) != 1)"
    )
    command = ["train.py", "--api-key", MARK, f"--hf-token={MARK}2", "--epochs", "3"]
    with contextlib.chdir(pc.dir.parent):
        added = pc.run("run", pc.dir, "--at-boot", "--json", "--", *command)
    job = added.ok()["job"]
    listed = pc.run("run", "--list")
    assert MARK not in added.output + listed.output and "--epochs 3" in listed.output

    def runs_and_keeps_its_key():
        log = on_disk(pc, pc.run("run", "--job", job["file"], "--json").ok()["log"])
        assert "'--api-key', '<removed>'" in log.read_text() and is_private(log)
        [file] = holders(pc, MARK)
        assert file.name == "train.job.json.private" and is_private(file)
        return file

    runs_and_keeps_its_key()
    pc.run("run", "--remove", "train", "--json").ok()
    assert all(is_private(it) for it in holders(pc, MARK))
    pc.run("undo", "--yes", "--json").ok()
    runs_and_keeps_its_key().unlink()
    assert "secret arguments" in pc.run("run", "--job", job["file"], "--json").error(2)


def test_a_report_has_listed_variables_no_source_lines_and_no_tokens(pc, tiny):
    token = "b7Qm2Xr9Ld4Ws8Kf"
    error, report = pc.folder / "error.txt", pc.folder / "report.txt"
    error.write_text(
        f'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n'
        f'    Client("{MARK}")\nValueError: {token} was refused by https://example.org/{MARK}/api\n'
    )
    variables = {
        "TF_VAR_database": MARK,
        "PIP_INDEX_URL": f"https://bob:{PASSWORDS[0]}@example.org/{MARK}/simple",
        "HTTP_PROXY": f"bob:{MARK} {MARK}@127.0.0.1:9",
        "CUDA_VISIBLE_DEVICES": "1",
    }
    flags = ["--error", error, "--output", report, *tiny.flags()[:2]]
    assert "can remain" in " ".join(pc.run("report", *flags, **variables).output.split())
    text = report.read_text()
    assert MARK not in text and token not in text and "TF_VAR" not in text
    kept = ['File "a.py", line 3', "ValueError: <removed> was refused", "Verdict: unknown"]
    kept += ["CUDA_VISIBLE_DEVICES=1", "PIP_INDEX_URL=https://example.org/<removed>/simple"]
    assert not [it for it in kept if it not in text]


@pytest.mark.linux
def test_a_token_in_an_indexs_path_is_only_in_the_environment_that_needs_it(pc, tiny):
    token = "Ab3dE6gH9jK2"
    index = tiny.official.add_index(f"/{token}/simple", tiny.packages() | framework("2.0.0"))
    tiny.install("--index-url", index, TINYFW_FAULT="crash").error(4)
    tiny.install("--index-url", index).ok()
    assert len(pc.journals()) == 1 and {it.parent for it in holders(pc, token)} == {pc.dir}
