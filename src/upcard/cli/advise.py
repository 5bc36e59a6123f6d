"""`upcard advise`."""

from dataclasses import asdict
from typing import Annotated, Any

import msgspec
import typer
from typer.core import TyperCommand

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

HAND_AND_UPCARD = 2
"""The fewest words that can give both."""


class AdviseCommand(TyperCommand):
    """Lets `--seen` take several words, as the hand does, where an option usually takes one."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        def cards_in(arguments: list[str]) -> int:
            words = self.make_parser(ctx).parse_args(list(arguments))[0].get("words")
            return sum(word not in GAMES for word in words) if isinstance(words, tuple) else 0

        joined = _with_seen_joined(args)
        if joined == args or cards_in(joined) >= HAND_AND_UPCARD:
            return super().parse_args(ctx, joined)
        if cards_in(args) > HAND_AND_UPCARD:
            raise Invalid(
                "Give your hand and the upcard first, as in: upcard advise A,7 9 --seen 2 4"
            )
        return super().parse_args(ctx, args)


def _with_seen_joined(args: list[str]) -> list[str]:
    """Makes one word of all those between a `--seen` and the next flag."""
    joined: list[str] = []
    for word in args:
        if joined[-2:-1] == ["--seen"] and not word.startswith("-"):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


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
    if len(cards) < HAND_AND_UPCARD:
        raise Invalid("Give your hand and then the dealer's upcard, as in: upcard advise A,7 9")
    try:
        advice = upcard.advise(cards[:-1], cards[-1], seen=seen or (), game=game, **options)
    except upcard.Mistake as mistake:
        raise Invalid(str(mistake)) from None
    if as_json:
        typer.echo(msgspec.json.encode(asdict(advice)).decode())
        return
    after = f", having seen {' '.join(seen)}" if seen else ""
    typer.echo(f"{' '.join(cards[:-1])} against {cards[-1]}{after}\n\n{advice}")
