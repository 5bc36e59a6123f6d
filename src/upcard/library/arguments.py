"""Reads the arguments that several of the library's functions take."""

import secrets
from collections.abc import Iterable, Mapping
from numbers import Integral, Real

from upcard.common.refusals import Invalid, quoted
from upcard.library.mistakes import BadCards, BadSetting, checking_settings
from upcard.rules.cards import Card
from upcard.rules.games.registry import AnyGame, new_game
from upcard.rules.options import Value
from upcard.rules.typed_cards import read_cards

Cards = str | int | Iterable[str | int]
"""Cards as they are typed at a practice table, such as "AS 10h K 7", or a list of them."""

DEFAULT_GAME = "casino"


def game_with(name: str, options: Mapping[str, Value]) -> AnyGame:
    if not isinstance(name, str):
        raise BadSetting(f"A game is named by a string, not {quoted(name)}. Options are keywords.")
    with checking_settings():
        return new_game(name, plain_options(options))


def plain_options(options: Mapping[str, Value]) -> dict[str, Value]:
    """Turns NumPy's numbers and truth values into Python's."""
    return {name: v.item() if hasattr(v, "item") else v for name, v in options.items()}


def cards_in(cards: Cards, game: AnyGame, argument: str) -> tuple[Card, ...]:
    """Reads any number of cards, none included. A mistake names the `argument` that held them."""
    if isinstance(cards, Mapping):
        raise BadCards(
            f"Give the {argument} as a list, not as counts. A Game has its own advise()."
        )
    listed = cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]
    text = ", ".join(map(str, listed))
    try:
        return read_cards(text, game.CARD_RANKS) if text.strip() else ()
    except Invalid as refusal:
        raise BadCards(f"In the {argument}: {refusal.message} Put spaces between cards.") from None


def whole_number(name: str, number: object, allowed: range) -> int:
    if not isinstance(number, Real) or number % 1 or int(float(number)) not in allowed:
        least, most = allowed[0], allowed[-1]
        values = f"{least}" if least == most else f"a whole number from {least} to {most:,}"
        raise BadSetting(f"'{name}' must be {values}, not {quoted(number)}.")
    return int(float(number))


def seed_or_new(seed: object) -> int:
    if seed is None:
        return secrets.randbits(48)
    if not isinstance(seed, Integral):
        raise BadSetting(f"'seed' must be a whole number, not {quoted(seed)}.")
    return int(seed)
