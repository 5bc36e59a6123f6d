"""What the passing of time does to a table. The server's sweeper sends these."""

from msgspec.structs import replace

from upcard.rules.events import Event
from upcard.table import waiting
from upcard.table.commands.command import Command
from upcard.table.commands.seating import departed
from upcard.table.table import Table


class Tick(Command, frozen=True):
    """Does one thing that is due, so that a round it ends is scored before the next is done."""

    def apply(self, table: Table, now: float) -> Table:
        if table.clock and table.clock.due <= now:
            return _clock_run_out(replace(table, clock=None), table.clock.seat)
        for number, until in waiting.seats_kept_until(table).items():
            if until <= now:
                return departed(table, number)
        return table


class Recover(Command, frozen=True):
    """Follows a restart or an outage: the lost nodes' players are away, and waits start afresh."""

    lost_nodes: frozenset[str] = frozenset()

    def apply(self, table: Table, now: float) -> Table:
        for number, seat in table.occupied:
            is_lost = seat.connection is not None and seat.connection.node in self.lost_nodes
            if is_lost or seat.away_since is not None:
                table = table.with_seat(number, seat.disconnected(now))
        return replace(table, clock=replace(table.clock, since=now)) if table.clock else table


def _clock_run_out(table: Table, number: int | None) -> Table:
    game, players = table.game, waiting.players(table)
    if number is not None:
        game = game.with_events(Event("timeout", number)).force_stand(number)
        return replace(table.with_prompt_used(number), game=game)
    for late, _ in table.occupied:
        if game.actions(late, players):
            table = table.with_prompt_used(late)
    return replace(table, game=game.timed_out(players))
