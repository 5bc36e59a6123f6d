"""Who the work in hand is being done for."""

from collections.abc import Callable
from contextvars import ContextVar
from math import inf
from typing import NamedTuple

from upcard.common.names import MAX_LENGTH, name_key

COMPANY_SECONDS = 60


class Asker(NamedTuple):
    address: str
    person: str = ""
    """Their account or connection. Many people may share one address, and so may be told apart."""

    def signed_in_as(self, username: str) -> "Asker":
        return Asker(self.address, f"account {name_key(username)[:MAX_LENGTH]}")


NODE = Asker("this node")
"""Stands for the server's own chores, which are never held back."""

ASKER = ContextVar("asker", default=NODE)
"""Set where a request or an event comes in. Tasks that are started from there inherit it."""


class Company:
    """Knows whether an address has the server to itself, and so has nobody to share with."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._latest = ""
        self._latest_at = self._other_at = -inf

    def note(self, address: str) -> None:
        if address != self._latest:
            self._latest, self._other_at = address, self._latest_at
        self._latest_at = self._clock()

    def is_alone(self, address: str) -> bool:
        others_at = self._other_at if address == self._latest else self._latest_at
        return self._clock() - others_at > COMPANY_SECONDS
