"""Times the coach on all 550 six-deck opening hands, on charts, on indices and on bots.

    python -m benchmarks.advice

Only a bot's choice is timed from a cache. "Cold" also forgets, before every hand, the lists of card
sets, which depend on no shoe; "warm" keeps them, as a running server does. The targets are
for CPU time.
"""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement
from statistics import median

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the server. NumPy reads it on import.

from upcard.coach import api, indices
from upcard.coach.api import advise, chart
from upcard.coach.bots import choose, prepare
from upcard.coach.games import against_dealer, duel, hidden_duel
from upcard.coach.solver import cases, dealer, draws, position, splits
from upcard.rules.cards import VALUE_NAMES
from upcard.rules.game import Move, Players
from upcard.rules.games.casino import MIN_BET
from upcard.rules.games.registry import new_game
from upcard.table.seats import Seat
from upcard.table.table import Table
from upcard.table.view import View
from upcard.table.viewing import view_of

ANSWERS = (
    position.outlook, position.split_value, splits.split_gain, cases.from_shoe, duel._values,
    against_dealer.cached_strategy, hidden_duel.equilibrium,
    indices.curves_for, indices._ranked_indices,
)  # fmt: skip
CARD_SETS = (draws.draws_from, dealer._layers)
MEDIAN_TARGET, WORST_TARGET, CHART_TARGET, CHOICE_TARGET = 0.010, 0.250, 0.75, 0.001
INDICES_TARGET = 5.0


def openings() -> dict[str, View]:
    """The hands that leave a decision: all but the ten Blackjacks."""
    views = {}
    for first, second in combinations_with_replacement(VALUE_NAMES, 2):
        for upcard in VALUE_NAMES:
            game = new_game("casino", {}, f"{first} {upcard} {second} 7").with_secret(b"")
            game = game.play(Move(0, "bet", MIN_BET), Players.first(1))
            if game.phase == "insurance":
                game = game.play(Move(0, "decline"), Players.first(1))
            if game.is_live:
                table = Table.new("BENCH", game).with_seat(0, Seat())
                views[f"{first},{second} against {upcard}"] = view_of(table, 0, now=0)
    return views


def timed(work: Callable[[], object], cold: bool) -> tuple[float, float]:
    """Times the work after emptying the caches of answers, and if `cold` those of card sets."""
    for cache in (*ANSWERS, *CARD_SETS) if cold else ANSWERS:
        cache.cache_clear()
    return timed_once(work)


def timed_once(work: Callable[[], object]) -> tuple[float, float]:
    """Measures wall and CPU seconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def main() -> int:
    views = openings()
    print(f"{len(views)} of the 550 opening hands have a play to decide.\n")
    print("| Measure | Wall | CPU | Target |\n| --- | --- | --- | --- |")
    missed = False

    def report(measure: str, wall: float, cpu: float, target: float) -> None:
        nonlocal missed
        missed |= cpu > target
        print(
            f"| {measure} | {wall * 1e3:,.2f} ms | {cpu * 1e3:,.2f} ms | {target * 1e3:,.0f} ms |"
        )

    for state, cold in ("cold", True), ("warm", False):
        if not cold:
            for view in views.values():
                advise(view)
        times = {hand: timed(partial(advise, view), cold) for hand, view in views.items()}
        walls, cpus = zip(*times.values(), strict=True)
        slowest = max(times, key=lambda hand: times[hand][1])
        report(f"Advice, {state}, median", median(walls), median(cpus), MEDIAN_TARGET)
        report(f"Advice, {state}, worst ({slowest})", *times[slowest], WORST_TARGET)
    for game in "casino", "classic", "duel":
        report(f"{game.title()} chart, cold", *timed(partial(chart, game, {}), True), CHART_TARGET)
    hidden = partial(chart, "duel", {"hide_hits": True})
    report("Hidden Duel chart, cold", *timed(hidden, True), CHART_TARGET)

    counted = partial(api.indices, "casino", {})
    report("Casino indices, cold, with their chart", *timed(counted, True), INDICES_TARGET)

    prepare("casino", {})
    choices = [timed_once(partial(choose, view, "expert", 0)) for view in views.values()]
    walls, cpus = zip(*choices, strict=True)
    report("An expert bot's choice, median", median(walls), median(cpus), CHOICE_TARGET)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
