"""The games on offer. A new game is its own module and one more name in `AnyGame`."""

from typing import get_args

from upcard.common.refusals import Invalid, quoted
from upcard.rules.games.casino import Casino
from upcard.rules.games.classic import Classic
from upcard.rules.games.duel import Duel
from upcard.rules.typed_cards import read_cards

AnyGame = Classic | Duel | Casino

GAMES: dict[str, type[AnyGame]] = {game.NAME: game for game in get_args(AnyGame)}


def game_named(name: str) -> type[AnyGame]:
    if name not in GAMES:
        raise Invalid(f"Unknown game {quoted(name)}. The games are: {', '.join(GAMES)}.", "game")
    return GAMES[name]


def new_game(name: str, options: object = None, stack: str | None = None) -> AnyGame:
    """A game with nobody seated, from its name, options and typed cards as a client sends them."""
    game = game_named(name)
    cards = () if stack is None else read_cards(stack, game.CARD_RANKS)
    return game.new({} if options is None else options, cards)
