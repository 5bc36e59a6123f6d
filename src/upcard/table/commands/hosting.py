"""What only the host may do."""

from msgspec.structs import replace

from upcard.common.refusals import Illegal
from upcard.rules.games.registry import restacked
from upcard.table.commands.command import Command, required_seat
from upcard.table.seats import ConnectionId
from upcard.table.table import Table


class HostCommand(Command, frozen=True):
    connection: ConnectionId

    def host_seat(self, table: Table) -> int:
        """Gives the asker's seat, or refuses them if they are not the host."""
        number = table.seat_of(self.connection)
        if table.host is None:
            raise Illegal("Only a host can do that, and this table has none.")
        if number != table.host:
            raise Illegal(f"Only the host, {table.name(table.host)}, can do that.")
        return table.host


class Restack(HostCommand, frozen=True):
    """Replaces a practice table's cards. One screen has no host, so there any seat may."""

    stack: str | None
    preset: str | None

    def apply(self, table: Table, now: float) -> Table:
        if table.one_screen:
            required_seat(table, self.connection)
        else:
            self.host_seat(table)
        if not table.practice:
            raise Illegal("Only a practice table has typed cards.")
        _check_between_rounds(table, "change the cards")
        return replace(table, game=restacked(table.game, self.stack, self.preset))


def _check_between_rounds(table: Table, what: str) -> None:
    if table.game.is_live:
        raise Illegal(f"You can {what} once this round is over.")
