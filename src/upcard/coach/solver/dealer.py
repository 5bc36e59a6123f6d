"""How the dealer's hand ends, for many shoes at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.draws import NOWHERE, START, Draws, draws_from
from upcard.coach.solver.piles import VALUES, Bools, DrawingRule, Floats, Ints
from upcard.rules.cards import LIMIT
from upcard.rules.dealer import DEALER_STANDS_ON

STANDING = np.arange(DEALER_STANDS_ON, LIMIT + 1)
BLACKJACK, BUST = len(STANDING), len(STANDING) + 1
ENDINGS = len(STANDING) + 2
"""The columns of `dealer_endings`: 17 to 21, then `BLACKJACK`, then `BUST`."""

SHOES_AT_ONCE = 256  # Few enough for the working arrays to stay in the processor's cache.


def ending(points: int, cards: int) -> int:
    """The column for a dealer who has finished on this total, with this many cards."""
    if points > LIMIT:
        return BUST
    return BLACKJACK if (points, cards) == (LIMIT, 2) else points - DEALER_STANDS_ON


def dealer_endings(known: tuple[int, ...], drawing: DrawingRule, shoes: Floats) -> Floats:
    """The chance of each ending for a dealer who holds `known`, with one row for each shoe."""
    layers = _layers(known, drawing)
    batches = range(0, len(shoes), SHOES_AT_ONCE)
    return np.concatenate([_endings(layers, shoes[at : at + SHOES_AT_ONCE]) for at in batches])


class _Layer(NamedTuple):
    """The dealer's hands of one size, each as a hand of the layer before and one more card."""

    parent: Ints
    card: Ints
    """The new card's column, plus ten for each card of its value that the parent had drawn."""
    ends: Floats
    """For each ending and hand, the number of orders in which the hand finishes that way."""


@lru_cache(maxsize=256)
def _layers(known: tuple[int, ...], drawing: DrawingRule) -> tuple[_Layer, ...]:
    draws = draws_from(drawing.total(known), drawing)
    draws = draws.only(_on_the_way_to_an_end(draws))
    parent, column = _parents(draws)
    card = draws.cards[parent, column] * len(VALUES) + column
    sizes = len(known) + draws.cards.sum(axis=1)
    ends = np.zeros((ENDINGS, len(parent)))
    stopped = np.flatnonzero(draws.stopped)
    columns = list(map(ending, draws.points[stopped].tolist(), sizes[stopped].tolist()))
    ends[columns, stopped] = draws.orders[stopped]
    starts = [START, *(rows.start for rows in draws.layers)]
    return tuple(
        _Layer(parent[rows] - start, card[rows], ends[:, rows].copy())
        for rows, start in zip(draws.layers, starts, strict=False)
    )


def _parents(draws: Draws) -> tuple[Ints, Ints]:
    """Picks one row that leads to each, and gives it with the column of the card between them."""
    rows, first = np.unique(draws.after, return_index=True)
    steps = np.zeros(len(draws.after), dtype=np.int64)
    steps[rows[rows != NOWHERE]] = first[rows != NOWHERE]
    parent, column = np.divmod(steps, len(VALUES))
    return parent, column


def _on_the_way_to_an_end(draws: Draws) -> Bools:
    """Marks the finished hands and their line of parents. No other hand's chance is needed."""
    parent, _ = _parents(draws)
    needed = draws.stopped.copy()
    for rows in reversed(draws.layers):
        needed[parent[rows][needed[rows]]] = True
    return needed


def _endings(layers: tuple[_Layer, ...], shoes: Floats) -> Floats:
    taken = np.arange(len(layers), dtype=float)
    left = np.maximum(shoes.T - taken[:, None, None], 0).reshape(-1, len(shoes))
    sizes = np.maximum(shoes.sum(axis=1) - taken[:, None], 1)

    # A hand's chance, in any one order, is the ways to pick its cards over the ways to pick any.
    ways = np.ones((1, len(shoes)))
    all_ways = np.ones(len(shoes))
    odds = layers[0].ends @ ways
    for layer, size in zip(layers[1:], sizes, strict=False):
        ways = ways.take(layer.parent, axis=0)
        ways *= left.take(layer.card, axis=0)
        all_ways *= size
        odds += layer.ends @ ways / all_ways
    odds[BUST] = np.maximum(1 - odds[:BUST].sum(axis=0), 0)
    return odds.T
