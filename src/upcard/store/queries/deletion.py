"""Deleted accounts. A long history is erased a little at a time, so that no table has to wait.

Until that is done the account's row stays, under a key that no username folds to.
"""

from sqlalchemy import Connection, delete, select, update

from upcard.store.schema import accounts, records, rounds

ROUNDS_AT_A_TIME = 50

# A name's key never starts with a space.
is_deleted = accounts.c.name_key.startswith(" ")


def begin(connection: Connection, account: int) -> None:
    """Frees the username, and takes the account off the leaderboards."""
    nameless = {"username": "", "name_key": f" {account}", "password_hash": ""}
    connection.execute(update(accounts).where(accounts.c.id == account).values(nameless))
    connection.execute(delete(records).where(records.c.account_id == account))


def erase_some(connection: Connection, account: int) -> bool:
    """Erases some of its rounds, and with the last of them the account. True if more are left."""
    own = select(rounds.c.id).where(rounds.c.account_id == account).order_by(rounds.c.id)
    connection.execute(delete(rounds).where(rounds.c.id.in_(own.limit(ROUNDS_AT_A_TIME))))
    # The count of rows deleted would not tell, since another node may have taken the same ones.
    if connection.scalar(own.limit(1)) is not None:
        return True
    connection.execute(delete(accounts).where(accounts.c.id == account))
    return False


def unfinished(connection: Connection) -> list[int]:
    return list(connection.scalars(select(accounts.c.id).where(is_deleted)))
