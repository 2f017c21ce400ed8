"""Uses a running JupyterLab as a browser does: over HTTP, and a WebSocket to a kernel."""

import functools
import json
import re
import urllib.error
import urllib.parse
import urllib.request

from tests.e2e.own_environments import in_python

# It runs in the environment, which has a WebSocket client since Jupyter's server is built on it.
RUN_CELLS = """
import asyncio, json, sys, uuid
from tornado.websocket import websocket_connect

async def main(address, cells):
    socket = await websocket_connect(address)
    printed = []
    for code in cells:
        header = {"msg_id": uuid.uuid4().hex, "msg_type": "execute_request", "version": "5.3"}
        header.update(session="test", username="")
        request = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
        socket.write_message(json.dumps({**request, "content": {"code": code, "silent": False}}))
        printed.append("")
        while True:
            reply = json.loads(await socket.read_message())
            content = reply["content"]
            if reply["parent_header"].get("msg_id") != header["msg_id"]:
                continue
            assert reply["msg_type"] != "error", content["traceback"]
            printed[-1] += content.get("text", "") if content.get("name") == "stdout" else ""
            if content.get("execution_state") == "idle":
                break
    print(json.dumps(printed))

with open(sys.argv[1]) as file:
    asyncio.run(main(*json.load(file)))
"""
WITHOUT_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Lab:
    def __init__(self, pc, address, python=None):
        """`python` runs the environment's Python, if that is not the one in `pc.dir`."""
        self.python = python or functools.partial(in_python, pc)
        self.pc, self.address = pc, urllib.parse.urlsplit(address)
        self.token = urllib.parse.parse_qs(self.address.query)["token"][0]

    def ask(self, path, body=None, token=None):
        """The status and the body."""
        headers = {"Authorization": f"token {self.token if token is None else token}"}
        url = f"http://{self.address.netloc}{path}"
        try:
            with WITHOUT_PROXY.open(
                urllib.request.Request(url, body, headers), timeout=120
            ) as reply:
                return reply.status, reply.read().decode()
        except urllib.error.HTTPError as refusal:
            return refusal.code, ""

    def shows_its_page(self):
        status, page = self.ask(self.address.path)
        [script, *_] = re.findall(r'src="(/static/lab/main[^"]+)"', page) or [None]
        return status == 200 and script is not None and self.ask(script)[0] == 200

    def notebook(self):
        path = self.address.path.replace("/lab/tree", "/api/contents")
        model = json.loads(self.ask(path)[1])
        assert not model.get("message"), model["message"]  # Jupyter's own validation.
        return model["content"]

    def run(self, *more_cells):
        """What each cell of the opened notebook prints, and then each of the others."""
        notebook = self.notebook()
        cells = [it["source"] for it in notebook["cells"] if it["cell_type"] == "code"]
        wanted = json.dumps({"name": notebook["metadata"]["kernelspec"]["name"]}).encode()
        kernel = json.loads(self.ask("/api/kernels", wanted)[1])["id"]
        socket = f"ws://{self.address.netloc}/api/kernels/{kernel}/channels?token={self.token}"
        request = self.pc.write("cells.json", [socket, [*cells, *more_cells]])
        return self.python("-c", RUN_CELLS, request).ok()
