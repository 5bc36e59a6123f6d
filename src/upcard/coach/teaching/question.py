"""A decision against a dealer, as someone who plays by a chart sees it."""

from typing import NamedTuple, Self

from upcard.coach import reading
from upcard.rules.cards import points
from upcard.rules.events import Action
from upcard.table.view import View


class Question(NamedTuple):
    cards: tuple[int, ...]
    """The hand's values in the order dealt, with 1 for an Ace."""
    upcard: int
    plays: tuple[Action, ...]
    """The plays that are allowed."""

    @classmethod
    def of(cls, view: View) -> Self:
        cards = tuple(map(points, reading.own_hand(view).faces))
        return cls(cards, reading.upcard(view), reading.plays(view))

    @property
    def pair(self) -> int | None:
        first, second, *drawn = self.cards
        return first if first == second and not drawn else None
