"""How much of something each key has used lately."""

from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    per_second: float


class Allowance:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self.rate, self._clock = rate, clock
        self._full_at: dict[str, float] = {}

    def wait(self, key: str, amount: float = 0) -> float:
        """Says in how many seconds the key will have this much left. Zero or less means now."""
        owed = max(0, self._full_at.get(key, 0) - self._clock())
        return owed - (self.rate.burst - amount) / self.rate.per_second

    def spend(self, key: str, amount: float) -> None:
        """Takes the amount. A key may overdraw, but by no more than one burst."""
        now, rate = self._clock(), self.rate
        full_at = max(self._full_at.get(key, 0), now) + amount / rate.per_second
        self._full_at[key] = min(full_at, now + 2 * rate.burst / rate.per_second)

    def forget_full_buckets(self) -> None:
        now = self._clock()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
