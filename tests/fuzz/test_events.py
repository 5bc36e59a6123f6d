"""Whatever is sent, in whatever order, is acknowledged, and a refusal changes nothing."""

import json
from collections import defaultdict
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from benchmarks.harness.bot import next_move
from tests.fuzz.values import any_json, examples, spoiled

CODES = {"invalid", "not_found", "unauthorized", "not_seated", "stale", "illegal"}
SWITCHES = ("watch", "second_window", "reconnect", "must_sit")

SAMPLES = {
    "create": [
        {"game": "casino", "options": {"decks": 2, "hole_card": False}, "listed": True},
        {"game": "duel", "stack": "1 11 5", "coach": False, "one_screen": True},
        {"game": "classic", "preset": "$preset"},
    ],
    "join": [
        {"table": "$table", "name": "West", "key": "$key", **dict.fromkeys(SWITCHES, False)},
        {"table": "$table", "token": "$token", **dict.fromkeys(SWITCHES, True)},
        {"game": "duel", "options": {"hide_hits": True}},
    ],
    "act": [
        {"action": "$action", "prompt": "$prompt", "amount": "$amount"},
        {"action": "bet", "prompt": "$prompt", "amount": 500},
        {"action": "clock", "prompt": "$prompt"},
    ],
    "advise": [{}, {"level": "basic"}],
    "rename": [{"name": "East"}],
    "leave": [{}],
    "ping": [{}],
    "say": [{"text": "Good evening"}, {"reaction": "nice"}],
    "cut": [{"commitment": "$commitment", "text": "north"}],
    "add_bot": [{"level": "novice"}],
    "remove": [{"seat": 1}],
    "lock": [{"locked": True}],
    "start": [{"rounds": 2}],
    "stop": [{}],
    "reshuffle": [{}],
    "restack": [{"stack": "A K 8 8 10"}, {"preset": "$preset"}],
}
"""Requests that can succeed. A word with a $ is filled in from the sender's view."""

TABLES = [
    {"game": "casino", "options": {"decks": 1}},
    {"game": "classic"},
    {"game": "classic", "stack": "2 3 4 5 2 3"},
    {"game": "duel"},
]
SENDERS = [*["rightful"] * 9, 0, 1, 2]


@st.composite
def evenings(draw, random):
    """In any order: every sample, each again spoiled, some play and some nonsense."""
    samples = [(event, body) for event, bodies in SAMPLES.items() for body in bodies]
    names = st.sampled_from([*SAMPLES, "connect", "disconnect"]) | any_json
    messages = [
        *samples,
        *((event, draw(spoiled(body))) for event, body in samples),
        *[("act", SAMPLES["act"][0])] * 12,
        *((draw(names), *draw(st.lists(any_json, max_size=2))) for _ in range(3)),
    ]
    random.shuffle(messages)
    return [(random.choice(SENDERS), message) for message in messages]


def sender_among(players, role, event):
    """Mostly whoever could rightly send the event, or else most messages would get nowhere."""
    if role != "rightful":
        return players[role]
    seated = [player for player in players if player.sync().view["you"]]
    if event in ("act", "advise"):
        rightful = [player for player in seated if next_move(player.view)]
    else:
        rightful = [each for each in seated if each.view["you"]["seat"] == each.view["host"]]
    return [*rightful, *players][0]


def filled_in(message, player, **words):
    view = player.view
    move = (view["you"] and next_move(view)) or {}
    words |= {name: move.get(name) for name in ("action", "amount")}
    words |= {"key": player.key, "prompt": view["you"] and player.prompt, "preset": "push"}
    words |= {"commitment": view["shuffle"] and view["shuffle"]["next"]}
    text = json.dumps(message)
    for name, word in words.items():
        text = text.replace(f'"${name}"', json.dumps(word))
    return text


def test_every_event_and_field_has_a_sample(server):
    served = server.node.tables.handlers()
    fields = {event: set(handler.request.__struct_fields__) for event, handler in served.items()}
    assert {event: set().union(*bodies) for event, bodies in SAMPLES.items()} == fields


def test_every_message_is_acknowledged_and_a_refusal_changes_nothing(start, database_url):
    server = start(database_url, rate_limits=False)
    token, outcomes = server.register("north"), defaultdict(set)

    @examples(2)
    @given(evening=evenings(Random(1)))
    def check(table, evening):
        players = [*server.table(players=2, **table), server.connect()]
        code = players[2].join(table=players[0].code, watch=True).code
        for role, message in evening:
            player = sender_among(players, role, message[0])
            before = player.sync().view
            answer = player.answer(player.send(filled_in(message, player, table=code, token=token)))
            outcomes[str(message[0])].add(answer["ok"])
            if not answer["ok"]:
                assert answer["error"]["code"] in CODES, (message, answer)
                assert player.sync().view == before, (message, answer)
            elif message[0] == "leave" or player.code != code:
                player.join(table=code)
        for player in players:
            player.close()

    def not_both_taken_and_refused():
        return [event for event in SAMPLES if outcomes[event] != {True, False}]

    for _ in range(10):
        for table in TABLES:
            check(table)
        if not not_both_taken_and_refused():
            break
    assert not_both_taken_and_refused() == []
