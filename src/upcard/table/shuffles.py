"""What a table shows of its shuffles, and when a secret comes out.

It follows docs/proofs.md. This is the only place where a secret is read for a view.
"""

from msgspec.structs import replace

from upcard.rules.game import Game
from upcard.rules.game_view import CurrentShuffleView, ShufflesView, ShuffleView
from upcard.rules.shuffle import Shuffle
from upcard.table.table import Table


def view(table: Table) -> ShufflesView | None:
    """Builds what everyone may see. A practice table deals chosen cards, so it has no proof."""
    game = table.game
    if table.practice or game.next_shuffle is None:
        return None
    current = previous = None
    if (shuffle := game.shuffle) and shuffle.is_committed:
        secret = shuffle.secret.hex() if game.is_shuffle_retired else None
        first = game.dealt_before_round
        current = CurrentShuffleView(shuffle.commitment, shuffle.cuts, secret, first)
    if (shuffle := game.previous_shuffle) and shuffle.is_committed:
        previous = ShuffleView(shuffle.commitment, shuffle.cuts, shuffle.secret.hex())
    return ShufflesView(game.next_shuffle.commitment, current, previous)


def kept_up(table: Table) -> Table:
    """Retires the shoe of a table that has emptied, so that its hands can be checked."""
    if any(table.seats) or table.practice:
        return table
    return replace(table, game=table.game.with_shoe_retired())


def has_shoe_changed(before: Game, after: Game) -> bool:
    """Whether a lasting shoe has been made or retired."""
    return after.HAS_LASTING_SHOE and _live_secret(before) != _live_secret(after)


def retired_shoe(before: Game, after: Game) -> Shuffle | None:
    """Finds the shoe whose secret has just come out, which earlier rounds were stored without."""
    return before.shuffle if has_shoe_changed(before, after) and _live_secret(before) else None


def _live_secret(game: Game) -> bytes | None:
    return game.shuffle.secret if game.shuffle and not game.is_shuffle_retired else None
