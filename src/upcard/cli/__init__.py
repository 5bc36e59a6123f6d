"""The `upcard` command."""

import sys

import typer

from upcard.cli.admin import backup, reset_password
from upcard.cli.coach import simulate, strategy
from upcard.cli.serve import serve
from upcard.rules.refusals import Refusal

app = typer.Typer(
    help="Networked Blackjack that anyone can host with one command.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, strategy, simulate, backup, reset_password):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="upcard")
    except Refusal as refusal:
        sys.exit(f"upcard: {refusal.message}")
