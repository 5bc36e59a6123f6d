"""Turns the kernel's sums into a gain, its error and its risk."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.piles import Floats
from upcard.simulate.compiled import kernel
from upcard.simulate.plan import Plan
from upcard.simulate.results import LAST_ROW, CountRow

ENOUGH_SHOES = 30
"""With fewer, the spread between shoes says too little, and rounds are taken as independent."""
ROW_OF_COUNT = np.clip(kernel.TRUE_COUNTS, -LAST_ROW, LAST_ROW) + LAST_ROW


class _Sums(NamedTuple):
    """One row's sums. `gain` and `squares` are for a bet of 1, and `won` is with the ramp's."""

    rounds: float
    played: float
    gain: float
    squares: float
    bets: float
    won: float


class Totals:
    """The sums over all the batches so far. Its size is fixed."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._bets: Floats = np.array([plan.bet(count) for count in kernel.TRUE_COUNTS], float)
        self._sums: kernel.Record = np.zeros(1, kernel.TOTALS)[0]

    def add(self, batch: kernel.Record) -> None:
        for name in batch.dtype.names:
            self._sums[name] += batch[name]

    @property
    def rounds(self) -> int:
        return int(self._sums["rounds"].sum())

    @property
    def mean(self) -> float:
        return float((self._bets * self._sums["gains"]).sum()) / self.rounds

    @property
    def average_bet(self) -> float:
        return float((self._bets * self._sums["rounds"]).sum()) / self.rounds

    @property
    def sd(self) -> float:
        squares = float((self._bets**2 * self._sums["squares"]).sum())
        return _deviation(self.rounds, self.mean, squares)

    @property
    def standard_error(self) -> float:
        """The error of the mean, from the spread between shoes.

        Rounds of one shoe share its cards, so only shoes are independent. Shoes differ in their
        number of rounds, so each one's gain is compared with the mean times that number.
        """
        sums, mean, shoes = self._sums, self.mean, int(self._sums["shoes"])
        if shoes < ENOUGH_SHOES:
            return self.sd / sqrt(self.rounds)
        spread = (
            sums["shoe_gains_squared"]
            - 2 * mean * sums["shoe_gains_by_rounds"]
            + mean**2 * sums["shoe_rounds_squared"]
        )
        return sqrt(max(0, spread) * shoes / (shoes - 1)) / self.rounds

    @property
    def risk_of_ruin(self) -> float | None:
        """The chance that a random walk with this mean and deviation ever loses the bankroll."""
        if self._plan.bankroll is None:
            return None
        if self.mean <= 0:
            return 1.0 if self.average_bet else 0.0
        return exp(-2 * self.mean * self._plan.bankroll / self.sd**2) if self.sd else 0.0

    @property
    def n0(self) -> float | None:
        return (self.sd / self.mean) ** 2 if self.mean > 0 else None

    def by_true_count(self) -> tuple[CountRow, ...]:
        rounds, gains, squares = (self._sums[name] for name in ("rounds", "gains", "squares"))
        played = rounds * ((self._bets > 0) | (self._plan.others == 0))
        columns = rounds, played, gains, squares, rounds * self._bets, gains * self._bets
        rows = zip(*(np.bincount(ROW_OF_COUNT, each).tolist() for each in columns), strict=True)
        return tuple(self._row(count, _Sums(*row)) for count, row in enumerate(rows, -LAST_ROW))

    def _row(self, count: int, sums: _Sums) -> CountRow:
        edge = error = None
        if sums.played:
            edge = sums.gain / sums.played
            if sums.played > 1:
                error = _deviation(sums.played, edge, sums.squares) / sqrt(sums.played)
        bet = (
            sums.bets / sums.rounds if sums.rounds and count == LAST_ROW else self._plan.bet(count)
        )
        return CountRow(count, sums.rounds / self.rounds, edge, error, bet, sums.won / self.rounds)


def _deviation(rounds: float, mean: float, squares: float) -> float:
    return sqrt(max(0, squares - rounds * mean**2) / (rounds - 1))
