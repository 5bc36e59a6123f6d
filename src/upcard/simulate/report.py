"""A simulation in words, for a terminal."""

from upcard.coach.counts import signed, system_name
from upcard.simulate.results import LAST_ROW, CountRow, Simulation

PLAYS = {"chart": "the chart", "indices": "the chart and its indices"}


def report(found: Simulation) -> str:
    figures = (f"  {name:<20}{value}" for name, value in _figures(found).items())
    titles = f"{'True count':>13}{'Bet':>10}{'Frequency':>11}{'Edge':>10}{'Error':>9}"
    return "\n".join([setting(found), *figures, "", titles, *map(_line, found.by_true_count)])


def setting(found: Simulation) -> str:
    """Says in a sentence what was played."""
    company = {0: "alone", 1: "with 1 other"}.get(found.others, f"with {found.others} others")
    return (
        f"{found.hands:,} rounds with seed {found.seed}, {company}, playing {PLAYS[found.play]}, "
        f"counting {system_name(found.tags)}, "
        f"betting {','.join(f'{bet:.10g}' for bet in found.ramp)}."
    )


def _figures(found: Simulation) -> dict[str, str]:
    low, high = found.interval
    bet = f"{found.average_bet:,.3f}"
    if found.average_bet:
        bet += f"  (the gain is {found.mean / found.average_bet:+.3%} of it)"
    figures = {
        "Gain": f"{100 * found.mean:+,.3f} per 100 rounds  "
        f"(standard error {100 * found.standard_error:,.3f})",
        f"{found.confidence:.0%} interval": f"{100 * low:+,.3f} to {100 * high:+,.3f}",
        "Standard deviation": f"{found.sd:,.3f} a round",
        "Average bet": bet,
        "N0": "never, since there is no gain"
        if found.n0 is None
        else f"{found.n0:,.0f} rounds for the gain to equal one deviation",
        "Risk of ruin": "needs a bankroll"
        if found.risk_of_ruin is None
        else f"{found.risk_of_ruin:.2%} with a bankroll of {found.bankroll:,.10g}",
    }
    if low <= 0 <= high:
        figures["Too few rounds"] = "to tell a gain from a loss, so N0 and the risk are unsure"
    return figures


def _line(row: CountRow) -> str:
    count = signed(row.true_count)
    count += {-LAST_ROW: " or less", LAST_ROW: " or more"}.get(row.true_count, "")
    edge = "-" if row.edge is None else f"{row.edge:+.2%}"
    error = "-" if row.standard_error is None else f"{row.standard_error:.2%}"
    return f"{count:>13}{row.bet:>10,.6g}{row.frequency:>11.2%}{edge:>10}{error:>9}"
