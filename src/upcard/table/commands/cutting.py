"""Cutting the next shuffle, so that the server cannot pick its order alone."""

from msgspec.structs import replace

from upcard.common.refusals import Illegal, Invalid, Stale
from upcard.table.commands.command import Command, required_seat
from upcard.table.seats import ConnectionId
from upcard.table.table import Table

LONGEST_CUT = 64


class Cut(Command, frozen=True):
    IS_SEEN = False

    connection: ConnectionId
    commitment: str
    text: str

    def apply(self, table: Table, now: float) -> Table:
        _check_text(self.text)
        number, shuffle = required_seat(table, self.connection), table.game.next_shuffle
        if table.practice or shuffle is None:
            raise Illegal("A practice table deals chosen cards, so it has no shuffle to cut.")
        if self.commitment.strip().lower() != shuffle.commitment:
            raise Stale("That is not the commitment of the next shuffle.", "commitment")
        if shuffle.cuts[number] == self.text:
            return table
        return replace(table, game=table.game.with_cut(number, self.text))


def _check_text(text: str) -> None:
    if not 1 <= len(text) <= LONGEST_CUT:
        raise Invalid(f"A cut has 1 to {LONGEST_CUT} characters, not {len(text):,}.", "text")
    if not (text.isascii() and text.isprintable()):
        raise Invalid(
            "A cut may hold only printable ASCII: letters without accents, digits, spaces and "
            "punctuation.",
            "text",
        )
