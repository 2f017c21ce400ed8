"""A package mirror on loopback, which can be told to misbehave."""

import base64
import functools
import hashlib
import io
import re
import selectors
import socket
import sys
import threading
import urllib.parse
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

STALL_AFTER = 200
BLOCK = 1 << 20
LATE_SECONDS = 7


def opened(item):
    return item.open("rb") if isinstance(item, Path) else io.BytesIO(item)


def size_of(item):
    return item.stat().st_size if isinstance(item, Path) else len(item)


@functools.cache
def sha256_of(item):
    with opened(item) as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def link(href, item, hashed, uploaded=None):
    fragment = "#sha256=" + sha256_of(item) if hashed else ""
    day = f' data-upload-time="{uploaded}T12:00:00Z"' if uploaded else ""
    return f'<a href="{urllib.parse.quote(href, safe="/:")}{fragment}"{day}>file</a>\n'


def basic(account):
    return "Basic " + base64.b64encode(account.encode()).decode()


def relay(near, far):
    with selectors.DefaultSelector() as selector:
        selector.register(near, selectors.EVENT_READ, far)
        selector.register(far, selectors.EVENT_READ, near)
        while True:
            for key, _ in selector.select():
                if not (block := key.fileobj.recv(BLOCK)):
                    return
                key.data.sendall(block)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        mirror = self.server
        path = urllib.parse.unquote(self.path)
        wanted = self.headers.get("Range", "")
        mirror.requests.append((path, wanted if self.command == "GET" else "HEAD"))
        path = path.partition("?")[0]
        if mirror.account and self.headers.get("Authorization") != basic(mirror.account):
            return self.refuse(401, {"WWW-Authenticate": 'Basic realm="mirror"'})
        # The package index's faults spare uv, so that resolving gets as far as our own downloader.
        is_tool = self.headers.get("User-Agent", "").startswith(("uv/", "pip/"))
        is_spared = self.headers.get("User-Agent", "").startswith("uv/") and "/whl/" not in path
        faults = {} if is_spared else mirror.faults
        fault = next((it for pattern, it in faults.items() if re.search(pattern, path)), None)
        if fault == "picky" and (is_tool or self.command == "HEAD"):
            fault = 403
        if fault == "no-ranges":
            wanted = ""
        if fault == "late":
            mirror.closing.wait(LATE_SECONDS)
        if isinstance(fault, int) or path not in mirror.files:
            return self.answer(fault or 404, b"")
        if str(fault).startswith("http"):
            return self.refuse(302, {"Location": fault})
        if fault == "page":
            return self.answer(200, b"<html>Prove that you are human</html>", "text/html")
        body = mirror.files[path]
        if fault == "corrupt":
            with opened(body) as stream:
                body = stream.read()[:-1] + b"?"
        if path.endswith("/"):
            return self.answer(200, body, "text/html")
        if not wanted:
            return self.answer(200, body, stalls=fault == "stall")
        size = size_of(body)
        first, last = wanted.removeprefix("bytes=").split("-")
        if not first:
            first, last = max(0, size - int(last)), ""
        part = range(int(first), min(int(last or size) + 1, size))
        return self.answer(206, body, part=part, claimed_size=10**15 if fault == "huge" else size)

    do_HEAD = do_GET

    def do_CONNECT(self):
        """As a proxy that wants a password, for one loopback server and no other."""
        account, origin = self.server.proxies
        if self.headers.get("Proxy-Authorization") != basic(account):
            return self.refuse(407, {"Proxy-Authenticate": 'Basic realm="proxy"'})
        self.server.requests.append((self.path, "CONNECT"))
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        self.close_connection = True
        with socket.create_connection(origin.server_address) as far:
            return relay(self.connection, far)

    def refuse(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def answer(
        self, status, body, kind="application/octet-stream", part=None, claimed_size=0, stalls=False
    ):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Accept-Ranges", "bytes")
        if part is None:
            part = range(size_of(body))
        else:
            self.send_header("Content-Range", f"bytes {part.start}-{part.stop - 1}/{claimed_size}")
        self.send_header("Content-Length", str(len(part)))
        self.end_headers()
        if self.command == "HEAD":
            return
        self.send_body(body, part[:STALL_AFTER] if stalls else part)
        if stalls:
            self.server.stalled.set()
            self.server.closing.wait()

    def send_body(self, body, part):
        with opened(body) as stream:
            stream.seek(part.start)
            block = self.server.crawl // 10 if self.server.crawl else BLOCK
            for at in part[::block]:
                self.wfile.write(stream.read(min(block, part.stop - at)))
                if self.server.crawl and at + block < part.stop:
                    self.server.closing.wait(0.1)


class Mirror(ThreadingHTTPServer):
    """`files` maps a path to bytes or a Path. `faults` maps a pattern of paths to a status, to
    an address to redirect to, or to "page", "corrupt", "stall", "huge", "no-ranges", "late" (to
    begin each answer) or "picky" (it refuses uv, pip and HEAD). `crawl` is bytes a second.
    `account` is a "user:password" to require.
    `proxies` is such an account and the Mirror to tunnel to."""

    request_queue_size = 64

    def __init__(self, tls=None, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.files, self.faults, self.requests = {}, {}, []
        self.account = self.proxies = self.crawl = None
        self.stalled, self.closing = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exc_info()[1], OSError):  # Clients hang up on purpose.
            super().handle_error(request, client_address)

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def add_index(self, folder, wheels, hashed=True, links_to="", uploaded=None):
        """A page for each package. `links_to` is another host for the pages to point at."""
        for name, item in wheels.items():
            package = re.sub(r"[-_.]+", "-", name.split("-")[0]).lower()
            page = f"{folder}/{package}/"
            self.files[f"{folder}/{name}"] = item
            entry = link(f"{links_to}{folder}/{name}", item, hashed, uploaded)
            self.files[page] = self.files.get(page, b"<!DOCTYPE html>\n") + entry.encode()
        return self.url + folder

    def date_pages(self, day):
        """Gives every file that is listed so far this upload date."""
        for path in [it for it in self.files if it.endswith("/")]:
            attribute = f' data-upload-time="{day}T12:00:00Z">file'
            self.files[path] = self.files[path].replace(b">file", attribute.encode())

    def add_folder(self, folder, wheels):
        """A plain listing, with no hashes."""
        self.files.update({f"{folder}/{name}": item for name, item in wheels.items()})
        listing = "".join(link(name, item, False) for name, item in wheels.items())
        self.files[f"{folder}/"] = f"<html>{listing}</html>".encode()

    def download_command(self, output):
        """Serves a small file, and gives the arguments that fetch it."""
        self.files["/a"] = b"a"
        sha256 = hashlib.sha256(b"a").hexdigest()
        return ["download", self.url + "/a", "--sha256", sha256, "--output", output, "--json"]

    def downloads(self):
        """The names of the files that were asked for whole."""
        paths = [path for path, wanted in self.requests if not wanted]
        return [path.rsplit("/", 1)[1] for path in paths if not path.endswith("/")]
