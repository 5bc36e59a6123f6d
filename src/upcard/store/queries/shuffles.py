"""The shuffles behind accounts' rounds. Each is kept in the rows of the rounds that it dealt."""

import re
from collections.abc import Iterable

from sqlalchemy import Connection, select, update

from upcard.common.refusals import NotFound
from upcard.rules.game_view import ShuffleView
from upcard.rules.games.registry import new_game
from upcard.rules.shuffle import Shuffle
from upcard.store.formats import unpack_round
from upcard.store.schema import rounds
from upcard.table.view import View


class RetiredShuffle(ShuffleView, frozen=True):
    game: str
    decks: int | None


def columns(view: View) -> tuple[bytes | None, bytes | None]:
    """Gives the commitment and the secret for a round's row, as far as its settled view knows."""
    current = view.shuffle.current if view.shuffle else None
    if current is None:
        return None, None
    return bytes.fromhex(current.commitment), bytes.fromhex(current.secret or "") or None


def reveal(connection: Connection, retired: Iterable[Shuffle]) -> None:
    """Adds the secrets of shoes that have retired to the rounds that they dealt."""
    for shoe in retired:
        dealt_by_it = rounds.c.commitment == bytes.fromhex(shoe.commitment)
        connection.execute(update(rounds).where(dealt_by_it).values(secret=shoe.secret))


def retired(connection: Connection, commitment: str) -> RetiredShuffle:
    row = None
    if re.fullmatch("[0-9a-fA-F]{64}", commitment):
        row = connection.execute(
            select(rounds.c.format, rounds.c.view, rounds.c.secret)
            .where(rounds.c.commitment == bytes.fromhex(commitment), rounds.c.secret.is_not(None))
            .limit(1)
        ).first()
    if row is None:
        raise NotFound("No account's history has a retired shuffle with that commitment.")
    view = unpack_round(row.format, row.view)
    assert view.shuffle
    assert view.shuffle.current
    shown, decks = view.shuffle.current, new_game(view.game, view.options).decks
    return RetiredShuffle(shown.commitment, shown.cuts, row.secret.hex(), view.game, decks)
