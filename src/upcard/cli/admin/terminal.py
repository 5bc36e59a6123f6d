"""Asking the host, and printing for them."""

import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Annotated

import msgspec
import typer

from upcard.common.refusals import Invalid

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def confirm(question: str, is_confirmed: bool) -> None:
    if is_confirmed:
        return
    if not sys.stdin.isatty():
        raise Invalid("This cannot be undone, and there is no terminal to ask on. Add --yes.")
    typer.confirm(question, abort=True)


def new_password() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("New password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.buffer.readline().decode("utf-8-sig", "replace").rstrip("\r\n")


def say(line: str) -> None:
    """Prints a line that may hold a name which the terminal's encoding lacks."""
    encoding = sys.stdout.encoding
    print(line.encode(encoding, "backslashreplace").decode(encoding))


def print_json(data: object) -> None:
    typer.echo(msgspec.json.encode(data))


def print_columns(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a line a row. All but the last column are padded, so free text goes there."""
    lines = [heading, *([str(cell) for cell in row] for row in rows)]
    widths = [max(len(line[column]) for line in lines) for column in range(len(heading))]
    for line in lines:
        say("  ".join(map(str.ljust, line, widths)).rstrip())


def day(moment: float | None) -> str:
    if moment is None:
        return "never"
    try:
        return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d}"
    except (OSError, OverflowError, TypeError, ValueError):
        return "garbled"  # A damaged number is still a number to the database's own check.
