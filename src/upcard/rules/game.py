"""The interface between a game and the table it is played at.

A game is an immutable value that knows cards, turns and chips. It knows nothing of names,
connections, prompts or time: the table tells it which seats are `present`.
"""

from random import Random
from typing import ClassVar, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from upcard.rules.cards import RANKS, Card
from upcard.rules.hand import Action, Event, Hand, Status
from upcard.rules.money import BetRange
from upcard.rules.view import ClockKind, Phase, Scene

T = TypeVar("T")

Present = tuple[int, ...]
"""The seats whose players are connected, in order."""


class Options(Struct, frozen=True):
    """The choices made when a table is created."""


class Move(Struct, frozen=True):
    seat: int
    action: Action
    amount: int = 0


class Countdown(Struct, frozen=True):
    kind: ClockKind
    seconds: int


class Game(Struct, frozen=True, kw_only=True, tag_field="name"):
    NAME: ClassVar[str]
    SEATS: ClassVar[int]
    CARD_RANKS: ClassVar[tuple[str, ...]] = RANKS

    options: Options
    hands: tuple[tuple[Hand, ...], ...]
    """Each seat's hands this round."""
    round: int = 0
    phase: Phase = "waiting"
    turn: int | None = None
    log: tuple[Event, ...] = ()

    # Every game defines these.

    @classmethod
    def new(cls, options: object, stack: tuple[Card, ...] = ()) -> Self:
        """An empty table's game, from options as a client sends them."""
        raise NotImplementedError

    def actions(self, seat: int, present: Present) -> tuple[Action, ...]:
        """All that the seat may do now. The buttons, the checks and the coach follow this."""
        raise NotImplementedError

    def play(self, move: Move, present: Present, random: Random) -> Self:
        """The game after a move that `actions` and `bet_range` allow."""
        raise NotImplementedError

    def stand_down(self, seat: int, random: Random) -> Self:
        """The game after the seat's open hands stand, whether or not it is their turn."""
        raise NotImplementedError

    def scene(self, viewer: int | None) -> Scene:
        """What a seat, or a spectator, may see."""
        raise NotImplementedError

    # A game with chips or countdowns extends these.

    def vacated(self, seat: int) -> Self:
        """With the seat ready for a newcomer. Never called while it has cards in a live round."""
        return replace(self, hands=put(self.hands, seat, ()))

    def cleared(self) -> Self:
        """With the last round taken off the felt."""
        return replace(self, hands=((),) * self.SEATS, phase="waiting", log=())

    def bet_range(self, seat: int) -> BetRange | None:
        return None

    def regrouped(self, present: Present, random: Random) -> Self:
        """After someone has come or gone, since the game may have been waiting for that."""
        return self

    def countdown(self, present: Present) -> Countdown | None:
        """A wait after which the table calls `timed_out`."""
        return None

    def timed_out(self, present: Present, random: Random) -> Self:
        return self

    # Helpers for games.

    @property
    def is_live(self) -> bool:
        """Cards are out and not yet settled."""
        return self.phase in ("insurance", "playing")

    def noting(self, *events: Event) -> Self:
        return replace(self, log=self.log + events)

    def with_hand(self, seat: int, index: int, hand: Hand) -> Self:
        return replace(self, hands=put(self.hands, seat, put(self.hands[seat], index, hand)))

    def closing(self, seat: int, index: int, status: Status) -> Self:
        return self.with_hand(seat, index, replace(self.hands[seat][index], status=status))

    def open_hand(self) -> tuple[int, int] | None:
        """The seat and index of the first hand that is still to be played."""
        for seat, hands in enumerate(self.hands):
            for index, hand in enumerate(hands):
                if hand.status == "playing":
                    return seat, index
        return None

    def settled(self, hands: tuple[tuple[Hand, ...], ...]) -> Self:
        """The round ended with these judged hands."""
        results = [
            Event("result", seat, index, total=hand.total, amount=hand.net,
                  outcome=hand.outcome, reason=hand.reason)
            for seat, held in enumerate(hands)
            for index, hand in enumerate(held)
        ]  # fmt: skip
        return replace(self, hands=hands, phase="settled", turn=None).noting(*results)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
