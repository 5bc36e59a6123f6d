"""What each Socket.IO event does: turn it into a command, commit it, answer with a view."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

from upcard.common.names import MAX_LENGTH, clean_name
from upcard.common.refusals import Invalid, NotSeated, Refusal, Unavailable
from upcard.rules.games.registry import game_named, new_game
from upcard.server.advisor import Advisor
from upcard.server.limits import Limits, Throttle
from upcard.server.messages import (
    ActRequest,
    CreateRequest,
    Empty,
    JoinRequest,
    RenameRequest,
    table_code,
)
from upcard.server.realtime.events import Answer, Handler, SlowAnswer
from upcard.server.realtime.feed import Feed
from upcard.server.realtime.rooms import Room, Rooms, TableConnection
from upcard.server.wire import digest, new_secret
from upcard.store.database import Outage
from upcard.store.queries import accounts
from upcard.store.transaction import Transaction
from upcard.store.writer import Writer
from upcard.table.commands.command import Command, required_seat
from upcard.table.commands.moves import Act
from upcard.table.commands.seating import Disconnect, Join, Leave, Rename, seat_opened_by
from upcard.table.table import Table
from upcard.table.viewing import view_of

GUEST_MARK = " (guest)"


log = logging.getLogger(__name__)


@dataclass(eq=False)
class TableService:
    writer: Writer
    rooms: Rooms
    feed: Feed
    advisor: Advisor
    limits: Limits
    new_tables: Throttle
    _pending_departures: dict[tuple[str, Command], TableConnection] = field(default_factory=dict)
    """Departures that could not be written when they happened."""

    def handlers(self) -> dict[str, Handler]:
        return {
            "create": Handler(CreateRequest, self.create),
            "join": Handler(JoinRequest, self.join),
            "act": Handler(ActRequest, self.act),
            "advise": Handler(Empty, self.advise),
            "rename": Handler(RenameRequest, self.rename),
            "leave": Handler(Empty, self.leave),
        }

    async def create(self, connection: TableConnection, request: CreateRequest) -> Answer:
        game = new_game(request.game, request.options, request.stack)
        if request.one_screen and request.listed:
            raise Invalid("A table on one screen cannot be listed.", "listed")
        self.new_tables.take(connection.wire.address)
        flags = {
            "listed": request.listed,
            "practice": request.stack is not None,
            "coach": request.coach,
            "one_screen": request.one_screen,
        }
        table = await self.writer.run(lambda transaction: transaction.create(game, **flags))
        log.info("Table %s opened for %s.", table.code, game.NAME)
        return {"table": table.code}

    async def join(self, connection: TableConnection, request: JoinRequest) -> Answer:
        _check_join(request)
        new_key = new_secret()
        table = await self._admit(connection, request, new_key)
        is_seated = table.seat_of(connection.id) is not None
        if request.watch or not is_seated:
            if self.rooms.spectators(table, connection) >= self.limits.spectators_per_table:
                raise Unavailable("This table has no room for more spectators.")
            if is_seated:
                table = await self.writer.apply(table.code, Leave(connection.id))
        if connection.room and connection.room.table.code != table.code:
            await self._depart(connection, Leave(connection.id))
        self.rooms.enter(connection, table)
        self.feed.look_at([table.code])  # It may have changed before the room was there to hear.
        view = self.rooms.view_for_ack(connection)
        key = _key_in_use(table, connection, new_key, request.key) if view.you else None
        return {"view": view, "key": key}

    async def act(self, connection: TableConnection, request: ActRequest) -> Answer:
        command = Act(connection.id, request.action, request.prompt, request.amount)
        await self.writer.apply(_room_of(connection).table.code, command)
        return {"view": self.rooms.view_for_ack(connection)}

    async def rename(self, connection: TableConnection, request: RenameRequest) -> Answer:
        code, name = _room_of(connection).table.code, clean_name(request.name)

        def work(transaction: Transaction) -> None:
            transaction.apply(code, Rename(connection.id, _guest_name(transaction, name)))

        await self.writer.run(work)
        return {"view": self.rooms.view_for_ack(connection)}

    async def advise(self, connection: TableConnection, _: Empty) -> SlowAnswer:
        """Takes the position now, in its turn among the moves, and leaves the coach to follow."""
        table = _room_of(connection).table
        view = view_of(table, required_seat(table, connection.id), now=0)
        return partial(self.advisor.advise, view)

    async def leave(self, connection: TableConnection, _: Empty) -> Answer:
        if connection.room:
            await self.writer.apply(connection.room.table.code, Leave(connection.id))
            self.rooms.exit(connection)
        return {}

    async def disconnect(self, connection: TableConnection) -> None:
        if connection.room:
            await self._depart(connection, Disconnect(connection.id))

    async def retry_departures(self) -> None:
        """Writes the departures that an outage held up."""
        owed, self._pending_departures = self._pending_departures, {}
        await asyncio.gather(
            *(
                self._write_departure(connection, code, command)
                for (code, command), connection in owed.items()
                if not (connection.room and connection.room.table.code == code)
            )
        )

    async def _admit(
        self, connection: TableConnection, request: JoinRequest, new_key: str
    ) -> Table:
        """Finds the table asked for, and seats the connection if it wants a seat and can."""
        name = clean_name(request.name) if request.name else None
        code = None if request.table is None else table_code(request.table)
        old_key = None if request.key is None else digest(request.key)
        address = connection.wire.address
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
                connection.id,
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
                self._pending_departures[chosen.code, Disconnect(connection.id)] = connection
            raise
        if is_new:
            self.new_tables.spend(address)
            log.info("Table %s opened for %s.", table.code, request.game)
        return table

    async def _depart(self, connection: TableConnection, command: Command) -> None:
        table = _room_of(connection).table
        self.rooms.exit(connection)
        if table.seat_of(connection.id) is not None:
            await self._write_departure(connection, table.code, command)

    async def _write_departure(
        self, connection: TableConnection, code: str, command: Command
    ) -> None:
        try:
            await self.writer.apply(code, command)
        except Outage:
            self._pending_departures[code, command] = connection
        except Refusal as refusal:
            log.warning("Could not free a seat: %s", refusal.message)


def _check_join(request: JoinRequest) -> None:
    if (request.table is None) == (request.game is None):
        raise Invalid("Send either 'table' or 'game'.", "table")
    if request.game is not None:
        game_named(request.game)
        if request.key is not None:
            raise Invalid("A key belongs to one table, so send it with 'table'.", "key")


def _key_in_use(table: Table, connection: TableConnection, *keys: str | None) -> str | None:
    """Picks the key that the connection's seat was taken with. The table knows only its hash."""
    seat = table.seat_of(connection.id)
    in_use = None if seat is None else table.seat(seat).occupant.keys[-1].hash
    return next((key for key in keys if key and digest(key) == in_use), None)


def _room_of(connection: TableConnection) -> Room:
    if connection.room is None:
        raise NotSeated("Join a table first.")
    return connection.room


def _guest_name(transaction: Transaction, name: str) -> str:
    """Marks the name as a guest's if an account has it."""
    if accounts.named(transaction.connection, name):
        return name[: MAX_LENGTH - len(GUEST_MARK)] + GUEST_MARK
    return name
