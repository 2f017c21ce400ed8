"""What needs the real program, real TLS or uv. tests/fetch has the servers' other faults."""

import hashlib
import json
import os
import random
import re
import stat
import threading

from tests.e2e.pc import wait_until
from tests.stand_ins.mirror import BLOCK, Handler, Mirror

LARGE = random.Random(8).randbytes(1 << 20) * 24


def download(pc, url):
    sha256 = hashlib.sha256(LARGE).hexdigest()
    return ["download", url, "--sha256", sha256, "--output", pc.folder / "large", "--json"]


def all_that_was_said(pc, *runs):
    files = [*pc.home.glob("logs/*"), *pc.home.glob("journal/*.jsonl"), *pc.dir.glob("*.*")]
    return "".join([*(it.output + it.errors for it in runs), *(it.read_text() for it in files)])


class Holding(Handler):
    """Sends only 2 MiB on each connection, until the mirror is closed."""

    sent = 0

    def send_body(self, body, part):
        first = part[: 2 * BLOCK - self.sent]
        super().send_body(body, first)
        self.sent += len(first)
        if first != part:
            self.server.held.release()
            self.server.closing.wait()


def test_a_kill_with_many_connections_loses_little(pc, new_mirror):
    holding, good = Mirror(handler=Holding), new_mirror()
    holding.held = threading.Semaphore(0)
    holding.files["/large"] = good.files["/large"] = LARGE
    first = pc.start(*download(pc, holding.url + "/large"))

    def finished():
        try:
            return json.loads((pc.folder / "large.part.json").read_text())["finished"]
        except (OSError, ValueError):
            return []

    try:
        assert all(holding.held.acquire(timeout=120) for _ in range(8))
        # Of the 16 MiB that were sent, the map may lack 4 and a little more.
        wait_until(lambda: sum(it["to"] - it["from"] for it in finished()) > 11 * BLOCK)
    finally:
        first.kill()
        first.wait()
        holding.close()
    kept = finished()
    pc.run(*download(pc, good.url + "/large")).ok()
    assert (pc.folder / "large").read_bytes() == LARGE and len(kept) > 1
    for _, wanted in good.requests:
        start, last = map(int, re.fullmatch(r"bytes=(\d+)-(\d+)", wanted).groups())
        assert all(last < it["from"] or start >= it["to"] for it in kept)


def test_https_through_a_proxy_and_never_back_to_plain_http(pc, new_mirror, authority):
    secure, plain, proxy = new_mirror(authority.server_context()), new_mirror(), new_mirror()
    secure.files["/large"] = plain.files["/large"] = LARGE
    proxy.proxies = ("me:s3cret/1", secure)
    if pc.windows:
        pc.set_registry(authority.registry_entry())
    pc.variables["SSL_CERT_FILE"] = pc.path(authority.certificate)
    command = download(pc, secure.url.replace("://", "://me:s3cret@") + "/large?sig=s3cret")

    def through(account):
        return pc.run(*command, HTTPS_PROXY=proxy.url.replace("://", f"://{account}"))

    runs = [through("me:s3cret@")]
    assert "did not accept the user name and password" in runs[-1].error(1)
    secure.faults["/large"] = plain.url + "/large?token=s3cret"
    runs.append(through("me:s3cret/1@"))
    assert "not encrypted" in runs[-1].error(1) and not plain.requests
    secure.faults.clear()
    runs.append(through("me:s3cret%2F1@"))
    assert runs[-1].ok()["size"] == len(LARGE) and len(proxy.requests) > 2
    (pc.folder / "large").unlink()
    proxy.close()
    runs.append(through("me:s3cret%2F1@"))
    assert f"The proxy 127.0.0.1:{proxy.server_port} does not answer" in runs[-1].error(1)
    assert "s3cret" not in all_that_was_said(pc, *runs)


def test_an_indexs_secrets_are_kept_only_until_the_run_ends(pc, tiny):
    index = tiny.official
    index.account = "me:s3cret"
    page = "/simple/tinydep/"
    index.files[page] = index.files[page].replace(b"#sha256", b"?sig=s3cret#sha256")
    flags = ["--index-url", tiny.index.replace("://", "://me:s3cret@")]
    index.faults[r"pip-.*\.whl"] = "stall"
    first = tiny.start(*flags)
    assert index.stalled.wait(120)
    wait_until(lambda: any(pc.journals()))
    first.kill()
    runs = [first.wait()]
    [private] = pc.home.glob("journal/*.private")
    mode = stat.S_IMODE(private.stat().st_mode)
    if pc.windows:  # Wine shows the rights of SYSTEM and the administrators as the group's.
        assert mode & stat.S_IRWXO == 0
    else:
        assert mode == 0o600

    index.faults.clear()
    runs.append(tiny.install("--index-url", tiny.index))  # As after a restart: no password.
    runs[-1].ok()
    assert "s3cret" not in all_that_was_said(pc, *runs) and not private.exists()


def test_later_environments_download_nothing_and_get_no_damaged_file(pc, tiny):
    tiny.mirrors[0]["connections"] = 0
    assert "from 1 to 16" in tiny.install().error(2)
    tiny.mirrors[0]["connections"] = 1
    tiny.install().ok()
    assert not [it for path, it in tiny.official.requests if "/uv-" in path and it]
    [wheel] = pc.home.glob("cache/sha256/*/tinydep-*")
    [edited] = pc.dir.rglob("tinyfw.py")
    right = edited.read_bytes()

    # An edit in one environment, which keeps the size, must not reach the next.
    with edited.open("r+b") as file:
        file.write(b"?")
    pc.dir = pc.dir.with_name("second")
    tiny.official.requests.clear()
    tiny.install().ok()
    [module] = pc.dir.rglob("tinyfw.py")
    assert module.read_bytes() == right and not tiny.official.downloads()
    assert module.stat().st_nlink == 1

    # Damage to a wheel that keeps its size. On Linux it also keeps the date of its last write,
    # which on Windows is the only date that Qt gives.
    before, whole = wheel.stat(), wheel.read_bytes()
    wheel.write_bytes(whole.replace(b"Root-Is", b"Rust-Is"))
    if not pc.windows:
        os.utime(wheel, ns=(before.st_atime_ns, before.st_mtime_ns))
    pc.dir = pc.dir.with_name("third")
    tiny.install().ok()
    assert tiny.official.downloads() == [wheel.name] and wheel.read_bytes() == whole
