"""Every limit on clients, and the throttles that keep them. docs/limits.md explains each."""

import ipaddress
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from upcard.common.refusals import RateLimited
from upcard.sharing.allowance import Allowance, Rate

MESSAGE_BYTES = 32 * 1024
"""A longer message is refused with a reason."""
FRAME_BYTES = 256 * 1024
"""A longer frame is not even read: the connection closes."""
BODY_BYTES = 8 * 1024


class Limits(NamedTuple):
    connections: int = 10_000
    connections_per_address: int = 500
    spectators_per_table: int = 200
    queued_messages: int = 128
    seconds_without_table: int = 120
    seconds_to_keep_empty_table: int = 24 * 3600
    events: Rate = Rate(200, 50)
    requests: Rate = Rate(1200, 100)
    tables: Rate = Rate(300, 1 / 6)
    chat: Rate = Rate(10, 1)
    registrations: Rate = Rate(150, 1 / 30)
    login_failures_per_address: Rate = Rate(200, 1 / 5)
    login_failures_per_account: Rate = Rate(10, 1 / 60)


class Throttle:
    """Refuses a key that has used its allowance up. With no rate, it refuses nothing."""

    def __init__(self, rate: Rate | None, what: str, clock: Callable[[], float]) -> None:
        self._allowance, self._what = rate and Allowance(rate, clock), what

    def refusal(self, key: str) -> RateLimited | None:
        wait = self._allowance.wait(key, 1) if self._allowance else 0
        if wait <= 1e-3:
            return None
        return RateLimited(f"Too many {self._what}. Try again in {ceil(wait)} s.")

    def check(self, key: str) -> None:
        if refusal := self.refusal(key):
            raise refusal

    def spend(self, key: str) -> None:
        if self._allowance:
            self._allowance.spend(key, 1)

    def take(self, key: str) -> None:
        self.check(key)
        self.spend(key)

    def forget_full_buckets(self) -> None:
        if self._allowance:
            self._allowance.forget_full_buckets()


class Throttles:
    def __init__(self, limits: Limits, enabled: bool, clock: Callable[[], float]) -> None:
        self._all: list[Throttle] = []

        def throttle(rate: Rate, what: str, always: bool = False) -> Throttle:
            self._all.append(Throttle(rate if enabled or always else None, what, clock))
            return self._all[-1]

        self.events = throttle(limits.events, "messages")
        self.requests = throttle(limits.requests, "requests from your address")
        self.tables = throttle(limits.tables, "new tables from your address")
        self.chat = throttle(limits.chat, "chat messages")
        self.registrations = throttle(limits.registrations, "new accounts from your address")
        self.address_failures = throttle(limits.login_failures_per_address, "failed sign-ins")
        self.account_failures = throttle(
            limits.login_failures_per_account, "failed sign-ins", always=True
        )

    def forget_full_buckets(self) -> None:
        for throttle in self._all:
            throttle.forget_full_buckets()


def address_key(client: tuple[str, int] | None) -> str:
    """What counts as one address. A household has a whole IPv6 /64 to choose from."""
    host = client[0] if client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
