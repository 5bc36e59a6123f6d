"""Every opening hand against every upcard from a full shoe: the edge, and the chart of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from upcard.coach.answers import ChartRow, ChartSection
from upcard.coach.choice import best_of
from upcard.coach.solver.draws import NOWHERE, START
from upcard.coach.solver.hands import Hands, solve
from upcard.coach.solver.piles import ACE, VALUES, DrawingRules, Floats, Pile, Total, without
from upcard.rules.cards import LIMIT, VALUE_NAMES
from upcard.rules.events import Action

ACE_LAST = (*VALUES[1:], ACE)
HOW_TO_READ = (
    "Find your hand and the dealer's upcard. With three or more cards, hit the totals below those "
    "listed and stand on those above. Each cell is the best single play for all the hands with "
    "that total; a hint knows every card seen, so it can differ."
)


class Case(NamedTuple):
    """A hand against an upcard. Its gains are counted as in `hands`."""

    upcard: int
    total: Total
    cards: int
    pair: int | None
    chance: float
    live: float
    gains: dict[Action, float]

    @property
    def is_blackjack(self) -> bool:
        return (self.cards, self.total.points) == (2, LIMIT)


def cases(shoe: Pile, rules: DrawingRules) -> Iterator[Case]:
    """Every hand of two or more cards, with the gains of hitting, standing and doubling."""
    for upcard in VALUES:
        hands = solve(Total(), (upcard,), without(shoe, [upcard]), rules)
        chances = _reached(hands) * shoe[upcard - 1] / sum(shoe)
        draws = hands.draws
        for size, rows in enumerate(draws.layers[2:], start=2):
            for row in rows.start + np.flatnonzero(chances[rows]):
                is_pair = size == 2 and draws.cards[row].max() == 2
                yield Case(
                    upcard,
                    Total(int(draws.points[row]), bool(draws.soft[row])),
                    size,
                    int(draws.cards[row].argmax()) + 1 if is_pair else None,
                    chances[row],
                    hands.live[row],
                    {"hit": hands.hit[row], "stand": hands.stand[row], "double": hands.double[row]},
                )


def player_ev(all_cases: Iterable[Case], gain: Callable[[Case], float]) -> float:
    """The average over the opening hands of `gain`, which covers a dealer's Blackjack too."""
    return float(sum(case.chance * gain(case) for case in all_cases if case.cards == 2))


def best_gain(case: Case) -> float:
    return max(case.gains.values()) - (1 - case.live)


def section(title: str, rows: Mapping[str, Sequence[Case]]) -> ChartSection:
    columns = tuple(VALUE_NAMES[upcard - 1] for upcard in ACE_LAST)
    chart_rows = tuple(
        ChartRow(label, tuple(_best_overall(held, upcard) for upcard in ACE_LAST))
        for label, held in rows.items()
    )
    return ChartSection(title, "Your hand", "Dealer's upcard", columns, chart_rows)


def by_total(all_cases: Iterable[Case]) -> dict[str, list[Case]]:
    """Rows for the totals under 21, the hard ones first."""
    rows = defaultdict(list)
    for case in sorted(all_cases, key=lambda case: (case.total.soft, case.total.points)):
        if case.total.points < LIMIT:
            rows[f"{'Soft ' if case.total.soft else ''}{case.total.points}"].append(case)
    return dict(rows)


def after_a_hit(all_cases: Iterable[Case]) -> ChartSection:
    """The totals at which a longer hand's play is in unlikelihood."""
    doubtful = {Total(points) for points in range(12, 18)}
    doubtful |= {Total(points, soft=True) for points in range(17, 20)}
    longer = (case for case in all_cases if case.cards > 2 and case.total in doubtful)
    return section("Three or more cards", by_total(map(hit_or_stand, longer)))


def hit_or_stand(case: Case) -> Case:
    return case._replace(gains={"hit": case.gains["hit"], "stand": case.gains["stand"]})


def _best_overall(held: Sequence[Case], upcard: int) -> Action | None:
    """The one play that does best over these hands, each weighted by its chance."""
    totals: dict[Action, float] = defaultdict(float)
    for case in held:
        if case.upcard == upcard:
            for play, gain in case.gains.items():
                totals[play] += case.chance * gain
    return best_of(totals) if totals else None


def _reached(hands: Hands) -> Floats:
    """The chance of each hand, for a player who is dealt two cards and then hits or stands."""
    chances = np.zeros(len(hands.hits) + 1)
    chances[START] = 1
    for size, rows in enumerate(hands.draws.layers):
        going_on = chances[rows] * (hands.hits[rows] | (size < 2))
        np.add.at(chances, hands.draws.after[rows], going_on[:, None] * hands.next_card[rows])
    return chances[:NOWHERE]
