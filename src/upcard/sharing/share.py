"""The one way in which a costly resource is shared out.

A resource has two lanes, and askers take turns in each. Whoever has used more than their allowance
lately is moved to the back lane, which has threads or a process of its own at the lowest priority.
So others do not even wait for the job that a heavy user has in hand.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from upcard.common.refusals import Busy, Refusal
from upcard.sharing.askers import ASKER, Asker, Company
from upcard.sharing.fair_queue import FairQueue
from upcard.sharing.terms import Terms
from upcard.sharing.usage import Usage

T = TypeVar("T")

FAILURE_SECONDS = 0.05
"""A job that failed cannot report its time, so it pays for how long it took, up to this much."""


@dataclass(slots=True)
class Turn:
    """What a job is given when it starts, and where it says what it cost."""

    is_back: bool
    seconds: float = 0

    async def run(self, executor: Executor, function: Callable[..., T], *args: object) -> T:
        """Calls the function on a thread or in a process, and counts its time there."""
        started = time.perf_counter()
        try:
            result, seconds = await asyncio.wrap_future(executor.submit(_timed, function, *args))
        except Exception:
            self.seconds += min(time.perf_counter() - started, FAILURE_SECONDS)
            raise
        self.seconds += seconds
        return result


@dataclass(slots=True, eq=False)
class _Job:
    asker: Asker
    work: Callable[[Turn], Awaitable[Any]]
    answer: "asyncio.Future[Any]"

    def refuse(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


@dataclass(slots=True, eq=False)
class _Lane:
    free: int
    queue: FairQueue[_Job] = field(default_factory=FairQueue)


class Share:
    def __init__(self, terms: Terms, company: Company, clock: Callable[[], float]) -> None:
        self.terms, self._company = terms, company
        self.usage = Usage(terms, company, clock)
        self._front, self._back = _Lane(terms.at_once), _Lane(1)
        self._running: set[asyncio.Task[None]] = set()

    @property
    def waiting(self) -> int:
        return len(self._front.queue) + len(self._back.queue)

    def run(self, work: Callable[[Turn], Awaitable[T]]) -> "asyncio.Future[T]":
        """Does the work in the asker's turn. Cancelling withdraws it, unless it has begun."""
        job = _Job(ASKER.get(), work, asyncio.get_running_loop().create_future())
        answered = self.usage.expect(job.asker)

        def forget(_: object) -> None:
            answered()
            self._front.queue.discard(job)
            self._back.queue.discard(job)

        job.answer.add_done_callback(forget)
        self._queue(job, self._back if self.usage.is_heavy(job.asker) else self._front)
        self._start_jobs()
        return job.answer

    async def pace(self, seconds: float) -> None:
        """Charges for work that the caller is about to do itself. Only a heavy user waits."""
        if not self.usage.is_heavy(asker := ASKER.get()):
            self.usage.charge(asker, seconds)
            return

        async def work(turn: Turn) -> None:
            turn.seconds = seconds

        await self.run(work)

    def refuse_waiting(self, refusal: Refusal) -> None:
        for lane in self._front, self._back:
            while lane.queue:
                lane.queue.take_next().refuse(refusal)

    def _queue(self, job: _Job, lane: _Lane) -> None:
        lane.queue.add(job.asker, job)
        if len(lane.queue) > self.terms.waiting + lane.free:
            lane.queue.take_excess().refuse(Busy(self.terms.busy))

    def _start_jobs(self) -> None:
        for lane in self._front, self._back:
            while lane.free and lane.queue:
                job = lane.queue.take_next()
                if lane is self._front and self.usage.is_heavy(job.asker):
                    self._queue(job, self._back)
                elif not job.answer.done():
                    lane.free -= 1
                    task = asyncio.create_task(self._do(job, lane))
                    self._running.add(task)
                    task.add_done_callback(self._running.discard)

    async def _do(self, job: _Job, lane: _Lane) -> None:
        """Holds the lane until the work ends, even if its asker has gone: it costs as much."""
        ASKER.set(job.asker)
        turn = Turn(is_back=lane is self._back)
        try:
            result = await job.work(turn)
        except asyncio.CancelledError:  # The server is stopping.
            job.answer.cancel()
            raise
        except Exception as error:
            job.refuse(error)
        else:
            if not job.answer.done():
                job.answer.set_result(result)
        self.usage.charge(job.asker, turn.seconds, lane.queue.has_another_address(job.asker))
        if turn.is_back and self.terms.rest and self._company.has_anyone_else(job.asker):
            await asyncio.sleep(turn.seconds * self.terms.rest)
        lane.free += 1
        self._start_jobs()


def _timed(function: Callable[..., T], *args: object) -> tuple[T, float]:
    started = time.thread_time()
    return function(*args), time.thread_time() - started
