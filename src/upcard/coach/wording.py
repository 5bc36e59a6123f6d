"""Numbers and cards as a learner would say them."""

from upcard.coach.solver.piles import ACE, Total


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def gains(value: float) -> str:
    return f"{'loses' if value < 0 else 'gains'} {abs(value):.1%} of a bet"


def a_card(value: int) -> str:
    return {ACE: "an Ace", 8: "an 8"}.get(value, f"a {value}")


def a_total(total: Total) -> str:
    return f"soft {total.points}" if total.soft else str(total.points)


def edge(who: str, player_ev: float) -> str:
    verb = "loses" if player_ev < 0 else "gains"
    return f"With best play, {who} {verb} {abs(player_ev):.4%} of a bet a round on average"
