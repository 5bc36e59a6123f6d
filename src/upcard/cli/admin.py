"""What a host may need to do to a database, whether or not its server is running."""

import sys
import time
from contextlib import closing
from pathlib import Path
from random import SystemRandom
from typing import Annotated

import typer

from upcard.cli.database import DatabaseOption, database_url
from upcard.common.refusals import NotFound, quoted


def backup(
    target: Annotated[Path, typer.Argument(help="A new file for the copy.")],
    database: DatabaseOption = None,
) -> None:
    """Take a consistent copy of a SQLite database, even while it is in use."""
    from upcard.store.database import Database

    with closing(Database(database_url(database), must_exist=True)) as source:
        source.back_up(target)
        print(f"Backed up {source} to {target}")


def reset_password(username: str, database: DatabaseOption = None) -> None:
    """Set an account's password and end its logins. Asks for it, or reads it from a pipe."""
    from upcard.server.accounts.passwords import check_password, hash_password
    from upcard.store.database import Database
    from upcard.store.queries import accounts
    from upcard.store.snapshots import Snapshots
    from upcard.store.transaction import Transaction

    with closing(Database.open(database_url(database), must_exist=True)) as store:
        with store.reading() as connection:
            account = accounts.named(connection, username)
        if account is None:
            raise NotFound(f"There is no account named {quoted(username)}.")
        password = _new_password()
        check_password(password)
        password_hash = hash_password(password)
        with store.writing() as connection:
            transaction = Transaction(connection, time.time(), SystemRandom(), Snapshots())
            accounts.set_password(transaction, account, password_hash)
            transaction.flush(node="command-line")
    print(f"{account.username} has a new password, and is signed out everywhere.")


def _new_password() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("New password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.buffer.readline().decode("utf-8-sig", "replace").rstrip("\r\n")
