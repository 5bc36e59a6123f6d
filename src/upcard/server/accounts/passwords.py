"""Argon2id, on a few threads of its own."""

import asyncio
import os
import sys
import unicodedata
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from upcard.common.refusals import Busy, Invalid
from upcard.server.wire import new_secret

SHORTEST, LONGEST = 8, 128
THREADS = 2
MAX_WAITING = 200

# OWASP's recommended floor: 19 MiB, two passes, one lane.
_argon2 = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def check_password(password: str, field: str = "password") -> None:
    if not SHORTEST <= len(_normal(password)) <= LONGEST:
        raise Invalid(f"A password needs {SHORTEST} to {LONGEST} characters.", field)


def hash_password(password: str) -> str:
    return _argon2.hash(_normal(password))


def matches(password: str, password_hash: str | None) -> bool:
    """With no hash this does the same work and says no, so a missing account looks no different."""
    try:
        return _argon2.verify(password_hash or _decoy_hash(), _normal(password))
    except VerificationError:
        return False


def _normal(password: str) -> str:
    return unicodedata.normalize("NFC", password)


@cache
def _decoy_hash() -> str:
    return hash_password(new_secret())


class Hasher:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "hasher", _lower_priority)
        self._slots = asyncio.Semaphore(THREADS)
        self._waiting = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Waits for a free thread. `hash` and `matches` are called inside this."""
        if self._waiting >= MAX_WAITING:
            raise Busy("Many people are signing in. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._slots:
                yield
        finally:
            self._waiting -= 1

    async def hash(self, password: str) -> str:
        return await asyncio.wrap_future(self._threads.submit(hash_password, password))

    async def matches(self, password: str, password_hash: str | None) -> bool:
        return await asyncio.wrap_future(self._threads.submit(matches, password, password_hash))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _lower_priority() -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process, not one thread.
        os.nice(10)
