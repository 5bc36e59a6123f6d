"""Ways to keep tables busy. Each returns every move's latency, in seconds."""

import asyncio
import gc
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

import uvloop

T = TypeVar("T")

AT_ONCE = 50

Errand = Callable[[], Awaitable[float]]
"""Does one thing, such as a move, and returns how long it took."""


class Playable(Protocol):
    async def move(self) -> float: ...
    async def close(self) -> None: ...


def run(main: Coroutine[Any, Any, T]) -> T:
    gc.freeze()  # A long collection in the bots would pass for the server's latency.
    return uvloop.run(main)


async def many(make: Callable[[], Awaitable[T]], count: int) -> list[T]:
    """Makes them a few at a time, so as not to overflow the server's backlog."""
    made: list[T] = []
    while len(made) < count:
        made += await asyncio.gather(*(make() for _ in range(min(AT_ONCE, count - len(made)))))
    return made


async def close_all(tables: Sequence[Playable]) -> None:
    await asyncio.gather(*(table.close() for table in tables))


async def flat_out(tables: Sequence[Playable], moves: int, in_flight: int = 100) -> list[float]:
    """Starts a move as soon as another ends, at the table that has waited longest."""
    resting, to_make = deque(tables), iter(range(moves))
    latencies: list[float] = []

    async def keep_one_in_flight() -> None:
        for _ in to_make:
            table = resting.popleft()
            latencies.append(await table.move())
            resting.append(table)

    await asyncio.gather(*(keep_one_in_flight() for _ in range(min(in_flight, len(tables)))))
    return latencies


async def steady(errands: Sequence[Errand], per_second: float, seconds: float) -> list[float]:
    """Repeats each errand to a timetable, from a random first moment, as strangers would.

    One held up by the one before it counts that wait too, so a stall cannot hide itself.
    """
    interval, random = len(errands) / per_second, Random()
    start = time.perf_counter()
    latencies: list[float] = []

    async def keep_time(errand: Errand, due: float) -> None:
        while due < start + seconds:
            early = due - time.perf_counter()
            await asyncio.sleep(max(0, early))
            latencies.append(max(0, -early) + await errand())
            due += interval

    await asyncio.gather(*(keep_time(e, start + random.uniform(0, interval)) for e in errands))
    return latencies
