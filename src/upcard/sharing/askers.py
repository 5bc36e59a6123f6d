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

    def signing_in_as(self, username: str) -> "Asker":
        """Is not yet the account, or a stranger could use its allowance up."""
        return Asker(self.address, f"{self.address} {self.signed_in_as(username).person}")


NODE = Asker("this node")
"""Stands for the server's own chores, which are never held back."""

ASKER = ContextVar("asker", default=NODE)
"""Set where a request or an event comes in. Tasks that are started from there inherit it."""


class Company:
    """Knows whether an asker has the server to themselves, and so has nobody to share with."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._addresses, self._people = _Latest(clock), _Latest(clock)

    def note(self, asker: Asker) -> None:
        self._addresses.note(asker.address)
        if asker.person:
            self._people.note(asker.person)

    def has_another_address(self, asker: Asker) -> bool:
        return self._addresses.has_another(asker.address)

    def has_anyone_else(self, asker: Asker) -> bool:
        return self.has_another_address(asker) or self._people.has_another(asker.person)


class _Latest:
    """Remembers who was heard from last, and when anyone else was."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._key = ""
        self._key_at = self._other_at = -inf

    def note(self, key: str) -> None:
        if key != self._key:
            self._key, self._other_at = key, self._key_at
        self._key_at = self._clock()

    def has_another(self, key: str) -> bool:
        heard_at = self._other_at if key == self._key else self._key_at
        return self._clock() - heard_at <= COMPANY_SECONDS
