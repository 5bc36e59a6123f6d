"""Advice on a hand against a dealer: the value of each play, and the reason for the best."""

from collections.abc import Mapping

from upcard.coach.answers import Advice
from upcard.coach.choice import best_of, rounded
from upcard.coach.solver.hands import Outlook, surrender_gain
from upcard.coach.solver.piles import TEN, Total
from upcard.coach.solver.position import Position, outlook
from upcard.coach.teaching.question import Question
from upcard.coach.teaching.reasons import Facts, reason
from upcard.rules.events import Action


def advice_at(position: Position, question: Question, split: float = 0) -> Advice:
    """Gives exact advice. `split` is the value of splitting, if that is allowed."""
    figures = Outlook._make(map(rounded, outlook(position)))
    worth: dict[Action, float] = {
        "hit": figures.hit,
        "stand": figures.stand,
        "double": figures.double,
        "split": rounded(split),
        "surrender": rounded(surrender_gain(figures.live, figures.late_blackjack)),
    }
    values = {play: worth[play] for play in question.plays}
    return explained(best_of(values), values, position.total, question, figures)


def explained(
    best: Action, values: Mapping[Action, float], total: Total, question: Question, figures: Outlook
) -> Advice:
    """Adds the hand's own chances, and a reason made of them, to a play chosen in any way."""
    figures = Outlook._make(map(rounded, figures))
    if total.room >= TEN:
        figures = figures._replace(safe=1.0)  # Parts of cards, in an average shoe, blur this.
    why = reason(best, Facts(total, question.pair, question.upcard, values, figures))
    return Advice(best, dict(values), why, rounded(1 - figures.safe), figures.rival_bust)
