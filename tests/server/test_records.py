"""Which hands count for which account, and the history that they make."""

import csv
import json
from collections import Counter
from io import StringIO
from itertools import accumulate
from random import Random

import pytest

from tests.support.servers import PASSWORD, eventually
from upcard.server.http.spreadsheet import as_text

TALLY = {"win": "won", "lose": "lost", "push": "pushed"}


@pytest.fixture
def server(start, database_url):
    return start(database_url, random=Random(5), rate_limits=False)


def sit(server, token, game="classic", **fields):
    player = server.connect()
    return player.join(table=player.ok("create", game=game, **fields)["table"], token=token)


def deal_live(player):
    """Deals until there is a decision to make. Returns how many hands ended before that."""
    ended = 0
    while player.act("deal")["phase"] == "settled":
        ended += 1
    return ended


def play_round(*players):
    """Plays a round out, and returns each player's outcomes."""
    lead = players[0]
    lead.act(*(("deal",) if "deal" in lead.actions else ("bet", 700)))
    while lead.sync().view["phase"] != "settled":
        for player in players:
            for action in ("insure", "split", "stand"):
                if action in player.actions:
                    player.act(action)
    return [[TALLY[hand["outcome"]] for hand in p.sync().seat["hands"]] for p in players]


def hands_counted(server, token):
    return sum(server.stats(token).values())


def test_every_hand_counts_once_across_games_and_tables(server):
    token, rival = server.register("north"), server.register("south")
    duellist = sit(server, token, "duel")
    tables = [
        ("classic", [sit(server, token)]),
        ("classic", [sit(server, token)]),
        ("casino", [sit(server, token, "casino")]),
        ("duel", [duellist, server.connect().join(table=duellist.code, token=rival)]),
    ]
    tally = {game: Counter(won=0, lost=0, pushed=0) for game, _ in tables}
    for _ in range(15):
        for game, players in tables:
            tally[game].update(play_round(*players)[0])
    me = server.get("/api/me", token).json()
    assert me["stats"] == tally
    assert me["net"]["casino"] == tables[2][1][0].seat["chips"] - 100_000
    assert me["net"]["duel"] == -server.get("/api/me", rival).json()["net"]["duel"]


def test_a_double_submit_counts_once(server):
    token = server.register("north")
    player = sit(server, token)
    earlier = deal_live(player)
    stand = json.dumps(["act", {"action": "stand", "prompt": player.prompt}])
    assert [player.answer(a)["ok"] for a in (player.send(stand), player.send(stand))] == [
        True,
        False,
    ]
    assert hands_counted(server, token) == earlier + 1


def test_walking_out_mid_hand_still_counts(server):
    token = server.register("north")
    player = sit(server, token)
    earlier = deal_live(player)
    player.ok("leave")
    assert hands_counted(server, token) == earlier + 1


def test_practice_and_one_screen_tables_count_for_nobody(server):
    token = server.register("north")
    play_round(sit(server, token, stack="10 10 10 9"))
    first = sit(server, token, "duel", one_screen=True)
    play_round(first, server.connect().join(table=first.code))
    assert server.get("/api/me/hands", token).json()["hands"] == []


def test_signing_in_while_seated_keeps_the_seat_and_counts_from_the_next_hand(server):
    token, player = server.register("north"), sit(server, None)
    deal_live(player)
    cards = player.seat["hands"]
    player.join(table=player.code, key=player.key, token=token)
    assert (player.seat["name"], player.seat["hands"]) == ("north", cards)
    player.act("stand")
    assert hands_counted(server, token) == 0
    play_round(player)
    assert hands_counted(server, token) == 1


def test_logging_out_unlinks_the_seat_but_the_live_hand_is_recorded(server):
    token = server.register("north")
    player = sit(server, token)
    earlier = deal_live(player)
    server.post("/api/logout", token)
    assert player.act("stand")["seats"][0]["name"] == "Player 1"
    play_round(player)
    assert hands_counted(server, server.log_in("north").json()["token"]) == earlier + 1


def test_an_account_has_one_seat_a_table_and_another_device_resumes_it(server):
    laptop = sit(server, server.register("north"))
    token = server.log_in("north").json()["token"]
    assert server.get("/api/me", token).json()["tables"][0]["table"] == laptop.code
    phone = server.connect().join(table=laptop.code).join(table=laptop.code, token=token)
    assert (phone.view["you"]["seat"], phone.view["seats"][1]) == (0, None)
    assert laptop.sync().view["you"] is None


def test_a_second_window_of_an_account_is_a_guest_beside_it(server):
    token = server.register("north")
    first = sit(server, token)
    second = server.connect().join(table=first.code, token=token, second_window=True)
    assert [seat["account"] for seat in second.view["seats"]] == [True, False]


def test_a_guest_cannot_pass_for_an_account(server):
    member = sit(server, server.register("North"))
    guest = server.connect().join(table=member.code, name="NORTH")
    assert (guest.seat["name"], guest.seat["account"]) == ("NORTH (guest)", False)
    assert guest.ok("rename", name="nor\u200dth")["view"]["seats"][1]["name"].endswith("(guest)")
    assert member.refusal("rename", name="South")["code"] == "illegal"


def test_deleting_an_account_mid_hand_erases_it_and_spares_the_table(server):
    token = server.register("north")
    player = sit(server, token)
    play_round(player)
    deal_live(player)
    assert server.post("/api/me/delete", token, password="not my password").status_code == 401
    assert server.post("/api/me/delete", token, password=PASSWORD).status_code == 204
    heir = server.register("north")
    assert player.act("stand")["seats"][0]["account"] is False
    assert hands_counted(server, heir) == 0
    assert server.get("/api/leaderboard/classic").json() == {"leaders": []}


def test_history_is_paged_newest_first_and_private(server):
    token = server.register("north")
    players = [sit(server, token), sit(server, token, "casino")]
    for _ in range(23):
        for player in players:
            play_round(player)

    def walk(**filters):
        page = server.get("/api/me/hands", token, params=filters).json()
        return page["hands"] + (walk(**filters | {"before": page["next"]}) if page["next"] else [])

    everything = walk()
    assert [hand["view"]["game"] for hand in everything] == ["casino", "classic"] * 23
    assert [hand["view"]["round"] for hand in walk(game="casino")] == list(range(23, 0, -1))
    stranger = server.register("south")
    assert server.get(f"/api/me/hands/{everything[0]['id']}", stranger).status_code == 404
    for bad in ("x", "-1", "9" * 30):
        assert server.get("/api/me/hands", token, params={"before": bad}).status_code == 422


def test_the_chart_samples_the_record_and_ends_at_its_present(server, monkeypatch):
    monkeypatch.setattr("upcard.store.queries.history.CHART_POINTS", 4)
    token = server.register("north")
    player, leads = sit(server, token), [0]
    for _ in range(10):
        ((outcome,),) = play_round(player)
        leads.append(leads[-1] + (outcome == "won") - (outcome == "lost"))
    points = server.get("/api/me/progress/classic", token).json()["points"]
    assert [(p["number"], p["lead"]) for p in points] == [(n, leads[n]) for n in (3, 5, 8, 10)]


def test_the_leaderboard_ranks_by_wins_or_by_chips(server):
    tokens = {name: server.register(name) for name in ("north", "east", "south")}
    for rounds, token in zip((4, 16, 9), tokens.values(), strict=True):
        player = sit(server, token, "casino")
        for _ in range(rounds):
            play_round(player)
    accounts = [server.get("/api/me", token).json() for token in tokens.values()]
    for by, figures in (
        ("won", [me["stats"]["casino"]["won"] for me in accounts]),
        ("net", [me["net"]["casino"] for me in accounts]),
    ):
        leaders = server.get("/api/leaderboard/casino", params={"by": by}).json()["leaders"]
        assert [leader[by] for leader in leaders] == sorted(figures, reverse=True)
    assert server.get("/api/leaderboard/duel").json() == {"leaders": []}
    assert server.get("/api/leaderboard/poker").status_code == 422


def test_the_csv_has_every_hand_and_runs_nothing(server, monkeypatch):
    monkeypatch.setattr("upcard.server.http.spreadsheet.ROUNDS_AT_A_TIME", 2)
    token = server.register("north")
    player = sit(server, token, "duel")
    rival = server.connect().join(table=player.code, name='=1+1,"南"')
    for _ in range(5):
        play_round(player, rival)
    text = server.get("/api/me/hands.csv", token).content.decode("utf-8-sig")
    rows = list(csv.DictReader(StringIO(text)))
    assert [row["round"] for row in rows] == list("54321")
    assert {row["opponent"] for row in rows} == {'\'=1+1,"南"'}
    net = sum(float(row["chips_won"]) - float(row["chips_lost"]) for row in rows)
    assert net * 100 == player.seat["chips"] - 10_000


def test_the_csv_has_the_insurance_paid_in_its_last_column(server):
    token = server.register("north")
    player = sit(server, token, "casino")
    was_insured = []
    while was_insured[-2:] != [False, True]:
        play_round(player)
        was_insured.append("insurance" in player.seat)
    text = server.get("/api/me/hands.csv", token).content.decode("utf-8-sig")
    heading, *rows = csv.reader(StringIO(text))
    assert (heading[-2:], rows[0][-1]) == (["chips_lost", "insurance"], "3.50")
    assert [row[-1] for row in rows] == ["3.50" * was for was in reversed(was_insured)]


@pytest.mark.parametrize(
    ("cell", "safe"),
    [("+1", "'+1"), ("-1", "'-1"), ("@A1", "'@A1"), ("a;=1", "a;'=1"), ("a-b", "a-b")],
)
def test_no_cell_can_start_a_formula(cell, safe):
    assert as_text(cell) == safe


def test_rounds_that_settle_in_one_commit_each_keep_the_record_as_it_stood(server):
    token = server.register("north")
    players = [sit(server, token) for _ in range(6)]
    for player in players:
        deal_live(player)
    with server.writer_held() as moves:
        acks = [
            p.send(json.dumps(["act", {"action": "stand", "prompt": p.prompt}])) for p in players
        ]
        eventually(lambda: moves() == len(players))
    assert all(player.answer(ack)["ok"] for player, ack in zip(players, acks, strict=True))
    hands = server.get("/api/me/hands", token).json()["hands"][::-1]
    steps = [
        {"win": 1, "lose": -1, "push": 0}[h["view"]["seats"][0]["hands"][0]["outcome"]]
        for h in hands
    ]
    points = server.get("/api/me/progress/classic", token).json()["points"]
    assert len(set(steps[-6:])) > 1
    assert [hand["number"] for hand in hands] == list(range(1, len(hands) + 1))
    assert [point["lead"] for point in points] == list(accumulate(steps))
