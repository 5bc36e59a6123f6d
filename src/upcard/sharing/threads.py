"""Threads whose time is shared out."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from upcard.sharing.share import Share, Turn

T = TypeVar("T")

FRONT_NICENESS, BACK_NICENESS = 5, 19


class Threads:
    """Has a thread for each job that its share runs at once."""

    def __init__(self, name: str, share: Share, yields_to_server: bool = False) -> None:
        """`yields_to_server` is for C code only: a thread that holds the GIL must not wait."""
        self.share = share
        front, back = (FRONT_NICENESS, BACK_NICENESS) if yields_to_server else (0, 0)
        self._front = ThreadPoolExecutor(share.terms.at_once, name, _lower_priority, (front,))
        self._back = ThreadPoolExecutor(1, f"{name} at the back", _lower_priority, (back,))

    async def run(self, function: Callable[..., T], *args: object) -> T:
        return await self.share.run(lambda turn: self.run_in(turn, function, *args))

    async def run_in(self, turn: Turn, function: Callable[..., T], *args: object) -> T:
        return await turn.run(self._back if turn.is_back else self._front, function, *args)

    def close(self) -> None:
        for threads in self._front, self._back:
            threads.shutdown(wait=False, cancel_futures=True)


def _lower_priority(niceness: int) -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process, not one thread.
        os.nice(niceness)
