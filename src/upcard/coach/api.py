"""What the server and the command line ask of the coach. All of it is pure and can be pickled."""

from collections.abc import Collection, Sequence
from typing import Any, cast

from msgspec.structs import replace

from upcard.coach import reading
from upcard.coach.answers import Advice, Chart, Index, Level, Mark, StudyChart
from upcard.coach.counts import HI_LO, Tags
from upcard.coach.games.against_dealer import DealerCoach
from upcard.coach.games.casino import CasinoCoach
from upcard.coach.games.interface import Coach
from upcard.coach.games.registry import coach_for
from upcard.coach.indices import indices_for
from upcard.coach.rewind import decisions, rewound
from upcard.coach.teaching import by_index
from upcard.coach.teaching.wording import DOING
from upcard.common.refusals import Illegal, Invalid, NotSeated
from upcard.rules.events import Action
from upcard.table.view import View

WORTH_AN_ASIDE = 0.001
"""The least gain, in bets, for which a deeper look at the cards is mentioned."""


def check_advisable(view: View, level: Level = "exact") -> None:
    """Raises the refusal that `advise` would, without doing any of its maths."""
    if view.you is None:
        raise NotSeated("You are watching this table. Take a seat to ask the coach.")
    if not view.coach:
        raise Illegal("The coach is turned off at this table.")
    check_level(view, level)
    if not reading.plays(view):
        raise Illegal("You have no play to decide right now.")


def check_level(view: View, level: Level) -> None:
    if level == "count":
        _counter(coach_for(view.game, view.options))


def advise(view: View, level: Level = "exact") -> Advice:
    """Values each legal play, from nothing but the asker's own view."""
    check_advisable(view, level)
    coach = coach_for(view.game, view.options)
    advice = _at_level(coach, view, level)
    aside = None if level == "exact" else _aside(advice, coach.advise(view))
    return replace(advice, aside=aside, cell=coach.place(view))


def advise_hand(
    game: str,
    options: object,
    cards: Sequence[int],
    upcard: int,
    *,
    true_count: int | None = None,
    allowed: Collection[Action] | None = None,
) -> Advice:
    """Advises on a hand with no table: by the chart, or with a `true_count` by its indices too.

    Cards are values, with 1 for an Ace. Unless told what is `allowed`, the hand was not split.
    """
    coach = coach_for(game, options)
    if not isinstance(coach, DealerCoach):
        raise Invalid(f"The game '{game}' has no upcard.", "game")
    question = coach.question(cards, upcard, allowed)
    if true_count is None:
        return coach.advise_hand(question)
    return by_index.advise_hand(_counter(coach), question, true_count)


def advise_insurance(options: object, true_count: int | None = None) -> Advice:
    """Advises on Casino's insurance as `advise_hand` does on a hand."""
    coach = _counter(coach_for(CasinoCoach.GAME, options))
    if true_count is None:
        return coach.chart_insurance()
    return by_index.advise_insurance(coach, true_count)


def review(view: View, level: Level = "exact") -> tuple[Mark, ...]:
    """Marks each decision that the seat made in the settled round that `view` shows."""
    check_level(view, level)
    coach = coach_for(view.game, view.options)
    marks = []
    for at in decisions(view, needs_cards_seen=level != "basic"):
        advice = _at_level(coach, rewound(view, at), level)
        played = cast(Action, view.log[at].kind)
        marks.append(Mark(at, played, advice.best, advice.cost(played), advice.why, advice.bet))
    return tuple(marks)


def chart(game: str, options: object) -> Chart:
    """Computes the best plays and the edge, for options as a client sends them."""
    return coach_for(game, options).chart()


def study_chart(game: str, options: object) -> StudyChart:
    return coach_for(game, options).study_chart()


def indices(game: str, options: object, tags: Tags = HI_LO) -> tuple[Index, ...]:
    """A counter's departures from the chart, with those that gain most first."""
    return indices_for(coach_for(game, options).options, tags)


def _at_level(coach: Coach[Any], view: View, level: Level) -> Advice:
    if level == "count":
        advice = by_index.advise(_counter(coach), view)
    else:
        advice = coach.advise_by_chart(view) if level == "basic" else coach.advise(view)
    return replace(advice, bet=reading.own_hand(view).bet)


def _counter(coach: Coach[Any]) -> CasinoCoach:
    if not isinstance(coach, CasinoCoach):
        raise Invalid("Only Casino's shoe can be counted. Use the level basic or exact.", "level")
    return coach


def _aside(advice: Advice, exact: Advice) -> str | None:
    if exact.cost(advice.best) < WORTH_AN_ASIDE:
        return None
    return f"Out of interest: given all that is on show, {DOING[exact.best]} does better this once."
