"""What goes into a pinned database: accounts, history, and a live hand of every game."""

from tests.support.servers import PASSWORD

USERNAMES = ("north", "Süd 南")
LEAST_BET = 500
WAYS_TO_FINISH = ("decline", "stand")


def leave_unfinished(server):
    """Plays the games up to their live hands. Returns the tokens, and each table's seat keys."""
    tokens = [server.register(username) for username in USERNAMES]

    def seated(game, fields, *identities):
        code = server.connect().ok("create", game=game, **fields)["table"]
        return [server.connect().join(table=code, **identity) for identity in identities]

    north, south, guest = {"token": tokens[0]}, {"token": tokens[1]}, {"name": "West"}
    classic = seated("classic", {"listed": True}, north, guest)
    duel = seated("duel", {"options": {"hide_hits": True}}, south, north)
    casino = seated("casino", {"options": {"decks": 1}}, north, guest)
    practice = seated("casino", {"stack": "10S AD 9H 7C 5S 6D 6H 10C", "coach": False}, guest)
    one_screen = seated("duel", {"one_screen": True, "stack": "2 3 4 5 6"}, {}, {})

    duel[0].act("bet", 300)
    for players in classic, duel:
        for _ in range(3):
            _open_round(players)
            _finish(players)
    _open_until(classic, lambda first: first.view["turn"] == 0)
    classic[1].act("clock")
    _open_until(duel, lambda first: first.seat["hands"][0]["total"] <= 10)
    duel[0].act("hit")
    casino[1].act("bet", LEAST_BET)
    casino[0].act("bet", LEAST_BET)
    _finish(casino)
    _split(casino)
    _open_round(practice)
    _open_round(one_screen)
    one_screen[0].act("hit")
    tables = {"classic": classic, "duel": duel, "casino": casino}
    tables |= {"practice": practice, "one screen": one_screen}
    return {
        "tokens": tokens,
        "tables": {name: [ps[0].code, *(p.key for p in ps)] for name, ps in tables.items()},
    }


def read_and_finish(conversation, secrets):
    """Asks for all that the accounts hold, signs in, and plays every live hand to its end."""
    ask = conversation.ask
    for token in secrets["tokens"]:
        ask(path="/api/me/hands.csv", token=token)
        for game in "classic", "duel", "casino":
            ask(path=f"/api/me/progress/{game}", token=token)
        for hand in ask(path="/api/me/hands", token=token)["body"]["hands"]:
            if hand["view"]["game"] != "duel":
                ask(path=f"/api/me/hands/{hand['id']}", token=token)
    for name, (code, *keys) in secrets["tables"].items():
        views = {}
        for seat, key in enumerate(keys):
            ask(client=f"{name} {seat}", event="join", data={"table": code, "key": key})
            _note_views(views, conversation.steps[-1])
        while turn := _next_move(views):
            ask(client=turn[0], event="act", data=turn[1])
            _note_views(views, conversation.steps[-1])
    for username in USERNAMES:
        ask(path="/api/login", body={"username": username.upper(), "password": PASSWORD})
    for game in "classic", "duel", "casino":
        ask(path=f"/api/leaderboard/{game}")


def _note_views(views, step):
    views |= {client: pushed[-1] for client, pushed in step["answer"]["pushed"].items()}
    views[step["request"]["client"]] = step["answer"]["ack"]["view"]


def _next_move(views):
    for client, view in views.items():
        for action in set(WAYS_TO_FINISH) & set(view["you"]["actions"]):
            return client, {"action": action, "prompt": view["you"]["prompt"]}
    return None


def _open_round(players):
    if "deal" in players[0].actions:
        players[0].act("deal")
    else:
        for player in players:
            player.act("bet", LEAST_BET)


def _finish(players):
    while players[0].sync().view["phase"] != "settled":
        for player in players:
            for action in set(WAYS_TO_FINISH) & set(player.actions):
                player.act(action)


def _open_until(players, is_wanted):
    _open_round(players)
    while not is_wanted(players[0].sync()):
        _finish(players)
        _open_round(players)


def _split(players):
    """Leaves the first seat with one split hand to play and one that awaits its second card."""
    while True:
        _open_until(players, lambda first: "split" in first.actions)
        if players[0].act("split").get("active_hand") == 0 and players[0].view["turn"] == 0:
            return
        _finish(players)
