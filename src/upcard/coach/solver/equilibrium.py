"""The equilibrium of a Duel with hidden hits, for one pair of opening totals.

Each player knows both openings and nothing of the other's draws, so it is as if both chose at once
a *policy*: the set of totals on which to hit. There are up to a million of those. `_best_mixes`
therefore starts with one a side, solves that small game, adds each side's best reply to the result,
and repeats. Once neither reply is new, no policy at all can do better: that is an equilibrium.

The arithmetic is in whole numbers, so ties are exact and every machine finds the same answer.
"""

from collections.abc import Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from upcard.coach.solver.matrix_game import optimal_weights
from upcard.rules.cards import LIMIT
from upcard.rules.games.duel import HIGHEST_CARD

BUST = 0
"""A bust ends as this total, which loses to every other and costs nothing against itself."""
TOTALS = range(LIMIT + 1)
CERTAIN: int = HIGHEST_CARD**LIMIT
"""A chance of 1. No hand takes enough cards for a share of this to be a fraction."""

Policy = frozenset[int]
Mix = list[tuple[Policy, int]]
"""Policies, each with a weight in proportion to how often it is followed."""


class Decision(NamedTuple):
    """A player's choice at one total, against a rival who plays the equilibrium."""

    hit_chance: float
    hit: float
    stand: float


class Side(NamedTuple):
    """One player's part in an equilibrium."""

    decisions: dict[int, Decision]
    """For every total from the opening up."""
    rival_bust: float


def solve(opening: int, rival_opening: int) -> Side:
    """Finds a player's equilibrium play, which is the same in either seat."""
    low, high = sorted((opening, rival_opening))
    of_low, of_high = _best_mixes(low, high)
    own = of_low if opening == low else of_high
    rival = _endings(rival_opening, of_low if rival_opening == low else of_high)
    hit, stand = _gains(opening, rival)
    reached, hits = _paths(opening, own)
    stake = sum(rival) * CERTAIN
    decisions = {
        total: Decision(
            # At a total that the equilibrium never reaches, the better play is simply taken.
            hits[total] / reached[total] if reached[total] else float(hit[total] > stand[total]),
            hit[total] / stake,
            stand[total] / stake,
        )
        for total in TOTALS[opening:]
    }
    return Side(decisions, rival[BUST] / sum(rival))


def _best_mixes(first: int, second: int) -> tuple[Mix, Mix]:
    rows, columns = [Policy()], [Policy()]
    while True:
        results = [_standing(_endings(second, [(policy, 1)])) for policy in columns]
        endings = [_endings(first, [(policy, 1)]) for policy in rows]
        gains = [[sum(map(mul, ending, result)) for result in results] for ending in endings]
        row_weights, column_weights = optimal_weights(gains)
        of_first = list(zip(rows, row_weights, strict=True))
        of_second = list(zip(columns, column_weights, strict=True))
        row = _best_reply(first, _endings(second, of_second))
        column = _best_reply(second, _endings(first, of_first))
        if row in rows and column in columns:
            return of_first, of_second
        rows, columns = list(dict.fromkeys([*rows, row])), list(dict.fromkeys([*columns, column]))


def _paths(opening: int, mix: Mix) -> tuple[list[int], list[int]]:
    """Weighs how often a hand reaches each total, and how often it hits there."""
    reached, hits = [0] * len(TOTALS), [0] * len(TOTALS)
    for policy, weight in mix:
        drawing = [0] * len(TOTALS)
        for total in TOTALS[opening:] if weight else ():
            from_below = sum(drawing[max(0, total - HIGHEST_CARD) : total]) // HIGHEST_CARD
            here = weight * CERTAIN if total == opening else from_below
            reached[total] += here
            if total in policy:
                drawing[total] = here
                hits[total] += here
    return reached, hits


def _endings(opening: int, mix: Mix) -> list[int]:
    """Weighs how often a hand ends on each total."""
    reached, hits = _paths(opening, mix)
    endings = [here - going_on for here, going_on in zip(reached, hits, strict=True)]
    endings[BUST] = reached[opening] - sum(endings)
    return endings


def _standing(rival: Sequence[int]) -> list[int]:
    """Weighs the wins less the losses of ending on each total, against these endings."""
    up_to = list(accumulate(rival))
    return [(up_to[total] - rival[total]) - (up_to[-1] - up_to[total]) for total in TOTALS]


def _gains(opening: int, rival: Sequence[int]) -> tuple[list[int], list[int]]:
    """Weighs hitting and standing on each total, with best play afterwards."""
    stand = [gain * CERTAIN for gain in _standing(rival)]
    hit, best = [0] * len(TOTALS), stand + [stand[BUST]] * HIGHEST_CARD
    for total in reversed(TOTALS[opening:]):
        hit[total] = sum(best[total + 1 : total + 1 + HIGHEST_CARD]) // HIGHEST_CARD
        best[total] = max(hit[total], stand[total])
    return hit, stand


def _best_reply(opening: int, rival: Sequence[int]) -> Policy:
    hit, stand = _gains(opening, rival)
    return Policy(total for total in TOTALS[opening:] if hit[total] > stand[total])
