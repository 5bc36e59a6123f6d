"""Throwaway databases and `upcard serve` processes, and what they use of the machine."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

import psutil

from tests.support.postgres import Postgres
from tests.support.servers import ProcessServer

ENGINES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}


@dataclass(frozen=True)
class Storage:
    url: str
    postgres: Postgres | None = None

    def cpu_seconds(self) -> float:
        """SQLite's are the server's own, so this counts only PostgreSQL's."""
        return cpu_seconds(self.postgres.pid) if self.postgres else 0


@contextmanager
def storage(engine: str) -> Iterator[Storage]:
    """An empty database in the temporary folder, which should be on a real disk."""
    if engine == "sqlite":
        with tempfile.TemporaryDirectory(prefix="upcard-") as folder:
            yield Storage(f"sqlite:///{folder}/upcard.sqlite3")
    else:
        with closing(Postgres()) as postgres:
            yield Storage(postgres.new_database(), postgres)


@contextmanager
def upcard(
    on: Storage, *flags: str, program: str | None = None, has_limits: bool = False
) -> Iterator[ProcessServer]:
    """Starts a node whose rate limits are lifted by default, since the bots share an address."""
    command = [program] if program else [sys.executable, "-m", "upcard"]
    flags += () if has_limits else ("--no-rate-limits",)
    with closing(ProcessServer(on.url, *flags, command=command)) as server:
        yield server


def cpu_seconds(pid: int) -> float:
    """User and system time of every thread of the process and of its children."""
    parent, total = psutil.Process(pid), 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = process.cpu_times()
            total += used.user + used.system + used.children_user + used.children_system
    return total


def resident_bytes(pid: int) -> int:
    return int(psutil.Process(pid).memory_info().rss)


def open_files(pid: int) -> int:
    return int(psutil.Process(pid).num_fds())
