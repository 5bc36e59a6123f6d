"""A conversation with a server and the command line, which can be recorded and then replayed.

A step is a request as JSON. Table codes, seat keys and tokens differ from run to run, so steps
and answers hold names such as `<key 2>` in their place, numbered in order of appearance.
"""

import csv
import json
import re
from collections import Counter, defaultdict
from io import StringIO

SECRET_FIELDS = ("table", "key", "token")
SECONDS_TO_RECORD = 2
"""A recorded clock ran while its answers were written down, and a test's stands still."""


class Conversation:
    def __init__(self, server, run_command=None):
        """`run_command` takes the arguments of `upcard`, and returns its status and output."""
        self.steps = []
        self._server, self._run_command = server, run_command
        self._clients = defaultdict(server.connect)
        self._names = {server.url: "<origin>"}
        self._counts = Counter()

    def ask(self, **request):
        """Makes the request, keeps it as a step, and returns the answer."""
        real = _replaced(request, {name: value for value, name in self._names.items()})
        kind = next(kind for kind in ("event", "path", "command", "hang_up") if kind in request)
        answer = _replaced(getattr(self, f"_{kind}")(**real), self._names)
        self.steps.append({"request": request, "answer": answer})
        return answer

    def _event(self, client, event, data):
        ack = self._clients[client].call(event, **data)
        self._name_secrets(ack | {"table": ack.get("view", ack).get("table")})
        return {"ack": ack, "pushed": self._pushed()}

    def _hang_up(self, hang_up, seen_by):
        witness = self._clients[seen_by].sync()
        version = witness.view["version"]
        self._clients.pop(hang_up).close()
        witness.sees(lambda view: view["version"] > version)
        return {"pushed": self._pushed()}

    def _path(self, path, body=None, token=None):
        response = self._server.request("GET" if body is None else "POST", path, token, json=body)
        kind = response.headers.get("content-type", "").partition(";")[0]
        answer = {"status": response.status_code, "type": kind}
        if kind == "application/json":
            answer["body"] = response.json()
            self._name_secrets({"token": answer["body"].get("token")})
        elif kind == "text/csv":
            heading, *rows = csv.reader(StringIO(response.content.decode("utf-8-sig")))
            answer["rows"] = [
                {f"{at}": cell for at, cell in enumerate(r)} for r in [heading, *rows]
            ]
        return answer

    def _command(self, command):
        status, output = self._run_command(command.split())
        is_json = "--json" in command and status == 0
        return {"status": status, "output": json.loads(output) if is_json else output}

    def _pushed(self):
        views = {name: client.sync().pushed[:] for name, client in self._clients.items()}
        for client in self._clients.values():
            client.pushed.clear()
        return {name: pushed for name, pushed in views.items() if pushed}

    def _name_secrets(self, answer):
        for field in SECRET_FIELDS:
            if (value := answer.get(field)) and value not in self._names:
                self._counts[field] += 1
                self._names[value] = f"<{field} {self._counts[field]}>"


def _replaced(data, replacements):
    text = json.dumps(data)
    for old, new in replacements.items():
        text = text.replace(old, new)
    return json.loads(text)


def differences(recorded, given, path=""):
    """Where `given` fails to say what `recorded` did. It may have more fields."""
    if isinstance(recorded, dict) and isinstance(given, dict):
        return [
            difference
            for name, value in recorded.items()
            for difference in (
                differences(value, given[name], f"{path}.{name}")
                if name in given
                else [f"{path}.{name} is gone"]
            )
        ]
    if isinstance(recorded, list) and isinstance(given, list) and len(recorded) == len(given):
        pairs = enumerate(zip(recorded, given, strict=True))
        return [found for at, pair in pairs for found in differences(*pair, f"{path}[{at}]")]
    if path.endswith(".why"):  # The coach's reason is a sentence for people, and may be reworded.
        return [] if isinstance(given, str) and given else [f"{path} is {given!r}"]
    if path.endswith(".deadline") and None not in (recorded, given):
        return [] if 0 <= given - recorded <= SECONDS_TO_RECORD else [f"{path} is {given}"]
    return [] if _is_same(recorded, given) else [f"{path} was {recorded!r}, and is {given!r}"]


def _is_same(recorded, given):
    if isinstance(recorded, float) and isinstance(given, float):
        return abs(recorded - given) < 1e-9  # NumPy's last digits depend on the processor.
    if isinstance(recorded, str) and isinstance(given, str):
        growing_list = re.compile(r" Known \w+: .*")  # Of the events, fields or options on offer.
        return growing_list.sub("", recorded) == growing_list.sub("", given)
    return type(recorded) is type(given) and recorded == given
