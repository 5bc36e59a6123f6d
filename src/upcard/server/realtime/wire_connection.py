"""Writing to one client, and dropping it."""

import asyncio
from dataclasses import dataclass
from typing import Any

from engineio import packet as engine_packet

from upcard.server import wire
from upcard.server.realtime.websocket import WebSocket
from upcard.server.warning_log import WarningLog

# A frame starts with 4 for Engine.IO's "message", and then Socket.IO's kind of packet.
_EVENT, _ACKNOWLEDGEMENT = b"42%b", b"43%d[%b]"


def event_frame(name: str, data: object) -> bytes:
    """Encodes an event once, to send to any number of clients."""
    return _EVENT % wire.encode((name, data))


@dataclass(slots=True, eq=False)
class WireConnection:
    """One client's Engine.IO session, as a pipe for frames."""

    id: str
    address: str
    _socket: Any
    _queue_limit: int
    _warnings: WarningLog
    _websocket: WebSocket | None
    _skips_queue: bool
    """Engine.IO's queue costs a task for each message. Once used it stays, to keep the order."""
    _closing: "asyncio.Task[None] | None" = None
    _late_answers: "set[asyncio.Task[object]] | None" = None

    def acknowledge(self, ack_id: int | None, answer: object) -> None:
        if ack_id is not None:
            self.send(_ACKNOWLEDGEMENT % (ack_id, wire.encode(answer)))

    def acknowledge_later(self, ack_id: int | None, answer: "asyncio.Task[object]") -> None:
        """Sends a slow answer when it is ready. If the connection ends first, it is cancelled."""
        waiting = self._late_answers = self._late_answers or set()

        def send_answer(_: object) -> None:
            waiting.discard(answer)
            if not answer.cancelled():
                self.acknowledge(ack_id, answer.result())

        waiting.add(answer)
        answer.add_done_callback(send_answer)
        if self._closing:
            answer.cancel()

    def send(self, frame: bytes) -> None:
        if self._closing:
            return
        websocket = self._websocket if self._skips_queue else None
        if websocket and websocket.send_now(frame):
            return
        self._skips_queue = False
        if self._socket.queue.qsize() >= self._queue_limit:
            self._warnings.note_limit("It stopped reading, and was dropped", self.address)
            self.drop()
        else:
            message = engine_packet.Packet(engine_packet.MESSAGE, frame[1:].decode())
            self._socket.queue.put_nowait(message)

    def drop(self) -> None:
        """Ends the connection as a network fault would, so that the client reconnects."""
        if self._closing:
            return
        for answer in self._late_answers or ():
            answer.cancel()
        queue = self._socket.queue
        while not queue.empty():
            queue.get_nowait()
            queue.task_done()
        queue.put_nowait(engine_packet.Packet(engine_packet.CLOSE))
        queue.put_nowait(None)
        self._closing = asyncio.create_task(self._socket.close(wait=False, abort=True))
        if self._websocket:  # A polite close would wait for a stalled peer to read.
            self._websocket.transport.abort()
