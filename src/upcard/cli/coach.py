"""`upcard strategy` and `upcard simulate`.

The coach is imported only when one of them runs, so that the other commands start without NumPy.
"""

import os
import secrets
from itertools import zip_longest
from typing import Annotated

import msgspec
import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from upcard.cli.game_options import heading, takes_a_game
from upcard.coach.answers import ChartRow, ChartSection
from upcard.rules.events import Action
from upcard.rules.options import Value

SYMBOLS: dict[Action | None, Text] = {
    "hit": Text("H", "green"),
    "stand": Text("S", "red"),
    "double": Text("D", "bold cyan"),
    "split": Text("P", "bold yellow"),
    "surrender": Text("R", "bold magenta"),
    None: Text("-", "dim"),
}
MIXED = "bold yellow"


Json = Annotated[bool, typer.Option("--json", help="Print one JSON object instead.")]


@takes_a_game
def strategy(game: str, options: dict[str, Value], as_json: Json = False) -> None:
    """Print the best play for every hand, and the edge, for a game and its options."""
    from upcard.coach.api import chart

    answer = chart(game, options)
    if as_json:
        typer.echo(msgspec.json.encode(answer).decode())
        return
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(heading(game, answer.options), style="bold", soft_wrap=True)
    for section in answer.sections:
        console.print()
        console.print(Text.assemble((section.title, "bold"), f" ({section.column_heading} across)"))
        console.print(_grid(section))
    rows = [row for section in answer.sections for row in section.rows]
    used = {play for row in rows for play in row.plays}
    key = [symbol + f" {play}" for play, symbol in SYMBOLS.items() if play and play in used]
    if any(row.hit_chances for row in rows):
        key.append(Text.assemble(("40", MIXED), " hit 40% of the time"))
    console.print("", Text("   ").join(key), "", answer.note, "", sep="\n")
    console.print(answer.summary, style="bold", soft_wrap=True)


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


def _grid(section: ChartSection) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    grid.add_column(section.row_heading, justify="right", no_wrap=True)
    for column in section.columns:
        grid.add_column(column, justify="right", min_width=2, no_wrap=True)
    for row in section.rows:
        grid.add_row(row.label, *_cells(row))
    return grid


def _cells(row: ChartRow) -> list[Text]:
    """Draws each play as its letter, or a mixed one as the percentage of the time to hit."""
    return [
        SYMBOLS[play] if chance is None else Text(f"{100 * chance:.0f}", MIXED)
        for play, chance in zip_longest(row.plays, row.hit_chances)
    ]
