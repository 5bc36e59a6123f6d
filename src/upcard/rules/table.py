"""A table: a game, and the seats, prompts, clocks and presence around it."""

from math import ceil
from typing import Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from upcard.rules.game import Countdown, Present, put
from upcard.rules.hand import Action
from upcard.rules.registry import AnyGame
from upcard.rules.view import Place, Score, SeatView, View, You

TURN_SECONDS = 30
SEAT_KEPT_SECONDS = 5 * 60


class Holder(Struct, frozen=True, gc=False):
    """A connection, on one of the server's nodes."""

    node: str
    connection: str


class Login(Struct, frozen=True, gc=False):
    account: int
    username: str
    token: str
    """The token's hash."""


class Key(Struct, frozen=True, omit_defaults=True, gc=False):
    """One device's way back to a seat. It plays as an account only while its own login lasts."""

    hash: str
    login: Login | None = None


class Seat(Struct, frozen=True, omit_defaults=True):
    keys: tuple[Key, ...] = ()
    """The one in use comes last. All are one account's, or all a guest's."""
    guest_name: str | None = None
    credit: int | None = None
    """The account that the live hand counts for: whoever was signed in at the deal."""
    holder: Holder | None = None
    away_since: float | None = None
    left: bool = False
    score: Score = Score()

    @property
    def login(self) -> Login | None:
        return self.keys[-1].login if self.keys else None


class Clock(Struct, frozen=True):
    countdown: Countdown
    since: float
    round: int
    seat: int | None = None

    @property
    def due(self) -> float:
        return self.since + self.countdown.seconds

    @property
    def is_called(self) -> bool:
        return self.countdown.kind == "called"


class Table(Struct, frozen=True, kw_only=True):
    code: str
    game: AnyGame
    seats: tuple[Seat | None, ...]
    moves: tuple[int, ...]
    """Prompts used up at each seat, by everyone who has sat there."""
    lineup: tuple[str | None, ...]
    listed: bool = False
    practice: bool = False
    one_screen: bool = False
    coach: bool = True
    clock: Clock | None = None
    version: int = 0
    """Rises with every change that others can see."""
    revision: int = 0
    """Rises with every change at all, so no client is ever told it."""

    @classmethod
    def around(cls, code: str, game: AnyGame, **flags: bool) -> Self:
        empty = (None,) * game.SEATS
        table = cls(code=code, game=game, seats=empty, lineup=empty, moves=(0,) * game.SEATS)
        return replace(table, **flags)

    @property
    def occupied(self) -> list[tuple[int, Seat]]:
        return [(number, seat) for number, seat in enumerate(self.seats) if seat]

    @property
    def present(self) -> Present:
        return tuple(number for number, seat in enumerate(self.seats) if seat and seat.holder)

    @property
    def counts_for_accounts(self) -> bool:
        return not self.practice and not self.one_screen

    @property
    def takes_strangers(self) -> bool:
        """Whether someone who asks for any table of this game may be put here."""
        return (
            self.listed
            and self.counts_for_accounts
            and self.coach
            and None in self.seats
            and all(seat.holder for seat in self.seats if seat)
            and self.game.options == type(self.game.options)()
        )

    @property
    def wake_at(self) -> float | None:
        """When a tick next has something to do."""
        times = [
            seat.away_since + SEAT_KEPT_SECONDS
            for seat in self.seats
            if seat and seat.away_since is not None
        ]
        if self.clock:
            times.append(self.clock.due)
        return min(times, default=None)

    def seat(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat is not None
        return seat

    def seat_held_by(self, holder: Holder) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.holder == holder:
                return number
        return None

    def name(self, number: int) -> str:
        seat = self.seat(number)
        return seat.login.username if seat.login else seat.guest_name or f"Player {number + 1}"

    def prompt(self, number: int) -> str:
        return f"{self.game.round}.{self.moves[number]}"

    def actions(self, number: int) -> tuple[Action, ...]:
        actions = self.game.actions(number, self.present)
        is_called = self.clock is not None and self.clock.is_called
        if self.game.turn not in (None, number) and not is_called and not self.one_screen:
            return (*actions, "clock")
        return actions

    def with_seat(self, number: int, seat: Seat | None) -> Self:
        return replace(self, seats=put(self.seats, number, seat))

    def with_prompt_used(self, number: int) -> Self:
        return replace(self, moves=put(self.moves, number, self.moves[number] + 1))

    def view(self, viewer: int | None, now: float) -> View:
        """What the seat numbered `viewer`, or a spectator, sees."""
        game, clock = self.game, self.clock
        scene = game.scene(viewer)
        return View(
            table=self.code,
            game=game.NAME,
            options=asdict(game.options),
            practice=self.practice,
            one_screen=self.one_screen,
            coach=self.coach,
            version=self.version,
            round=game.round,
            phase=game.phase,
            turn=game.turn,
            deadline=max(0, ceil(round(clock.due - now, 3))) if clock else None,
            clock=clock.countdown.kind if clock else None,
            you=None if viewer is None else self._you(viewer),
            dealer=scene.dealer,
            seats=tuple(self._seat_view(*numbered) for numbered in enumerate(scene.places)),
            lineup=self.lineup,
            log=scene.log,
            active_hand=scene.active_hand,
            stake=scene.stake,
            seen=scene.seen,
            shoe=scene.shoe,
        )

    def _you(self, number: int) -> You:
        actions = self.actions(number)
        bet_range = self.game.bet_range(number) if "bet" in actions else None
        return You(number, self.prompt(number), actions, bet_range)

    def _seat_view(self, number: int, place: Place) -> SeatView | None:
        seat = self.seats[number]
        if seat is None:
            return None
        return SeatView(
            name=self.name(number),
            account=seat.login is not None,
            connected=seat.holder is not None,
            chips=place.chips,
            score=seat.score,
            hands=place.hands,
            offer=place.offer,
            insurance=place.insurance,
            left=seat.left,
        )
