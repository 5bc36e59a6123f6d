"""What an edge comes to over time, said without fractions of a bet."""

ROUNDS = 100


def with_bets(player_ev: float) -> str:
    """Words the edge of a game that is played for money."""
    amount = f"about ${abs(player_ev) * 100:.2f} for every $100 bet"
    if player_ev < 0:
        return f"Basic strategy still loses, only slowly: {amount} under these rules."
    return f"Basic strategy loses slowly at most tables, but under these rules it gains {amount}."


def without_bets(player_ev: float) -> str:
    """Words the edge of a game that only counts its wins, in which the dealer always has it."""
    return (
        f"Basic strategy still loses, only slowly: in {ROUNDS} hands, "
        f"expect about {-player_ev * ROUNDS:.0f} more losses than wins."
    )
