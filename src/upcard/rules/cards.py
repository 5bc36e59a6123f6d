"""Cards and what they count. A card is its rank followed by its suit: "AS", "10H"."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

Card = str

SUITS = "SHDC"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
LIMIT = 21

_POINTS = {card: min(RANKS.index(card[:-1]) + 1, 10) for card in DECK}


class Counted(Struct, frozen=True, gc=False):
    """A card with what it counts in the hand that holds it."""

    card: Card
    value: int


def rank(card: Card) -> str:
    return card[:-1]


def points(card: Card) -> int:
    """What a card counts at the least: 1 for an Ace, 10 for a picture."""
    return _POINTS[card]


def count_fixed(cards: Sequence[Card]) -> tuple[Counted, ...]:
    """An Ace is valued once, as it arrives: 11 if the total so far is under 11, otherwise 1."""
    counted: list[Counted] = []
    total = 0
    for card in cards:
        value = _POINTS[card]
        value = 11 if value == 1 and total < 11 else value
        counted.append(Counted(card, value))
        total += value
    return tuple(counted)


def count_flexible(cards: Sequence[Card]) -> tuple[Counted, ...]:
    """The first Ace counts 11 for as long as that does not bust the hand."""
    values = [_POINTS[card] for card in cards]
    if 1 in values and sum(values) + 10 <= LIMIT:
        values[values.index(1)] = 11
    return tuple(map(Counted, cards, values))


VALUE_NAMES = RANKS[:10]


def tally(cards: Iterable[Card]) -> dict[str, int]:
    """How many of the cards there are of each value, from "A" to "10"."""
    counts = [0] * len(VALUE_NAMES)
    for card in cards:
        counts[_POINTS[card] - 1] += 1
    return dict(zip(VALUE_NAMES, counts, strict=True))
