"""Reads the typed cards of a practice table."""

import re
import unicodedata
from collections.abc import Sequence

from upcard.common.refusals import Invalid, quoted
from upcard.rules.cards import SUITS, Card

MAX_CARDS = 1000

_RANK_WORDS = {"T": "10", "TEN": "10", "ACE": "A", "JACK": "J", "QUEEN": "Q", "KING": "K"}
_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f]")
_SEPARATORS = re.compile(
    r"[\s,;:/|+>→、。\u2013\u2014\[\](){}\"'\u2018\u2019\u201c\u201d]+"
    r"|(?<!\d)\.|\.(?!\d)|(?<=\w)-|-(?!\d)"  # But "2.5" and "-3" are mistakes, not cards.
)
_SUIT_IN_WORDS = re.compile(r"(?<=\w)[ \t]+(?:OF[ \t]+)?(?=SPADE|HEART|DIAMOND|CLUB)(\w)[A-Z]+")
# In "K ♠A" the suit could be either card's, so it is left to be refused.
_SUIT_SYMBOL = re.compile(r"(?<=\w)(?:[ \t]+(?!.\w))?([♠♥♦♣♤♡♢♧])-?")
_CARD = re.compile(r"(ACE|JACK|QUEEN|KING|TEN|[AJQKT]|[0-9]+)([SHDC]?)")


def read_cards(text: str, ranks: Sequence[str]) -> tuple[Card, ...]:
    """The cards in text such as "AS 10h, K♦ 7", for a game whose cards have these `ranks`."""
    words = _words(text)
    if not words:
        raise Invalid("Type at least one card, such as: AS 10h K♦ 7", "stack")
    if len(words) > MAX_CARDS:
        raise Invalid(f"That is {len(words)} cards; the most is {MAX_CARDS}.", "stack")
    return tuple(_card(word, place, ranks) for place, word in enumerate(words, 1))


def _words(text: str) -> list[str]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).upper()
    text = _SUIT_IN_WORDS.sub(r"\1", text)
    text = _SUIT_SYMBOL.sub(lambda found: found[1].translate(_SUIT_SYMBOLS) + " ", text)
    return [word for word in _SEPARATORS.split(text) if word]


def _card(word: str, place: int, ranks: Sequence[str]) -> Card:
    found = _CARD.fullmatch(word)
    rank = _RANK_WORDS.get(found[1], found[1]) if found else ""
    if not found or rank not in ranks:
        raise Invalid(
            f"Card {place}, {quoted(word)}, is not a card in this game. "
            f"Use {' '.join(ranks)}, each with an optional suit (S, H, D or C) after it.",
            "stack",
        )
    # A missing suit follows from the rank alone, so it says nothing about any hidden card.
    return rank + (found[2] or SUITS[ranks.index(rank) % len(SUITS)])
