"""What splitting a pair is worth.

Each hand is played best knowing its own cards and everything seen before the split. Since no
hand's play then depends on another's cards, each is worth what it would be if played first.
Only resplits tie the hands together, and `_all_hands` accounts for those exactly.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.dealer import dealer_endings
from upcard.coach.solver.draws import NOWHERE, START
from upcard.coach.solver.hands import Hands, solve, standing
from upcard.coach.solver.piles import VALUES, Bools, DrawingRules, Floats, Ints, Mix, without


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


@lru_cache(maxsize=2**12)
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
    gains = np.where(plan.hits, plan.hit, plan.stand)[seconds]
    gains = np.where(doubles, plan.double[seconds], gains)
    chances = plan.next_card[START]
    by_gone = [_OneHand(chances @ gains, chances[card - 1], gains[card - 1])]
    if terms.resplits:
        shoes = [without(shoe, [card] * gone) for gone in range(1, 2 * terms.resplits + 1)]
        by_gone += _followed(plan, doubles, card, upcard, np.array(shoes, dtype=float), rules)

    # Resplitting is a choice, so the player stops at whichever number of hands pays best.
    return float(max(_all_hands(by_gone, 2, limit, 0) for limit in range(terms.resplits + 1)))


def _followed(
    plan: Hands, doubles: Bools, card: int, upcard: int, shoes: Floats, rules: DrawingRules
) -> Iterator[_OneHand]:
    """Values one hand from each of the shoes, played as planned for another.

    With its plays fixed, only the hands on which it finishes have to meet the dealer.
    """
    seconds, stakes = plan.draws.after[START], 1.0 + doubles
    finishes = _finishes(plan, doubles) * stakes
    needed = finishes.sum(axis=1) > 0
    needed[seconds] = True
    cards = plan.draws.cards[needed]

    left = np.maximum(shoes[:, None] - cards, 0).reshape(-1, len(VALUES))
    totals = np.tile(plan.draws.points[needed], len(shoes))
    live, stand, *_ = standing(
        totals, dealer_endings((upcard,), rules.dealer, left), rules.hole_card
    )
    chances = _chances_in_one_order(cards, shoes)
    paid_back = chances * (live + stand).reshape(chances.shape)
    staked = (chances * live.reshape(chances.shape))[:, needed.cumsum()[seconds] - 1] * stakes
    for shoe, gains in zip(shoes, paid_back @ finishes[needed] - staked, strict=True):
        pairs = shoe[card - 1] / shoe.sum()
        yield _OneHand(gains.sum(), pairs, gains[card - 1] / pairs if pairs else 0)


def _finishes(plan: Hands, doubles: Bools) -> Floats:
    """Counts, by row and second card, the orders in which the plan ends there without busting."""
    draws, columns = plan.draws, np.arange(len(VALUES))
    seconds = draws.after[START]
    orders = np.zeros((len(plan.hits) + 1, len(VALUES)))  # The last row takes the busts.
    orders[seconds[~doubles], columns[~doubles]] = 1
    for layer in draws.layers[1:]:
        rows = layer.start + np.flatnonzero(plan.hits[layer] & orders[layer].any(axis=1))
        for after in draws.after[rows].T if len(rows) else ():
            orders[after] += orders[rows]
        orders[rows] = 0
    orders[draws.after[seconds[doubles]], columns[doubles, None]] = 1
    return orders[:NOWHERE]


def _chances_in_one_order(cards: Ints, shoes: Floats) -> Floats:
    """Gives, for each shoe, the chance that each row's cards are its next ones in a given order."""
    sizes = cards.sum(axis=1)
    piles = np.column_stack([shoes, shoes.sum(axis=1)])
    ways = np.ones((*piles.shape, sizes.max() + 1))
    ways[..., 1:] = np.maximum(piles[..., None] - np.arange(sizes.max()), 0).cumprod(axis=2)
    own: Floats = ways[:, np.arange(len(VALUES)), cards].prod(axis=2)
    return own / np.maximum(ways[:, -1, sizes], 1)


def _all_hands(by_gone: Sequence[_OneHand], waiting: int, resplits: int, gone: int) -> float:
    """The gain of the hands `waiting` for a second card, with `gone` more pair cards dealt."""
    if not waiting:
        return 0
    hand = by_gone[gone]
    if not resplits or not hand.pairs:
        return waiting * hand.gain
    # Take every second card as played out, then correct the case in which it makes a pair.
    played_out = hand.gain + _all_hands(by_gone, waiting - 1, resplits, gone)
    pair_kept = hand.gain_as_pair + _all_hands(by_gone, waiting - 1, resplits, gone + 1)
    pair_split = _all_hands(by_gone, waiting + 1, resplits - 1, gone + 1)
    return played_out + hand.pairs * (pair_split - pair_kept)
