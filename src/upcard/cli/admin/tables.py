"""`upcard tables`."""

from typing import Annotated

import typer

from upcard.cli.admin import terminal
from upcard.cli.admin.terminal import JsonOption, say
from upcard.cli.database import DatabaseOption, changing, opened
from upcard.common.codes import table_code
from upcard.table.table import Table

app = typer.Typer(help="List and close tables.", no_args_is_help=True)


@app.command("list")
def list_tables(as_json: JsonOption = False, database: DatabaseOption = None) -> None:
    """List every table that is open, listed in the lobby or not."""
    from upcard.server.messages import TableSummary
    from upcard.store.queries import administration

    found, unreadable = [], []
    with opened(database) as store, store.reading() as connection:
        for code, table in administration.every_table(connection):
            if not isinstance(table, Table):
                unreadable.append(code)
            elif not table.closed:
                found.append(TableSummary.of(table))
    if as_json:
        terminal.print_json({"tables": found, "unreadable": unreadable})
        return
    rows = [(t.table, t.game, f"{len(t.players)}/{t.seats}", ", ".join(t.players)) for t in found]
    rows += [(code, "unreadable", "", "") for code in unreadable]
    terminal.print_columns(("Table", "Game", "Seats", "Players"), rows)


@app.command()
def close(
    table: Annotated[str, typer.Argument(help="Its code, or a link to it.")],
    database: DatabaseOption = None,
) -> None:
    """Close a table for good. Live hands stand and are recorded, and its players are told."""
    from upcard.store.queries import administration

    code = table_code(table)
    with opened(database) as store, changing(store) as transaction:
        administration.close_table(transaction, code)
    say(f"Table {code} is closed.")
