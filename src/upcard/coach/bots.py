"""What computer players choose. All of it is pure and can be pickled, to run in another process."""

from random import Random

from msgspec import Struct

from upcard.coach import reading
from upcard.coach.choice import sampled
from upcard.coach.games.registry import coach_for
from upcard.common.refusals import Illegal
from upcard.rules.events import Action
from upcard.rules.money import DOLLAR
from upcard.table.view import BotLevel, View

BET = 25 * DOLLAR
NOVICE_STANDS_ON = 17


class Plan(Struct, frozen=True):
    """A bot's next move."""

    action: Action
    amount: int | None = None
    """The cents of a bet."""
    hits_on: frozenset[int] = frozenset()
    """After a hidden hit, the totals on which to hit again in the same step, and not stand."""


def choose(view: View, level: BotLevel, seed: int) -> Plan:
    """Chooses a move from the bot's own view. `seed` samples the mix, so it must be private."""
    you = view.you
    actions = you.actions if you else ()
    if "rebuy" in actions:
        return Plan("rebuy")
    if you and you.bet_range:
        return Plan("bet", max(you.bet_range.least, min(BET, you.bet_range.most)))
    if "decline" in actions:
        return Plan("decline")
    if not reading.plays(view):
        raise Illegal("The bot has nothing to decide right now.")
    return _novice(view) if level == "novice" else _expert(view, Random(seed))


def prepare(game: str, options: object) -> None:
    """Works out the chart for these options, so that no later choice has to wait for it."""
    coach_for(game, options).prepare()


def _expert(view: View, random: Random) -> Plan:
    coach = coach_for(view.game, view.options)
    action = sampled(coach.chart_mix(view), random)
    later = coach.hidden_turn(view) if action == "hit" else {}
    hits_on = frozenset(total for total, chance in later.items() if random.random() < chance)
    return Plan(action, hits_on=hits_on)


def _novice(view: View) -> Plan:
    if reading.own_hand(view).total >= NOVICE_STANDS_ON or "hit" not in reading.plays(view):
        return Plan("stand")
    later = coach_for(view.game, view.options).hidden_turn(view)
    return Plan("hit", hits_on=frozenset(total for total in later if total < NOVICE_STANDS_ON))
