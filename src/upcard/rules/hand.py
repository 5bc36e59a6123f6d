"""A hand of cards, and the events that a round's log is made of."""

from typing import Literal

from msgspec import Struct

from upcard.rules.cards import Card, Counted

Action = Literal[
    "deal", "hit", "stand", "bet", "double", "split",
    "surrender", "insure", "decline", "rebuy", "clock",
]  # fmt: skip
Status = Literal["playing", "stood", "bust", "blackjack", "surrendered"]
Outcome = Literal["win", "lose", "push"]
Reason = Literal[
    "higher", "lower", "equal", "bust", "rival_bust", "both_bust",
    "blackjack", "dealer_blackjack", "both_blackjack", "surrendered",
]  # fmt: skip
EventKind = Literal[
    "shuffle", "bet", "card", "hole", "peek", "reveal",
    "hit", "stand", "double", "split", "surrender", "insure", "decline",
    "bust", "blackjack", "pass", "clock", "timeout", "left", "result", "insurance",
]  # fmt: skip
Verdict = tuple[Outcome, Reason]


class Hand(Struct, frozen=True):
    cards: tuple[Counted, ...] = ()
    total: int = 0
    soft: bool = False
    """An Ace counts 11 and could still drop to 1."""
    status: Status = "playing"
    bet: int | None = None
    outcome: Outcome | None = None
    reason: Reason | None = None
    net: int | None = None
    """Cents won, or lost if negative, once settled."""

    @property
    def faces(self) -> tuple[Card, ...]:
        return tuple(counted.card for counted in self.cards)


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that happened in a round. With no `seat`, it happened to the dealer or shoe."""

    kind: EventKind
    seat: int | None = None
    hand: int = 0
    card: Card | None = None
    value: int | None = None
    total: int | None = None
    soft: bool = False
    amount: int | None = None
    outcome: Outcome | None = None
    reason: Reason | None = None
    choices: tuple[Action, ...] = ()
    """The plays that were legal, when a player chose this one."""
    secret: bool = False
    """Only `seat` learns of it before the round ends."""


def compare(total: int, rival: int) -> Verdict:
    """How one standing total fares against another."""
    if total == rival:
        return "push", "equal"
    return ("win", "higher") if total > rival else ("lose", "lower")
