"""Builds a view of a table, up from what its viewer may see."""

from math import ceil

from msgspec.structs import asdict

from upcard.rules.events import Action
from upcard.rules.game_view import GameSeatView
from upcard.table import waiting
from upcard.table.table import Table
from upcard.table.view import SeatView, View, You


def view_of(table: Table, viewer: int | None, now: float) -> View:
    """Builds what the seat numbered `viewer`, or a spectator, sees."""
    game, clock = table.game, table.clock
    shown = game.view(viewer)
    return View(
        table=table.code,
        game=game.NAME,
        options=asdict(game.options),
        practice=table.practice,
        one_screen=table.one_screen,
        coach=table.coach,
        version=table.version,
        round=game.round,
        phase=game.phase,
        turn=game.turn,
        deadline=max(0, ceil(round(clock.due - now, 3))) if clock else None,
        clock=clock.countdown.kind if clock else None,
        you=None if viewer is None else _you(table, viewer),
        dealer=shown.dealer,
        seats=tuple([_seat_view(table, number, seat) for number, seat in enumerate(shown.seats)]),
        lineup=table.lineup,
        log=shown.log,
        active_hand=shown.active_hand,
        stake=shown.stake,
        seen=shown.seen,
        shoe=shown.shoe,
    )


def actions_of(table: Table, number: int) -> tuple[Action, ...]:
    """Lists the game's actions for a seat, and the table's own."""
    actions = table.game.actions(number, waiting.players(table))
    return (*actions, "clock") if waiting.may_call_clock(table, number) else actions


def _you(table: Table, number: int) -> You:
    actions = actions_of(table, number)
    bet_range = table.game.bet_range(number) if "bet" in actions else None
    return You(number, table.prompt(number), actions, bet_range)


def _seat_view(table: Table, number: int, shown: GameSeatView) -> SeatView | None:
    seat = table.seats[number]
    if seat is None:
        return None
    return SeatView(
        name=table.name(number),
        account=seat.occupant.login is not None,
        connected=seat.connection is not None,
        chips=shown.chips,
        score=seat.score,
        hands=shown.hands,
        offer=shown.offer,
        insurance=shown.insurance,
        left=seat.left,
    )
