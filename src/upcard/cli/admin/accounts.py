"""`upcard accounts`, and `upcard reset-password`."""

import time
from typing import TYPE_CHECKING

import typer

from upcard.cli.admin import terminal
from upcard.cli.admin.terminal import JsonOption, YesOption, day, say
from upcard.cli.database import DatabaseOption, changing, opened
from upcard.common.names import clean_username
from upcard.common.refusals import NotFound, quoted

if TYPE_CHECKING:
    from upcard.store.database import Database
    from upcard.store.queries.accounts import Account

PAUSE_SECONDS = 0.005
"""A deletion rests this long between its steps, for a running server to get a move in."""

app = typer.Typer(help="List, create, rename and delete accounts.", no_args_is_help=True)


@app.command("list")
def list_accounts(as_json: JsonOption = False, database: DatabaseOption = None) -> None:
    """List every account."""
    from upcard.store.queries import accounts

    with opened(database) as store, store.reading() as connection:
        found = accounts.summaries(connection)
    if as_json:
        terminal.print_json({"accounts": found})
        return
    terminal.print_columns(
        ("Created", "Played", "Rounds", "Username"),
        ((day(a.created_at), day(a.last_played_at), a.rounds, a.username) for a in found),
    )


@app.command()
def create(username: str, database: DatabaseOption = None) -> None:
    """Make an account. Asks for its password, or reads it from a pipe."""
    from upcard.store.queries import accounts

    username = clean_username(username)
    with opened(database) as store:
        with store.reading() as connection:
            if accounts.named(connection, username):
                raise accounts.username_taken()
        password_hash = _new_password_hash()
        with changing(store) as transaction:
            accounts.create(transaction, username, password_hash)
    say(f"{username} can now sign in.")


@app.command()
def rename(username: str, new_username: str, database: DatabaseOption = None) -> None:
    """Change an account's username. It stays signed in, and keeps its record."""
    from upcard.store.queries import accounts

    new_username = clean_username(new_username)
    with opened(database) as store:
        account = _named(store, username)
        with changing(store) as transaction:
            accounts.rename(transaction, account, new_username)
    say(f"{account.username} is now {new_username}.")


@app.command()
def delete(username: str, yes: YesOption = False, database: DatabaseOption = None) -> None:
    """Delete an account with its record and history. Its seats play on as guests."""
    from upcard.store.queries import accounts, deletion

    with opened(database) as store:
        account = _named(store, username)
        terminal.confirm(f"Delete {account.username} and all their history?", yes)
        with changing(store) as transaction:
            accounts.close(transaction, account)
        is_unfinished = True
        while is_unfinished:
            with store.writing() as connection:
                is_unfinished = deletion.erase_some(connection, account.id)
            time.sleep(PAUSE_SECONDS)
    say(f"{account.username} is deleted.")


@app.command()
def reset_password(username: str, database: DatabaseOption = None) -> None:
    """Set an account's password and end its logins. Asks for it, or reads it from a pipe."""
    from upcard.store.queries import accounts

    with opened(database) as store:
        account = _named(store, username)
        password_hash = _new_password_hash()
        with changing(store) as transaction:
            accounts.set_password(transaction, account, password_hash)
    say(f"{account.username} has a new password, and is signed out everywhere.")


def _named(store: "Database", username: str) -> "Account":
    from upcard.store.queries import accounts

    with store.reading() as connection:
        account = accounts.named(connection, username)
    if account is None:
        raise NotFound(f"There is no account named {quoted(username)}.")
    return account


def _new_password_hash() -> str:
    from upcard.server.accounts.passwords import check_password, hash_password

    password = terminal.new_password()
    check_password(password)
    return hash_password(password)
