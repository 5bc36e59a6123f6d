"""Every set of cards that a hand can draw without busting, whatever the shoe.

The order of the cards changes neither their chance nor what is left in the shoe, so the orders
that lead to the same total are one entry. That leaves a few thousand entries at the most.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from upcard.coach.solver.piles import (
    NO_CARDS,
    VALUES,
    Bools,
    DrawingRule,
    Floats,
    Ints,
    Pile,
    Total,
)
from upcard.rules.cards import LIMIT

START = 0
NOWHERE = -1


@dataclass(frozen=True)
class Draws:
    """Each array has one row for each entry. Row `START` has drawn nothing."""

    cards: Ints
    """How many of each value have been drawn."""
    points: Ints
    soft: Bools
    stopped: Bools
    orders: Floats
    """In how many orders these cards can come."""
    after: Ints
    """The row that each value leads to, or `NOWHERE` if it busts or cannot be drawn."""
    parent: Ints
    """One of the rows that lead here."""
    layers: tuple[slice, ...]
    """The rows that have drawn no cards, one card, two cards and so on."""


@lru_cache(maxsize=256)
def draws_from(start: Total, drawing: DrawingRule) -> Draws:
    entries: list[tuple[Pile, Total]] = [(NO_CARDS, start)]
    rows = {entries[START]: START}
    orders, parents, after = [1], [START], []
    for row, (cards, total) in enumerate(entries):  # Grows as it goes, so this is breadth first.
        after.append([NOWHERE] * len(VALUES))
        for column, next_total in _steps(total, drawing):
            entry = (*cards[:column], cards[column] + 1, *cards[column + 1 :]), next_total
            if entry not in rows:
                rows[entry] = len(entries)
                entries.append(entry)
                orders.append(0)
                parents.append(row)
            after[row][column] = child = rows[entry]
            orders[child] += orders[row]

    drawn = np.array([cards for cards, _ in entries])
    sizes = np.bincount(drawn.sum(axis=1))
    return Draws(
        cards=drawn,
        points=np.array([total.points for _, total in entries]),
        soft=np.array([total.soft for _, total in entries]),
        stopped=np.array([not drawing.goes_on(total) for _, total in entries]),
        orders=np.array(orders, dtype=float),
        after=np.array(after),
        parent=np.array(parents),
        layers=tuple(map(slice, sizes.cumsum() - sizes, sizes.cumsum())),
    )


@lru_cache(maxsize=256)
def _steps(total: Total, drawing: DrawingRule) -> tuple[tuple[int, Total], ...]:
    totals = [drawing.add(total, card) for card in VALUES] if drawing.goes_on(total) else []
    return tuple((column, new) for column, new in enumerate(totals) if new.points <= LIMIT)
