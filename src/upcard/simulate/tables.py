"""Writes a table's rules and a plan into the lookup tables that the kernel plays from."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from upcard.coach.solver.piles import VALUES, Floats
from upcard.coach.strategy import Strategy
from upcard.rules import payouts
from upcard.rules.cards import DECK, LIMIT, points
from upcard.rules.events import Action
from upcard.rules.games.casino import MIN_BET, Casino
from upcard.rules.hand import Hand, Status
from upcard.simulate import kernel
from upcard.simulate.hands import Hands
from upcard.simulate.plan import Plan

CODES: dict[Action, int] = {
    "stand": kernel.STAND,
    "hit": kernel.HIT,
    "double": kernel.DOUBLE,
    "split": kernel.SPLIT,
    "surrender": kernel.SURRENDER,
}


def table_for(game: Casino, plan: Plan, chart: Strategy) -> kernel.Record:
    options, hands = game.options, Hands(game)
    table: kernel.Record = np.zeros(1, kernel.TABLE)[0]
    cards = [points(card) for card in DECK * options.decks]
    table["new_shoe"][: len(cards)] = cards
    table["size"], table["cut"] = len(cards), options.cut
    table["max_hands"], table["hole_card"] = options.max_hands, options.hole_card
    table["payouts"] = _payouts(options.blackjack_pays)
    table["insurance_odds"] = payouts.INSURANCE_ODDS

    table["with_card"][:, : len(hands.with_card)] = np.transpose(hands.with_card)
    table["split_hands"] = hands.split
    for number, kind in hands.kinds.items():
        table["scores"][number], table["dealer_draws"][number] = kind.score, kind.dealer_draws

    table["others"] = plan.others
    table["tags"][1:] = plan.tags
    table["bets"] = [plan.bet(count) for count in kernel.TRUE_COUNTS]
    table["plays"] = _chart_plays(hands, chart)
    return table


def _chart_plays(hands: Hands, chart: Strategy) -> NDArray[np.uint8]:
    """Looks up every hand against every upcard. One that a shoe cannot deal stands."""
    plays = np.full((kernel.VALUES, kernel.HANDS), kernel.STAND, np.uint8)
    for number, kind in hands.kinds.items():
        for upcard in VALUES if kind.plays else ():
            ranked = (play for play in chart.ranked(kind.holding, upcard) if play in kind.plays)
            plays[upcard, number] = CODES[next(ranked, "stand")]
    return plays


@cache
def _payouts(blackjack_pays: payouts.BlackjackPays) -> Floats:
    """Has the real rules judge each score against each of the dealer's, for a bet of 1."""
    hands = [_hand_scoring(score) for score in range(kernel.SCORES)]
    nets = [
        [payouts.judged(hand, dealer, blackjack_pays).net for hand in hands] for dealer in hands
    ]
    return np.array(nets, np.float64) / MIN_BET


def _hand_scoring(score: int) -> Hand:
    statuses: dict[int, Status] = {
        kernel.SURRENDERED: "surrendered",
        kernel.BUST: "bust",
        kernel.BLACKJACK: "blackjack",
    }
    total = LIMIT if score == kernel.BLACKJACK else score
    return Hand(total=total, status=statuses.get(score, "stood"), bet=MIN_BET)
