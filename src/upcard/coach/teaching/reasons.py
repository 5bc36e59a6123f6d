"""Why a play is right, in words that a player can remember and use on another hand.

A reason claims only what the hand's figures show, so each phrase stands behind the test that makes
it true. Its only numbers are totals and chances: what a play is worth is left to `values`. Hitting
and standing never speak of a bet, since Classic has none.
"""

from collections.abc import Mapping
from typing import NamedTuple

from upcard.coach.solver.hands import Outlook
from upcard.coach.solver.piles import ACE, TEN, Total
from upcard.coach.teaching.wording import a_card, a_total, card_name, percent
from upcard.rules.cards import LIMIT
from upcard.rules.dealer import DEALER_STANDS_ON
from upcard.rules.events import Action

OFTEN = 1 / 3
"""A dealer who busts this often is weak, and a hand that busts less often runs little risk."""
SURRENDERED = -0.5


class Facts(NamedTuple):
    """What a reason is made of."""

    total: Total
    pair: int | None
    upcard: int
    values: Mapping[Action, float]
    figures: Outlook

    @property
    def hand(self) -> str:
        return f"your {a_total(self.total)}"

    @property
    def against(self) -> str:
        return f"against {a_card(self.upcard)}"

    @property
    def dealer(self) -> str:
        return f"the dealer's {card_name(self.upcard)}"

    @property
    def is_dealer_weak(self) -> bool:
        return self.figures.rival_bust >= OFTEN

    @property
    def dealer_busts(self) -> str:
        return f"{self.dealer} busts {percent(self.figures.rival_bust)} of the time"

    @property
    def standing_wins(self) -> str:
        return f"{percent(self.figures.win)} of the time {self.against}"

    @property
    def risk(self) -> str:
        return percent(1 - self.figures.safe)

    @property
    def cannot_bust(self) -> str:
        """Says that the next card is safe, and what makes a soft hand so."""
        if self.total.soft:
            return f"one card cannot bust {self.hand} (its Ace can drop from 11 to 1)"
        left = " left" if self.total.room < TEN else ""
        return f"no card{left} can bust {self.hand}"


def reason(best: Action, facts: Facts) -> str:
    """Gives one sentence."""
    reasons = {
        "hit": _hit, "stand": _stand, "double": _double, "split": _split, "surrender": _surrender,
    }  # fmt: skip
    said = reasons[best](facts)
    return f"{said[0].upper()}{said[1:]}."


def _hit(facts: Facts) -> str:
    figures = facts.figures
    if figures.safe == 1:
        only = "only " if figures.win < 0.5 else ""
        return f"{facts.cannot_bust}, and standing wins {only}{facts.standing_wins}, so take one"
    if facts.total.points >= DEALER_STANDS_ON:
        return f"{facts.hand} wins {facts.standing_wins}, so a card is worth its {facts.risk} risk"
    beaten = f"{percent(1 - figures.rival_bust)} of the time"
    if 1 - figures.safe < OFTEN:
        return (
            f"a card busts {facts.hand} only {facts.risk} of the time, "
            f"and {facts.dealer} beats it {beaten} if you stand, so take one"
        )
    return f"{facts.dealer} makes 17 or more {beaten}, which beats {facts.hand}, so risk a card"


def _stand(facts: Facts) -> str:
    figures, hand = facts.figures, facts.hand
    if "hit" not in facts.values:
        return f"this split Ace may not hit, and {hand} wins {facts.standing_wins} as it is"
    if "split" in facts.values and facts.total.points >= DEALER_STANDS_ON and figures.stand > 0:
        return f"{hand} already wins {facts.standing_wins}, so don't break it up"
    if facts.total.points == LIMIT:
        return f"no card can improve on {LIMIT}, so keep it"
    if figures.safe == 1:
        worse = "does worse on average" if figures.hit < figures.stand else "adds little"
        ace = " (its Ace counts 11)" if facts.total.soft else ""
        return f"{hand}{ace} wins {facts.standing_wins}, and drawing {worse}, so keep it"
    if facts.total.points >= DEALER_STANDS_ON:
        return f"a card would bust {hand} {_on(facts.risk)}, so keep it and let the dealer draw"
    if facts.is_dealer_weak:
        return f"{facts.dealer_busts}, so don't risk {hand}"
    return f"{facts.dealer_busts}, but a card would bust {hand} {_on(facts.risk)}, so wait"


def _on(chance: str) -> str:
    """Keeps a chance apart from a total just before it, to avoid "17 69%"."""
    return f"in {chance} of cases"


def _double(facts: Facts) -> str:
    figures = facts.figures
    if figures.double <= 0 or figures.safe < 1:
        return f"{facts.against}, {facts.hand} does best with twice the bet and just one more card"
    if facts.is_dealer_weak:
        return f"{facts.dealer_busts} and {facts.cannot_bust}, so double while the odds favour you"
    return (
        f"with just one more card, {facts.hand} wins more often than it loses {facts.against}, "
        "so double while the odds favour you"
    )


def _split(facts: Facts) -> str:
    assert facts.pair is not None
    if facts.pair == ACE:
        return "two Aces together make only 2 or 12, but apart each starts a hand on 11"
    split = facts.values["split"]
    kept = max(value for play, value in facts.values.items() if play != "split")
    two, one = f"two hands starting on {facts.pair}", f"one {facts.total.points}"
    if split <= kept:
        return f"{facts.against}, {two} are worth about as much as {one}"
    if split < 0:
        return f"{facts.against} you expect to lose either way, but {two} lose less than {one}"
    lead = f"{facts.dealer_busts}, so" if facts.is_dealer_weak else f"{facts.against},"
    if kept < 0:
        return f"{lead} splitting turns a losing {facts.total.points} into two hands that gain"
    return f"{lead} {two} earn more than {one}"


def _surrender(facts: Facts) -> str:
    figures = facts.figures
    half = "half the bet" + (" (all of it to a Blackjack)" if figures.late_blackjack else "")
    # To lose over half a bet on average, a hand must win under a quarter of the time.
    if max(figures.hit, figures.stand) < SURRENDERED:
        return (
            f"hit or stand, {facts.hand} wins less than one time in four {facts.against}, "
            f"so give up {half}"
        )
    return f"it is close, but {facts.against} the rule for {facts.hand} is to give up {half}"
