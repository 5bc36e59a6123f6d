"""Runs the CPU simulator of hhoppe/blackjack, from a copy that is kept elsewhere."""

import ast
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

import numpy as np

from upcard.rules.games.casino_options import CasinoOptions

LAST_NEEDED = "monte_carlo_house_edge_cpu"


def simulator(folder: Path) -> Callable[[int], tuple[int, float]]:
    """Returns a function that plays about so many rounds at Upcard's default table, in one process.

    It gives the rounds played and their mean gain.
    """
    peer, options = _definitions(folder), CasinoOptions()
    peer.EFFORT = 0  # type: ignore[attr-defined]  # From here on, this only hastens its chart.
    rules = peer.Rules(
        num_decks=options.decks, hit_soft17=options.hit_soft_17, cut_card=options.cut
    )

    def play(rounds: int) -> tuple[int, float]:
        simulate = getattr(peer, LAST_NEEDED)
        house_edge, played, _ = simulate(rules, peer.Strategy(), rounds, parallel=False, quiet=True)
        return played, -house_edge

    return play


def _definitions(folder: Path) -> ModuleType:
    """Loads the notebook as far as its simulator. Importing it would run all its experiments."""
    file = folder / "blackjack.py"
    wanted = []
    for node in ast.parse(file.read_text(encoding="utf-8")).body:
        is_experiment = isinstance(node, ast.If) and isinstance(node.test, ast.Constant)
        if not is_experiment and not isinstance(node, ast.Expr):
            wanted.append(node)
        if isinstance(node, ast.FunctionDef) and node.name == LAST_NEEDED:
            break
    sys.path.append(str(folder))
    peer = sys.modules[file.stem] = ModuleType(file.stem)
    errors = np.geterr()
    exec(compile(ast.Module(wanted, []), file, "exec"), vars(peer))
    np.seterr(**errors)  # It makes NumPy raise for any warning, in all the process.
    return peer
