"""Lays out the chart of a game against a dealer with values and a reason in each cell."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from upcard.coach import charts
from upcard.coach.answers import Advice, Place, StudyCell, StudyRow, StudySection
from upcard.coach.solver.piles import ACE, TEN, Total
from upcard.coach.strategy import Holding, Strategy
from upcard.coach.teaching.wording import a_card, a_total, card_name
from upcard.rules.cards import VALUE_NAMES
from upcard.rules.events import Action

HOW_TO_READ = (
    "Find your hand at the left, and along the top the upcard: the dealer's card that is face up."
)
ABOUT = {
    charts.FIRST_TWO: "By their total.",
    charts.HARD: "Two cards, with no Ace counting 11.",
    charts.SOFT: "An Ace counts 11, or else 1.",
    charts.PAIRS: "Two cards of the same value.",
    charts.LONGER: "Once you have hit.",
}
ALWAYS_ALLOWED: tuple[Action, ...] = ("hit", "stand")
DIGITS = 6
"""A chart has hundreds of cells, and nobody reads a value further than this."""

Adviser = Callable[[tuple[int, ...], int], Advice]
"""Gives the chart's advice for some cards against an upcard."""


def place(holding: Holding, upcard: int) -> Place:
    return Place(_hand(holding), VALUE_NAMES[upcard - 1])


def cell(title: str, advice: Advice) -> StudyCell:
    """Makes a cell of any game's chart from the advice for it."""
    ranked = sorted(advice.values, key=lambda play: (play != advice.best, -advice.values[play]))
    last = next((at for at, play in enumerate(ranked) if play in ALWAYS_ALLOWED), 0)
    values = {play: round(advice.values[play], DIGITS) for play in ranked}
    hit_chance = (advice.mix or {}).get("hit", 0)
    mixed = hit_chance if 0 < hit_chance < 1 else None
    return StudyCell(title, tuple(ranked[: last + 1]), values, advice.why, mixed)


def sections(strategy: Strategy, advise: Adviser) -> Iterator[StudySection]:
    """Makes the printed chart's sections, with rows too for the longer hands that it leaves out."""
    columns = tuple(VALUE_NAMES[upcard - 1] for upcard in charts.ACE_LAST)
    for title, holdings in charts.rows_by_title(strategy).items():
        runs = _longer_runs(strategy) if title == charts.LONGER else [[row] for row in holdings]
        rows = tuple(_row(run, advise) for run in runs)
        yield StudySection(title, ABOUT[title], "Your hand", "Dealer's upcard", columns, rows)


def _longer_runs(strategy: Strategy) -> list[list[Holding]]:
    """Gives each doubtful total a run of its own, and one to all those below or above them."""
    longer = [row for row in charts.in_order(strategy) if row.longer]
    runs = groupby(
        longer, lambda row: row.total if row.total in charts.DOUBTFUL else row.total.soft
    )
    return [list(run) for _, run in runs]


def _row(run: Sequence[Holding], advise: Adviser) -> StudyRow:
    """Shows a run of totals by the one that is nearest to being in doubt."""
    first, last = run[0], run[-1]
    is_low = Total(last.total.points + 1, last.total.soft) in charts.DOUBTFUL
    shown = last if is_low else first
    label = charts.label(first) + (f"\N{EN DASH}{last.total.points}" if len(run) > 1 else "")
    cells = tuple(
        cell(f"{_title(shown)} against {a_card(upcard)}", advise(_typical(shown), upcard))
        for upcard in charts.ACE_LAST
    )
    return StudyRow(label, tuple(map(_hand, run)), cells)


def _hand(holding: Holding) -> str:
    return charts.label(holding) + (" after a hit" if holding.longer else "")


def _title(holding: Holding) -> str:
    if holding.pair:
        return f"A pair of {card_name(holding.pair)}s"
    return a_total(holding.total).capitalize() + (" after a hit" if holding.longer else "")


def _typical(holding: Holding) -> tuple[int, ...]:
    """Picks the cards whose chances a cell's reason quotes."""
    if holding.pair:
        return holding.pair, holding.pair
    points = holding.total.points
    if holding.total.soft:
        return (ACE, 2, points - 13) if holding.longer else (ACE, points - 11)
    if holding.longer:
        return (TEN, 2, points - 12) if points > 12 else (2, 4, points - 6)
    return (TEN, points - TEN) if points > 11 else (2, points - 2)
