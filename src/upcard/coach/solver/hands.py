"""What standing, hitting and doubling are worth, for a hand and all that it can become.

The hole card is dealt before the player draws, but nobody has seen it, so the odds are the same
if it is dealt afterwards. Every figure here therefore counts only the deals in which it then
makes no Blackjack. Divided by `live`, a figure is the usual one "given no dealer Blackjack".
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.dealer import BLACKJACK, BUST, STANDING, dealer_endings
from upcard.coach.solver.draws import NOWHERE, START, Draws, draws_from
from upcard.coach.solver.piles import Bools, DrawingRules, Floats, Ints, Pile, Total


class Outlook(NamedTuple):
    """The figures for one hand: three expected gains, then three chances."""

    live: float
    """The chance that the dealer has no Blackjack."""
    stand: float
    hit: float
    double: float
    win: float
    """Standing wins."""
    rival_bust: float
    safe: float
    """One more card does not bust the hand."""


@dataclass(frozen=True)
class Hands:
    """The figures of an `Outlook`, for each row of `draws`."""

    draws: Draws
    next_card: Floats
    """The chance that each value is the next one drawn."""
    hits: Bools
    """Whether the hand goes on, if it can only hit or stand."""
    live: Floats
    stand: Floats
    hit: Floats
    double: Floats
    win: Floats
    rival_bust: Floats

    def outlook(self) -> Outlook:
        """For the hand as it is, before it draws."""
        after = self.draws.after[START]
        safe = self.next_card[START] @ np.where(after == NOWHERE, 0, self.live[after])
        figures = self.live, self.stand, self.hit, self.double, self.win, self.rival_bust
        return Outlook._make([*(float(figure[START]) for figure in figures), float(safe)])


def standing(points: Ints, endings: Floats) -> tuple[Floats, Floats]:
    """The chance that each total wins against the dealer's endings, and that it loses."""
    totals, margins = endings[:, :BLACKJACK], points[:, None] - STANDING
    win = endings[:, BUST] + (totals * (margins > 0)).sum(axis=1)
    return win, (totals * (margins < 0)).sum(axis=1)


def solve(
    start: Total,
    dealer: tuple[int, ...],
    shoe: Pile,
    rules: DrawingRules,
    policy: Bools | None = None,
) -> Hands:
    """With best play, or else hitting just the hands that `policy` marks."""
    draws = draws_from(start, rules.player)
    shoes = np.maximum(np.array(shoe) - draws.cards, 0)
    next_card = shoes / np.maximum(shoes.sum(axis=1, keepdims=True), 1)
    endings = dealer_endings(dealer, rules.dealer, shoes)
    live = 1 - endings[:, BLACKJACK]
    win, lose = standing(draws.points, endings)
    stand = win - lose

    # A hand pays back its stake and its gain. A bust pays back nothing: the extra, last row.
    payback = np.append(live + stand, 0)
    double = 2 * ((next_card * payback[draws.after]).sum(axis=1) - live)
    hit = np.empty_like(stand)
    hits = np.empty(len(stand), dtype=bool)
    for rows in reversed(draws.layers):
        hit[rows] = (next_card[rows] * payback[draws.after[rows]]).sum(axis=1) - live[rows]
        hits[rows] = hit[rows] > stand[rows] if policy is None else policy[rows]
        payback[rows] = live[rows] + np.where(hits[rows], hit[rows], stand[rows])
    return Hands(draws, next_card, hits, live, stand, hit, double, win, endings[:, BUST])
