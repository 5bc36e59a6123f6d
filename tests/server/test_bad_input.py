"""Whatever arrives, the answer is an acknowledgement or a closed connection, never a traceback."""

import json

import pytest

from tests.support.servers import eventually
from upcard.server.limits import BODY_BYTES, FRAME_BYTES, MESSAGE_BYTES


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('["connect", {}]', "Unknown event 'connect'"),
        ('["disconnect", "client disconnect"]', "Unknown event 'disconnect'"),
        ('["act", {}, {}]', "one object"),
        ('["act", "hit"]', "one JSON object"),
        ('["act", {"action": "bet", "prompt": "0.1", "amount": NaN}]', "'amount'"),
        ('["act", {"action": "bet", "prompt": "0.1", "amount": 1e999}]', "'amount'"),
        ('["rename", {"name": "\\ud800"}]', "not valid Unicode"),
        ('["act", ' + "[" * 10_000 + "]" * 10_001, "nested too deeply"),
        ('["rename", {"name": "' + "x" * MESSAGE_BYTES + '"}]', "at most"),
        ('["act", {', "not valid JSON"),
        ("[]", "starts with its name"),
        ("", "starts with its name"),
    ],
    ids=range(12),
)
def test_a_hostile_message_is_refused_and_the_seat_kept(server, text, words):
    player, other = server.table("casino", players=2)
    error = player.answer(player.send(text))["error"]
    assert error["code"] == "invalid"
    assert words in error["message"]
    assert player.act("bet", 500)["phase"] == "betting"
    assert other.sync().view["seats"][0]["connected"]


@pytest.mark.parametrize(
    "frame",
    ["", "x", "49", "4" + "[" * 100_000, '4{"a": 1}', "42" + "x" * FRAME_BYTES],
    ids=["empty", "no type", "unknown type", "deep", "object", "huge"],
)
def test_a_frame_that_is_not_socket_io_ends_the_connection_at_once(server, frame):
    player, other = server.table(players=2)
    player.socket.send(frame)
    player.wait_until(lambda: player.is_closed)
    other.sees(lambda view: not view["seats"][0]["connected"])
    assert len(server.node.transport.clients) == 1


def test_a_polling_post_of_many_packets_is_not_dropped(server):
    path = "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(server.get(path).text[1:])["sid"]
    packets = ["40", *(f'42{n}["leave",{{}}]' for n in range(40))]
    server.request("POST", path, content="\x1e".join(packets))
    assert server.get(path).text.count('{"ok":true}') == 40


@pytest.mark.parametrize("packet", ["0", "4" + "x" * FRAME_BYTES], ids=["unknown type", "huge"])
def test_a_bad_polling_post_is_answered_and_ends_its_session(server, packet):
    path = "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(server.get(path).text[1:])["sid"]
    assert server.request("POST", path, content=packet).status_code == 400
    eventually(lambda: not server.node.transport.clients)


def test_a_large_body_is_refused(server):
    response = server.post("/api/login", username="north", password="x" * BODY_BYTES)
    assert (response.status_code, response.json()["error"]["code"]) == (413, "invalid")
