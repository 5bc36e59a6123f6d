"""Advice for someone who counts Hi-Lo: the Casino chart, changed by the table's indices."""

from collections.abc import Mapping

import numpy as np
from msgspec.structs import replace

from upcard.coach import by_count
from upcard.coach.answers import Advice, Count, Index
from upcard.coach.choice import rounded
from upcard.coach.counts import HI_LO
from upcard.coach.games.casino import INSURANCE_STAKE, CasinoCoach
from upcard.coach.indices import counted_strategy, curves_for, insurance_curve
from upcard.coach.solver.position import outlook_from
from upcard.coach.teaching.advice import explained
from upcard.coach.teaching.question import Question
from upcard.coach.teaching.study_chart import place
from upcard.coach.teaching.wording import a_card, a_count
from upcard.rules.cards import DECK, VALUE_NAMES
from upcard.rules.events import Action
from upcard.rules.payouts import INSURANCE_ODDS
from upcard.table.view import View

NEARBY = 3
"""An index that leaves the chart's play as it is, is mentioned only this close to the count."""


def advise(coach: CasinoCoach, view: View) -> Advice:
    count, question = count_in(view), Question.of(view)
    if "insure" in question.plays:
        return replace(advise_insurance(coach, count.true), count=count)
    return replace(advise_hand(coach, question, count.true), count=count)


def count_in(view: View) -> Count:
    """Counts the cards that have been seen since the shuffle."""
    assert view.seen is not None
    assert view.shoe is not None
    return count_of(view.seen, view.shoe.size)


def count_of(seen: Mapping[str, int], shoe_size: int) -> Count:
    """Counts a view's `seen`."""
    running = sum(tag * seen.get(name, 0) for tag, name in zip(HI_LO, VALUE_NAMES, strict=True))
    return Count(running, running * len(DECK) // unseen_cards(seen, shoe_size))


def unseen_cards(seen: Mapping[str, int], shoe_size: int) -> int:
    """Never 0, since it is what a running count is divided by."""
    return max(shoe_size - sum(seen.values()), 1)


def advise_hand(coach: CasinoCoach, question: Question, true_count: int) -> Advice:
    holding, upcard, plays = coach.holding(question), question.upcard, question.plays
    strategy = counted_strategy(coach.options)
    best = strategy.best(holding, upcard, plays, true_count)
    curve = curves_for(coach.chart_options, HI_LO)[holding, upcard]
    at_count = curve.values(np.array([true_count]))
    values = {play: rounded(at_count[play][0]) for play in plays}

    solved_at = min(max(true_count, curve.lowest), curve.highest)
    shoe = by_count.tilted(coach.unseen_by(question), HI_LO, solved_at)
    figures = outlook_from(shoe, holding.total, upcard, coach.rules)
    advice = explained(best, values, holding.total, question, figures)

    departs = best != strategy.chart.best(holding, upcard, plays)
    deciding = [
        index
        for index in strategy.indices_in_force(holding, upcard, plays)
        if {index.at_or_above, index.below} <= set(plays)
        and _answer(index, true_count) == best
        and (departs or abs(index.index - true_count) <= NEARBY)
    ]
    index = min(deciding, key=lambda index: abs(index.index - true_count), default=None)
    why = f"{_index_said(index, true_count, upcard)} {advice.why}" if index else advice.why
    return replace(advice, why=why, index=index, cell=place(holding, upcard))


def advise_insurance(coach: CasinoCoach, true_count: int) -> Advice:
    strategy = counted_strategy(coach.options)
    index = strategy.insurance
    line = insurance_curve(coach.options, HI_LO).values(np.array([true_count]))["insure"][0]
    gain = min(max(line, -INSURANCE_STAKE), INSURANCE_ODDS * INSURANCE_STAKE)
    why = (
        f"The true count is {a_count(true_count)}. Insurance needs a third of the unseen cards "
        f"to count ten, so a counter takes it from {a_count(index.index)} up."
    )
    values: dict[Action, float] = {"insure": rounded(gain), "decline": 0.0}
    return Advice(_answer(index, true_count), values, why, None, None, index=index)


def _answer(index: Index, true_count: int) -> Action:
    return index.at_or_above if true_count >= index.index else index.below


def _index_said(index: Index, true_count: int, upcard: int) -> str:
    hand = index.hand.replace("Soft", "soft")
    return (
        f"The true count is {a_count(true_count)}: with {hand} against {a_card(upcard)}, "
        f"{index.at_or_above} from {a_count(index.index)} up and {index.below} below that."
    )
