"""The log says who is hitting which limit, and what a faulty proxy is doing, without flooding."""

import asyncio
import re
import socket

import pytest

from upcard.server.limits import Limits, Rate
from upcard.server.warning_log import LINES_A_PERIOD, WarningLog

ONCE = Rate(1, 1e-6)


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]


def test_each_limit_is_logged_once_with_the_address_and_then_summed_up(start, sqlite_url, caplog):
    limits = Limits(tables=ONCE, registrations=ONCE, connections=2, spectators_per_table=0)
    server = start(sqlite_url, limits=limits)
    server.register("north")
    (player,), watcher = server.table(), server.connect()
    for _ in range(3):
        player.refusal("create", game="classic")
        player.refusal("rename", name="x" * 40_000)
        player.refusal("act", action="hit", prompt="A mistake is no limit.")
        watcher.refusal("join", table=player.code, watch=True)
        server.post("/api/register", username="south", password="correct horse")
        server.get("/socket.io/?EIO=4&transport=polling")
    first = [
        "127.0.0.1 hit a limit: Too many new tables from your address.",
        "127.0.0.1 hit a limit: A message may have at most 32,768 characters.",
        "127.0.0.1 hit a limit: This table has no room for more spectators.",
        "127.0.0.1 hit a limit: Too many new accounts from your address.",
        "127.0.0.1 hit a limit: The server is full.",
    ]
    assert warnings(caplog) == first
    server.advance(60)
    server.advance(60)
    assert warnings(caplog) == first + [f"{line} (2 more in the last minute)" for line in first]


def test_a_crowd_of_addresses_cannot_flood_the_log(caplog):
    log = WarningLog()
    for number in range(1000):
        log.note_limit("Too many messages", f"address {number}")
    asyncio.run(log.end_period())
    log.note_limit("Too many messages", "forged\nline")
    assert warnings(caplog)[LINES_A_PERIOD:] == [
        "980 other warnings in the last minute were left out.",
        r"'forged\nline' hit a limit: Too many messages.",
    ]


def test_requests_and_frames_that_are_malformed_cannot_flood_the_log(server, caplog):
    for _ in range(5):
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.sendall(b"\x16\x03\x01")  # How a browser starts, if it is told https.
            assert b"400" in client.recv(100)
        player = server.connect()
        player.socket.send(b"\xff")
        player.wait_until(lambda player=player: player.is_closed)
    assert [line[:13] for line in warnings(caplog)] == ["Invalid HTTP ", "Invalid UTF-8"]


@pytest.mark.parametrize("path", ["/api/site", "/socket.io/?EIO=4&transport=polling"])
def test_a_proxy_that_changes_host_is_named_with_its_cure(server, caplog, path):
    proxied = {"origin": "https://cards.test"}
    (script,) = re.findall(r'type="module"[^>]* src="([^"]+)"', server.get("/").text)
    assert server.get(script, headers=proxied).status_code == 200
    for _ in range(3):
        answer = server.request("POST", path, headers=proxied)
    error = answer.json()["error"]
    assert (answer.status_code, error["reason"]) == (403, "foreign_origin")
    assert warnings(caplog) == [error["message"]]
    for words in ("'https://cards.test'", f"127.0.0.1:{server.port}", "Host", "--public-url"):
        assert words in error["message"]
