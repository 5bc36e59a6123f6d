"""Reads the typed cards of a practice table."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from upcard.common.refusals import Invalid, quoted
from upcard.common.text import as_seen
from upcard.rules.cards import SUITS, Card

MAX_CARDS = 1000

_RANK_WORDS = {"T": "10", "TEN": "10", "ELEVEN": "11", "ACE": "A", "JACK": "J", "QUEEN": "Q"}
_RANK_WORDS |= {"KING": "K"} | {unicodedata.name(digit).split()[1]: digit for digit in "123456789"}
_SYMBOLS = {"SPADE": "♠", "HEART": "♥", "DIAMOND": "♦", "CLUB": "♣"}
_SUIT_LETTERS = str.maketrans("".join(_SYMBOLS.values()), SUITS)
_SPACES_AND_BRACKETS = ("Zs", "Zl", "Zp", "Ps", "Pe", "Pi", "Pf")

_RANK = rf"(?P<rank>{'|'.join(_RANK_WORDS)}|[AJQK]|[0-9]+)"
_SUIT_WORD = rf"(?:[ \t]+OF)?[ \t-]+(?=(?:{'|'.join(_SYMBOLS)})S?\b)(?P<word>.)[A-Z]+"
_END = r"(?![^\W_]|\.[0-9])"
_RANK_FIRST = re.compile(
    # In "K ♠A" the suit could be either card's, so a symbol after a space must end its word.
    rf"{_RANK}(?:(?:-?|(?:[ \t]+OF)?[ \t]+(?!.\w))(?P<symbol>[♠♥♦♣])"
    rf"|(?:{_SUIT_WORD}|[ \t-]?(?P<letter>[SHDC]))?{_END})"
)
_SUIT_FIRST = re.compile(rf"(?P<symbol>[♠♥♦♣])[ \t-]?{_RANK}{_END}")
# A dot or a dash separates cards too, but "2.5" and "-3" are mistakes.
_SEPARATORS = re.compile(
    r"(?:[\s,;:/|+>→、。،؛•·!&\"']|\bAND\b|(?<![0-9])\.|\.(?![0-9])|(?<=\S)-|-(?![0-9]))+"
)


def read_cards(typed: str, ranks: Sequence[str]) -> tuple[Card, ...]:
    """Reads text such as "AS 10h, K♦ 7", for a game whose cards have these `ranks`."""
    found = list(_scan(as_seen(typed)))
    if not found:
        raise Invalid("Type at least one card, such as: AS 10h K♦ 7", "stack")
    if len(found) > MAX_CARDS:
        raise Invalid(f"That is {len(found)} cards; the most is {MAX_CARDS}.", "stack")
    return tuple(_card(word, match, place, ranks) for place, (word, match) in enumerate(found, 1))


def _scan(text: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Yields each card as it was typed, with its rank and suit if it can be read."""
    plain, at = "".join(map(_plain, text)), 0  # As long as `text`, so positions carry over.
    has_led_with_suit, is_suit_unclaimed = False, True
    while (at := gap.end() if (gap := _SEPARATORS.match(plain, at)) else at) < len(plain):
        match = _RANK_FIRST.match(plain, at)
        if not match and is_suit_unclaimed and (match := _SUIT_FIRST.match(plain, at)):
            has_led_with_suit = True
        if match:
            end = match.end()
        elif (name := unicodedata.name(text[at], "")).startswith("PLAYING CARD "):
            end, match = at + 1, _RANK_FIRST.fullmatch(name.removeprefix("PLAYING CARD "))
        else:
            end = gap.start() if (gap := _SEPARATORS.search(plain, at + 1)) else len(plain)
        yield text[at:end], match
        at, is_suit_unclaimed = end, has_led_with_suit or bool(match and _suit(match))


def _plain(letter: str) -> str:
    """Gives one character for any way of writing a suit, a digit, a dash, a gap or a letter."""
    category = unicodedata.category(letter)
    if category == "So":
        words = set(unicodedata.name(letter, "").split())
        return next((_SYMBOLS[suit] for suit in _SYMBOLS if suit in words), letter)
    if category == "Nd":
        return str(unicodedata.decimal(letter))
    if category == "Pd":
        return "-"
    if category in _SPACES_AND_BRACKETS:
        return " "
    return letter.upper() if letter.isascii() else letter


def _suit(match: re.Match[str]) -> str:
    parts = match.groupdict()
    suit = parts["symbol"] or parts.get("word") or parts.get("letter") or ""
    return suit.translate(_SUIT_LETTERS)


def _card(word: str, match: re.Match[str] | None, place: int, ranks: Sequence[str]) -> Card:
    rank = _RANK_WORDS.get(match["rank"], match["rank"]) if match else ""
    if not match or rank not in ranks:
        raise Invalid(
            f"Card {place}, {quoted(word)}, is not a card in this game. "
            f"Use {' '.join(ranks)}, each with an optional suit (S, H, D or C) after it.",
            "stack",
        )
    # A missing suit follows from the rank alone, so it says nothing about any hidden card.
    return rank + (_suit(match) or SUITS[ranks.index(rank) % len(SUITS)])
