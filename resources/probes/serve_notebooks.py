"""Usage: serve_notebooks.py RECORD LOG

Runs JupyterLab as the record says. The token is read from there, because other users of a PC
can see a command line.
"""

import json
import os
import sys
from pathlib import Path


def send_output_to(path: str) -> None:
    log = open(path, "a", buffering=1, encoding="utf-8", errors="replace")  # noqa: SIM115
    for stream in (1, 2):
        os.dup2(log.fileno(), stream)
    sys.stdout = sys.stderr = log


def main() -> None:
    send_output_to(sys.argv[2])
    record = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    # What this environment set as Python started must not reach another environment's kernel.
    inherited = {name.upper() for name in record["variables"]}
    for name in [it for it in os.environ if it.upper() not in inherited]:
        del os.environ[name]

    import jupyter_server
    from jupyterlab.labapp import LabApp

    # Given as arguments, these win over the user's settings, in which many tutorials open the
    # server to the network and take its token away.
    owner = "IdentityProvider" if jupyter_server.version_info >= (2,) else "ServerApp"
    settings = {
        f"{owner}.token": record["token"],
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": record["port"],
        "ServerApp.port_retries": 0,
        "ServerApp.allow_origin": "",
        "ServerApp.allow_remote_access": False,
        "ServerApp.disable_check_xsrf": False,
        "ServerApp.base_url": "/",
        "ServerApp.certfile": "",
        "ServerApp.keyfile": "",
        "ServerApp.root_dir": record["folder"],
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": False,
        "LabApp.open_browser": False,
    }
    LabApp.launch_instance([f"--{name}={value}" for name, value in settings.items()])


if __name__ == "__main__":
    main()
