"""Runs the coach in other processes, so that its arithmetic never holds up a move."""

import asyncio
import multiprocessing
import os
import signal
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from msgspec import to_builtins
from msgspec.structs import asdict

from upcard.coach import api
from upcard.coach.answers import Chart, Mark
from upcard.common.refusals import Unavailable
from upcard.rules.games.registry import AnyGame
from upcard.table.view import View

T = TypeVar("T")

HINTS_WAITING = 128
SLOW_JOBS_WAITING = 16
CHARTS_KEPT = 32


class Worker:
    """One process, started when first needed, with a bounded queue."""

    def __init__(self, queue_limit: int) -> None:
        self.queue_limit = queue_limit
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *args: object) -> T:
        if self._waiting >= self.queue_limit:
            raise Unavailable("The coach is busy. Ask again in a moment.")
        if self._pool is None:
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _init_worker)
        pool = self._pool
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(function, *args))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Unavailable("The coach was interrupted. Ask again.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """Stops at once, where a pool's own shutdown would finish the work in hand."""
        if pool := self._pool:
            for process in pool._processes.values():
                process.kill()
            pool.shutdown(cancel_futures=True)
        self.queue_limit, self._pool = 0, None


class Advisor:
    def __init__(self) -> None:
        self.hints = Worker(HINTS_WAITING)
        self.slow_jobs = Worker(SLOW_JOBS_WAITING)
        """Charts and reviews take longer than hints, so they queue apart."""
        self._charts: OrderedDict[tuple[str, object], asyncio.Task[Chart]] = OrderedDict()

    async def advise(self, view: View) -> dict[str, object]:
        api.check_advisable(view)
        answer: dict[str, object] = to_builtins(await self.hints.run(api.advise, view))
        return answer

    async def review(self, view: View) -> tuple[Mark, ...]:
        return await self.slow_jobs.run(api.review, view)

    async def chart(self, game: AnyGame) -> Chart:
        """Everyone who asks for the same chart shares one computation."""
        key = game.NAME, game.options
        if key not in self._charts:
            work = self.slow_jobs.run(api.chart, game.NAME, asdict(game.options))
            self._charts[key] = asyncio.create_task(work)
        self._charts.move_to_end(key)
        task = self._charts[key]
        if len(self._charts) > CHARTS_KEPT:
            self._charts.popitem(last=False)
        try:
            return await asyncio.shield(task)
        except Unavailable:
            self._charts.pop(key, None)
            raise

    def close(self) -> None:
        self.hints.close()
        self.slow_jobs.close()


def _init_worker() -> None:
    """Makes this process yield to the server, and die with it even after `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=follow_parent, daemon=True).start()
