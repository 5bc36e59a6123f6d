"""What the passing of time does to a table. The server's sweeper sends these."""

from msgspec.structs import replace

from upcard.table import waiting
from upcard.table.clocks import Clock
from upcard.table.commands.command import Command
from upcard.table.games_night import hosting
from upcard.table.seat_changes import departed, stood_by_the_clock
from upcard.table.table import Table


class Tick(Command, frozen=True):
    """Does one thing that is due, so that a round it ends is scored before the next is done."""

    def apply(self, table: Table, now: float) -> Table:
        if table.clock and table.clock.due <= now:
            return _clock_run_out(replace(table, clock=None), table.clock)
        for number, (until, reason) in waiting.seats_kept_until(table).items():
            if until <= now:
                return departed(table, number, reason)
        if (abandoned_at := waiting.match_abandoned_at(table)) is not None and abandoned_at <= now:
            return replace(table, match=None)
        host = hosting.host(table, now)
        return table if host == table.host else replace(table, host=host)


class Recover(Command, frozen=True):
    """Follows a restart or an outage: the lost nodes' players are away, and waits start afresh."""

    lost_nodes: frozenset[str] = frozenset()

    def apply(self, table: Table, now: float) -> Table:
        for number, seat in table.occupied:
            is_lost = seat.connection is not None and seat.connection.node in self.lost_nodes
            if is_lost or seat.away_since is not None:
                table = table.with_seat_away(number, now)
        if table.deserted_since is not None:
            table = replace(table, deserted_since=now)
        return replace(table, clock=replace(table.clock, since=now)) if table.clock else table


def wake_at(table: Table) -> float | None:
    """Says when a tick next has something to do."""
    times = [until for until, _ in waiting.seats_kept_until(table).values()]
    if table.clock:
        times.append(table.clock.due)
    times += [
        at
        for at in (hosting.handover_at(table), waiting.match_abandoned_at(table))
        if at is not None
    ]
    return min(times, default=None)


def _clock_run_out(table: Table, clock: Clock) -> Table:
    if clock.seat is not None:
        return stood_by_the_clock(table, clock.seat)
    late = waiting.late_seats(table)
    game = table.game.timed_out(late, waiting.players(table))
    for number in late:
        seat = table.seat(number)
        if clock.countdown.kind == "insurance":
            seat = seat.having_missed(insurance=1)
        else:
            closings = seat.closings_missed + 1
            seat = replace(seat, closings_missed=closings, dropped_between_rounds=False)
        table = table.with_seat(number, seat).with_prompt_used(number)
    return replace(table, game=game)
