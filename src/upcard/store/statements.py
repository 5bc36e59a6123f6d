"""Runs the few statements that every move needs, written out in SQL that both engines take.

SQLAlchemy's handling of each row's parameters costs more than the database does.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, CursorResult

Values = tuple[object, ...]


def execute(
    connection: Connection, sql: str, values: Values | list[Values]
) -> CursorResult[*tuple[Any, ...]]:
    """Runs SQL that has a "?" for each value. Given a list, it runs once for each item."""
    is_sqlite = connection.dialect.name == "sqlite"
    return connection.exec_driver_sql(sql if is_sqlite else sql.replace("?", "%s"), values)


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
