"""Whatever arrives, the answer is an acknowledgement or a closed connection, never a traceback."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from upcard.server.limits import BODY_BYTES, FRAME_BYTES, MESSAGE_BYTES
from upcard.server.messages import (
    ActRequest,
    AddBotRequest,
    CreateRequest,
    JoinRequest,
    RemoveRequest,
    RestackRequest,
    SayRequest,
    StartRequest,
)

CODES = {"invalid", "not_found", "unauthorized", "not_seated", "stale", "illegal"}
WORDS = ["classic", "duel", "casino", "hit", "deal", "bet", "1.1", "0.1", "A K", "decks", "aces"]

any_text = st.text(st.characters(), max_size=30) | st.sampled_from([*WORDS, "\ud800", "\x00"])
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=6,
)


def nearly(event, shape):
    fields = st.sampled_from(shape.__struct_fields__)
    body = st.dictionaries(fields, st.sampled_from(WORDS) | any_json, max_size=3)
    return st.tuples(st.just(event), body)


events = st.sampled_from(["create", "join", "act", "rename", "leave", "connect", "disconnect"])
messages = st.one_of(
    nearly("create", CreateRequest),
    nearly("join", JoinRequest),
    nearly("act", ActRequest),
    nearly("add_bot", AddBotRequest),
    nearly("remove", RemoveRequest),
    nearly("start", StartRequest),
    nearly("restack", RestackRequest),
    nearly("say", SayRequest),
    st.tuples(
        st.just("create"), st.fixed_dictionaries({"game": st.just("duel"), "stack": any_text})
    ),
    st.tuples(st.just("rename"), st.fixed_dictionaries({"name": any_json})),
    st.tuples(events | any_json, any_json, any_json).flatmap(
        lambda parts: st.sampled_from([parts[:1], parts[:2], parts])
    ),
)


def test_every_message_is_acknowledged(start, database_url):
    server = start(database_url, rate_limits=False)
    (player,) = server.table("casino")

    @settings(max_examples=500)
    @given(messages)
    def check(message):
        answer = player.answer(player.send(json.dumps(message)))
        assert answer["ok"] or answer["error"]["code"] in CODES

    check()


def test_every_http_body_is_answered(start, database_url):
    server = start(database_url, rate_limits=False)

    @settings(max_examples=40)
    @given(
        st.sampled_from(["/api/register", "/api/login"]),
        any_json | st.fixed_dictionaries({"username": any_text, "password": any_text}),
    )
    def check(path, body):
        assert server.request("POST", path, content=json.dumps(body)).status_code < 500

    check()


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


def test_a_large_body_is_refused(server):
    response = server.post("/api/login", username="north", password="x" * BODY_BYTES)
    assert (response.status_code, response.json()["error"]["code"]) == (413, "invalid")
