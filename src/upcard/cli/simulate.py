"""`upcard simulate`.

The simulators are imported only when it runs, so that the other commands start without NumPy.
"""

import os
import secrets
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import Progress

from upcard.cli.game_options import Json, heading, takes_a_game
from upcard.rules.options import Value


@takes_a_game
def simulate(
    game: str,
    options: dict[str, Value],
    hands: Annotated[
        int, typer.Option("--hands", "-n", min=2, max=10**8, help="How many rounds to play.")
    ] = 100_000,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same result. Default: a new one.")
    ] = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=60, help="Processes to play in. The result is the same.")
    ] = 1,
    as_json: Json = False,
) -> None:
    """Play hands through the real rules with best play, and compare with the computed edge."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or each job's threads fight the others.
    from upcard.coach.api import chart
    from upcard.simulate import through_rules

    computed = chart(game, options)
    seed = secrets.randbelow(10**6) if seed is None else seed
    tally = through_rules.Tally()
    errors = Console(stderr=True)
    with Progress(console=errors, transient=errors.is_terminal) as progress:
        bar = progress.add_task("Playing", total=hands)
        for tally in through_rules.simulate(game, computed.options, hands, seed, jobs):
            progress.update(bar, completed=tally.rounds)

    low, high = tally.interval
    if as_json:
        result = {
            "game": game,
            "options": computed.options,
            "hands": tally.rounds,
            "seed": seed,
            "mean": tally.mean,
            "standard_error": tally.standard_error,
            "confidence": through_rules.CONFIDENCE,
            "interval": (low, high),
            "player_ev": computed.player_ev,
        }
        typer.echo(msgspec.json.encode(result).decode())
        return
    where = "inside" if low <= computed.player_ev <= high else "outside"
    typer.echo(
        f"{heading(game, computed.options)}\n"
        f"{tally.rounds:,} hands with seed {seed}. The first seat's average gain for its bet:\n"
        f"  Played    {tally.mean:+.4%}  "
        f"({through_rules.CONFIDENCE:.0%} confidence interval {low:+.4%} to {high:+.4%})\n"
        f"  Computed  {computed.player_ev:+.4%}  ({where} the interval)"
    )
