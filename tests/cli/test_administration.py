"""The host's commands for accounts and tables, and what connected players see of them."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.bench import Bench
from tests.support.commands import complaint, printed
from tests.support.servers import PASSWORD
from upcard.table.commands.administration import Close, FinishRound, RenameAccount
from upcard.table.commands.hosting import AddBot, Start
from upcard.table.seats import Login


@pytest.fixture
def server(start, database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE", database_url)
    return start(database_url)


def with_live_hand(server, token):
    player = server.connect().join(game="classic", token=token)
    while player.act("deal")["phase"] != "playing":
        pass
    return player


def test_an_account_is_created_listed_renamed_and_deleted_under_its_player(server):
    assert "8 to 128" in complaint("accounts", "create", "North", typed="short\n")
    printed("accounts", "create", " North ", typed=f"{PASSWORD}\r\n")
    assert "taken" in complaint("accounts", "create", "NORTH")
    server.register("south")
    token = server.log_in("north").json()["token"]
    player = with_live_hand(server, token)
    rounds = player.act("stand")["round"]
    listed = json.loads(printed("accounts", "list", "--json"))["accounts"]
    assert [(each["username"], each["rounds"]) for each in listed] == [
        ("North", rounds),
        ("south", 0),
    ]
    assert printed("accounts", "list").splitlines()[2].split() == [
        *("2027-01-15", "never", "0", "south")
    ]

    assert "taken" in complaint("accounts", "rename", "north", "South")
    assert "no account named 'west'" in complaint("accounts", "rename", "west", "east")
    assert printed("accounts", "rename", "north", "Łukasz") == "North is now Łukasz.\n"
    server.run(server.node.feed.poll())
    assert (player.sync().seat["name"], player.view["lineup"][0]) == ("Łukasz", "Łukasz")
    assert server.get("/api/me", token).json()["username"] == "Łukasz"
    assert [server.log_in(name).status_code for name in ("north", "łukasz")] == [401, 200]

    assert "--yes" in complaint("accounts", "delete", "łukasz")
    printed("accounts", "delete", "łukasz", "--yes")
    server.run(server.node.feed.poll())
    assert player.sync().seat["account"] is False
    assert server.get("/api/me", token).status_code == 401
    assert server.get("/api/leaderboard/classic").json()["leaders"] == []


def test_closing_a_table_settles_its_round_tells_everyone_and_keeps_them_out(server):
    token = server.register("north")
    player = with_live_hand(server, token)
    code, rounds = player.code, player.view["round"]
    watcher = server.connect().join(table=code, watch=True)
    assert printed("tables", "list").splitlines()[1].split() == [code, "classic", "1/2", "north"]

    assert (
        printed("tables", "close", f"{server.url}/t/{code.lower()}") == f"Table {code} is closed.\n"
    )
    server.run(server.node.feed.poll())
    for viewer in player, watcher:
        *_, result, last = viewer.sync().pushed
        assert result["seats"][0]["hands"][0]["outcome"]
        assert (last["closed"], last["seats"], last["you"]) == (True, [None, None], None)
    assert sum(server.stats(token).values()) == rounds
    refusal = server.connect().refusal("join", table=code, key=player.key)
    assert (refusal["code"], refusal["reason"]) == ("not_found", "closed")
    assert server.get(f"/api/tables/{code}").status_code == 404
    assert player.join(game="classic").code != code
    assert code not in printed("tables", "list", "--json")
    assert "has closed" in complaint("tables", "close", code)
    assert "no table K7QF2M" in complaint("tables", "close", "k7qf2m")


def test_a_table_that_cannot_be_read_is_listed_and_can_be_got_rid_of(start, sqlite_url):
    server = start(sqlite_url)
    code = server.table()[0].code
    with closing(sqlite3.connect(server.node.database.path)) as other, other:
        other.execute("UPDATE tables SET snapshot = x'00'")
    assert f"{code}  unreadable" in printed("tables", "list", "--database", sqlite_url)
    printed("tables", "close", code, "--database", sqlite_url)
    assert code not in printed("tables", "list", "--database", sqlite_url)


@pytest.mark.parametrize(
    ("game", "options", "moves"),
    [
        ("classic", {"stack": "10 10 6 9 9 10 2"}, [(0, "deal")]),
        ("duel", {"hide_hits": True}, [(0, "deal")]),
        ("casino", {"stack": "10 10 A 9 9 5 2"}, [(0, "bet", 2500), (1, "bet", 2500)]),
    ],
)
def test_every_game_is_settled_before_its_table_closes(game, options, moves):
    bench = Bench(game, players=2, **options)
    for move in moves:
        bench.act(*move)
    assert bench.table.game.is_live
    scores = [seat.score for _, seat in bench.run(FinishRound()).table.occupied]
    assert [score.won + score.lost + score.pushed for score in scores] == [1, 1]
    assert bench.run(Close()).table.occupied == []


def test_closing_deals_no_round_to_the_bets_that_are_down_and_shows_the_shoe():
    bench = Bench("casino", players=2, flags={"created": True}).host(AddBot, "expert")
    bench.act(0, "bet", 2500).act(1, "bet", 2500).let_bots_play().run(FinishRound())
    view = bench.act(0, "bet", 2500).run(FinishRound()).run(Close()).view(None)
    assert (view.round, any(view.seats)) == (1, False)
    assert (view.shuffle.current or view.shuffle.previous).secret


def test_a_new_name_reaches_the_standings():
    bench = Bench("classic", flags={"created": True}).join(1, login=Login(7, "north", "token"))
    view = bench.host(Start, 3).run(RenameAccount(7, "east")).view(0)
    assert [each.name for each in view.match.standings] == ["Player 1", "east"]
