"""One transaction's worth of table changes: lock, decide, then write everything together."""

from collections.abc import Collection
from random import Random

from sqlalchemy import Connection

from upcard.rules.commands import Command
from upcard.rules.decide import Finished, decide
from upcard.rules.registry import AnyGame
from upcard.rules.table import Table
from upcard.store import claims, history, notices, tables
from upcard.store.database import take_turns

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None that look alike: no I, L, O, 0 or 1.
CODE_LENGTH = 6


class Transaction:
    def __init__(self, connection: Connection, now: float, random: Random) -> None:
        self.connection = connection
        self.now = now
        self._random = random
        self._loaded: dict[str, tables.Loaded | None] = {}
        self._changed: dict[str, Table] = {}
        self._before: dict[str, Table] = {}
        self._finished: list[Finished] = []

    def lock(self, codes: Collection[str]) -> None:
        """Locks and loads several tables in one query."""
        if wanted := [code for code in codes if code not in self._loaded]:
            found = tables.load(self.connection, wanted, lock=True)
            self._loaded |= {code: found.get(code) for code in wanted}

    def table(self, code: str) -> Table:
        self.lock([code])
        return tables.opened(code, self._loaded[code])

    def readable(self, codes: Collection[str]) -> list[str]:
        """Locks the tables, and lists those that exist and can be opened."""
        self.lock(codes)
        return [code for code in codes if isinstance(self._loaded[code], Table)]

    def apply(self, code: str, command: Command) -> Table:
        before = self.table(code)
        decision = decide(before, command, self.now, self._random)
        if decision.table is not before:
            self._before.setdefault(code, before)
            self._loaded[code] = self._changed[code] = decision.table
            self._finished += decision.finished
        return decision.table

    def create(self, game: AnyGame, **flags: bool) -> Table:
        while True:
            code = "".join(self._random.choices(CODE_LETTERS, k=CODE_LENGTH))
            self.lock([code])
            if self._loaded[code] is None:
                break
        self._loaded[code] = table = Table.around(code, game, **flags)
        tables.create(self.connection, table, self.now)
        return table

    def find_open(self, game: str) -> Table | None:
        """A table for a stranger. Askers take turns, so two who ask at once meet."""
        take_turns(self.connection, f"matching {game}")
        for code in tables.open_to_strangers(self.connection, game):
            if self.readable([code]) and self.table(code).takes_strangers:
                return self.table(code)
        return None

    def flush(self, node: str) -> list[Table]:
        """Writes the snapshots, the finished rounds and the records. Returns what changed."""
        changed = list(self._changed.values())
        if changed:
            tables.save(self.connection, changed, self.now)
            claims.reindex(self.connection, ((self._before[t.code], t) for t in changed))
            history.record(self.connection, self._finished, self.now)
            notices.announce(self.connection, node, list(self._changed))
        return changed
