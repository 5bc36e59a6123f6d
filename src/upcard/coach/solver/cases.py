"""Every hand against every upcard from a full shoe, with its chance: what charts average over."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from upcard.coach.solver.draws import NOWHERE, START
from upcard.coach.solver.hands import Hands, solve
from upcard.coach.solver.piles import VALUES, DrawingRules, Floats, Pile, Total, without
from upcard.rules.cards import LIMIT
from upcard.rules.events import Action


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


def from_full_shoe(shoe: Pile, rules: DrawingRules) -> Iterator[Case]:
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


def player_ev(cases: Iterable[Case], gain: Callable[[Case], float]) -> float:
    """The average over the opening hands of `gain`, which covers a dealer's Blackjack too."""
    return float(sum(case.chance * gain(case) for case in cases if case.cards == 2))


def best_gain(case: Case) -> float:
    return max(case.gains.values()) - (1 - case.live)


def hit_or_stand(case: Case) -> Case:
    return case._replace(gains={"hit": case.gains["hit"], "stand": case.gains["stand"]})


def _reached(hands: Hands) -> Floats:
    """The chance of each hand, for a player who is dealt two cards and then hits or stands."""
    chances = np.zeros(len(hands.hits) + 1)
    chances[START] = 1
    for size, rows in enumerate(hands.draws.layers):
        going_on = chances[rows] * (hands.hits[rows] | (size < 2))
        np.add.at(chances, hands.draws.after[rows], going_on[:, None] * hands.next_card[rows])
    return chances[:NOWHERE]
