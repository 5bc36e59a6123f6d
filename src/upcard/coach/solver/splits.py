"""What splitting a pair is worth.

Each hand is played best knowing its own cards and everything seen before the split. Since no
hand's play then depends on another's cards, each is worth what it would be if played first.
Only resplits tie the hands together, and `_all_hands` accounts for those exactly.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.draws import NOWHERE, START, Draws
from upcard.coach.solver.hands import Hands, solve, solve_draws
from upcard.coach.solver.piles import Bools, DrawingRules, Ints, Mix, without


class SplitTerms(NamedTuple):
    resplits: int
    """How many more splits may follow this one."""
    doubles_on: range
    """The totals on which a split hand may double."""
    may_hit: bool


class _OneHand(NamedTuple):
    """A hand that holds one card of the pair and awaits its second."""

    gain: float
    """If it is never split again."""
    pairs: float
    """The chance that its second card makes a pair again."""
    gain_as_pair: float


def split_gain(card: int, upcard: int, shoe: Mix, rules: DrawingRules, terms: SplitTerms) -> float:
    """The gain of all the hands together, counted as in `hands`. The pair has left the shoe."""
    start = rules.player.total([card])
    if not terms.may_hit:
        stop = start.points + 1
        rules = rules._replace(player=rules.player._replace(hard_stop=stop, soft_stop=stop))
    plan = solve(start, (upcard,), shoe, rules)
    seconds, allowed = plan.draws.after[START], terms.doubles_on
    totals, goes_on = plan.draws.points[seconds], ~plan.draws.stopped[seconds]
    may_double = goes_on & (allowed.start <= totals) & (totals < allowed.stop)
    doubles = may_double & (plan.double > np.maximum(plan.hit, plan.stand))[seconds]
    hits = plan.hits[seconds]

    def played(hands: Hands) -> _OneHand:
        rows = hands.draws.after[START]
        gains = np.where(
            doubles, hands.double[rows], np.where(hits, hands.hit[rows], hands.stand[rows])
        )
        chances = hands.next_card[START]
        return _OneHand(chances @ gains, chances[card - 1], gains[card - 1])

    if not terms.resplits:
        return float(2 * played(plan).gain)

    # The same plan is followed with more of the pair's cards gone, and it reaches few of the hands.
    reached = _reached(plan.draws, plan.hits, seconds[doubles])
    draws, policy = plan.draws.only(reached), plan.hits[reached]

    @cache
    def one_hand(gone: int) -> _OneHand:
        if not gone:
            return played(plan)
        return played(solve_draws(draws, (upcard,), without(shoe, [card] * gone), rules, policy))

    # Resplitting is a choice, so the player stops at whichever number of hands pays best.
    return float(max(_all_hands(one_hand, 2, limit, 0) for limit in range(terms.resplits + 1)))


def _reached(draws: Draws, hits: Bools, doubled: Ints) -> Bools:
    """Marks the hands that come from a second card, a hit, or a double of one of these rows."""
    takes_a_card = hits.copy()
    takes_a_card[[START, *doubled]] = True
    reached = np.zeros(len(hits) + 1, dtype=bool)
    reached[START] = True
    for rows in draws.layers:
        reached[draws.after[rows][reached[rows] & takes_a_card[rows]]] = True
    return reached[:NOWHERE]


def _all_hands(
    one_hand: Callable[[int], _OneHand], waiting: int, resplits: int, gone: int
) -> float:
    """The gain of the hands `waiting` for a second card, with `gone` more pair cards dealt."""
    if not waiting:
        return 0
    hand = one_hand(gone)
    if not resplits or not hand.pairs:
        return waiting * hand.gain
    # Take every second card as played out, then correct the case in which it makes a pair.
    played_out = hand.gain + _all_hands(one_hand, waiting - 1, resplits, gone)
    pair_kept = hand.gain_as_pair + _all_hands(one_hand, waiting - 1, resplits, gone + 1)
    pair_split = _all_hands(one_hand, waiting + 1, resplits - 1, gone + 1)
    return played_out + hand.pairs * (pair_split - pair_kept)
