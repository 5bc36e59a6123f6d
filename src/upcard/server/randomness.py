"""The operating system's randomness, asked for once a shuffle instead of once a card."""

from collections.abc import MutableSequence
from math import factorial
from random import SystemRandom
from typing import Any


class Shuffler(SystemRandom):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Fisher-Yates, with one uniform number below n! supplying every choice."""
        order = self.randrange(factorial(len(x)))
        for last in range(len(x) - 1, 0, -1):
            order, other = divmod(order, last + 1)
            x[last], x[other] = x[other], x[last]
