"""One file: its speed, and the memory that it takes."""

import pytest

from tests.bench import inputs
from tests.bench.profile import Profile
from tests.bench.server import LIMITED
from tests.bench.table import clear, run, shown, timed
from tests.e2e.tiny_stack import TinyStack
from tests.stand_ins.mirror import sha256_of

GB = 1_000_000_000


class Fetchers:
    """The commands that fetch one file and check its hash."""

    def __init__(self, pc, server, source):
        server.files["/file"] = source
        url, self.sha256 = server.url + "/file", sha256_of(source)
        self.pc, self.output = pc, pc.folder / "output"
        ours = ["download", url, "--sha256", self.sha256, "--output", self.output]
        self.ours = [*pc.command("bin/gpuready"), *ours]
        self.aria2c = [
            "aria2c",
            "--no-conf",
            "-q",
            "-x8",
            "-s8",
            "-d",
            pc.folder,
            "-o",
            "output",
            url,
        ]
        self.checking_aria2c = [*self.aria2c, "--checksum=sha-256=" + self.sha256]
        self.curl = ["curl", "--silent", "--fail", "--output", self.output, url]

    def seconds(self, command):
        clear(self.output)
        return timed(lambda: run(*command, env=self.pc.variables))

    def fetch(self):
        run(*self.ours, env=self.pc.variables)

    def curl_then_openssl(self):
        run(*self.curl, env=self.pc.variables)
        assert self.sha256 in run("openssl", "dgst", "-sha256", self.output).stdout


@pytest.fixture
def fetchers(pc, server):
    return Fetchers(pc, server, inputs.ballast_file(pc.folder / "source", GB))


def measure_file_limited(table, server, fetchers):
    server.rate = LIMITED
    samples = table.in_turns(
        {
            "ours": lambda: fetchers.seconds(fetchers.ours),
            "aria2c": lambda: fetchers.seconds(fetchers.checking_aria2c),
            "aria2c with no hash": lambda: fetchers.seconds(fetchers.aria2c),
            "curl with no hash": lambda: fetchers.seconds(fetchers.curl),
        },
        once=["curl with no hash"],
    )
    for peer, goal in [("aria2c", 0.95), ("aria2c with no hash", 0.95), ("curl with no hash", 6)]:
        table.compare_speeds("1 GB file, limited", samples, peer, goal)


def measure_file_unthrottled(table, server, fetchers):
    profile, peer = Profile(server), "curl + openssl"

    def profiled(contender, work):
        clear(fetchers.output)
        return profile.take(contender, work)

    samples = table.in_turns(
        {
            "ours": lambda: profiled("ours", fetchers.fetch),
            peer: lambda: profiled(peer, fetchers.curl_then_openssl),
        }
    )
    table.compare_times("1 GB file, unthrottled", samples, peer, 1)
    profile.add_to(table, "1 GB file, unthrottled", peer)


def peak_megabytes(pc, command):
    """Of the largest process, whether the command's own or a child."""
    report = pc.folder / "peak"
    run("/usr/bin/time", "--format=%M", "--output", report, *command, env=pc.variables)
    return int(report.read_text()) * 1024 / 1e6


@pytest.mark.parametrize("size", [300_000_000, 3 * GB])
def measure_memory(table, pc, server, size):
    """The one wheel is also where uv comes from, so it is unpacked as a tool and as a package."""
    [(name, wheel)] = inputs.ballast_wheel(pc.folder, size).items()
    inputs.add_uv(wheel)
    fetchers = Fetchers(pc, server, wheel)
    peaks = {}
    for peer in ("ours", "checking_aria2c", "curl"):
        peaks[peer] = [peak_megabytes(pc, getattr(fetchers, peer))]
        clear(fetchers.output)
    peers = f"aria2c: {shown(peaks['checking_aria2c'], 'MB')}; curl: {shown(peaks['curl'], 'MB')}"
    table.limit(f"Memory, downloading {size / GB:g} GB", peaks["ours"], "MB", 100, peers)

    tiny = TinyStack(pc, server)
    server.add_index("/simple", {name: wheel})
    uv = {"url": f"{tiny.index}/{name}", "file": name, "size": wheel.stat().st_size}
    tiny.downloads = [{"id": "uv-0.12.5-linux", "program": "uv", "sha256": fetchers.sha256, **uv}]
    peak = peak_megabytes(pc, [*pc.command("bin/gpuready"), "install", "--yes", *tiny.flags()])
    for folder in (pc.home / "tools", pc.dir):
        assert next(folder.rglob("ballast.bin")).stat().st_size == size
    table.limit(f"Memory, downloading and unpacking {size / GB:g} GB", [peak], "MB", 100)
