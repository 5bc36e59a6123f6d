"""A hand of cards, and the ways that it can end."""

from typing import Literal

from msgspec import Struct

from upcard.rules.cards import Card, Counted

Status = Literal["playing", "stood", "bust", "blackjack", "surrendered"]
Outcome = Literal["win", "lose", "push"]
Reason = Literal[
    "higher", "lower", "equal", "bust", "rival_bust", "both_bust",
    "blackjack", "dealer_blackjack", "both_blackjack", "surrendered",
]  # fmt: skip
Verdict = tuple[Outcome, Reason]


class Hand(Struct, frozen=True, gc=False):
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
        return tuple([counted.card for counted in self.cards])


def compare(total: int, rival: int) -> Verdict:
    """How one standing total fares against another."""
    if total == rival:
        return "push", "equal"
    return ("win", "higher") if total > rival else ("lose", "lower")
