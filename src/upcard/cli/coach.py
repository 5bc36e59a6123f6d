"""`upcard strategy` and `upcard simulate`.

The coach is imported only when one of them runs, so that the other commands start without NumPy.
"""

import os
import secrets
from typing import Annotated, Any, get_args

import msgspec
import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from upcard.coach.answers import ChartSection
from upcard.rules.hand import Action
from upcard.rules.refusals import Invalid, quoted
from upcard.rules.registry import GAMES, game_named

DEFAULT_GAME = "classic"
TABLE_OPTIONS = {
    field.name: (name, field)
    for name, game in GAMES.items()
    for field in msgspec.structs.fields(game.new({}).options)
}
SYMBOLS: dict[Action | None, Text] = {
    "hit": Text("H", "green"),
    "stand": Text("S", "red"),
    "double": Text("D", "bold cyan"),
    "split": Text("P", "bold yellow"),
    "surrender": Text("R", "bold magenta"),
    None: Text("-", "dim"),
}


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _spoken(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def _table_option(option: str, text: str) -> Any:
    """A flag that is None unless given. Its values and default are read from the rules."""
    game, field = TABLE_OPTIONS[option]
    flags = _flag(option) + (f"/{_flag('no_' + option)}" if field.type is bool else "")
    values = ", ".join(map(str, get_args(field.type)))
    return typer.Option(
        flags,
        help=f"{text}{values and ': '}{values}.",
        show_default=_spoken(field.default),
        rich_help_panel=f"{game.title()} options",
    )


GameArgument = Annotated[
    str | None,
    typer.Argument(metavar="GAME", help=f"{', '.join(GAMES)}. Default: {DEFAULT_GAME}."),
]
GameFlag = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="The same as the GAME argument.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object instead.")]
Aces = Annotated[str | None, _table_option("aces", "How Aces count")]
HideHits = Annotated[bool | None, _table_option("hide_hits", "Hidden hits cannot be coached")]
Decks = Annotated[int | None, _table_option("decks", "Decks in the shoe")]
HitSoft17 = Annotated[bool | None, _table_option("hit_soft_17", "The dealer hits soft 17")]
BlackjackPays = Annotated[str | None, _table_option("blackjack_pays", "Blackjack's odds")]
DoubleAfterSplit = Annotated[
    bool | None, _table_option("double_after_split", "Split hands may double")
]
Surrender = Annotated[bool | None, _table_option("surrender", "Late surrender")]
MaxHands = Annotated[int | None, _table_option("max_hands", "Most hands after splitting")]


def strategy(
    context: typer.Context,
    name: GameArgument = None,
    game: GameFlag = None,
    as_json: Json = False,
    aces: Aces = None,
    hide_hits: HideHits = None,
    decks: Decks = None,
    hit_soft_17: HitSoft17 = None,
    blackjack_pays: BlackjackPays = None,
    double_after_split: DoubleAfterSplit = None,
    surrender: Surrender = None,
    max_hands: MaxHands = None,
) -> None:
    """Print the best play for every hand, and the edge, for a game and its options."""
    from upcard.coach.api import chart

    game = _chosen_game(name, game)
    answer = chart(game, _chosen_options(game, context))
    if as_json:
        typer.echo(msgspec.json.encode(answer).decode())
        return
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(_heading(game, answer.options), style="bold", soft_wrap=True)
    for section in answer.sections:
        console.print()
        console.print(Text.assemble((section.title, "bold"), f" ({section.column_heading} across)"))
        console.print(_grid(section))
    used = {play for section in answer.sections for row in section.rows for play in row.plays}
    key = [symbol + f" {play}" for play, symbol in SYMBOLS.items() if play and play in used]
    console.print("", Text("   ").join(key), "", answer.note, "", sep="\n")
    console.print(answer.summary, style="bold", soft_wrap=True)


def simulate(
    context: typer.Context,
    name: GameArgument = None,
    game: GameFlag = None,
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
    aces: Aces = None,
    hide_hits: HideHits = None,
    decks: Decks = None,
    hit_soft_17: HitSoft17 = None,
    blackjack_pays: BlackjackPays = None,
    double_after_split: DoubleAfterSplit = None,
    surrender: Surrender = None,
    max_hands: MaxHands = None,
) -> None:
    """Play hands through the real rules with best play, and compare with the computed edge."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or each job's threads fight the others.
    from upcard.coach import simulation
    from upcard.coach.api import chart

    game = _chosen_game(name, game)
    computed = chart(game, _chosen_options(game, context))
    seed = secrets.randbelow(10**6) if seed is None else seed
    tally = simulation.Tally()
    errors = Console(stderr=True)
    with Progress(console=errors, transient=errors.is_terminal) as progress:
        bar = progress.add_task("Playing", total=hands)
        for tally in simulation.simulate(game, computed.options, hands, seed, jobs):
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
            "confidence": simulation.CONFIDENCE,
            "interval": (low, high),
            "player_ev": computed.player_ev,
        }
        typer.echo(msgspec.json.encode(result).decode())
        return
    where = "inside" if low <= computed.player_ev <= high else "outside"
    typer.echo(
        f"{_heading(game, computed.options)}\n"
        f"{tally.rounds:,} hands with seed {seed}. The first seat's average gain for its bet:\n"
        f"  Played    {tally.mean:+.4%}  "
        f"({simulation.CONFIDENCE:.0%} confidence interval {low:+.4%} to {high:+.4%})\n"
        f"  Computed  {computed.player_ev:+.4%}  ({where} the interval)"
    )


def _chosen_game(argument: str | None, flag: str | None) -> str:
    if None not in (argument, flag) and argument != flag:
        raise Invalid(f"Name one game, not both {quoted(argument)} and {quoted(flag)}.", "game")
    return game_named(next(g for g in (argument, flag, DEFAULT_GAME) if g is not None)).NAME


def _chosen_options(game: str, context: typer.Context) -> dict[str, object]:
    """The game's options that were given as flags. Another game's flag is refused."""
    chosen = {name: value for name in TABLE_OPTIONS if (value := context.params[name]) is not None}
    for name in chosen:
        owner, _ = TABLE_OPTIONS[name]
        if owner != game:
            raise Invalid(f"{_flag(name)} is an option of {owner}, not of {game}.", name)
    return chosen


def _heading(game: str, options: dict[str, bool | int | str]) -> str:
    settings = (f"{name.replace('_', ' ')} {_spoken(value)}" for name, value in options.items())
    return f"{game.title()}: {', '.join(settings)}"


def _grid(section: ChartSection) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    grid.add_column(section.row_heading, justify="right", no_wrap=True)
    for column in section.columns:
        grid.add_column(column, justify="right", min_width=2, no_wrap=True)
    for row in section.rows:
        grid.add_row(row.label, *(SYMBOLS[play] for play in row.plays))
    return grid
