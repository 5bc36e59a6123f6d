"""How the dealer's hand ends, for many shoes at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.draws import START, draws_from
from upcard.coach.solver.piles import VALUES, DrawingRule, Floats, Ints
from upcard.rules.cards import LIMIT
from upcard.rules.dealer import DEALER_STANDS_ON

STANDING = np.arange(DEALER_STANDS_ON, LIMIT + 1)
BLACKJACK, BUST = len(STANDING), len(STANDING) + 1
ENDINGS = len(STANDING) + 2
"""The columns of `dealer_endings`: 17 to 21, then `BLACKJACK`, then `BUST`."""

SHOES_AT_ONCE = 128  # Few enough for the working arrays to stay in the processor's cache.


def ending(points: int, cards: int) -> int:
    """The column for a dealer who has finished on this total, with this many cards."""
    if points > LIMIT:
        return BUST
    return BLACKJACK if (points, cards) == (LIMIT, 2) else points - DEALER_STANDS_ON


def dealer_endings(known: tuple[int, ...], drawing: DrawingRule, shoes: Ints) -> Floats:
    """The chance of each ending for a dealer who holds `known`, with one row for each shoe."""
    layers = _layers(known, drawing)
    batches = range(0, len(shoes), SHOES_AT_ONCE)
    return np.concatenate([_endings(layers, shoes[at : at + SHOES_AT_ONCE]) for at in batches])


class _Layer(NamedTuple):
    """The dealer's hands of one size, each as a hand of the layer before and one more card."""

    parent: Ints
    column: Ints
    earlier: Ints
    """How many cards of the new one's value the parent had drawn."""
    ends: Floats
    """For each ending and hand, the number of orders in which the hand finishes that way."""


@lru_cache(maxsize=256)
def _layers(known: tuple[int, ...], drawing: DrawingRule) -> tuple[_Layer, ...]:
    draws = draws_from(drawing.total(known), drawing)
    held = draws.cards[draws.parent]
    column = (draws.cards - held).argmax(axis=1)
    earlier = held[np.arange(len(held)), column]
    sizes = len(known) + draws.cards.sum(axis=1)
    ends = np.zeros((ENDINGS, len(held)))
    for row in np.flatnonzero(draws.stopped):
        ends[ending(draws.points[row], sizes[row]), row] = draws.orders[row]
    starts = [START, *(rows.start for rows in draws.layers)]
    return tuple(
        _Layer(draws.parent[rows] - start, column[rows], earlier[rows], ends[:, rows].copy())
        for rows, start in zip(draws.layers, starts, strict=False)
    )


def _endings(layers: tuple[_Layer, ...], shoes: Ints) -> Floats:
    taken = np.arange(len(layers), dtype=float)
    left = np.maximum(shoes.T - taken[:, None, None], 0).reshape(-1, len(shoes))
    sizes = np.maximum(shoes.sum(axis=1) - taken[:, None], 1)

    # A hand's chance, in any one order, is the ways to pick its cards over the ways to pick any.
    ways = np.ones((1, len(shoes)))
    all_ways = np.ones(len(shoes))
    odds = layers[0].ends @ ways
    for layer, size in zip(layers[1:], sizes, strict=False):
        ways = ways[layer.parent]
        ways *= left[layer.earlier * len(VALUES) + layer.column]
        all_ways *= size
        odds += layer.ends @ ways / all_ways
    odds[BUST] = np.maximum(1 - odds[:BUST].sum(axis=0), 0)
    return odds.T
