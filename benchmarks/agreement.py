"""Checks the rules and the coach against each other: played rounds must match the computed edge.

python -m benchmarks.agreement [--only NAME] [--hands N] [--seed N] [--jobs N]
"""

import argparse
import os
import sys
import time

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the server. NumPy reads it on import.

from upcard.coach.api import chart
from upcard.rules.games.registry import GAMES
from upcard.simulate.through_rules import simulate

TOLERANCE = 3.5
"""Standard errors. One of the four tables strays this far by luck in about 1 run of 540."""
TABLES: dict[str, tuple[str, dict[str, bool]]] = {
    **{game.title(): (game, {}) for game in GAMES},
    "Hidden Duel": ("duel", {"hide_hits": True}),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3_000_000, help="for each game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", choices=TABLES, help="one row of the table")
    arguments = parser.parse_args()

    print("| Game | Hands | Computed | Played | 95% interval | Standard errors off | Wall | CPU |")
    print("| --- | --- | --- | --- | --- | --- | --- | --- |")
    worst = 0.0
    for name in [arguments.only] if arguments.only else TABLES:
        game, options = TABLES[name]
        computed = chart(game, options).player_ev
        wall, cpu = time.perf_counter(), cpu_seconds()
        *_, tally = simulate(game, options, arguments.hands, arguments.seed, arguments.jobs)
        low, high = tally.interval
        off = (tally.mean - computed) / tally.standard_error
        worst = max(worst, abs(off))
        print(
            f"| {name} | {tally.rounds:,} | {computed:+.3%} | {tally.mean:+.3%} "
            f"| {low:+.3%} to {high:+.3%} | {off:+.2f} "
            f"| {time.perf_counter() - wall:.0f} s | {cpu_seconds() - cpu:.0f} s |",
            flush=True,
        )
    return int(worst > TOLERANCE)


def cpu_seconds() -> float:
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


if __name__ == "__main__":
    sys.exit(main())
