"""Taking a seat, naming it, losing the connection to it and leaving it."""

from msgspec.structs import replace

from upcard.common.refusals import Illegal, Unauthorized
from upcard.rules.events import Event
from upcard.table import waiting
from upcard.table.commands.command import Command, required_seat
from upcard.table.seats import ConnectionId, Login, Seat
from upcard.table.table import Table


class Join(Command, frozen=True):
    """Resumes a seat, takes a free one, or failing both, changes nothing so that one can watch."""

    connection: ConnectionId
    new_key: str
    """The hash of the key to hand out, unless `old_key` opens the seat that is taken."""
    old_key: str | None = None
    name: str | None = None
    login: Login | None = None
    second_window: bool = False
    """If the account is playing here on another connection, be a guest beside it."""
    reconnect: bool = False
    """Nobody asked for this join, so it does not take the seat back from another device."""

    def apply(self, table: Table, now: float) -> Table:
        """Seats the connection.

        It may have a claim to three different seats. The account's comes first, since an account
        has one seat at a table. Then comes the one that its key opens, and then the one that it is
        in already. With no claim it is a newcomer. A connection holds one seat, so if it moves, it
        leaves the one that it was in.
        """
        current = table.seat_of(self.connection)
        keyed = seat_opened_by(table, self.old_key) if self.old_key else None
        login, owned = self.login, self._account_seat(table)
        if self.second_window and owned not in (None, current, keyed) and owned in table.connected:
            login, owned = None, None
        number = next((n for n in (owned, keyed, current) if n is not None), None)
        if number is None:
            if None not in table.seats:
                return table
            table, number = with_newcomer(table)

        # The old key stays in use only for the seat that it opens, so no key ever opens two.
        key = self.old_key if self.old_key and number == keyed else self.new_key
        seat = table.seat(number)
        if self.reconnect and self._is_on_another_device(seat, key):
            return table
        occupant = seat.occupant.using_key(key, login)
        occupant = replace(occupant, guest_name=self.name or occupant.guest_name)
        table = table.with_seat(number, replace(seat.connected(self.connection), occupant=occupant))
        if current is not None and current != number:
            return departed(table, current)
        # With others still away, as after a restart, the first one back starts no round.
        is_everyone = len(table.connected) == len(table.occupied)
        return presence_changed(table) if is_everyone else table

    def _is_on_another_device(self, seat: Seat, key: str) -> bool:
        """A connection with the same key is this device's own, which has yet to be found dead."""
        is_held = seat.connection not in (None, self.connection)
        return is_held and seat.occupant.keys[-1].hash != key

    def _account_seat(self, table: Table) -> int | None:
        for number, seat in table.occupied:
            login = seat.occupant.login
            if self.login and login and login.account == self.login.account:
                return number
        return None


class Rename(Command, frozen=True):
    connection: ConnectionId
    name: str

    def apply(self, table: Table, now: float) -> Table:
        number = required_seat(table, self.connection)
        occupant = table.seat(number).occupant
        if occupant.login:
            raise Illegal("While you are signed in, you play under your username.", "name")
        if occupant.guest_name == self.name:
            return table
        return table.with_occupant(number, replace(occupant, guest_name=self.name))


class Leave(Command, frozen=True):
    connection: ConnectionId

    def apply(self, table: Table, now: float) -> Table:
        number = table.seat_of(self.connection)
        return table if number is None else departed(table, number)


class Disconnect(Command, frozen=True):
    connection: ConnectionId

    def apply(self, table: Table, now: float) -> Table:
        number = table.seat_of(self.connection)
        if number is None:
            return table
        return presence_changed(table.with_seat(number, table.seat(number).disconnected(now)))


def seat_opened_by(table: Table, key_hash: str) -> int:
    for number, seat in table.occupied:
        if not seat.left and seat.occupant.key(key_hash):
            return number
    raise Unauthorized("That key opens no seat at this table.", "key")


def with_newcomer(table: Table) -> tuple[Table, int]:
    """Takes the lowest free seat, and returns its number too. An empty table is cleared first."""
    if not table.occupied:
        table = replace(table, game=table.game.cleared())
    number = table.seats.index(None)
    return table.with_seat(number, Seat()).with_prompt_used(number), number


def departed(table: Table, number: int) -> Table:
    """Gives a seat up. One with a live hand is kept until that is settled, so no loss is dodged."""
    game = table.game
    if game.is_live and game.hands[number]:
        seat = replace(table.seat(number), connection=None, away_since=None, left=True)
        game = game.with_events(Event("left", number)).force_stand(number)
        return replace(table.with_seat(number, seat).with_prompt_used(number), game=game)
    return presence_changed(table.with_seat_freed(number))


def presence_changed(table: Table) -> Table:
    return replace(table, game=table.game.presence_changed(waiting.players(table)))
