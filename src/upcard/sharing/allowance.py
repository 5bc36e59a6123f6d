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

    def spend(self, key: str, amount: float) -> bool:
        """Takes the amount, and says whether any was left. A key may overdraw by one burst."""
        now, (burst, per_second) = self._clock(), self.rate
        used = max(0, self._full_at.get(key, 0) - now) * per_second
        self._full_at[key] = now + min(used + amount, 2 * burst) / per_second
        return used <= burst

    def forget_full_buckets(self) -> None:
        now = self._clock()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
