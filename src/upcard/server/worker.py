"""Processes for work that would hold up the event loop."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from upcard.common.refusals import Unavailable
from upcard.sharing.share import Share, Turn
from upcard.sharing.threads import BACK_NICENESS, FRONT_NICENESS

T = TypeVar("T")


class Worker:
    """Has one process for each lane of its share, started when first needed."""

    def __init__(self, share: Share) -> None:
        self.share = share
        self._pools: dict[int, ProcessPoolExecutor] = {}
        """They go by their niceness."""
        self._is_closed = False

    async def run(self, function: Callable[..., T], *args: object) -> T:
        return await self.share.run(lambda turn: self.run_in(turn, function, *args))

    async def run_in(self, turn: Turn, function: Callable[..., T], *args: object) -> T:
        if self._is_closed:
            raise Unavailable("The server is stopping.")
        niceness = BACK_NICENESS if turn.is_back else FRONT_NICENESS
        if niceness not in self._pools:
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
            spawn = multiprocessing.get_context("spawn")
            self._pools[niceness] = ProcessPoolExecutor(1, spawn, _init_worker, (niceness,))
        try:
            return await turn.run(self._pools[niceness], function, *args)
        except BrokenExecutor:
            self._pools.pop(niceness, None)
            raise Unavailable("The coach was interrupted. Ask again.") from None

    def close(self) -> None:
        """Stops at once, where a pool's own shutdown would finish the work in hand."""
        for pool in self._pools.values():
            for process in pool._processes.values():
                process.kill()
            pool.shutdown(cancel_futures=True)
        self._is_closed = True


def _init_worker(niceness: int) -> None:
    """Makes this process yield to the server, and die with it even after `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=follow_parent, daemon=True).start()
