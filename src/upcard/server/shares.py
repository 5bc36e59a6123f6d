"""The terms on which each of a node's costly resources is shared. docs/limits.md explains them."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from math import inf

from upcard.sharing.allowance import Rate
from upcard.sharing.askers import ASKER, Asker, Company
from upcard.sharing.share import Share
from upcard.sharing.terms import Terms

TOO_BUSY = "The server is too busy. Try again in a moment."
COACH_BUSY = "The coach is busy. Ask again in a moment."
UNLIMITED = Rate(1e9, 1e9)

EVENTS = Terms(TOO_BUSY, 20_000, Rate(1.5, 0.25), Rate(1.5, 0.25), rest=5)
WRITING = Terms(TOO_BUSY, 20_000, Rate(1, 0.1), Rate(0.1, 0.02), at_once=2, rest=6)
READING = Terms(TOO_BUSY, 2000, Rate(0.5, 0.1), Rate(0.1, 0.02), at_once=4, rest=5)
HASHING = Terms(
    "Many people are signing in. Try again in a moment.",
    200, Rate(4, 0.3), Rate(0.4, 0.05), backlog=4, at_once=2,
)  # fmt: skip
HINTS = Terms(COACH_BUSY, 128, Rate(3, 0.25), Rate(3, 0.25))
SLOW_JOBS = Terms(COACH_BUSY, 128, Rate(9, 0.1), Rate(9, 0.1))
BOTS = Terms(TOO_BUSY, 10_000, Rate(2, 0.25), Rate(2, 0.25))


def event_seconds(viewers: int) -> float:
    """Estimates what an event or a request costs, with its part of a commit and its views."""
    return 0.001 + viewers * 0.00005


class Shares:
    def __init__(self, has_rate_limits: bool, clock: Callable[[], float]) -> None:
        self._company = Company(clock)
        self._all: list[Share] = []

        def share(terms: Terms, is_a_rate: bool = False) -> Share:
            if is_a_rate and not has_rate_limits:
                terms = replace(terms, per_address=UNLIMITED, per_person=UNLIMITED, backlog=inf)
            self._all.append(Share(terms, self._company, clock))
            return self._all[-1]

        self.events, self.writing = share(EVENTS, is_a_rate=True), share(WRITING, is_a_rate=True)
        self.reading, self.hashing = share(READING), share(HASHING)
        self.hints, self.slow_jobs, self.bots = share(HINTS), share(SLOW_JOBS), share(BOTS)

    def admit(self, asker: Asker, viewers: int = 0) -> Awaitable[None]:
        """Begins an event or a request: all that this task does from here on is for the asker."""
        ASKER.set(asker)
        self._company.note(asker)
        return self.events.pace(event_seconds(viewers))

    def forget_full_buckets(self) -> None:
        for share in self._all:
            share.usage.forget_full_buckets()
