"""Who on this node is at which table, and sending each of them their view."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from upcard.rules.table import Holder, Table
from upcard.rules.view import View
from upcard.server.transport import Client, event_frame

Stamp = tuple[int, str | None]


@dataclass(slots=True, eq=False)
class Member:
    """One connection."""

    client: Client
    holder: Holder
    idle_since: float
    """When it connected or last left a table."""
    room: "Room | None" = None
    shown: Stamp | None = None
    turnstile: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while one of its events is handled."""
    awaits_ack: bool = False
    """Its next view goes in an acknowledgement, so none is pushed meanwhile."""


@dataclass(slots=True, eq=False)
class Room:
    table: Table
    members: set[Member] = field(default_factory=set)


class Rooms:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._rooms: dict[str, Room] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    def revisions(self, codes: Iterable[str] | None = None) -> dict[str, int]:
        """The latest revision shown here of these tables, or of all."""
        wanted = self._rooms if codes is None else codes
        return {code: self._rooms[code].table.revision for code in wanted if code in self._rooms}

    def spectators(self, table: Table, besides: Member) -> int:
        room = self._rooms.get(table.code)
        others = room.members - {besides} if room else ()
        return sum(table.seat_held_by(member.holder) is None for member in others)

    def enter(self, member: Member, table: Table) -> None:
        self.exit(member)
        member.room = self._rooms.setdefault(table.code, Room(table))
        member.room.members.add(member)
        self.publish([table])

    def exit(self, member: Member) -> None:
        if room := member.room:
            room.members.remove(member)
            if not room.members:
                del self._rooms[room.table.code]
            member.room, member.shown, member.idle_since = None, None, self._clock()

    def publish(self, tables: Iterable[Table]) -> None:
        for table in tables:
            room = self._rooms.get(table.code)
            if room and table.revision > room.table.revision:
                room.table = table
                self._push(table, room.members)

    def catch_up(self, member: Member) -> None:
        if member.room:
            self._push(member.room.table, [member])

    def view_for_ack(self, member: Member) -> View:
        assert member.room is not None
        table = member.room.table
        seat = table.seat_held_by(member.holder)
        member.shown = _stamp(table, seat)
        return table.view(seat, self._clock())

    def _push(self, table: Table, members: Iterable[Member]) -> None:
        frames: dict[int | None, str] = {}
        for member in members:
            if member.awaits_ack:
                continue
            seat = table.seat_held_by(member.holder)
            stamp = _stamp(table, seat)
            if stamp != member.shown:
                if seat not in frames:
                    frames[seat] = event_frame("view", table.view(seat, self._clock()))
                member.shown = stamp
                member.client.send(frames[seat])


def _stamp(table: Table, seat: int | None) -> Stamp:
    """Changes exactly when this viewer's view does: another seat's secret move leaves it alone."""
    return table.version, None if seat is None else table.prompt(seat)
