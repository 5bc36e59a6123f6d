"""The shapes that clients send and receive, besides views. The page's types come from these."""

import re

from msgspec import Struct

from upcard.coach.answers import Mark
from upcard.common.refusals import NotFound, quoted
from upcard.rules.events import Action
from upcard.store.queries.history import Round
from upcard.table.table import Table
from upcard.table.view import Score
from upcard.table.viewing import view_of


def table_code(text: str) -> str:
    """Reads a table's code from the code in any letter case, or from a link to the table."""
    # The look-ahead refuses a line break at once; found last, it would take quadratic time.
    form = r"(?!.*\n)(?:.*/T/)?([A-Z0-9]{1,12})/?(?:[?#].*)?"
    found = re.fullmatch(form, text.strip().upper())
    if not found:
        raise NotFound(f"{quoted(text)} is not a table's code or link.", "table")
    return found[1]


class Empty(Struct, frozen=True):
    pass


class CreateRequest(Struct, frozen=True):
    game: str
    options: dict[str, object] | None = None
    stack: str | None = None
    listed: bool = False
    coach: bool = True
    one_screen: bool = False


class JoinRequest(Struct, frozen=True):
    table: str | None = None
    game: str | None = None
    name: str | None = None
    key: str | None = None
    token: str | None = None
    watch: bool = False
    second_window: bool = False
    reconnect: bool = False


class ActRequest(Struct, frozen=True):
    action: Action
    prompt: str
    amount: int | None = None


class RenameRequest(Struct, frozen=True):
    name: str


class Credentials(Struct, frozen=True):
    username: str
    password: str


class PasswordChange(Struct, frozen=True):
    password: str
    new_password: str


class Confirmation(Struct, frozen=True):
    password: str


class TableSummary(Struct, frozen=True):
    table: str
    game: str
    options: dict[str, bool | int | str]
    practice: bool
    players: tuple[str, ...]
    seats: int

    @classmethod
    def of(cls, table: Table) -> "TableSummary":
        view = view_of(table, None, now=0)
        players = tuple(seat.name for seat in view.seats if seat)
        return cls(view.table, view.game, view.options, view.practice, players, len(view.seats))


class Me(Struct, frozen=True):
    username: str
    stats: dict[str, Score]
    net: dict[str, int]
    tables: list[TableSummary]


class HistoryPage(Struct, frozen=True):
    hands: list[Round]
    next: int | None


class Replay(Struct, frozen=True):
    hand: Round
    marks: tuple[Mark, ...] | None
    """None if the coach was too busy to look."""
