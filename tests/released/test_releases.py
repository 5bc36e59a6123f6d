"""What a release stored still opens, and what it answered is still the answer."""

import json
import sys
from pathlib import Path

import pytest

from tests.released import dumps
from tests.released.transcript import Conversation, differences
from tests.support.servers import Clock
from upcard import cli

RELEASES = sorted(answers.parent for answers in Path(__file__).parent.glob("*/answers"))
TRANSCRIPTS = [file for release in RELEASES for file in sorted(release.glob("answers/*.jsonl"))]


def read_lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def amended(answer):
    """Applies the one rule that has changed since: no clock runs for someone who sits alone."""
    view = answer.get("ack", {}).get("view")
    if view and view["clock"] == "insurance" and sum(map(bool, view["seats"])) == 1:
        view |= {"clock": None, "deadline": None}
    return answer


def replay(conversation, steps):
    for step in steps:
        answer = conversation.ask(**step["request"])
        assert differences(amended(step["answer"]), answer) == [], step["request"]
        assert answer.get("pushed", {}).keys() == step["answer"].get("pushed", {}).keys()


@pytest.fixture
def run_command(capsys, monkeypatch):
    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["upcard", *arguments])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        status, output = stop.value.code, capsys.readouterr().out
        return (1, f"{status}\n") if isinstance(status, str) else (status, output)

    monkeypatch.setenv("COLUMNS", "80")
    return run


@pytest.mark.parametrize("file", TRANSCRIPTS, ids=lambda f: f"{f.parents[1].name} {f.stem}")
def test_every_recorded_answer_is_still_given(file, start, sqlite_url, run_command):
    replay(Conversation(start(sqlite_url, rate_limits=False), run_command), read_lines(file))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_database_opens_whole_and_plays_on(release, start, database_url):
    engine = database_url.partition(":")[0]
    dumps.restore(database_url, (release / f"{engine}.sql").read_text())
    secrets, *steps = read_lines(release / f"{engine}.jsonl")
    server = start(database_url, Clock(secrets["at"]), rate_limits=False)
    replay(Conversation(server), steps)

    north = secrets["tokens"][0]
    for game in "classic", "duel", "casino":
        code, *keys = secrets["tables"][game]
        players = [server.connect().join(table=code, key=key) for key in keys]
        before = sum(server.stats(north, game).values())
        rounds = 0
        while not rounds or (game == "casino" and not is_new_shoe(players[0].view)):
            play_round(players)
            rounds += 1
        assert sum(server.stats(north, game).values()) == before + rounds


def is_new_shoe(view):
    return view["log"][0]["kind"] == "shuffle"


def play_round(players):
    if "deal" in players[0].actions:
        players[0].act("deal")
    else:
        for player in players:
            player.act("bet", 500)
    while players[0].sync().view["phase"] != "settled":
        for player in players:
            for action in {"decline", "stand"} & set(player.actions):
                player.act(action)


@pytest.mark.parametrize(
    ("given", "count"),
    [
        ({"a": [1, {"b": None, "new": 2}], "new": 3}, 0),
        ({"a": [1, {}]}, 1),
        ({"a": [True, {"b": 0}]}, 2),
        ({"a": [1, {"b": None}, 3]}, 1),
    ],
)
def test_an_answer_may_gain_fields_and_change_in_no_other_way(given, count):
    assert len(differences({"a": [1, {"b": None}]}, given)) == count
