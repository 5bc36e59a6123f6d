"""Ports for servers that stop and start again, which nothing else will take meanwhile."""

import os
import socket
from contextlib import suppress
from itertools import count
from random import randrange

FIRST, SHARE, SHARES = 16_000, 2_000, 8  # All below those that the system gives to connections.

_worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % SHARES
_turns = count(randrange(SHARE))


def free_port():
    """The next free one in this test process's share."""
    for _ in range(SHARE):
        port = FIRST + _worker * SHARE + next(_turns) % SHARE
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No port is free.")
