"""A table to play on with no server: the real rules, a seeded shuffle and a clock to move."""

from random import Random

import msgspec

from upcard.rules.commands import Act, Disconnect, Join, Leave, Tick
from upcard.rules.decide import decide
from upcard.rules.registry import new_game
from upcard.rules.table import Holder, Table


def holder(player):
    return Holder("node", f"connection-{player}")


class Bench:
    """Players are numbered in order of arrival, which at a new table is also their seat."""

    def __init__(self, game, stack=None, players=1, seed=0, flags=None, **options):
        self.table = Table.around("BENCH2", new_game(game, options, stack), **(flags or {}))
        self.random = Random(seed)
        self.now = 1000.0
        self.finished = []
        for player in range(players):
            self.join(player)

    def run(self, command):
        decision = decide(self.table, command, self.now, self.random)
        self.table = msgspec.json.decode(msgspec.json.encode(decision.table), type=Table)
        self.finished += decision.finished
        return self

    def join(self, player, **fields):
        return self.run(Join(holder(player), f"key-{player}", **fields))

    def resume(self, player, **fields):
        return self.join(player, old_key=f"key-{player}", **fields)

    def disconnect(self, player):
        return self.run(Disconnect(holder(player)))

    def leave(self, player):
        return self.run(Leave(holder(player)))

    def act(self, player, action, amount=None, prompt=None):
        return self.run(Act(holder(player), action, prompt or self.view(player).you.prompt, amount))

    def play(self, moves):
        """Moves such as "0 deal, 0 hit, 1 stand" or "0 bet 500"."""
        for move in moves.split(","):
            player, action, *amount = move.split()
            self.act(int(player), action, *map(int, amount))
        return self

    def wait(self, seconds):
        self.now += seconds
        self.run(Tick())
        while self.table.wake_at is not None and self.table.wake_at <= self.now:
            self.run(Tick())
        return self

    def view(self, player=None):
        """A player's view, or with no player a spectator's."""
        return self.table.view(self.table.seat_held_by(holder(player)), self.now)

    def actions(self, player):
        return list(self.view(player).you.actions)

    def hand(self, seat, index=0):
        return self.view().seats[seat].hands[index]

    def chips(self, seat):
        return self.view().seats[seat].chips

    def outcomes(self):
        return [hand.outcome for seat in self.view().seats if seat for hand in seat.hands]
