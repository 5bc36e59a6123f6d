"""How a counter plays and bets, and the checks on what people type for that."""

import re
from collections.abc import Sequence
from numbers import Real
from typing import Literal, get_args

from msgspec import Struct

from upcard.common.refusals import Invalid, quoted
from upcard.rules.games.casino import SEATS

Play = Literal["chart", "indices"]

FLAT = (1.0,)
LONGEST_RAMP = 31
MOST_ROUNDS = 10**11
MOST_COACH_ROUNDS = 10**8
MOST_JOBS = 60
LEAST_BET, MOST_BET = 0.001, 10**9
MOST_BANKROLL = 10**15


class Plan(Struct, frozen=True):
    """A way to play and to bet. Making one checks it."""

    play: Play
    ramp: tuple[float, ...]
    """The bets at true counts of 0 or less, 1, 2 and so on. The last also serves those above."""
    bankroll: float | None
    others: int
    """The players who are dealt in first, and follow the chart."""
    tags: tuple[int, ...]
    """What each card adds to the running count, from Ace to ten, as `read_system` gives it."""

    def __post_init__(self) -> None:
        if self.play not in get_args(Play):
            raise Invalid(f"Play 'chart' or 'indices', not {quoted(self.play)}.", "play")
        _check_ramp(self.ramp)
        if self.bankroll is not None and not _is_within(self.bankroll, LEAST_BET, MOST_BANKROLL):
            raise Invalid(
                f"A bankroll is from {LEAST_BET} to {MOST_BANKROLL:,}, "
                f"not {quoted(self.bankroll)}.",
                "bankroll",
            )
        check_whole("others", self.others, 0, SEATS - 1)

    def bet(self, true_count: int) -> float:
        return self.ramp[min(max(true_count, 0), len(self.ramp) - 1)]


def read_ramp(text: str) -> tuple[float, ...]:
    """Reads bets with commas or spaces between them."""
    bets = []
    for word in re.split(r"\s*,\s*|\s+", text.strip()):
        if re.fullmatch(r"0\d+", word):
            raise Invalid(f"A ramp has {quoted(word)}. Write 1000 without a comma.", "ramp")
        try:
            bets.append(float(word))
        except ValueError:
            found = quoted(word) if word else "a missing bet"
            raise Invalid(f"A ramp is bets such as 1,1,4,7,10. It has {found}.", "ramp") from None
    return tuple(bets)


def check_whole(name: str, number: object, least: int, most: int) -> None:
    if not isinstance(number, int) or not _is_within(number, least, most):
        raise Invalid(
            f"The number of {name} is a whole number from {least} to {most:,}, "
            f"not {quoted(number)}.",
            name,
        )


def _check_ramp(ramp: Sequence[float]) -> None:
    if not 1 <= len(ramp) <= LONGEST_RAMP:
        raise Invalid(f"A ramp has 1 to {LONGEST_RAMP} bets, not {len(ramp)}.", "ramp")
    for bet in ramp:
        if bet != 0 and not _is_within(bet, LEAST_BET, MOST_BET):
            raise Invalid(
                f"A ramp's bets are 0, or from {LEAST_BET} to {MOST_BET:,}. It has {quoted(bet)}.",
                "ramp",
            )
    if not any(ramp):
        raise Invalid("A ramp needs a bet above 0, or every round is sat out.", "ramp")


def _is_within(number: object, least: float, most: float) -> bool:
    return isinstance(number, Real) and least <= float(number) <= most
