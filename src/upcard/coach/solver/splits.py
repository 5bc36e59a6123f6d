"""What splitting a pair is worth.

Each hand is played best knowing its own cards and everything seen before the split. Since no
hand's play then depends on another's cards, each is worth what it would be if played first.
Only resplits tie the hands together, and `_all_hands` accounts for those exactly.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.draws import START
from upcard.coach.solver.hands import Hands, solve
from upcard.coach.solver.piles import ACE, DrawingRules, Pile, without


class SplitTerms(NamedTuple):
    resplits: int
    """How many more splits may follow this one."""
    doubles: bool


class _OneHand(NamedTuple):
    """A hand that holds one card of the pair and awaits its second."""

    gain: float
    """If it is never split again."""
    pairs: float
    """The chance that its second card makes a pair again."""
    gain_as_pair: float


def split_gain(card: int, upcard: int, shoe: Pile, rules: DrawingRules, terms: SplitTerms) -> float:
    """The gain of all the hands together, counted as in `hands`. The pair has left the shoe."""
    start = rules.player.total([card])
    plan = solve(start, (upcard,), shoe, rules)
    seconds = plan.draws.after[START]
    may_double = terms.doubles & ~plan.draws.stopped
    doubles = may_double & (plan.double > np.maximum(plan.hit, plan.stand))

    def played(hands: Hands) -> _OneHand:
        gains = np.select([doubles, plan.hits], [hands.double, hands.hit], hands.stand)
        gains = (hands.stand if card == ACE else gains)[seconds]
        chances = hands.next_card[START]
        return _OneHand(chances @ gains, chances[card - 1], gains[card - 1])

    @cache
    def one_hand(gone: int) -> _OneHand:
        if not gone:
            return played(plan)
        return played(solve(start, (upcard,), without(shoe, [card] * gone), rules, plan.hits))

    # Resplitting is a choice, so the player stops at whichever number of hands pays best.
    limits = range(1 if card == ACE else terms.resplits + 1)
    return float(max(_all_hands(one_hand, 2, resplits, 0) for resplits in limits))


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
