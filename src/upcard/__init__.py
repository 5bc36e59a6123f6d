"""Upcard: networked Blackjack, and a library that plays, solves and simulates it.

    >>> import upcard
    >>> upcard.advise("A 7", "9").best
    'hit'

The names in `__all__` are the public API (docs/library.md). Every module below is internal.
"""

from upcard.library.advice import Advice, advise
from upcard.library.charts import Chart, chart, edge
from upcard.library.counting import Index, Indices, indices
from upcard.library.game import Game, Hand
from upcard.library.mistakes import (
    ActionNotAllowed,
    BadBet,
    BadCards,
    BadSetting,
    IllegalMove,
    Mistake,
    NothingToDecide,
    OutOfTurn,
)
from upcard.library.simulations import Simulation, TrueCount, simulation

__all__ = [
    "ActionNotAllowed",
    "Advice",
    "BadBet",
    "BadCards",
    "BadSetting",
    "Chart",
    "Game",
    "Hand",
    "IllegalMove",
    "Index",
    "Indices",
    "Mistake",
    "NothingToDecide",
    "OutOfTurn",
    "Simulation",
    "TrueCount",
    "advise",
    "chart",
    "edge",
    "indices",
    "simulation",
]
