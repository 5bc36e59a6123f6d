"""The one way a table changes."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from upcard.rules.commands import Command, freed
from upcard.rules.game import Countdown, Game
from upcard.rules.table import TURN_SECONDS, Clock, Table
from upcard.rules.view import View

AWAY = Countdown("away", TURN_SECONDS)


class Finished(Struct, frozen=True):
    """A settled round that counts for an account, as its player saw it."""

    account: int
    view: View


class Decision(Struct, frozen=True):
    table: Table
    finished: tuple[Finished, ...] = ()


def decide(before: Table, command: Command, now: float, random: Random) -> Decision:
    """The table after the command and the rounds to record, or a `Refusal`."""
    table = command.apply(before, now, random)
    if table is before:
        return Decision(before)
    finished: tuple[Finished, ...] = ()
    was_dealt = table.game.round != before.game.round
    if was_dealt:
        table = _lined_up(table)
    if table.game.phase == "settled" and (was_dealt or before.game.is_live):
        table, finished = _scored(table, now)
    table = replace(
        table,
        clock=_clock(table, now),
        version=before.version + (not _is_secret(before.game, table.game)),
        revision=before.revision + 1,
    )
    return Decision(table, finished)


def _lined_up(table: Table) -> Table:
    """Notes who was dealt in, and which accounts their hands count for."""
    dealt_in = [number for number, hands in enumerate(table.game.hands) if hands]
    for number in dealt_in:
        seat = table.seat(number)
        if seat.login and table.counts_for_accounts:
            table = table.with_seat(number, replace(seat, credit=seat.login.account))
    names = (table.name(n) if n in dealt_in else None for n in range(len(table.seats)))
    return replace(table, lineup=tuple(names))


def _scored(table: Table, now: float) -> tuple[Table, tuple[Finished, ...]]:
    occupied = table.occupied
    for number, seat in occupied:
        score = seat.score.after(table.game.hands[number])
        table = table.with_seat(number, replace(seat, score=score, credit=None))
    finished = tuple(
        Finished(seat.credit, table.view(number, now))
        for number, seat in occupied
        if seat.credit is not None
    )
    for number, seat in occupied:
        if seat.left:
            table = freed(table, number)
    return table, finished


def _clock(table: Table, now: float) -> Clock | None:
    """The clock that should be running now: the same one, if its reason still holds."""
    game, running = table.game, table.clock
    if running and (running.round, running.seat) != (game.round, game.turn):
        running = None
    if running and running.is_called:
        return running
    is_away = game.turn is not None and table.seat(game.turn).holder is None
    countdown = AWAY if is_away else game.countdown(table.present)
    if countdown is None:
        return None
    if running and running.countdown == countdown:
        return running
    return Clock(countdown, now, game.round, game.turn)


def _is_secret(before: Game, after: Game) -> bool:
    news = after.log[len(before.log) :]
    return after.round == before.round and bool(news) and all(event.secret for event in news)
