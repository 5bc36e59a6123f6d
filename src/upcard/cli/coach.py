"""`upcard strategy`.

The coach is imported only when it runs, so that the other commands start without NumPy.
"""

from itertools import zip_longest

import msgspec
import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from upcard.cli.game_options import Json, heading, takes_a_game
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
