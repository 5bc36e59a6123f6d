"""Which coach belongs to which game."""

from typing import Any

from upcard.coach.casino import CasinoCoach
from upcard.coach.classic import ClassicCoach
from upcard.coach.duel import DuelCoach
from upcard.coach.interface import Coach
from upcard.rules.refusals import Illegal
from upcard.rules.registry import new_game

COACHES: dict[str, type[Coach[Any]]] = {
    "classic": ClassicCoach,
    "duel": DuelCoach,
    "casino": CasinoCoach,
}


def coach_for(game: str, options: object) -> Coach[Any]:
    """From options as a client sends them. `Illegal` if the coach cannot help with those."""
    chosen = new_game(game, options).options
    coach = COACHES[game](chosen)
    if objection := coach.objection():
        raise Illegal(objection)
    return coach
