"""Moves time on: ticks due tables, keeps presence honest, and deletes what has expired."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from upcard.common.refusals import NotFound, Refusal
from upcard.store.database import Outage
from upcard.store.queries import accounts, claims, nodes, results, tables
from upcard.store.reader import Reader
from upcard.store.transaction import Transaction
from upcard.store.writer import Writer
from upcard.table.commands.command import Command
from upcard.table.commands.timing import Recover, Tick

SILENCE_SECONDS = 10
"""A node that has not been heard from for this long is taken for dead."""
SET_ASIDE_SECONDS = 3600

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Sweeper:
    node: str
    address: str
    writer: Writer
    read: Reader
    clock: Callable[[], float]
    on_declared_dead: Callable[[], None]
    """Called if the other nodes took this one for dead and marked its players away."""
    _reachable_since: float = 0
    _outages_handled: int = 0

    async def start(self, others_may_live: bool) -> bool:
        """Registers this node. True if it is alone: the server was down, so waits start afresh."""

        def register(transaction: Transaction) -> bool:
            connection, now = transaction.connection, transaction.now
            silent_since = now - SILENCE_SECONDS if others_may_live else float("inf")
            nodes.forget(connection, silent_since=silent_since, address=self.address)
            nodes.register(connection, self.node, self.address, now)
            return nodes.count(connection) == 1

        if is_alone := await self.writer.run(register):
            await self._restart_waits()
        await self._recover_orphans()
        self._reachable_since = self.clock()
        return is_alone

    async def stop(self) -> None:
        """Withdraws this node, so that the others need not wait to notice."""
        await self.writer.run(
            lambda transaction: nodes.forget(
                transaction.connection, silent_since=0, address=self.address
            )
        )

    async def tick(self) -> None:
        if self.writer.outage:
            return
        if (outages := self.writer.outages) != self._outages_handled:
            # Nobody could move or be heard during the outage, so nobody is late because of it.
            self._reachable_since = self.clock()
            await self._restart_waits()
            self._outages_handled = outages
        while due := await self.read(tables.due, self.clock()):
            if not await self._apply(dict.fromkeys(due, Tick())):
                break

    async def heartbeat(self) -> None:
        def beat(transaction: Transaction) -> bool:
            connection, now = transaction.connection, transaction.now
            if not nodes.refresh(connection, self.node, now):
                nodes.register(connection, self.node, self.address, now)
                return False
            is_recovering = self.writer.outages != self._outages_handled
            if not is_recovering and now - self._reachable_since >= SILENCE_SECONDS:
                nodes.forget(connection, silent_since=now - SILENCE_SECONDS)
            return True

        if not await self.writer.run(beat):
            log.warning("This node was taken for dead. Its players will reconnect.")
            self.on_declared_dead()
        await self._recover_orphans()

    async def delete_old_results(self) -> None:
        await self.writer.run(lambda t: results.delete_old(t.connection, t.now))

    async def clean_up(self, seconds_to_keep_empty_table: float) -> None:
        since = self.clock() - seconds_to_keep_empty_table
        if idle := await self.writer.run(lambda t: tables.delete_idle(t.connection, since)):
            log.info("Deleted %d idle tables.", idle)
        while expired := await self.writer.run(accounts.end_expired):
            log.info("Ended %d expired logins.", expired)

    async def _restart_waits(self) -> None:
        await self._apply(dict.fromkeys(await self.read(tables.with_waits), Recover()))

    async def _recover_orphans(self) -> None:
        orphans = await self.read(claims.orphans)
        await self._apply({code: Recover(lost) for code, lost in orphans.items()})

    async def _apply(self, commands: Mapping[str, Command]) -> bool:
        """Sends each table its command, past any that is broken. True if all of them took it."""
        all_taken = True
        for chunk in tables.chunks(commands):
            outcomes = await asyncio.gather(
                *(self.writer.apply(code, commands[code]) for code in chunk), return_exceptions=True
            )
            for code, result in zip(chunk, outcomes, strict=True):
                if isinstance(result, Outage):
                    raise result
                if isinstance(result, Exception) and not isinstance(result, NotFound):
                    all_taken = False
                    why = result.message if isinstance(result, Refusal) else repr(result)
                    log.error("Table %s is set aside for an hour: %s", code, why)
                    await self.writer.run(partial(_set_aside, code))
        return all_taken


def _set_aside(code: str, transaction: Transaction) -> None:
    tables.set_aside(transaction.connection, code, transaction.now + SET_ASIDE_SECONDS)
