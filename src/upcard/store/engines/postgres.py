"""PostgreSQL: its settings and its errors."""

import secrets
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url

from upcard.store.faults import Contention, Damaged, DatabaseProblem, Outage, first_line

PREFIXES = ("postgresql://", "postgres://", "postgresql+psycopg://")
ENCODINGS = ("UTF8", "SQL_ASCII")
"""Those that can hold any name. SQL_ASCII keeps whatever bytes it is sent, so it keeps UTF-8."""

_CONTENDED = ("40P01", "55P03")  # A deadlock, and a lock that was not given up in time.
_CORRUPTED = ("XX001", "XX002")  # In a table, and in an index.
_OTHER_SERVERS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND starts_with(application_name, 'upcard ')
    AND application_name <> current_setting('application_name')
"""


def engine(url: str, lock_wait_seconds: float) -> Engine:
    try:
        made = create_engine(
            make_url(url).set(drivername="postgresql+psycopg"),
            connect_args={
                "application_name": f"upcard {secrets.token_hex(4)}",
                "client_encoding": "utf8",
                "connect_timeout": 3,
                "tcp_user_timeout": 5000,
                "keepalives_idle": 10,
            },
            pool_timeout=lock_wait_seconds,
            hide_parameters=True,
        )
    except ImportError:
        raise DatabaseProblem(
            'PostgreSQL needs Upcard\'s postgres extra: pip install ".[postgres]". '
            "On Windows on ARM, it also needs PostgreSQL's libpq.dll on PATH."
        ) from None
    except (exc.ArgumentError, ValueError):
        form = "postgresql://USER:PASSWORD@HOST:PORT/NAME"
        raise DatabaseProblem(f"The database URL should look like {form}") from None

    @event.listens_for(made, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{lock_wait_seconds}s'")
        # A node that freezes inside a transaction must not keep its tables locked.
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.commit()

    return made


def fault(error: BaseException | None) -> Outage | None:
    """Says what an error from the driver means, or None if it is the statement's own fault."""
    import psycopg

    state, words = getattr(error, "sqlstate", None), first_line(error)
    if state in _CONTENDED:
        return Contention(words)
    if state in _CORRUPTED:
        return Damaged(words)
    is_down = psycopg.OperationalError | psycopg.InterfaceError | psycopg.InternalError
    return Outage(words) if isinstance(error, is_down) else None


def encoding(connection: Connection) -> str:
    return str(connection.exec_driver_sql("SHOW server_encoding").scalar_one())


def has_other_servers(connection: Connection) -> bool:
    return connection.exec_driver_sql(_OTHER_SERVERS).first() is not None
