"""The actions that a player can take, and the events that a round's log is made of."""

from typing import Literal

from msgspec import Struct

from upcard.rules.cards import Card
from upcard.rules.hand import Outcome, Reason

Action = Literal[
    "deal", "hit", "stand", "bet", "double", "split",
    "surrender", "insure", "decline", "rebuy", "clock",
]  # fmt: skip
EventKind = Literal[
    "shuffle", "bet", "card", "hole", "peek", "reveal",
    "hit", "stand", "double", "split", "surrender", "insure", "decline",
    "bust", "blackjack", "pass", "clock", "timeout", "left", "result", "insurance",
]  # fmt: skip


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
    by: str | None = None
    """The name of the player who called the clock."""
