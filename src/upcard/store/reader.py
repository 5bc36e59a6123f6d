"""Runs queries off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from upcard.store.database import Database
from upcard.store.faults import Outage

P = ParamSpec("P")
T = TypeVar("T")

THREADS = 4
PATIENCE_SECONDS = 8


class Reader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._threads = ThreadPoolExecutor(THREADS, "reader")

    async def __call__(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self._database.reading() as connection:
                return query(connection, *args, **kwargs)

        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except TimeoutError:
            raise Outage("it has stopped answering") from None

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
