"""Numbers, cards and plays as a learner would say them."""

from upcard.coach.counts import signed
from upcard.coach.solver.piles import ACE, Total
from upcard.rules.events import Action

DOING: dict[Action, str] = {
    "hit": "hitting", "stand": "standing", "double": "doubling", "split": "splitting",
    "surrender": "surrendering", "insure": "insuring", "decline": "declining",
}  # fmt: skip


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def a_count(count: int) -> str:
    """Writes a count for a sentence, where a hyphen could be parted from its number."""
    return signed(count).replace("-", "\N{MINUS SIGN}")


def card_name(value: int) -> str:
    return "Ace" if value == ACE else str(value)


def a_card(value: int) -> str:
    return f"{'an' if value in (ACE, 8) else 'a'} {card_name(value)}"


def a_total(total: Total) -> str:
    return f"soft {total.points}" if total.soft else str(total.points)


def edge(who: str, player_ev: float) -> str:
    verb = "loses" if player_ev < 0 else "gains"
    return f"With best play, {who} {verb} {abs(player_ev):.4%} of a bet a round on average"
