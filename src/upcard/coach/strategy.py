"""A chart to look plays up in: every cell's plays, ranked, with the averages behind them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import isnan
from typing import NamedTuple

import numpy as np

from upcard.coach.choice import CAUTIOUS_FIRST, rounded
from upcard.coach.solver.cases import Case
from upcard.coach.solver.piles import VALUES, Floats, Total
from upcard.rules.events import Action


class Holding(NamedTuple):
    """What a chart knows of a hand, which names one of its rows."""

    total: Total
    longer: bool = False
    """The hand has three cards or more."""
    pair: int | None = None
    """The value of both cards, if they are alike."""


class Strategy:
    """The chart of a game against a dealer. It has rows for the hands that no chart prints, too."""

    def __init__(self, cases: Iterable[Case], player_ev: float) -> None:
        self.player_ev = player_ev
        rows = defaultdict(list)
        for case in cases:
            rows[Holding(case.total, case.longer, case.pair)].append(case)
        self._rows = {holding: _averages(held) for holding, held in rows.items()}

    @property
    def holdings(self) -> Collection[Holding]:
        return self._rows.keys()

    def ranked(self, holding: Holding, upcard: int) -> dict[Action, float]:
        """Lists a cell's plays, best first, with their average gains given no dealer Blackjack.

        In a game that has no rows for pairs, a pair is looked up by its total.
        """
        row = self._rows[holding if holding in self._rows else holding._replace(pair=None)]
        cell = zip(CAUTIOUS_FIRST, row[upcard - 1].tolist(), strict=True)
        values = [(play, rounded(value)) for play, value in cell if not isnan(value)]
        return dict(sorted(values, key=lambda pair: -pair[1]))

    def best(self, holding: Holding, upcard: int, allowed: Collection[Action]) -> Action:
        """Picks the cell's first choice among the plays that are allowed."""
        return next(play for play in self.ranked(holding, upcard) if play in allowed)


def _averages(cases: Iterable[Case]) -> Floats:
    """Averages each play's gain by upcard, weighting hands by their chance. NaN is no such play."""
    gains = np.zeros((len(VALUES), len(CAUTIOUS_FIRST)))
    weights = np.zeros_like(gains)
    for case in cases:
        for play, gain in case.gains.items():
            cell = case.upcard - 1, CAUTIOUS_FIRST.index(play)
            gains[cell] += case.chance * gain
            weights[cell] += case.chance * case.live
    return gains / np.where(weights, weights, np.nan)
