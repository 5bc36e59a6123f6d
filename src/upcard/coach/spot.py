"""One decision against a dealer, and what each play is worth there."""

from functools import lru_cache
from typing import NamedTuple

from upcard.coach.counting import ACE, TEN, House, Pile, Total, decks, plus, points_in
from upcard.coach.hands import Outlook, solve
from upcard.coach.last_cards import outlook_to_the_end
from upcard.coach.splits import SplitTerms, split_gain
from upcard.rules.dealer import DEALER_STANDS_ON

SURRENDER = -0.5


class Spot(NamedTuple):
    house: House
    total: Total
    upcard: int
    unseen: Pile
    """The shoe and the hole card."""
    discards: Pile
    """What refills the shoe if it runs out."""


@lru_cache(maxsize=2**15)
def outlook(spot: Spot) -> Outlook:
    """Given that the dealer has no Blackjack."""
    unseen = _with_a_hole_card(spot)
    appetite = _appetite(spot.total, spot.upcard)
    if points_in(unseen) > appetite:
        figures = solve(spot.total, (spot.upcard,), unseen, spot.house).outlook()
    else:
        refill = _topped_up(spot.discards, appetite)
        figures = outlook_to_the_end(spot.total, spot.upcard, unseen, refill, spot.house)
    return Outlook._make(float(figure / figures.live) for figure in figures)


@lru_cache(maxsize=2**11)
def split_value(spot: Spot, card: int, terms: SplitTerms) -> float:
    """Given that the dealer has no Blackjack. A shoe too short for it counts as refilled."""
    shoe = _with_a_hole_card(spot)
    set_aside = card * min(2 * terms.resplits, shoe[card - 1])
    appetite = _appetite(Total(card), spot.upcard) + set_aside
    if points_in(shoe) <= appetite:
        shoe = _topped_up(plus(shoe, spot.discards), appetite + 2 * terms.resplits * card)
    live = _hole_cards(shoe, spot.upcard) / sum(shoe)
    return split_gain(card, spot.upcard, shoe, spot.house, terms) / live


def _appetite(total: Total, upcard: int) -> int:
    """The most points that a hand and the dealer can take while still wanting another card."""
    return total.room + max(DEALER_STANDS_ON - 1 - upcard, TEN)


def _topped_up(pile: Pile, appetite: int) -> Pile:
    return pile if points_in(pile) > appetite else plus(pile, decks(1))


def _hole_cards(pile: Pile, upcard: int) -> int:
    """How many of the cards could be under the upcard, now that the dealer has checked."""
    blackjacks = {ACE: pile[TEN - 1], TEN: pile[ACE - 1]}.get(upcard, 0)
    return sum(pile) - blackjacks


def _with_a_hole_card(spot: Spot) -> Pile:
    """A practice table's repeats can leave nothing that the hole card could be."""
    return spot.unseen if _hole_cards(spot.unseen, spot.upcard) else plus(spot.unseen, decks(1))
