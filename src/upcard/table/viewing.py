"""Builds a view of a table, up from what its viewer may see."""

from math import ceil

from msgspec.structs import asdict

from upcard.rules.game import Game, Players
from upcard.rules.game_view import GameSeatView, GameView
from upcard.table import shuffles, waiting
from upcard.table.table import Table
from upcard.table.view import PresetView, SeatView, View, You


def view_of(table: Table, viewer: int | None, now: float) -> View:
    """Builds what the seat numbered `viewer`, or a spectator, sees."""
    game, clock = table.game, table.clock
    shown, players = game.view(viewer), waiting.players(table)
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
        you=None if viewer is None else _you(table, viewer, players, shown),
        dealer=shown.dealer,
        seats=tuple([_seat_view(table, number, seat) for number, seat in enumerate(shown.seats)]),
        lineup=table.lineup,
        log=shown.log,
        host=table.host,
        match=table.match.view() if table.match else None,
        shuffle=shuffles.view(table),
        locked=table.locked,
        closed=table.closed,
        host_actions=table.host_actions,
        active_hand=shown.active_hand,
        stake=shown.stake,
        seen=shown.seen,
        shoe=shown.shoe,
        waiting_for=tuple([n for n in waiting.awaited_seats(table, players) if table.seats[n]]),
        preset=_preset(game),
    )


def _you(table: Table, number: int, players: Players, shown: GameView) -> You:
    actions = table.game.actions(number, players)
    if waiting.may_call_clock(table, number):
        actions = (*actions, "clock")
    bet_range = table.game.bet_range(number) if "bet" in actions else None
    missed = table.seat(number).missed
    return You(number, table.prompt(number), actions, bet_range, shown.insurance_price, missed)


def _preset(game: Game) -> PresetView | None:
    if game.preset is None or (preset := game.preset_named(game.preset.name)) is None:
        return None
    rounds_left = game.preset.first_round + len(preset.rounds) - 1 - game.round
    return PresetView(preset.name, preset.title, preset.tip, max(0, rounds_left))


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
        removed=seat.removed,
        bot=seat.occupant.bot,
    )
