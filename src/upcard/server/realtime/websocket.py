"""uvicorn's websocket, with a short cut in each direction.

The long way, through ASGI, Engine.IO and Socket.IO, costs several tasks for each message. A message
takes the short cut only when no earlier one is still on the long way, so the order is kept.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

# Engine.IO's "message", Socket.IO's "event", an acknowledgement's id, and then JSON.
_USUAL_EVENT = re.compile(rb"42(\d{1,15})(\[[ -~]*)")

EventHandler = Callable[[int, str], Awaitable[None]]


class WebSocket(WebSocketsSansIOProtocol):
    on_event: EventHandler | None = None
    """Takes an event's id and JSON. Until it is set, everything goes the long way."""
    _is_awaited = False
    """Engine.IO has finished with the last message, and is waiting for the next."""
    _handling: "asyncio.Task[None] | None" = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["state"]["websocket"] = self
            event.headers.clear()  # The scope has a copy. These would last as long as the socket.

    def send_receive_event_to_app(self) -> None:
        is_idle = (
            self._is_awaited and self.queue.empty() and not (self._handling or self.close_sent)
        )
        is_whole_text = self.curr_msg_data_type == "text" and len(self.frames) == 1
        event = is_idle and is_whole_text and _USUAL_EVENT.fullmatch(self.frames[0])
        if event and self.on_event:
            handle = self._handle(self.on_event, int(event[1]), event[2].decode())
            self._handling = self.loop.create_task(handle)
        else:
            super().send_receive_event_to_app()

    async def receive(self) -> ASGIReceiveEvent:
        """Gives Engine.IO its next message, once any event that took the short cut is answered."""
        self._is_awaited = True
        try:
            message = await super().receive()
        finally:
            self._is_awaited = False
        if self._handling:
            await asyncio.wait([self._handling])
        return message

    def send_now(self, text: bytes) -> bool:
        """Writes the text, unless the peer has fallen behind or is going."""
        if not self.writable.is_set() or self.transport.is_closing() or self.close_sent:
            return False
        self.transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))
        return True

    async def _handle(self, on_event: EventHandler, ack_id: int, text: str) -> None:
        try:
            await on_event(ack_id, text)
        finally:
            self._handling = None
