"""`upcard advise`."""

from dataclasses import asdict
from typing import Annotated, Any

import msgspec
import typer

import upcard
from upcard.cli.game_options import (
    Flags,
    GameFlag,
    Json,
    chosen_game,
    chosen_options,
    with_option_flags,
)
from upcard.common.refusals import Invalid
from upcard.library.arguments import DEFAULT_GAME
from upcard.rules.games.registry import GAMES


@with_option_flags
def advise(
    flags: Flags,
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="CARDS",
            help="Your hand and then the upcard, as in: A,7 9. A game's name may come first. "
            f"Default: {DEFAULT_GAME}.",
        ),
    ],
    game: GameFlag = None,
    seen: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="Any other cards that have left the shoe, as in: K,5,5"),
    ] = None,
    as_json: Json = False,
) -> None:
    """Print what each play is worth for one hand, in units of its bet."""
    named, cards = (words[0], words[1:]) if words[0] in GAMES else (None, words)
    game = chosen_game(named, game, DEFAULT_GAME)
    options: dict[str, Any] = chosen_options(game, flags)
    if len(cards) < 2:
        raise Invalid("Give your hand and then the dealer's upcard, as in: upcard advise A,7 9")
    try:
        advice = upcard.advise(cards[:-1], cards[-1], seen=seen or (), game=game, **options)
    except upcard.Mistake as mistake:
        raise Invalid(str(mistake)) from None
    if as_json:
        typer.echo(msgspec.json.encode(asdict(advice)).decode())
        return
    # The question is repeated, since a card meant for --seen can end up among the arguments.
    after = f", having seen {' '.join(seen)}" if seen else ""
    typer.echo(f"{' '.join(cards[:-1])} against {cards[-1]}{after}\n\n{advice}")
