"""Adapts Socket.IO's server to Upcard, reaching into its internals to do so.

The libraries leave some events unacknowledged, let clients fire `connect` and `disconnect`
handlers, queue output without bound and cannot close a client that has stopped reading.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import socketio
from engineio.payload import Payload
from socketio import packet
from starlette.types import Receive, Scope, Send

from upcard.common.refusals import Busy, Invalid, RateLimited, Refusal, TooLarge
from upcard.server import wire
from upcard.server.limits import FRAME_BYTES, MESSAGE_BYTES, address_key
from upcard.server.realtime.wire_connection import WireConnection
from upcard.server.settings import Settings
from upcard.server.warning_log import WarningLog

PING_SECONDS = 10
PONG_SECONDS = 10
LAST_WORDS_SECONDS = 0.5

# A polling client's POST of more packets than this would be dropped in silence.
Payload.max_decode_packets = FRAME_BYTES

log = logging.getLogger(__name__)
_library_log = logging.getLogger(f"{__name__}.libraries")
_library_log.setLevel(logging.CRITICAL)  # They log a traceback for every malformed frame.


class _Json:
    @staticmethod
    def dumps(data: object, **_: object) -> str:
        return wire.encode(data).decode()

    @staticmethod
    def loads(text: str) -> object:
        """An unreadable message becomes its own refusal, so that it is still acknowledged."""
        if len(text) > MESSAGE_BYTES:
            return TooLarge(f"A message may have at most {MESSAGE_BYTES:,} characters.")
        try:
            return wire.decode(text)
        except Refusal as refusal:
            return refusal


class _Packet(packet.Packet):  # type: ignore[misc]
    uses_binary_events = False
    json = _Json


class Listener(Protocol):
    def opened(self, client: WireConnection) -> None: ...
    def received(self, client: WireConnection, name: str, args: list[object]) -> Awaitable[object]:
        """Returns the event's answer, or a task for it if later events need not wait."""

    async def paced(self, client: WireConnection) -> None:
        """Counts a message that is not an event, and holds a client back who sends too many."""

    async def detached(self, client: WireConnection) -> None:
        """The client left the namespace, and may yet come back on the same connection."""

    async def closed(self, client: WireConnection) -> None: ...


class Transport(socketio.AsyncServer):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: Listener, warnings: WarningLog) -> None:
        super().__init__(
            async_mode="asgi",
            async_handlers=False,  # One client's events are handled in the order sent.
            serializer=_Packet,
            cors_allowed_origins=[],  # http/guards.py checks origins, for every route.
            max_http_buffer_size=FRAME_BYTES,
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            monitor_clients=False,  # `drop_silent` does this without a timer for each client.
            logger=_library_log,
            engineio_logger=_library_log,
        )
        self.clients: dict[str, WireConnection] = {}
        self._settings, self._listener, self._warnings = settings, listener, warnings
        self._per_address: Counter[str] = Counter()
        self.eio.disconnect = self._drop_faulty

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The ASGI application. Raises a `Refusal` if there is no room for a new client."""
        query = dict(pair.partition(b"=")[::2] for pair in scope["query_string"].split(b"&"))
        known = self.clients.get(query.get(b"sid", b"").decode("latin-1"))
        if known is None:
            self._check_room(address_key(scope["client"]))
        elif scope["type"] == "websocket" and not known._socket.upgraded:
            known._websocket = scope["state"]["websocket"]
            scope["state"]["client"] = known
            self._open_short_cut(known)
        try:
            await self.handle_request(scope, receive, send)
        except Exception as error:
            # Engine.IO could not parse a frame, and has left its session open.
            log.debug("Dropped a client after a malformed frame: %r", error)
            if client := scope["state"].get("client"):
                client.drop()

    def drop_silent(self) -> None:
        """Drops clients that missed a ping, and forgets the sessions of closed ones."""
        overdue = time.time() - self.eio.ping_timeout
        for sid, socket in list(self.eio.sockets.items()):
            if socket.closed:
                del self.eio.sockets[sid]
            elif socket.last_ping and socket.last_ping < overdue and sid in self.clients:
                self.clients[sid].drop()

    async def tell_all(self, frame: bytes) -> None:
        """Sends every client a frame, and waits a moment for those who poll to collect it."""
        for client in list(self.clients.values()):
            client.send(frame)
        deadline = time.monotonic() + LAST_WORDS_SECONDS
        while time.monotonic() < deadline:
            if all(client._socket.queue.empty() for client in self.clients.values()):
                break
            await asyncio.sleep(0.02)

    def drop_all(self) -> None:
        for client in list(self.clients.values()):
            client.drop()

    async def _drop_faulty(self, eio_sid: str) -> None:
        """Ends a session after a bad POST. Engine.IO would wait for ever for a last poll."""
        if client := self.clients.get(eio_sid):
            client.drop()

    def _check_room(self, address: str) -> None:
        limits = self._settings.limits
        if len(self.clients) >= limits.connections:
            raise Busy("The server is full. Try again later.")
        is_crowded = self._per_address[address] >= limits.connections_per_address
        if is_crowded and self._settings.rate_limits:
            raise RateLimited("Too many connections from your address.")

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> None:
        await super()._handle_eio_connect(eio_sid, environ)
        scope = environ["asgi.scope"]
        client = scope["state"]["client"] = WireConnection(
            eio_sid,
            address_key(scope["client"]),
            self.eio.sockets[eio_sid],
            self._settings.limits.queued_messages,
            self._warnings,
            _websocket=scope["state"].get("websocket"),
            _skips_queue=scope["type"] == "websocket",
        )
        self.clients[eio_sid] = client
        self._per_address[client.address] += 1
        self._listener.opened(client)
        self._open_short_cut(client)

    def _open_short_cut(self, client: WireConnection) -> None:
        if client._websocket:
            client._websocket.on_event = partial(self._handle_usual_event, client.id)

    def _handle_usual_event(self, eio_sid: str, ack_id: int, text: str) -> Awaitable[None]:
        return self._handle_event(eio_sid, None, ack_id, _Json.loads(text))

    async def _handle_eio_message(self, eio_sid: str, data: object) -> None:
        is_event = isinstance(data, str) and data.startswith(str(packet.EVENT))
        if not is_event and (client := self.clients.get(eio_sid)):
            await self._listener.paced(client)
        try:
            await super()._handle_eio_message(eio_sid, data)
        except Exception as error:
            log.debug("Dropped a client that does not speak Socket.IO: %r", error)
            if client := self.clients.get(eio_sid):
                client.drop()

    async def _handle_event(
        self, eio_sid: str, namespace: str | None, ack_id: int | None, data: object
    ) -> None:
        client = self.clients.get(eio_sid)
        if client is None:
            return
        if self.manager.sid_from_eio_sid(eio_sid, namespace or "/") is None:
            await self._listener.paced(client)
            return
        answer: object
        if isinstance(data, list) and data and isinstance(data[0], str):
            answer = await self._listener.received(client, data[0], data[1:])
        else:
            await self._listener.paced(client)
            nameless = Invalid("An event starts with its name.")
            refusal = data if isinstance(data, Refusal) else nameless
            self._warnings.note_refusal(refusal, client.address)
            answer = wire.failure(refusal)
        if isinstance(answer, asyncio.Task):
            client.acknowledge_later(ack_id, answer)
        else:
            client.acknowledge(ack_id, answer)

    async def _handle_disconnect(
        self, eio_sid: str, namespace: str | None, reason: object = None
    ) -> None:
        await super()._handle_disconnect(eio_sid, namespace, reason)
        if (client := self.clients.get(eio_sid)) and namespace in (None, "/"):
            await self._listener.detached(client)

    async def _handle_eio_disconnect(self, eio_sid: str, reason: object) -> None:
        client = self.clients.pop(eio_sid, None)
        self._binary_packet.pop(eio_sid, None)
        with suppress(KeyError):
            await super()._handle_eio_disconnect(eio_sid, reason)
        if client:
            client.drop()
            self._per_address[client.address] -= 1
            if not self._per_address[client.address]:
                del self._per_address[client.address]
            await self._listener.closed(client)
