"""The Ansible role on seven Linux hosts. tools/lab-test runs this; tools/test does not."""

import collections
import hashlib
import os
import re
import shlex
import socket
import subprocess

import pytest

from tests.e2e.pc import REPO, RTX_3060, Running, wait_until
from tests.stand_ins.tiny_wheels import framework

PLAYBOOK = REPO / "installer/deploy/ansible/lab.yml"
RTX_2080_TI = "591.86 1e07 7 5 11264 NVIDIA GeForce RTX 2080 Ti"
GTX_1050 = "582.28 1c81 6 1 4096 NVIDIA GeForce GTX 1050"
CARDS = [RTX_3060, RTX_3060, RTX_3060, RTX_2080_TI, RTX_2080_TI, GTX_1050, None]

# It lasts until its standard input closes.
BOOT = """
hostname "$1"
for folder in etc usr var; do
    mkdir "$folder" "$folder.work"
    mount -t overlay -o "lowerdir=/$folder,upperdir=$folder,workdir=$folder.work" host "/$folder"
done
mount -t tmpfs -o mode=755 host /opt
echo up
read -r _
"""
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path temp;
    fastcgi_temp_path temp;
    proxy_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    server {{ listen 127.0.0.1:{port}; root www; }}
}}
"""


class Host:
    """Has its own name and /opt, and keeps its changes to /etc, /usr and /var to itself."""

    def __init__(self, pc, name, card):
        self.name, self.card, folder = name, card, pc.folder / name
        folder.mkdir()
        self.process = subprocess.Popen(
            ["unshare", "--mount", "--uts", "sh", "-ec", BOOT, "boot", name],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self.process.stdout.readline() == b"up\n"
        self.enter = ["nsenter", f"--target={self.process.pid}", "--mount", "--uts", "env"]
        self.enter.append("LD_LIBRARY_PATH=" + pc.variables["LD_LIBRARY_PATH"])
        self.enter += [f"STAND_IN_NVML={card}"] if card else []
        # Ansible's local connection runs every module with this.
        self.python = folder / "python"
        self.set_variables()

    def set_variables(self, *variables):
        enter = shlex.join([*self.enter, *variables])
        self.python.write_text(f'#!/bin/sh\nexec {enter} /usr/bin/python3 "$@"\n')
        self.python.chmod(0o755)

    def run(self, *command):
        return Running([*self.enter, *command], {"PATH": "/usr/bin:/bin"}).wait()


@pytest.fixture
def hosts(pc):
    made = [Host(pc, f"pc-{number}", card) for number, card in enumerate(CARDS, 1)]
    yield made
    for host in made:
        host.process.communicate()


@pytest.fixture
def nginx(pc):
    """The address of the folder nginx/www."""
    prefix = pc.folder / "nginx"
    (prefix / "www").mkdir(parents=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (prefix / "nginx.conf").write_text(NGINX.format(port=port))
    command = ["/usr/sbin/nginx", "-p", prefix, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as server:
        try:
            wait_until(lambda: (prefix / "nginx.pid").exists() or server.poll() is not None)
            assert server.poll() is None
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def play(pc, *flags):
    """The output, and each host's counts from the recap."""
    variables = {
        "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
        "LANG": "C.UTF-8",
        "ANSIBLE_HOME": str(pc.folder / "ansible"),
        "ANSIBLE_REMOTE_TEMP": str(pc.folder / "ansible/remote"),
        "ANSIBLE_PIPELINING": "true",
    }
    command = [os.environ["GPUREADY_ANSIBLE"], "-i", pc.folder / "inventory.json", PLAYBOOK]
    finished = Running([*command, *flags], variables).wait()
    recap = {
        host: {name: int(count) for name, count in re.findall(r"(\w+)=(\d+)", counts)}
        for host, counts in re.findall(r"^(pc-\d) +: (ok=.*)", finished.output, re.MULTILINE)
    }
    return finished, recap


def test_two_courses_on_seven_hosts_from_one_bundle(pc, tiny, hosts, nginx):
    subprocess.run(
        ["cpack", "--config", pc.build / "CPackConfig.cmake", "-B", pc.folder / "dist"], check=True
    )
    [package] = pc.folder.glob("dist/*.deb")

    # Pascal needs an older release, so the bundle has an exception.
    tiny.stack["releases"][1]["builds"] = [{"id": "cu118", "cuda": "11.8", "kernels": ["6.0"]}]
    tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
    tiny.official.add_index("/whl/cu118", framework("1.0.0+cu118"))
    catalog = tiny.flags()[1]
    courses = [{"name": "basics"}, {"name": "vision", "packages": ["extra"]}]
    answers = pc.write("lab.json", {"environments": courses})
    bundle = pc.folder / "nginx/www/bundle"
    create = ["bundle", "create", bundle, "--json", "--answers", answers, "--catalog", catalog]
    for host in {it.card: it for it in hosts}.values():
        profile = host.run(pc.build / "bin/gpuready", "detect", "--json").ok()
        create += ["--machine", pc.write(f"{host.name}.json", profile)]
    pc.run(*create).ok()
    asked_upstream = list(tiny.official.requests)

    pin = hashlib.sha256((bundle / "gpuready-bundle.json").read_bytes()).hexdigest()
    lab = {
        "hosts": {it.name: {"ansible_python_interpreter": str(it.python)} for it in hosts},
        "vars": {
            "ansible_connection": "local",
            "gpuready_package": str(package),
            "gpuready_answers": str(answers),
            "gpuready_files": [str(catalog), str(pc.folder / "verify.py")],
            "gpuready_flags": ["--catalog", "/etc/gpuready/catalog.json"],
            "gpuready_bundle": f"{nginx}/bundle#sha256={pin}",
            "gpuready_results": str(pc.folder / "results"),
        },
    }
    pc.write("inventory.json", {"lab": lab})

    expected = ["--answers", answers, "--expect", ",".join(it.name for it in hosts)]
    fleet = ["fleet", pc.folder / "results", "--json", *expected, "--max-age", "1"]

    # One host is left out, and on another the card computes wrongly.
    hosts[1].set_variables("TINYFW_FAULT=wrong")
    first, recap = play(pc, "--limit", "!pc-5")
    assert [name for name, it in recap.items() if it["failed"]] == ["pc-2"], first.output
    table = pc.run(*fleet)
    assert table.code == 4 and len(table.json["machines"]) == 14
    wrong = [it for it in table.json["machines"] if it["problems"] or it["status"] != "ok"]
    assert [(it["computer"], it["name"], it["status"]) for it in wrong] == [
        ("pc-2", "basics", "failed"),
        ("pc-2", "vision", "failed"),
        ("pc-5", "basics", "missing"),
        ("pc-5", "vision", "missing"),
    ]

    hosts[1].set_variables()
    second, recap = play(pc)
    assert second.code == 0 and len(recap) == 7, second.output + second.errors
    assert tiny.official.requests == asked_upstream
    whole = collections.Counter(tiny.official.downloads())
    assert whole == {it.name: 1 for it in bundle.glob("files/*/*")}

    served = (pc.folder / "nginx/access.log").read_text()
    third, recap = play(pc)
    assert [it["changed"] for it in recap.values()] == [0] * 7, third.output
    assert served and (pc.folder / "nginx/access.log").read_text() == served

    rows = [it for it in pc.run(*fleet).ok()["machines"] if it["name"] == "vision"]
    assert [(it["computer"], it["status"]) for it in rows] == [(it.name, "ok") for it in hosts]
    assert [it["verified_on"] for it in rows] == ["cuda"] * 6 + ["cpu"]
    assert [it["framework_version"][:5] for it in rows] == ["2.0.0"] * 5 + ["1.0.0", "2.0.0"]
    assert {it["environment"] for it in rows} == {"/opt/gpuready/envs/vision"}

    student = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
    used = hosts[0].run(*student, "/opt/gpuready/envs/vision/bin/python", "-c", "import tinyfw")
    assert used.code == 0, used.errors
    writable = hosts[0].run(*student, "find", "/opt/gpuready", "-writable").output.split()
    assert not writable
