"""Lays a `Strategy` out as the sections of a printed chart."""

from collections.abc import Iterable

from upcard.coach.answers import ChartRow, ChartSection
from upcard.coach.solver.piles import ACE, VALUES, Total
from upcard.coach.strategy import Holding, Strategy
from upcard.rules.cards import LIMIT, VALUE_NAMES

ACE_LAST = (*VALUES[1:], ACE)
FIRST_TWO, HARD, SOFT = "First two cards", "Hard totals", "Soft totals"
PAIRS, LONGER = "Pairs", "Three or more cards"
HOW_TO_READ = (
    "Find your hand and the dealer's upcard. With three or more cards, hit the totals below those "
    "listed and stand on those above. Each cell is the best single play for all the hands with "
    "that total; a hint knows every card seen, so it can differ."
)
DOUBTFUL = (*map(Total, range(12, 18)), *(Total(points, soft=True) for points in range(17, 20)))
"""The totals at which a longer hand's play is in doubt."""


def sections(strategy: Strategy) -> tuple[ChartSection, ...]:
    titled = rows_by_title(strategy)
    return tuple(_section(title, held, strategy) for title, held in titled.items())


def rows_by_title(strategy: Strategy) -> dict[str, list[Holding]]:
    """Sorts the rows that are printed into sections, leaving out any that would be empty."""
    rows = in_order(strategy)
    dealt = [row for row in rows if not row.longer and not row.pair and row.total.points < LIMIT]
    soft = [row for row in dealt if row.total.soft]
    titled = {
        HARD if soft else FIRST_TWO: [row for row in dealt if row not in soft],
        SOFT: soft,
        PAIRS: [row for card in ACE_LAST for row in rows if row.pair == card],
        LONGER: [row for row in rows if row.longer and row.total in DOUBTFUL],
    }
    return {title: held for title, held in titled.items() if held}


def in_order(strategy: Strategy) -> list[Holding]:
    return sorted(strategy.holdings, key=lambda row: (row.total.soft, row.total.points))


def _section(title: str, holdings: Iterable[Holding], strategy: Strategy) -> ChartSection:
    columns = tuple(VALUE_NAMES[upcard - 1] for upcard in ACE_LAST)
    rows = tuple(
        ChartRow(label(row), tuple(next(iter(strategy.ranked(row, up)), None) for up in ACE_LAST))
        for row in holdings
    )
    return ChartSection(title, "Your hand", "Dealer's upcard", columns, rows)


def label(holding: Holding) -> str:
    """Names a row, as in "16", "Soft 18" or "8,8"."""
    if holding.pair:
        return ",".join(2 * [VALUE_NAMES[holding.pair - 1]])
    return f"{'Soft ' if holding.total.soft else ''}{holding.total.points}"
