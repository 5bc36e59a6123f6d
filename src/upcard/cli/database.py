"""The `--database` option that several commands share, and opening what it names."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from upcard.common.refusals import Unavailable

if TYPE_CHECKING:
    from upcard.store.database import Database
    from upcard.store.transaction import Transaction

NODE = "command-line"

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="UPCARD_DATABASE",
        metavar="URL",
        help="sqlite:///PATH or postgresql://...",
        show_default="a SQLite file in your data folder",
    ),
]


def database_url(chosen: str | None) -> str:
    if chosen is not None:
        return chosen
    folder = user_data_path("upcard", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Unavailable(
            f"Cannot make the database's folder {folder}: {error.strerror}."
        ) from None
    return f"sqlite:///{folder / 'upcard.sqlite3'}"


@contextmanager
def opened(chosen: str | None) -> Iterator["Database"]:
    """Opens a database that a server has made, and reports any failure of it in one line."""
    from upcard.store.database import Database

    database = Database.open(database_url(chosen), must_exist=True)
    with closing(database), database.explaining_failure():
        yield database


@contextmanager
def changing(database: "Database") -> Iterator["Transaction"]:
    """A transaction like a node's, so running servers show its changes as another node's."""
    from upcard.store.queries import nodes
    from upcard.store.snapshots import Snapshots
    from upcard.store.transaction import Transaction

    with database.writing() as connection:
        transaction = Transaction(connection, time.time(), SystemRandom(), Snapshots())
        yield transaction
        # Only a node with company keeps the result of a round that it settles for others to show.
        nodes.register(connection, NODE, NODE, transaction.now)
        transaction.flush(NODE)
        nodes.forget(connection, silent_since=0, address=NODE)
