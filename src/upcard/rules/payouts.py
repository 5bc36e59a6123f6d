"""How a Casino hand is judged and what it pays."""

from typing import Literal

from msgspec.structs import replace

from upcard.rules.cards import LIMIT
from upcard.rules.hand import Hand, Verdict, compare

BlackjackPays = Literal["3:2", "6:5"]

BLACKJACK_ODDS: dict[BlackjackPays, tuple[int, int]] = {"3:2": (3, 2), "6:5": (6, 5)}
INSURANCE_ODDS = 2


def judged(hand: Hand, dealer: Hand, blackjack_pays: BlackjackPays) -> Hand:
    """The hand with its outcome and net cents. Bets are whole dollars, so nothing is rounded."""
    bet = hand.bet or 0
    outcome, reason = _verdict(hand, dealer)
    if reason == "blackjack":
        paid, staked = BLACKJACK_ODDS[blackjack_pays]
        net = bet * paid // staked
    elif reason == "surrendered":
        net = -bet // 2
    else:
        net = {"win": bet, "push": 0, "lose": -bet}[outcome]
    status = "stood" if hand.status == "playing" else hand.status
    return replace(hand, status=status, outcome=outcome, reason=reason, net=net)


def insurance_net(stake: int, dealer: Hand) -> int:
    return stake * INSURANCE_ODDS if dealer.status == "blackjack" else -stake


def _verdict(hand: Hand, dealer: Hand) -> Verdict:
    match hand.status, dealer.status:
        case "blackjack", "blackjack":
            return "push", "both_blackjack"
        case "bust", _:
            return "lose", "bust"
        case _, "blackjack":
            return "lose", "dealer_blackjack"
        case "blackjack", _:
            return "win", "blackjack"
        case "surrendered", _:
            return "lose", "surrendered"
    return ("win", "rival_bust") if dealer.total > LIMIT else compare(hand.total, dealer.total)
