"""A counter's departures from the Casino chart, computed for the table's own rules.

A player asks of each hand, in order: surrender? split? double? stand? An index answers one of those
questions for one row of the chart and one upcard, so a cell can have several. The one for standing
serves a total of any number of cards. A pair has a row of its own.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np

from upcard.coach import by_count
from upcard.coach.answers import Index
from upcard.coach.by_count import Cell, Curve
from upcard.coach.charts import label
from upcard.coach.counts import HI_LO, Tags, read_system
from upcard.coach.games.casino import INSURANCE, CasinoCoach, insurance_gain
from upcard.coach.solver.piles import ACE, Floats, decks, without
from upcard.coach.strategy import Holding, Strategy
from upcard.common.refusals import Invalid
from upcard.rules.cards import DECK, LIMIT, VALUE_NAMES
from upcard.rules.events import Action
from upcard.rules.games.casino_options import CasinoOptions
from upcard.rules.options import Options

ASKED_IN_ORDER: tuple[Action, ...] = ("insure", "surrender", "split", "double", "stand", "hit")
HI_LO_LISTED_TO = 10.5
STEPS = 420
"""How finely the listed counts are searched for one at which two plays are worth the same."""
TOP_BET = 8
"""Indices are ranked for someone who bets the Hi-Lo true count, from 1 unit up to this many."""
SYSTEMS_KEPT = 32


class CountedStrategy:
    """A chart, changed by its indices. Its true counts are whole numbers, rounded down."""

    def __init__(self, chart: Strategy, indices: Iterable[Index]) -> None:
        self.chart = chart
        self._indices: dict[tuple[str, str], list[Index]] = defaultdict(list)
        for index in indices:
            self._indices[index.hand, index.upcard].append(index)

    def indices_at(self, holding: Holding, upcard: int) -> Sequence[Index]:
        return self._indices.get((label(holding), VALUE_NAMES[upcard - 1]), ())

    def indices_in_force(
        self, holding: Holding, upcard: int, allowed: Collection[Action]
    ) -> Sequence[Index]:
        """Lists a hand's indices. A pair that cannot be split has those of its total."""
        row = holding if "split" in allowed else holding._replace(pair=None)
        return self.indices_at(row, upcard)

    def best(
        self, holding: Holding, upcard: int, allowed: Collection[Action], true_count: int
    ) -> Action:
        """Picks among the allowed plays. An index applies only if both of its plays are allowed."""
        ranked = [play for play in self.chart.ranked(holding, upcard) if play in allowed]
        return _chosen(ranked, self.indices_in_force(holding, upcard, allowed), true_count)

    @property
    def insurance(self) -> Index:
        """The index for insurance, which Hi-Lo has at every table."""
        return self._indices[INSURANCE, VALUE_NAMES[ACE - 1]][0]

    def insures(self, true_count: int) -> bool:
        indices = self._indices.get((INSURANCE, VALUE_NAMES[ACE - 1]), ())
        return _chosen(["decline", "insure"], indices, true_count) == "insure"


def indices_for(options: Options, tags: Sequence[int] = HI_LO) -> tuple[Index, ...]:
    """Computes a balanced count's indices at a Casino table, with those that gain most first."""
    if not isinstance(options, CasinoOptions):
        raise Invalid("Only Casino has indices, since only its shoe can be counted.", "game")
    return _ranked_indices(options, read_system(tags))


def counted_strategy(options: CasinoOptions, tags: Sequence[int] = HI_LO) -> CountedStrategy:
    return CountedStrategy(CasinoCoach(options).strategy, indices_for(options, tags))


@lru_cache(maxsize=SYSTEMS_KEPT)
def curves_for(options: CasinoOptions, tags: Tags) -> Mapping[Cell, Curve]:
    """Gives every cell's values by true count. Pass the coach's `chart_options`."""
    return by_count.curves(CasinoCoach(options).cases_from, decks(options.decks), tags)


@lru_cache(maxsize=SYSTEMS_KEPT)
def _ranked_indices(options: CasinoOptions, tags: Tags) -> tuple[Index, ...]:
    coach = CasinoCoach(options)
    rows: dict[tuple[str, str], list[tuple[list[Action], Curve]]] = defaultdict(list)
    insurance = insurance_curve(options, tags)
    rows[INSURANCE, VALUE_NAMES[ACE - 1]].append((["decline", "insure"], insurance))
    for (holding, upcard), curve in curves_for(coach.chart_options, tags).items():
        if holding.total.points < LIMIT and holding in coach.strategy.holdings:
            ranked = list(coach.strategy.ranked(holding, upcard)) or list(curve.plays)
            rows[label(holding), VALUE_NAMES[upcard - 1]].append((ranked, curve))

    reach = HI_LO_LISTED_TO * by_count.spread(tags)
    searched = np.linspace(-reach, reach, STEPS)
    counts = np.arange(-int(reach) - 2, int(reach) + 2)
    stakes = _stakes(counts.astype(float) + 0.5, options, tags)
    gains: dict[Index, float] = {}
    for (hand, upcard_name), cells in rows.items():
        found = list(_crossings(hand, upcard_name, [curve for _, curve in cells], searched))
        for index in found:
            if (gain := _gain(index, found, cells, counts)) is not None:
                gains[index] = float(stakes @ gain)
    return tuple(sorted(gains, key=lambda index: -gains[index]))


def insurance_curve(options: CasinoOptions, tags: Tags) -> Curve:
    """Makes the straight line that the side bet's value follows."""
    full = decks(options.decks)
    at_0, at_1 = (insurance_gain(by_count.tilted(without(full, [ACE]), tags, n)) for n in (0, 1))
    line = np.array([[at_0, 0], [at_1 - at_0, 0]])
    return Curve(full[ACE - 1] / sum(full), -np.inf, np.inf, ("insure", "decline"), line)


def _crossings(hand: str, upcard: str, curves: Sequence[Curve], counts: Floats) -> Iterator[Index]:
    """Finds, for each question, the count nearest to 0 at which its answer changes."""
    lowest, highest = max(each.lowest for each in curves), min(each.highest for each in curves)
    counts = counts[(lowest <= counts) & (counts <= highest)]
    valued = [(curve.chance, curve.values(counts)) for curve in curves]
    for asked, play in enumerate(ASKED_IN_ORDER[:-1], start=1):
        able = [(chance, values) for chance, values in valued if play in values]
        if not able:
            continue
        others = [other for other in able[0][1] if other not in ASKED_IN_ORDER[:asked]]
        own, *rest = sum(
            (
                chance * np.array([values[each] for each in (play, *others)])
                for chance, values in able
            ),
            start=np.zeros(1),
        )
        lead = own - np.max(rest, axis=0)
        if len(changes := np.flatnonzero(np.diff(lead > 0))):
            at = changes[np.abs(counts[changes]).argmin()]
            count = counts[at] + (counts[at + 1] - counts[at]) * lead[at] / (
                lead[at] - lead[at + 1]
            )
            other = others[np.argmax(rest, axis=0)[at]]
            above, below = (other, play) if lead[at] > 0 else (play, other)
            yield Index(hand, upcard, round(count), above, below)


def _chosen(ranked: Sequence[Action], indices: Iterable[Index], true_count: int) -> Action:
    """Asks the questions in order. The chart's ranking answers any that has no index."""
    answers = {
        _question(index): index.at_or_above if true_count >= index.index else index.below
        for index in indices
        if index.at_or_above in ranked and index.below in ranked
    }
    left = list(ranked)
    for play in ASKED_IN_ORDER:
        if play in left:
            if answers.get(play, left[0]) == play:
                return play
            left.remove(play)
    return left[0]


def _question(index: Index) -> Action:
    return next(play for play in ASKED_IN_ORDER if play in (index.at_or_above, index.below))


def _gain(
    index: Index,
    found: Sequence[Index],
    cells: Iterable[tuple[list[Action], Curve]],
    counts: Iterable[int],
) -> Floats | None:
    """Gives what an index adds to a round at each count, or None if it never changes a play."""
    rest, whole = [other for other in found if other != index], list(counts)
    gain, is_used = np.zeros(len(whole)), False
    for ranked, curve in cells:
        values = curve.values(np.array(whole) + 0.5)  # The middle of all that round down alike.
        for at, count in enumerate(whole):
            knowing, not_knowing = _chosen(ranked, found, count), _chosen(ranked, rest, count)
            is_used |= knowing != not_knowing
            gain[at] += curve.chance * (values[knowing][at] - values[not_knowing][at])
    return gain if is_used else None


def _stakes(counts: Floats, options: CasinoOptions, tags: Tags) -> Floats:
    """Gives the relative amount bet at each true count. At any one depth, the count is normal."""
    size = options.decks * len(DECK)
    unseen = size - np.arange(1, options.cut)[:, None]
    variances = by_count.variance(tags) * len(DECK) ** 2 * (1 / unseen - 1 / size)
    frequencies = (np.exp(-(counts**2) / (2 * variances)) / np.sqrt(variances)).mean(axis=0)
    stakes: Floats = frequencies * np.clip(counts / by_count.spread(tags), 1, TOP_BET)
    return stakes
