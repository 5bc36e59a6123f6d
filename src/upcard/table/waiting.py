"""The policy on waiting: who is dealt in, when clocks run and how long a seat is kept.

It is the code for "At every table" in docs/rules.md.
"""

from upcard.rules.game import Countdown, Players
from upcard.table.clocks import AWAY, Clock
from upcard.table.table import Table

SEAT_KEPT_SECONDS = 5 * 60


def players(table: Table) -> Players:
    """Absent players are neither dealt in nor waited for."""
    connected = table.connected
    return Players(ready=connected, awaited=connected)


def may_call_clock(table: Table, number: int) -> bool:
    is_called = table.clock is not None and table.clock.is_called
    return table.game.turn not in (None, number) and not is_called and not table.one_screen


def clock(table: Table, now: float) -> Clock | None:
    """Chooses the clock that should be running now: the same one, if its reason still holds."""
    game, running = table.game, table.clock
    if running and (running.round, running.seat) != (game.round, game.turn):
        running = None
    if running and running.is_called:
        return running
    countdown = _countdown(table)
    if countdown is None:
        return None
    if running and running.countdown == countdown:
        return running
    return Clock(countdown, now, game.round, game.turn)


def _countdown(table: Table) -> Countdown | None:
    if (turn := table.game.turn) is not None:
        return None if table.seat(turn).connection else AWAY
    countdown = table.game.countdown()
    return None if countdown and countdown.kind == "deal" and not table.connected else countdown


def seats_kept_until(table: Table) -> dict[int, float]:
    """Says when each absent player's seat is given up."""
    return {
        number: seat.away_since + SEAT_KEPT_SECONDS
        for number, seat in enumerate(table.seats)
        if seat and seat.away_since is not None
    }


def takes_strangers(table: Table) -> bool:
    """Whether someone who asks for any table of this game may be put here."""
    return (
        table.listed
        and table.counts_for_accounts
        and table.coach
        and None in table.seats
        and len(table.connected) == len(table.occupied)
        and table.game.options == table.game.OPTIONS()
    )


def wake_at(table: Table) -> float | None:
    """Says when a tick next has something to do."""
    times = [*seats_kept_until(table).values()]
    if table.clock:
        times.append(table.clock.due)
    return min(times, default=None)
