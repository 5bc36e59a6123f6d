"""What a release is asked when it is pinned. Every table deals typed cards, so no answer varies."""

from tests.support.servers import PASSWORD


class Table:
    """A practice table in a conversation, with its clients named by seat number."""

    def __init__(self, conversation, game, stack, players, **fields):
        self._conversation, self._prompts = conversation, {}
        self.code = self.send("0", "create", game=game, stack=stack, **fields)["table"]
        self.keys = [self.send(f"{n}", "join", table=self.code)["key"] for n in range(players)]

    def send(self, client, event, /, **data):
        answer = self._conversation.ask(client=client, event=event, data=data)
        latest = {name: views[-1] for name, views in answer["pushed"].items()}
        for name, view in (latest | {client: answer["ack"].get("view")}).items():
            if view and view["you"]:
                self._prompts[name] = view["you"]["prompt"]
        return answer["ack"]

    def play(self, moves):
        """Moves such as "0 bet 500, 0 advise, 0 hit". A refusal is recorded like any answer."""
        for move in moves.split(","):
            client, action, *amount = move.split()
            if action in ("advise", "leave"):
                self.send(client, action)
            else:
                fields = {"amount": int(amount[0])} if amount else {}
                self.send(client, "act", action=action, prompt=self._prompts[client], **fields)


def classic(conversation):
    cards = "AS 5H 10D 6C 9S 7H KS 2D 5C  AH KH 9C 9D QD AC  AD KD 10S 10H 10C 6S 5S"
    table = Table(conversation, "classic", cards, 3)
    table.play("0 hit, 1 deal, 1 hit, 0 advise, 1 advise, 1 clock, 0 hit, 1 hit, 1 stand")
    table.play("0 deal, 0 deal, 1 leave")
    table = Table(conversation, "classic", "A 5 10 7 K", 1, options={"aces": "flexible"})
    table.play("0 deal, 0 hit, 0 advise, 0 stand")


def duel(conversation):
    table = Table(conversation, "duel", "11 11 9 4 5 11  10 10 2 2", 2)
    table.play("0 bet 10000, 1 bet 150, 1 bet, 1 bet 10000, 0 deal 5, 0 deal, 0 advise, 0 hit")
    table.play("0 stand, 1 advise, 1 hit, 0 deal, 1 rebuy, 1 deal, 0 stand, 1 stand")
    table = Table(conversation, "duel", "5 4 10 9 3 11", 3, options={"hide_hits": True})
    table.play("0 deal, 0 hit, 0 hit, 1 stand")
    table = Table(conversation, "duel", "10 9 10 9", 2, one_screen=True, coach=False)
    table.play("0 deal, 1 clock, 0 advise, 0 stand, 1 stand")


def casino(conversation):
    cards = "8S 10D 6D 8H 6C 10C 8D 3C 10S 10H 9C 7S  10 A A 9 K K  10 9 A 6 9 7"
    table = Table(conversation, "casino", cards, 2)
    table.play("0 bet 400, 0 bet 1000, 0 bet 1000, 1 bet 700, 0 advise, 0 split, 0 split")
    table.play("0 double, 0 stand, 0 stand, 1 split, 1 surrender")
    table.play("0 bet 500, 1 bet 500, 0 advise, 0 insure, 1 decline")
    table.play("1 bet 500, 0 bet 500, 1 insure, 0 decline, 0 stand, 1 stand")
    options = {"decks": 1, "hit_soft_17": True, "blackjack_pays": "6:5", "max_hands": 2}
    options |= {"double_after_split": False, "surrender": False}
    table = Table(conversation, "casino", "A 9 K 9  9 6 9 A 2 9 3", 1, options=options)
    table.play("0 bet 500, 0 bet 500, 0 surrender, 0 split, 0 double, 0 stand, 0 stand")


def seats(conversation):
    token = _register(conversation, "north")
    table = Table(conversation, "classic", "2 2 3 3 10 7", 1)
    table.send("1", "join", table=f"http://cards.test/t/{table.code}?from=qr", name=" NORTH ")
    table.send("1", "rename", name="South")
    table.send("watcher", "join", table=table.code, watch=True)
    table.send("0", "join", table=table.code, key=table.keys[0], token=token)
    table.send("0", "rename", name="East")
    table.send("window", "join", table=table.code, token=token, second_window=True)
    table.play("0 deal")
    conversation.ask(hang_up="0", seen_by="1")
    table.send("phone", "join", table=table.code, token=token)
    table.send("0", "join", table=table.code, key=table.keys[0], reconnect=True)
    table.send("0", "join", table=table.code, key=table.keys[0])
    table.play("1 leave, 0 stand")
    for client in "a", "b":
        table.send(client, "join", game="duel")


def refusals(conversation):
    table = Table(conversation, "classic", "2 2 3 3", 1)
    for event, data in [
        ("dance", {}),
        ("create", {}),
        ("create", {"game": "poker"}),
        ("create", {"game": "duel", "colour": 1}),
        ("create", {"game": "casino", "options": {"decks": 3}}),
        ("create", {"game": "casino", "options": {"surrender": "yes"}}),
        ("create", {"game": "duel", "options": {"aces": "fixed"}}),
        ("create", {"game": "classic", "stack": "K Z"}),
        ("create", {"game": "duel", "one_screen": True, "listed": True}),
        ("join", {}),
        ("join", {"table": "NOSUCH"}),
        ("join", {"table": table.code, "key": "wrong"}),
        ("join", {"table": table.code, "token": "wrong"}),
        ("join", {"game": "duel", "key": "wrong"}),
        ("join", {"game": "duel", "name": "x" * 25}),
        ("act", {"action": "fold", "prompt": "0.1"}),
        ("act", {"action": "deal", "prompt": "0.0"}),
        ("advise", {}),
    ]:
        table.send("0", event, **data)
    table.send("nowhere", "act", action="hit", prompt="0.1")
    table.send("nowhere", "leave")


def http(conversation):
    ask, token = conversation.ask, _register(conversation, "north")
    table = Table(conversation, "casino", "2 2", 0, listed=True)
    table.send("0", "join", table=table.code, token=token)
    for body in {"username": "NORTH", "password": PASSWORD}, {"username": "x", "password": "x"}:
        ask(path="/api/register", body=body)
        ask(path="/api/login", body=body)
    for path in (
        *("/", f"/t/{table.code}", "/profile", "/leaderboard", "/healthz", "/metrics", "/nothing"),
        *(f"/api/tables{end}" for end in ("", "/NOSUCH", f"/{table.code}")),
        *(f"/api/tables/{table.code}/{end}" for end in ("invite", "qr.svg")),
        *(f"/api/me{end}" for end in ("", "/hands", "/hands?before=x", "/hands/1", "/hands.csv")),
        *("/api/me/progress/duel", "/api/leaderboard/duel?by=net", "/api/leaderboard/duel?by=x"),
        *("/api/strategy/duel", '/api/strategy/classic?options={"aces":"flexible"}'),
        "/api/strategy/poker",
    ):
        ask(path=path, token=token)
    other = ask(path="/api/login", body={"username": "north", "password": PASSWORD})["body"][
        "token"
    ]
    ask(path="/api/logout", token=other, body={})
    ask(path="/api/me", token=other)
    for old in "wrong", PASSWORD:
        ask(path="/api/me/password", token=token, body={"password": old, "new_password": "x" * 8})
    ask(path="/api/me/delete", token=token, body={"password": "x" * 8})
    ask(path="/api/me", token=token)


def command_line(conversation):
    casino_flags = "--decks 2 --hit-soft-17 --blackjack-pays 6:5 --max-hands 2"
    for command in (
        "strategy",
        "strategy --aces flexible --json",
        "strategy --game duel --no-hide-hits --json",
        "strategy casino --no-hit-soft-17 --double-after-split --surrender --json",
        f"strategy casino {casino_flags} --no-double-after-split --no-surrender --json",
        "strategy --decks 2",
        "strategy casino --decks 3",
        "strategy duel --game casino",
        "simulate --hands 300 --seed 4",
        "simulate duel -n 1200 --seed 1 --jobs 1 --json",
        "simulate casino --decks 1 --max-hands 2 --hands 200 --seed 2 --json",
        "simulate --hands 1",
        "serve --trusted-proxy nginx --database sqlite:///unused",
        "backup copy --database mysql://127.0.0.1/upcard",
        "reset-password north --database mysql://127.0.0.1/upcard",
    ):
        conversation.ask(command=command)


def _register(conversation, username):
    body = {"username": username, "password": PASSWORD}
    return conversation.ask(path="/api/register", body=body)["body"]["token"]


SCRIPTS = {
    script.__name__: script
    for script in (classic, duel, casino, seats, refusals, http, command_line)
}
