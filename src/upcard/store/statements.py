"""Runs the few statements that every move needs, written out in SQL that both engines take.

SQLAlchemy's handling of each row's parameters costs more than the database does.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

Values = tuple[object, ...]


def execute(connection: Connection, sql: str, values: Values | list[Values] = ()) -> Sequence[Any]:
    """Runs SQL that has a "?" for each value, and returns any rows. A list runs it for each."""
    driver = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection):
        if isinstance(values, list):
            return driver.executemany(sql, values).fetchall()
        return driver.execute(sql, values).fetchall()
    # SQLAlchemy has to see PostgreSQL's errors, to replace connections that have broken.
    result = connection.exec_driver_sql(sql.replace("?", "%s"), values)
    return result.all() if result.returns_rows else ()


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
