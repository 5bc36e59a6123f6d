"""A queue in which addresses take turns, and so do the people at each address."""

from collections import Counter
from typing import Generic, TypeVar

from upcard.sharing.askers import Asker

T = TypeVar("T")


class FairQueue(Generic[T]):
    def __init__(self) -> None:
        # Dictionaries keep their order, so whoever is put back in goes to the end of the line.
        self._addresses: dict[str, dict[str, dict[T, None]]] = {}
        self._counts: Counter[str] = Counter()
        self._askers: dict[T, Asker] = {}

    def __len__(self) -> int:
        return len(self._askers)

    def has_another_address(self, asker: Asker) -> bool:
        return any(address != asker.address for address in self._addresses)

    def add(self, asker: Asker, item: T) -> None:
        self._addresses.setdefault(asker.address, {}).setdefault(asker.person, {})[item] = None
        self._counts[asker.address] += 1
        self._askers[item] = asker

    def discard(self, item: T) -> None:
        if (asker := self._askers.pop(item, None)) is None:
            return
        people = self._addresses[asker.address]
        del people[asker.person][item]
        self._counts[asker.address] -= 1
        if not people[asker.person]:
            del people[asker.person]
        if not people:
            del self._addresses[asker.address], self._counts[asker.address]

    def take_next(self) -> T:
        """Removes the oldest item of whoever's turn it is."""
        address = next(iter(self._addresses))
        people = self._addresses[address] = self._addresses.pop(address)
        person = next(iter(people))
        items = people[person] = people.pop(person)
        self.discard(item := next(iter(items)))
        return item

    def take_excess(self) -> T:
        """Removes the newest item of whoever has most waiting, at the address that has most."""
        people = self._addresses[max(reversed(self._counts), key=self._counts.__getitem__)]
        items = people[max(reversed(people), key=lambda person: len(people[person]))]
        self.discard(item := next(reversed(items)))
        return item
