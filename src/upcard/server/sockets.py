"""Receives Socket.IO events: throttles, validates, dispatches, and always acknowledges."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import Struct

from upcard.rules.refusals import Invalid, RateLimited, Refusal, Unavailable, quoted
from upcard.rules.shapes import read
from upcard.rules.table import Holder
from upcard.server.limits import Throttle
from upcard.server.messages import ActRequest, CreateRequest, Empty, JoinRequest, RenameRequest
from upcard.server.metrics import Metrics
from upcard.server.rooms import Member
from upcard.server.tables import Answer, TableService
from upcard.server.transport import Client
from upcard.server.wire import failure

FLOOD_PAUSE_SECONDS = 0.002

Handler = Callable[[Member, Any], Awaitable[Answer]]

log = logging.getLogger(__name__)


class Sockets:
    def __init__(
        self,
        node: str,
        service: TableService,
        throttle: Throttle,
        metrics: Metrics | None,
        clock: Callable[[], float],
    ) -> None:
        self.is_closing = False
        """While the server stops, its players are not marked away one by one."""
        self._node, self._service, self._throttle = node, service, throttle
        self._metrics, self._clock = metrics, clock
        self._members: dict[Client, Member] = {}
        self._events: dict[str, tuple[type[Struct], Handler]] = {
            "create": (CreateRequest, service.create),
            "join": (JoinRequest, service.join),
            "act": (ActRequest, service.act),
            "advise": (Empty, service.advise),
            "rename": (RenameRequest, service.rename),
            "leave": (Empty, service.leave),
        }

    def opened(self, client: Client) -> None:
        self._members[client] = Member(client, Holder(self._node, client.id), self._clock())

    async def received(self, client: Client, name: str, args: list[object]) -> Answer:
        started, outcome = time.perf_counter(), "ok"
        try:
            self._throttle.take(client.id)
            answer: Answer = {"ok": True} | await self._dispatch(self._members[client], name, args)
        except Refusal as refusal:
            answer, outcome = failure(refusal), refusal.code
            if isinstance(refusal, RateLimited):
                await asyncio.sleep(FLOOD_PAUSE_SECONDS)  # Holds up the sender alone.
        except Exception:
            log.exception("The event %s failed.", quoted(name))
            answer, outcome = failure(Unavailable("The server could not do that.")), "error"
        if self._metrics:
            known = name if name in self._events else "unknown"
            self._metrics.count_event(known, outcome, time.perf_counter() - started)
        return answer

    async def detached(self, client: Client) -> None:
        if (member := self._members.get(client)) and not self.is_closing:
            async with member.turnstile:
                await self._service.disconnect(member)

    async def closed(self, client: Client) -> None:
        try:
            await self.detached(client)
        finally:
            del self._members[client]

    def drop_idle(self, seconds: float) -> None:
        """Closes connections that have been at no table for this long."""
        since = self._clock() - seconds
        for member in self._members.values():
            if member.room is None and member.idle_since < since:
                member.client.drop()

    async def _dispatch(self, member: Member, name: str, args: list[object]) -> Answer:
        if name not in self._events:
            raise Invalid(f"Unknown event {quoted(name)}. Known events: {', '.join(self._events)}.")
        shape, handle = self._events[name]
        if len(args) > 1:
            raise Invalid(f"The event '{name}' takes one object, not {len(args)} arguments.")
        request = read(args[0] if args else {}, shape)
        async with member.turnstile:
            member.awaits_ack = True
            try:
                return await handle(member, request)
            finally:
                member.awaits_ack = False
                self._service.rooms.catch_up(member)
