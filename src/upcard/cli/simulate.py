"""`upcard simulate`.

The simulators are imported only when it runs, so that the other commands start without NumPy.
"""

import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, cast

import msgspec
import typer
from rich.console import Console
from rich.progress import Progress

from upcard.cli.game_options import Json, heading, takes_a_game
from upcard.coach.counts import HI_LO, SYSTEMS, read_system
from upcard.common.refusals import Invalid, quoted
from upcard.rules.games.casino import Casino
from upcard.rules.options import Value
from upcard.simulate.confidence import CONFIDENCE
from upcard.simulate.extra import importing_extra
from upcard.simulate.plan import (
    FLAT,
    MOST_COACH_ROUNDS,
    MOST_JOBS,
    MOST_ROUNDS,
    Plan,
    Play,
    read_ramp,
)
from upcard.simulate.report import report
from upcard.simulate.results import Simulation

PLAYS = ("coach", "chart", "indices")
COACH_HANDS = 100_000
FAST_HANDS = 10**8
INTERRUPTED = 130
"""The exit status after Ctrl+C, as shells report it."""

fast_flag = partial(typer.Option, rich_help_panel="With --play chart or indices")


def _number(typed: str) -> float:
    """Reads a number as people write a large one: 1000000, 1,000,000 or 1e6."""
    try:
        return float(re.sub(r",(?=\d{3}\b)", "", typed))
    except ValueError:
        raise typer.BadParameter(f"{quoted(typed)} is not a number.") from None


def _rounds(typed: str) -> int:
    if (number := _number(typed)) % 1 or not 2 <= number <= MOST_ROUNDS:
        raise typer.BadParameter(
            f"{quoted(typed)} is not a whole number from 2 to {MOST_ROUNDS:,}."
        )
    return int(number)


@takes_a_game
def simulate(
    game: str,
    options: dict[str, Value],
    hands: Annotated[
        int | None,
        typer.Option(
            "--hands",
            "-n",
            parser=_rounds,
            metavar="ROUNDS",
            help=f"How many rounds to play. Default: {COACH_HANDS:,} with the coach, "
            f"or else {FAST_HANDS:,}.",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same result. Default: a new one.")
    ] = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=MOST_JOBS, help="Cores to play on. The result is the same.")
    ] = 1,
    play: Annotated[
        str,
        typer.Option(
            metavar="|".join(PLAYS),
            help="The coach plays best, from a fresh shoe each round. The other two play Casino "
            "to the cut card, with the fast simulator.",
        ),
    ] = "coach",
    ramp: Annotated[
        str | None,
        fast_flag(
            metavar="BETS",
            help="The bets at true counts of 0 or less, 1, 2 and so on, such as 1,1,4,7,10. "
            "0 sits the round out. Default: 1.",
        ),
    ] = None,
    bankroll: Annotated[
        float | None,
        fast_flag(
            parser=_number, metavar="UNITS", help="In the ramp's units, for the risk of ruin."
        ),
    ] = None,
    others: Annotated[
        int | None, fast_flag(help="Other players at the table, up to 6. Default: 0.")
    ] = None,
    system: Annotated[
        str | None,
        fast_flag(help=f"The count: {', '.join(SYSTEMS)}, or ten tags. Default: Hi-Lo."),
    ] = None,
    plot: Annotated[
        Path | None, fast_flag(metavar="FILE.svg", help="Draw the results by true count.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play many rounds, to check the computed edge or to see what a betting plan earns."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or each job's threads fight the others.
    seed = secrets.randbelow(10**6) if seed is None else seed
    fast_flags = {
        "ramp": ramp,
        "bankroll": bankroll,
        "others": others,
        "system": system,
        "plot": plot,
    }
    _check_flags(game, play, hands, [name for name, flag in fast_flags.items() if flag is not None])
    if play == "coach":
        _with_the_coach(game, options, hands or COACH_HANDS, seed, jobs, as_json)
        return
    tags = HI_LO if system is None else read_system(system)
    bets = FLAT if ramp is None else read_ramp(ramp)
    plan = Plan(cast(Play, play), bets, bankroll, others or 0, tags)
    _with_the_kernel(options, plan, hands or FAST_HANDS, seed, jobs, plot, as_json)


def _check_flags(game: str, play: str, hands: int | None, fast_flags: list[str]) -> None:
    if play not in PLAYS:
        raise Invalid(f"--play is one of {', '.join(PLAYS)}, not {quoted(play)}.", "play")
    if game != Casino.NAME and (play != "coach" or fast_flags):
        flag = fast_flags[0] if play == "coach" else f"play {play}"
        raise Invalid(f"--{flag} is for {Casino.NAME}, not for {game}.", "play")
    if play == "coach" and fast_flags:
        raise Invalid(f"--{fast_flags[0]} needs --play chart or --play indices.", fast_flags[0])
    if play == "coach" and (hands or 0) > MOST_COACH_ROUNDS:
        raise Invalid(
            f"--hands goes up to {MOST_COACH_ROUNDS:,} with the coach. "
            "Casino plays more with --play chart or --play indices.",
            "hands",
        )


def _with_the_coach(
    game: str, options: dict[str, Value], hands: int, seed: int, jobs: int, as_json: bool
) -> None:
    from upcard.coach.api import chart
    from upcard.simulate import through_rules

    computed = chart(game, options)
    tally = through_rules.Tally()
    with _progress_until_interrupted(hands) as show:
        for tally in through_rules.simulate(game, computed.options, hands, seed, jobs):
            show(tally.rounds)
    if not tally.rounds:
        raise _stopped(0, hands)

    low, high = tally.interval
    if as_json:
        result = {
            "game": game,
            "options": computed.options,
            "hands": tally.rounds,
            "seed": seed,
            "mean": tally.mean,
            "standard_error": tally.standard_error,
            "confidence": CONFIDENCE,
            "interval": (low, high),
            "player_ev": computed.player_ev,
        }
        typer.echo(msgspec.json.encode(result).decode())
    else:
        where = "inside" if low <= computed.player_ev <= high else "outside"
        typer.echo(
            f"{heading(game, computed.options)}\n"
            f"{tally.rounds:,} hands with seed {seed}. "
            "The first seat's average gain for its bet:\n"
            f"  Played    {tally.mean:+.4%}  "
            f"({CONFIDENCE:.0%} confidence interval {low:+.4%} to {high:+.4%})\n"
            f"  Computed  {computed.player_ev:+.4%}  ({where} the interval)"
        )
    if tally.rounds < hands:
        raise _stopped(tally.rounds, hands)


def _with_the_kernel(
    options: dict[str, Value],
    plan: Plan,
    hands: int,
    seed: int,
    jobs: int,
    plot: Path | None,
    as_json: bool,
) -> None:
    from upcard.simulate import fast

    save_plot = None if plot is None else _plot_saver(plot)
    results = fast.simulating(options, plan, hands, seed, jobs)
    found = None
    with _progress_until_interrupted(hands) as show:
        for found in results:
            show(found.hands)
    if found is None:
        raise _stopped(0, hands)

    if as_json:
        typer.echo(msgspec.json.encode(found).decode())
    else:
        typer.echo(f"{heading(found.game, found.options)}\n{report(found)}")
    if save_plot:
        save_plot(found)
    if found.hands < hands:
        raise _stopped(found.hands, hands)


def _plot_saver(path: Path) -> Callable[[Simulation], None]:
    """Makes the function that writes the plot. It refuses now, and not after a long run."""
    if path.suffix.lower() != ".svg":
        raise Invalid(f"--plot needs a name that ends in .svg, not {quoted(path.name)}.", "plot")
    if not os.path.isdir(path.parent):  # noqa: PTH112  Path.is_dir raises for a name too long.
        raise Invalid(f"--plot: there is no folder {quoted(str(path.parent))}.", "plot")
    with importing_extra():
        from upcard.simulate.plot import svg

    def save(found: Simulation) -> None:
        try:
            path.write_text(svg(found, heading(found.game, found.options)), encoding="utf-8")
        except OSError as error:
            raise Invalid(f"Cannot write {quoted(str(path))}: {error.strerror}.", "plot") from None

    return save


@contextmanager
def _progress_until_interrupted(hands: int) -> Iterator[Callable[[int], None]]:
    """Shows a bar, and gives the function that moves it. Ctrl+C only leaves the block."""
    errors = Console(stderr=True)
    with (
        suppress(KeyboardInterrupt),
        Progress(console=errors, transient=errors.is_terminal) as progress,
    ):
        bar = progress.add_task("Playing", total=hands)
        yield lambda rounds: progress.update(bar, completed=rounds)


def _stopped(rounds: int, hands: int) -> typer.Exit:
    typer.echo(f"upcard: Stopped after {rounds:,} of {hands:,} rounds.", err=True)
    return typer.Exit(INTERRUPTED)
