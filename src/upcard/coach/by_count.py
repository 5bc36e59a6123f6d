"""What each play in each cell of a chart is worth, as the true count changes.

The average shoe at a true count is a full one, with each value scarcer in proportion to its tag.
Every hand is solved from a few such shoes, and a polynomial through the results gives the counts
between. A hand's own cards and the upcard have been counted by the time that it is played, so each
result is placed at the count after them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from upcard.coach.counts import HI_LO, Tags
from upcard.coach.solver.cases import Case
from upcard.coach.solver.piles import Floats, Mix, Pile, decks
from upcard.coach.strategy import Holding
from upcard.rules.cards import DECK
from upcard.rules.events import Action

SHOES_SOLVED = 5
HI_LO_SOLVED_TO = 13
FEWEST_OF_A_VALUE = 2.5
"""No shoe is tilted below this, so that a pair can still meet its own value as the upcard."""

Cell = tuple[Holding, int]
"""A chart's row and an upcard."""


class Curve(NamedTuple):
    """One cell's plays, each with its value as a polynomial in the true count."""

    chance: float
    """How often a round has this decision."""
    lowest: float
    highest: float
    """The true counts between which the cell was solved."""
    plays: tuple[Action, ...]
    coefficients: Floats

    def values(self, true_counts: Floats) -> dict[Action, Floats]:
        """Values each play at these counts. One out of range is taken at the nearest in range."""
        within = np.clip(true_counts, self.lowest, self.highest)
        return dict(
            zip(
                self.plays, np.polynomial.polynomial.polyval(within, self.coefficients), strict=True
            )
        )


class _Point(NamedTuple):
    """A cell as it is when dealt from one shoe."""

    true_count: float
    chance: float
    values: dict[Action, float]


def curves(
    cases_from: Callable[[Mix], Iterable[Case]], full: Pile, tags: Tags
) -> dict[Cell, Curve]:
    """Fits every cell, given a way to solve all the hands from a shoe."""
    most_tilt = 1 - FEWEST_OF_A_VALUE / min(full)
    reach = min(
        HI_LO_SOLVED_TO * spread(tags),
        most_tilt * len(DECK) * variance(tags) / max(map(abs, tags)),
    )
    points: dict[Cell, list[_Point]] = defaultdict(list)
    for count in np.linspace(-reach, reach, SHOES_SOLVED):
        shoe, cells = tilted(full, tags, count), defaultdict(list)
        for case in cases_from(shoe):
            cells[Holding(case.total, case.longer, case.pair), case.upcard].append(case)
        for cell, cases in cells.items():
            points[cell].append(_average(cases, shoe, tags))
    return {cell: _fitted(solved) for cell, solved in points.items()}


def tilted(pile: Pile, tags: Tags, true_count: float) -> Mix:
    """Makes the average of the pile's remainders at a true count, scaled up to the pile's size."""
    above_mean = np.array(tags) - np.average(tags, weights=pile)
    shift = (true_count_of(pile, tags) - true_count) / len(DECK)
    shares = 1 + shift * above_mean / np.average(above_mean**2, weights=pile)
    return tuple((shares * pile).tolist())


def true_count_of(unseen: Mix | Floats, tags: Tags) -> float:
    """Gives the true count, not rounded, of someone who has seen all but these cards."""
    return float(-np.dot(unseen, tags) * len(DECK) / np.sum(unseen))


def variance(tags: Tags) -> float:
    """Gives the variance of one card's tag."""
    return float(np.average(np.square(tags), weights=decks(1)))


def spread(tags: Tags) -> float:
    """Says how many of this system's true counts are as far from 0 as one of Hi-Lo's."""
    return float(np.sqrt(variance(tags) / variance(HI_LO)))


def _average(cases: Sequence[Case], shoe: Mix, tags: Tags) -> _Point:
    chance = sum(case.chance * case.live for case in cases)
    unseen = np.array(shoe)
    for case in cases:
        unseen -= case.held * (case.chance * case.live / chance)
    unseen[cases[0].upcard - 1] -= 1
    values = {
        play: sum(case.chance * case.gains[play] for case in cases) / chance
        for play in cases[0].gains
    }
    return _Point(true_count_of(unseen, tags), chance, values)


def _fitted(points: Sequence[_Point]) -> Curve:
    counts = [point.true_count for point in points]
    values = [list(point.values.values()) for point in points]
    middle = points[len(points) // 2]
    coefficients = np.asarray(
        np.polynomial.polynomial.polyfit(counts, values, len(points) - 1), dtype=float
    )
    return Curve(middle.chance, min(counts), max(counts), tuple(middle.values), coefficients)
