"""`run`: a job now, and at start-up."""

import contextlib
import json
import os
import re
import shlex
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.e2e.odd_places import base_python, move_to_odd_places, on_disk
from tests.e2e.own_environments import make_venv, own_venv
from tests.e2e.pc import wait_until

ARGUMENTS = [
    *("a & b", "%PATH%", "^", 'say "hi"', ";", "$HOME", "深度 学习", "--json", "--help", "--"),
    *("--lang", "zh-CN", "", " padded ", "[a,b]", "*", "C:\\dir with space\\", "++"),
]
ECHO = """
import json, os, sys
for done in range(2000):
    print(f"\\r\\x1b[32m{done + 1}/2000\\x1b[0m", end="", file=sys.stderr)
print("\\n轮次", file=sys.stderr)
print(json.dumps([sys.prefix, os.getcwd(), sys.argv[1:]]))
"""
FAIL = """
import os, sys
if os.environ["GPUREADY_RESTART"] != sys.argv[1]:
    print(sys.argv[2], file=sys.stderr)
    sys.exit(7)
"""
# Each helper holds a file locked for as long as it lives.
PATIENT = """
import os, pathlib, signal, subprocess, sys, time
here = pathlib.Path(__file__).parent
helper = "import time; print(flush=True); time.sleep(300)"
for leaves_group in (False, sys.argv[1] == "escape"):
    with open(here / "held", "a") as held:
        if os.name != "nt":
            import fcntl; fcntl.flock(held, fcntl.LOCK_SH)
        subprocess.Popen(
            [sys.executable, "-c", helper], stdout=subprocess.PIPE, stderr=held,
            start_new_session=leaves_group, creationflags=0x200 if os.name == "nt" else 0,
        ).stdout.readline()
try:
    print("training")
    if os.name == "nt":
        os.kill(0, signal.CTRL_C_EVENT)  # To all that share the console, as the keys do.
    for _ in range(3000):
        time.sleep(0.1)
except KeyboardInterrupt:
    time.sleep(0.5)
    print("saved")
"""
IN_OWN_CONSOLE = """
import os, subprocess, sys
ended = subprocess.run(sys.argv[2:], creationflags=subprocess.CREATE_NO_WINDOW, capture_output=True)
os.remove(sys.argv[1])  # Windows refuses while a helper has it open.
print(ended.returncode, ended.stdout.decode().split())
"""


def script(pc, code):
    (pc.dir.parent / "Train 训练.py").write_text(code)
    return pc.dir.parent / "Train 训练.py"


def newest_log(pc):
    return max(pc.home.glob("job-logs/*"), key=lambda it: it.stat().st_mtime_ns).read_text()


def test_a_job_gets_its_arguments_and_is_logged_explained_and_restarted(pc, tiny):
    move_to_odd_places(pc)
    own_venv(pc)
    echoed = pc.run("run", pc.dir, "--", script(pc, ECHO), *ARGUMENTS)
    prefix, _, arguments = echoed.ok()
    assert (prefix, arguments) == (pc.path(pc.dir), ARGUMENTS) and "1999/2000" in echoed.errors
    log = newest_log(pc)  # The other stream's line may come between the two.
    assert "\n2000/2000\n" in log and "\n轮次\n" in log and "1999/2000" not in log

    with pc.write("given.json", [1]).open() as given:
        module = pc.run("--json", "run", pc.dir, "--", "-m", "json.tool", "--compact", given=given)
    assert module.ok()["exit_code"] == 0 and "[1]\n" in module.errors
    program = pc.python().with_stem("yolo")
    program.write_bytes(pc.python().read_bytes())
    program.chmod(0o755)
    assert pc.run("run", pc.dir, "--", "yolo", "-c", "raise SystemExit(5)").code == 5
    assert "has no program" in pc.run("run", pc.dir, "--json", "--", "whoami").error(2)
    assert 'then "--"' in pc.run("run", pc.dir, "--json", "train.py").error(2)

    restarting = ["run", pc.dir, "--json", "--restarts", "2", "--pause", "0", *tiny.flags()[:2]]
    restarting += ["--", script(pc, FAIL)]
    assert pc.run(*restarting, "1", "OSError: a passing fault").ok()["tries"] == 2
    spent = pc.run(*restarting, "never", "OSError: a passing fault")
    assert "job-failed" in spent.error(7) and spent.json["tries"] == 3
    error = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
    hopeless = pc.run(*restarting, "never", error)
    assert hopeless.code == 7 and hopeless.json["tries"] == 1
    cause = hopeless.json["findings"][0]["cause"]
    assert cause.startswith("gpu-too-") and cause in on_disk(pc, hopeless.json["log"]).read_text()


@pytest.mark.skip_on_windows(reason="Wine shows no other program that one keeps the PC awake")
def test_the_pc_is_kept_awake_for_as_long_as_a_job_runs(pc):
    move_to_odd_places(pc)
    make_venv(pc, None, "--without-pip")
    assert pc.run("run", pc.dir, "--", script(pc, "pass")).code == 0
    assert (pc.folder / "awake").read_text() == "--what=idle:sleep\nover\n"


@pytest.mark.linux
@pytest.mark.parametrize(("sent", "helper"), [(signal.SIGINT, "escape"), (signal.SIGKILL, "stay")])
def test_ctrl_c_lets_a_job_save_and_nothing_outlives_the_run(pc, sent, helper):
    move_to_odd_places(pc)
    make_venv(pc, None, "--without-pip")
    log = pc.write("my.log", "")
    job = pc.start(
        "run", pc.dir, "--restarts", "3", "--log", log, "--", script(pc, PATIENT), helper
    )
    wait_until(lambda: "\ntraining\n" in log.read_text())
    os.kill(job.process.pid, sent)
    ended = job.wait()
    expected = (130, "training\nsaved\n") if sent == signal.SIGINT else (-9, ended.output)
    assert (ended.code, ended.output) == expected
    assert subprocess.run(["flock", "-w", "20", pc.dir.parent / "held", "true"]).returncode == 0


@pytest.mark.windows
def test_ctrl_c_in_a_console_lets_a_job_save_and_nothing_outlives_the_run(pc):
    move_to_odd_places(pc)
    make_venv(pc, None, "--without-pip")
    job = [pc.build / "bin/gpuready.exe", "run", pc.dir, "--", script(pc, PATIENT), "stay"]
    ended = pc.run("-c", IN_OWN_CONSOLE, pc.dir.parent / "held", *job, program=base_python(pc))
    assert ended.output == "1602 ['training', 'saved']\n", ended.errors


def register_from_the_projects_folder(pc):
    make_venv(pc, None, "--without-pip")
    command = ["run", pc.dir, "--at-boot", "--json", "--", script(pc, ECHO).name, *ARGUMENTS]
    with contextlib.chdir(pc.dir.parent):
        added = pc.run(*command).ok()
        assert added["changed"] and not pc.run(*command).ok()["changed"]
        assert "name-taken" in pc.run(*command, "more").error(2)
    assert not (pc.home / "job-logs").exists()
    return added["job"]


def check_that_it_ran_and_remove_it(pc, registration):
    assert json.dumps([pc.path(pc.dir), pc.path(pc.dir.parent), ARGUMENTS]) in newest_log(pc)
    [listed] = pc.run("run", "--list", "--json").ok()["jobs"]
    assert listed["command"][1:] == ARGUMENTS and listed["last_log"] and not listed["problem"]
    registered = registration.read_bytes()
    pc.run("run", "--remove", "train", "--json").ok()
    assert not registration.exists() and not list(pc.home.glob("jobs/*"))
    pc.run("undo", "--yes", "--json").ok()
    assert registration.read_bytes() == registered and list(pc.home.glob("jobs/*"))
    pc.run("undo", "--yes", "--json").ok()
    assert not registration.exists() and not (pc.home / "jobs").exists()


@pytest.mark.linux
def test_a_systemd_units_command_runs_the_job(pc):
    move_to_odd_places(pc)
    job = register_from_the_projects_folder(pc)
    unit = Path(job["registered_as"])
    assert unit == pc.folder / ".config/systemd/user/gpuready-train.service"
    assert (unit.parent / "default.target.wants" / unit.name).resolve() == unit
    [command] = re.findall("^ExecStart=(.*)", unit.read_text(), re.MULTILINE)
    assert not re.search("[%$]", re.sub(r"%%|\$\$", "", command))
    program, *arguments = shlex.split(command.replace("%%", "%").replace("$$", "$"))
    assert pc.run(*arguments, program=program, GPUREADY_HOME="").code == 0
    check_that_it_ran_and_remove_it(pc, unit)

    assert "no-job" in pc.run("run", "--remove", "train", "--json").error(2)
    for document, cause in [({"format": 2}, "later version"), ({"format": 1}, "damaged")]:
        assert cause in pc.run("run", "--job", pc.write("job.json", document), "--json").error(2)


# Wine's IsUserAnAdmin says yes for every token.
IS_ADMIN = (
    "from ctypes import *; group, member, api = c_void_p(), c_int(1), windll.advapi32; "
    "api.ConvertStringSidToSidW('BA', byref(group)); "
    "api.CheckTokenMembership(None, group, byref(member)); print('administrator:', member.value)"
)


def task_settings(task):
    return {it.tag.split("}")[1]: it.text for it in ElementTree.parse(task).iter()}


@pytest.mark.windows
def test_a_scheduled_tasks_command_runs_the_job_but_never_elevated(nvidia_pc):
    pc = nvidia_pc
    move_to_odd_places(pc)
    job = register_from_the_projects_folder(pc)
    task = pc.task.with_name(job["registered_as"])
    settings = task_settings(task)
    assert job["starts"] == "sign-in" and "LogonTrigger" in settings
    assert {
        "RunLevel": "LeastPrivilege",
        "LogonType": "InteractiveToken",
        "ExecutionTimeLimit": "PT0S",
        "DisallowStartIfOnBatteries": "false",
        "StopIfGoingOnBatteries": "false",
    }.items() <= settings.items()
    start = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1]))"
    line = f"{settings['Command']} {settings['Arguments']}"
    assert pc.run("-c", start, line, program=base_python(pc), GPUREADY_HOME="").code == 0
    check_that_it_ran_and_remove_it(pc, task)

    register = ["run", pc.dir, "--at-boot", "--name", "Train", "--json", "--", "-c", IS_ADMIN]
    job = pc.launch(*register, rights="elevated").ok()["job"]
    settings = task_settings(task)
    assert job["starts"] == "boot" and {"BootTrigger", "LogonTrigger"} <= settings.keys()
    assert settings["Command"].startswith('"C:\\Program Files\\')
    assert (settings["RunLevel"], settings["LogonType"]) == ("LeastPrivilege", "S4U")
    elevated = pc.launch("run", "--job", job["file"], "--json", rights="elevated")
    assert elevated.ok()["exit_code"] == 0 and "administrator: 0" in newest_log(pc)
    assert "as administrator" in pc.run("run", "--remove", "train", "--json").error(1)
    assert "Accès refusé" in pc.run(*register[:-1], "pass").error(1)
