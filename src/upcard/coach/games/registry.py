"""Which coach belongs to which game."""

from typing import Any

from upcard.coach.games.casino import CasinoCoach
from upcard.coach.games.classic import ClassicCoach
from upcard.coach.games.duel import DuelCoach
from upcard.coach.games.interface import Coach
from upcard.common.refusals import Illegal
from upcard.rules.games.registry import new_game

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
