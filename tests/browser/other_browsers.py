"""Firefox and WebKit from the system's packages, which Playwright cannot drive.

Each speaks a standard protocol, and the tests need three things of it: to open an address, to run
a script and to send input. Firefox has WebDriver BiDi built in, and WebKit has a WebDriver server.
"""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import websocket

from tests.support.ports import free_port
from tests.support.servers import eventually

FIREFOX_PREFERENCES = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
"""
"""Keeps it from looking for updates and the like."""


@contextmanager
def _running(command, home):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _once_listening(connect):
    def attempt():
        with suppress(ConnectionError, httpx.ConnectError):
            return connect()

    return eventually(attempt, 120)


class Firefox:
    PROGRAMS = ("firefox-esr",)

    @classmethod
    @contextmanager
    def started(cls, home):
        (home / "user.js").write_text(FIREFOX_PREFERENCES)
        port = free_port()
        flags = ["--headless", "--profile", str(home), f"--remote-debugging-port={port}"]
        address = f"ws://127.0.0.1:{port}/session"
        options = {"timeout": 120, "suppress_origin": True, "http_no_proxy": ["*"]}
        with _running(["firefox-esr", *flags], home):
            socket = _once_listening(lambda: websocket.create_connection(address, **options))
            try:
                yield cls(socket)
            finally:
                socket.shutdown()

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def open(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        as_json = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        answer = self._call(
            "script.evaluate", expression=as_json, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self._call("input.performActions", actions=[source], **self._tab)

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    PROGRAMS = ("WebKitWebDriver", "xvfb-run")

    @classmethod
    @contextmanager
    def started(cls, home):
        port = free_port()
        with (
            _running(["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"], home),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as http,
        ):
            _once_listening(lambda: http.get("/status"))
            yield cls(http)

    def __init__(self, http):
        self._http, self._session = http, "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]

    def open(self, url):
        self._call("/url", url=url)

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return ({expression});", args=[])

    def perform(self, source):
        self._call("/actions", actions=[source])

    def _call(self, path, **body):
        response = self._http.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]
