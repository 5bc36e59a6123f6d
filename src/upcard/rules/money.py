"""Play money, in whole cents."""

from msgspec import Struct

from upcard.rules.mistakes import BetOutOfRange

DOLLAR = 100


class BetRange(Struct, frozen=True, gc=False):
    """The whole-dollar amounts that a seat may bet now."""

    least: int
    most: int

    def check(self, amount: int) -> None:
        if amount % DOLLAR or not self.least <= amount <= self.most:
            raise BetOutOfRange(
                f"Choose whole dollars from ${self.least // DOLLAR:,} to ${self.most // DOLLAR:,}.",
                "amount",
            )
