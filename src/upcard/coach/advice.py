"""Advice on a hand against a dealer: the value of each play, and a sentence of why."""

from upcard.coach.answers import Advice
from upcard.coach.choice import best_of, rounded
from upcard.coach.solver.hands import Outlook, surrender_gain
from upcard.coach.solver.position import Position, outlook
from upcard.coach.wording import a_card, a_total, gains, percent
from upcard.rules.dealer import DEALER_STANDS_ON
from upcard.rules.events import Action

DOING: dict[Action, str] = {
    "hit": "hitting", "stand": "standing", "double": "doubling",
    "split": "splitting", "surrender": "surrendering",
}  # fmt: skip


def advice_at(position: Position, plays: tuple[Action, ...], split: float = 0) -> Advice:
    """`split` is the value of splitting, if that is one of the `plays`."""
    figures = Outlook._make(map(rounded, outlook(position)))
    worth: dict[Action, float] = {
        "hit": figures.hit,
        "stand": figures.stand,
        "double": figures.double,
        "split": rounded(split),
        "surrender": rounded(surrender_gain(figures.live, figures.late_blackjack)),
    }
    values = {play: worth[play] for play in plays}
    best = best_of(values)
    why = _why(best, values, position, figures)
    return Advice(best, values, why, bust=rounded(1 - figures.safe), rival_bust=figures.rival_bust)


def _why(best: Action, values: dict[Action, float], position: Position, figures: Outlook) -> str:
    total, upcard = a_total(position.total), a_card(position.upcard)
    risk = percent(1 - figures.safe)
    standing = f"Standing on {total} against {upcard} wins {percent(figures.win)} of the time"
    match best if "hit" in values else None:  # A split Ace may have only standing and splitting.
        case "hit" if figures.safe == 1:
            return f"{standing}, and one more card cannot bust you, so take it."
        case "hit":
            return f"{standing}, so another card is worth the {risk} risk of busting."
        case "stand" if figures.safe == 1:
            return f"{standing}, and on average another card would not improve on that."
        case "stand" if position.total.points < DEALER_STANDS_ON:
            return (
                f"Showing {upcard}, the dealer busts {percent(figures.rival_bust)} of the time, "
                f"and waiting for that is better than a card that busts you {risk} of the time."
            )
        case "stand":
            return f"{standing}, and another card would bust you {risk} of the time."
        case "double":
            return (
                f"With just one more card, your {total} against {upcard} "
                f"{gains(figures.double / 2)} on average, so it pays to bet twice as much."
            )
    runner_up = best_of({play: value for play, value in values.items() if play != best})
    return (
        f"Against {upcard}, {DOING[best]} {gains(values[best])} on average, "
        f"while the next best play, {DOING[runner_up]}, {gains(values[runner_up])}."
    )
