"""What each Socket.IO event does: turn it into a command, commit it, answer with a view."""

import asyncio
import logging
from dataclasses import dataclass, field

from upcard.rules.commands import (
    Act,
    Command,
    Disconnect,
    Join,
    Leave,
    Rename,
    seat_of,
    seat_opened_by,
)
from upcard.rules.names import MAX_LENGTH, clean_name
from upcard.rules.refusals import Invalid, NotSeated, Refusal, Unavailable
from upcard.rules.registry import game_named, new_game
from upcard.rules.table import Table
from upcard.server.advisor import Advisor
from upcard.server.feed import Feed
from upcard.server.limits import Limits, Throttle
from upcard.server.messages import (
    ActRequest,
    CreateRequest,
    Empty,
    JoinRequest,
    RenameRequest,
    table_code,
)
from upcard.server.rooms import Member, Room, Rooms
from upcard.server.wire import digest, new_secret
from upcard.store import accounts
from upcard.store.database import Outage
from upcard.store.transaction import Transaction
from upcard.store.writer import Writer

GUEST_MARK = " (guest)"

Answer = dict[str, object]

log = logging.getLogger(__name__)


@dataclass(eq=False)
class TableService:
    writer: Writer
    rooms: Rooms
    feed: Feed
    advisor: Advisor
    limits: Limits
    new_tables: Throttle
    _owed: dict[tuple[str, Command], Member] = field(default_factory=dict)
    """Departures that could not be written when they happened."""

    async def create(self, member: Member, request: CreateRequest) -> Answer:
        game = new_game(request.game, request.options, request.stack)
        if request.one_screen and request.listed:
            raise Invalid("A table on one screen cannot be listed.", "listed")
        self.new_tables.take(member.client.address)
        flags = {
            "listed": request.listed,
            "practice": request.stack is not None,
            "coach": request.coach,
            "one_screen": request.one_screen,
        }
        table = await self.writer.run(lambda transaction: transaction.create(game, **flags))
        log.info("Table %s opened for %s.", table.code, game.NAME)
        return {"table": table.code}

    async def join(self, member: Member, request: JoinRequest) -> Answer:
        _check_join(request)
        new_key = new_secret()
        table = await self._admit(member, request, new_key)
        is_seated = table.seat_held_by(member.holder) is not None
        if request.watch or not is_seated:
            if self.rooms.spectators(table, member) >= self.limits.spectators_per_table:
                raise Unavailable("This table has no room for more spectators.")
            if is_seated:
                table = await self.writer.apply(table.code, Leave(member.holder))
        if member.room and member.room.table.code != table.code:
            await self._depart(member, Leave(member.holder))
        self.rooms.enter(member, table)
        self.feed.look_at([table.code])  # It may have changed before the room was there to hear.
        view = self.rooms.view_for_ack(member)
        key = _key_in_use(table, member, new_key, request.key) if view.you else None
        return {"view": view, "key": key}

    async def act(self, member: Member, request: ActRequest) -> Answer:
        command = Act(member.holder, request.action, request.prompt, request.amount)
        await self.writer.apply(_room_of(member).table.code, command)
        return {"view": self.rooms.view_for_ack(member)}

    async def rename(self, member: Member, request: RenameRequest) -> Answer:
        code, name = _room_of(member).table.code, clean_name(request.name)

        def work(transaction: Transaction) -> None:
            transaction.apply(code, Rename(member.holder, _guest_name(transaction, name)))

        await self.writer.run(work)
        return {"view": self.rooms.view_for_ack(member)}

    async def advise(self, member: Member, _: Empty) -> Answer:
        table = _room_of(member).table
        member.awaits_ack = False  # This acknowledgement has no view, so let views through.
        return await self.advisor.advise(table.view(seat_of(table, member.holder), now=0))

    async def leave(self, member: Member, _: Empty) -> Answer:
        if member.room:
            await self.writer.apply(member.room.table.code, Leave(member.holder))
            self.rooms.exit(member)
        return {}

    async def disconnect(self, member: Member) -> None:
        if member.room:
            await self._depart(member, Disconnect(member.holder))

    async def settle_owed(self) -> None:
        """Writes the departures that an outage held up."""
        owed, self._owed = self._owed, {}
        await asyncio.gather(
            *(
                self._write_departure(member, code, command)
                for (code, command), member in owed.items()
                if not (member.room and member.room.table.code == code)
            )
        )

    async def _admit(self, member: Member, request: JoinRequest, new_key: str) -> Table:
        """The table asked for, with the member seated if they want a seat and can have one."""
        name = clean_name(request.name) if request.name else None
        code = None if request.table is None else table_code(request.table)
        old_key = None if request.key is None else digest(request.key)
        address = member.client.address
        too_many_tables = self.new_tables.refusal(address)
        chosen: Table | None = None
        is_new = False

        def work(transaction: Transaction) -> Table:
            nonlocal chosen, is_new
            login = None
            if request.token is not None:
                token = digest(request.token)
                login = accounts.login_of(transaction.connection, token, transaction.now, lock=True)
            game = request.game or ""
            chosen = transaction.table(code) if code else transaction.find_open(game)
            if chosen is None:
                if too_many_tables:
                    raise too_many_tables
                chosen, is_new = transaction.create(new_game(game), listed=True), True
            if request.watch:
                if old_key:
                    seat_opened_by(chosen, old_key)
                return chosen
            join = Join(
                member.holder,
                digest(new_key),
                old_key,
                name=name and _guest_name(transaction, name),
                login=login,
                second_window=request.second_window,
                reconnect=request.reconnect,
            )
            return transaction.apply(chosen.code, join)

        try:
            table = await self.writer.run(work)
        except Outage:
            if chosen:  # A commit that got no answer may still have seated them.
                self._owed[chosen.code, Disconnect(member.holder)] = member
            raise
        if is_new:
            self.new_tables.spend(address)
            log.info("Table %s opened for %s.", table.code, request.game)
        return table

    async def _depart(self, member: Member, command: Command) -> None:
        table = _room_of(member).table
        self.rooms.exit(member)
        if table.seat_held_by(member.holder) is not None:
            await self._write_departure(member, table.code, command)

    async def _write_departure(self, member: Member, code: str, command: Command) -> None:
        try:
            await self.writer.apply(code, command)
        except Outage:
            self._owed[code, command] = member
        except Refusal as refusal:
            log.warning("Could not free a seat: %s", refusal.message)


def _check_join(request: JoinRequest) -> None:
    if (request.table is None) == (request.game is None):
        raise Invalid("Send either 'table' or 'game'.", "table")
    if request.game is not None:
        game_named(request.game)
        if request.key is not None:
            raise Invalid("A key belongs to one table, so send it with 'table'.", "key")


def _key_in_use(table: Table, member: Member, *keys: str | None) -> str | None:
    """Which of the keys the member's seat was taken with. The table knows only its hash."""
    seat = table.seat_held_by(member.holder)
    in_use = None if seat is None else table.seat(seat).keys[-1].hash
    return next((key for key in keys if key and digest(key) == in_use), None)


def _room_of(member: Member) -> Room:
    if member.room is None:
        raise NotSeated("Join a table first.")
    return member.room


def _guest_name(transaction: Transaction, name: str) -> str:
    """A guest who picks an account's name is marked as a guest."""
    if accounts.named(transaction.connection, name):
        return name[: MAX_LENGTH - len(GUEST_MARK)] + GUEST_MARK
    return name
