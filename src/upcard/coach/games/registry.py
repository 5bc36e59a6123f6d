"""Which coach belongs to which game."""

from collections.abc import Callable
from typing import Any

from upcard.coach.games.casino import CasinoCoach
from upcard.coach.games.classic import ClassicCoach
from upcard.coach.games.hidden_duel import duel_coach
from upcard.coach.games.interface import Coach
from upcard.rules.games.registry import new_game

COACHES: dict[str, Callable[[Any], Coach[Any]]] = {
    "classic": ClassicCoach,
    "duel": duel_coach,
    "casino": CasinoCoach,
}


def coach_for(game: str, options: object) -> Coach[Any]:
    """Makes the coach for a game, from options as a client sends them."""
    chosen = new_game(game, options).options
    return COACHES[game](chosen)
