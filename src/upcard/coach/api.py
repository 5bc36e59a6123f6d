"""What the server and the command line ask of the coach. All of it is pure and can be pickled."""

from typing import cast

from upcard.coach import reading
from upcard.coach.answers import Advice, Chart, Index, Mark
from upcard.coach.choice import rounded
from upcard.coach.counts import HI_LO, Tags
from upcard.coach.games.registry import coach_for
from upcard.coach.indices import indices_for
from upcard.coach.rewind import decisions, rewound
from upcard.common.refusals import Illegal, NotSeated
from upcard.rules.events import Action
from upcard.table.view import View


def check_advisable(view: View) -> None:
    """Raises the refusal that `advise` would, without doing any of its maths."""
    if view.you is None:
        raise NotSeated("You are watching this table. Take a seat to ask the coach.")
    if not view.coach:
        raise Illegal("The coach is turned off at this table.")
    if not reading.plays(view):
        raise Illegal("You have no play to decide right now.")


def advise(view: View) -> Advice:
    """The value of each legal play, from nothing but the asker's own view."""
    check_advisable(view)
    return coach_for(view.game, view.options).advise(view)


def review(view: View) -> tuple[Mark, ...]:
    """A mark for each decision that the seat made in the settled round that `view` shows."""
    coach = coach_for(view.game, view.options)
    marks = []
    for at in decisions(view):
        advice = coach.advise(rewound(view, at))
        played = cast(Action, view.log[at].kind)
        cost = rounded(advice.values[advice.best] - advice.values[played])
        marks.append(Mark(at, played, advice.best, cost))
    return tuple(marks)


def chart(game: str, options: object) -> Chart:
    """The best plays and the edge, for options as a client sends them."""
    return coach_for(game, options).chart()


def indices(game: str, options: object, tags: Tags = HI_LO) -> tuple[Index, ...]:
    """A counter's departures from the chart, with those that gain most first."""
    return indices_for(coach_for(game, options).options, tags)
