"""A process for work that would hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from upcard.common.refusals import Busy, Unavailable

T = TypeVar("T")


class Worker:
    """One process, started when first needed, with a bounded queue."""

    def __init__(self, queue_limit: int) -> None:
        self.queue_limit = queue_limit
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *args: object) -> T:
        if self._waiting >= self.queue_limit:
            raise Busy("The coach is busy. Ask again in a moment.")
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
