"""Who is a heavy user of a resource."""

from collections import Counter, deque
from collections.abc import Callable

from upcard.sharing.allowance import Allowance, Rate
from upcard.sharing.askers import NODE, Asker, Company
from upcard.sharing.terms import Terms

COSTS_REMEMBERED = 4
NOTICEABLE_SECONDS = 0.1


class Usage:
    """Counts seconds against each person and each address.

    A heavy person is not counted against their address, so they do not take a class with them.
    """

    def __init__(self, terms: Terms, company: Company, clock: Callable[[], float]) -> None:
        self._addresses = Allowance(terms.per_address, clock)
        self._people = Allowance(terms.per_person, clock)
        self._backlog, self._company = terms.backlog, company
        self._unanswered: Counter[str] = Counter()
        self._last_costs: dict[str, deque[float]] = {}
        """What the last few jobs cost, for each address that has more to come."""

    def is_heavy(self, asker: Asker) -> bool:
        """Whether the allowance is spent, or the address has too much work waiting."""
        if self._people.wait(asker.person) > 0:
            return True
        costs = self._last_costs.get(address := asker.address)
        to_come = self._unanswered[address] * min(costs) if costs else 0
        is_spent = to_come > self._backlog or self._addresses.wait(address) > 0
        return is_spent and self._company.has_another_address(asker)

    def charge(self, asker: Asker, seconds: float, others_waited: bool = False) -> None:
        """Counts a cost against the asker. A long job costs more if others waited for it."""
        if asker is NODE:
            return
        address, person = asker
        was_felt = others_waited and seconds > NOTICEABLE_SECONDS
        if person:
            seconds = _price(seconds, self._people.rate, was_felt)
            if not self._people.spend(person, seconds):
                return
        self._addresses.spend(address, _price(seconds, self._addresses.rate, was_felt))
        if address in self._unanswered:
            self._last_costs.setdefault(address, deque([0], COSTS_REMEMBERED)).append(seconds)

    def expect(self, asker: Asker) -> Callable[[], None]:
        """Notes that a job has been asked for. Call the result when it is answered."""
        address = asker.address
        if self._people.wait(asker.person) > 0:
            return lambda: None

        def answered() -> None:
            self._unanswered[address] -= 1
            if not self._unanswered[address]:
                del self._unanswered[address]
                self._last_costs.pop(address, None)

        self._unanswered[address] += 1
        return answered

    def forget_full_buckets(self) -> None:
        self._addresses.forget_full_buckets()
        self._people.forget_full_buckets()


def _price(seconds: float, rate: Rate, was_felt: bool) -> float:
    """The most that a job costs is a third of a burst, besides what came back while it ran.

    So a first chart on a slow machine makes nobody a heavy user, while one after another does.
    A job that others felt always costs the most, so they do not wait for a whole burst of them.
    """
    most = rate.burst / 3 + seconds * rate.per_second
    return most if was_felt else min(seconds, most)
