"""The game argument and the flags for its options, which come from the games' declarations."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Annotated, Any

import typer

from upcard.common.refusals import Invalid, quoted
from upcard.rules.games.registry import GAMES, game_named
from upcard.rules.options import Option, Value, declared

DEFAULT_GAME = "classic"
MOST_VALUES_LISTED = 10
ALWAYS_IN_HEADING = 6
"""A heading names this many of a game's options, and any others that were changed."""
OPTIONS = {
    option.name: (name, option) for name, game in GAMES.items() for option in declared(game.OPTIONS)
}
"""Every game's options by name, each with the name of its game."""

Flags = Mapping[str, Value | None]
"""Every option's flag, which is None unless it was given."""
GameArgument = Annotated[
    str | None,
    typer.Argument(metavar="GAME", help=f"{', '.join(GAMES)}. Default: {DEFAULT_GAME}."),
]
GameFlag = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="The same as the GAME argument.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object instead.")]


def takes_a_game(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the game argument and every option's flag.

    The command's first two parameters receive the game's name and the options that were given.
    """

    @wraps(command)
    def run(flags: Flags, name: str | None, game: str | None, **arguments: Any) -> None:
        chosen = chosen_game(name, game, DEFAULT_GAME)
        command(chosen, chosen_options(chosen, flags), **arguments)

    added = {"flags": Flags, "name": GameArgument, "game": GameFlag}
    _set_parameters(run, [*_optional(added), *_parameters(command)[2:]])
    return with_option_flags(run)


def with_option_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command every option's flag. Its first parameter receives them all."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        command({option: arguments.pop(option) for option in OPTIONS}, **arguments)

    added = {name: _flag(game, option) for name, (game, option) in OPTIONS.items()}
    _set_parameters(run, [*_parameters(command)[1:], *_optional(added)])
    return run


def heading(game: str, options: Mapping[str, Value]) -> str:
    settings = (
        f"{name.replace('_', ' ')} {_in_words(value)}"
        for place, (name, value) in enumerate(options.items())
        if place < ALWAYS_IN_HEADING or value != OPTIONS[name][1].default
    )
    return f"{game.title()}: {', '.join(settings)}"


def _parameters(command: Callable[..., None]) -> list[inspect.Parameter]:
    return list(inspect.signature(command).parameters.values())


def _optional(annotations: Mapping[str, object]) -> list[inspect.Parameter]:
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    return [inspect.Parameter(n, kind, default=None, annotation=a) for n, a in annotations.items()]


def _set_parameters(command: Callable[..., None], parameters: list[inspect.Parameter]) -> None:
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]


def _flag(game: str, option: Option) -> Any:
    """Makes the annotation of a flag that is None unless it is given."""
    listed = [str(each.value) for each in option.choices]
    is_range = len(listed) > MOST_VALUES_LISTED
    names = option.flag
    values = f": {listed[0]} to {listed[-1]}" if is_range else f": {', '.join(listed)}"
    if isinstance(option.default, bool):
        names, values = f"{option.flag}/--no{option.flag[1:]}", ""
    flag = typer.Option(
        names,
        help=f"{option.label}{values}.",
        show_default=_in_words(option.default),
        parser=_number_or_text if is_range else None,
        metavar="INTEGER" if is_range else None,
        rich_help_panel=f"{game.title()} options",
    )
    return Annotated[type(option.default) | None, flag]


def _number_or_text(typed: str) -> Value:
    """Reads "75" or "75%". Anything else is left for the game to refuse, which names the range."""
    number = re.fullmatch(r"\s*([0-9]{1,9})\s*%?\s*", typed)
    return int(number[1]) if number else typed


def _in_words(value: Value) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def chosen_game(argument: str | None, flag: str | None, default: str) -> str:
    if None not in (argument, flag) and argument != flag:
        raise Invalid(f"Name one game, not both {quoted(argument)} and {quoted(flag)}.", "game")
    return game_named(next(g for g in (argument, flag, default) if g is not None)).NAME


def chosen_options(game: str, flags: Flags) -> dict[str, Value]:
    """Keeps the flags that were given, and refuses any that belongs to another game."""
    chosen = {name: value for name, value in flags.items() if value is not None}
    for name in chosen:
        owner, option = OPTIONS[name]
        if owner != game:
            raise Invalid(f"{option.flag} is an option of {owner}, not of {game}.", name)
    return chosen
