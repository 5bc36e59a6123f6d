"""What the end of a login does to the seats that were signed in with it."""

from msgspec.structs import replace

from upcard.table.commands.command import Command
from upcard.table.seats import Key, Seat
from upcard.table.table import Table


class SignOut(Command, frozen=True):
    """Unlinks the seats of ended logins. A live hand still counts, unless its account is gone."""

    tokens: frozenset[str]
    deleted_account: int | None = None
    evict: bool = False
    """Another device ended them, so a seat that it has a key to is kept for it."""

    def apply(self, table: Table, now: float) -> Table:
        for number, seat in table.occupied:
            keys = seat.occupant.keys
            live = tuple(key for key in keys if not (key.login and key.login.token in self.tokens))
            if live != keys:
                table = table.with_seat(number, self._with_live_keys(seat, live, now))
            if seat.credit is not None and seat.credit == self.deleted_account:
                table = table.with_seat(number, replace(table.seat(number), credit=None))
        return table

    def _with_live_keys(self, seat: Seat, live: tuple[Key, ...], now: float) -> Seat:
        """If the key in use was signed out, its device is evicted or else plays on as a guest."""
        in_use = seat.occupant.keys[-1]
        if in_use not in live:
            if self.evict and live and not seat.left:
                seat = seat.disconnected(now)
            else:
                live = (Key(in_use.hash),)
        return replace(seat, occupant=replace(seat.occupant, keys=live))
