"""Opens SQLite or PostgreSQL, and hides the few ways in which they differ."""

import secrets
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from upcard.common.refusals import Unavailable
from upcard.store.migrations import VERSION_TABLE, NewerDatabase, migrate, versions

LOCK_WAIT_SECONDS = 2
PRIVATE = 0o600
SQLITE_PREFIX = "sqlite:///"
POSTGRES_PREFIXES = ("postgresql://", "postgres://", "postgresql+psycopg://")

_DEADLOCK, _ROW_LOCKED = "40P01", "55P03"
_POSTGRES_SETTINGS = (
    f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'",
    # A node that freezes inside a transaction must not keep its tables locked.
    "SET idle_in_transaction_session_timeout = '10s'",
)
_OTHER_SERVERS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND starts_with(application_name, 'upcard ')
    AND application_name <> current_setting('application_name')
"""


class DatabaseProblem(Unavailable):
    """Something for the host to fix, said in one line."""


class Outage(Unavailable):
    """The database is down, full or locked. `cause` is for the host's log."""

    def __init__(self, cause: str) -> None:
        super().__init__("The server cannot reach its storage just now. Try again in a moment.")
        self.cause = cause


class Contention(Outage):
    """Another node held a row for too long. The database itself is well."""


class NotUpcards(Exception):
    """No Upcard server has ever used the database."""


class Database:
    def __init__(self, url: str, must_exist: bool = False) -> None:
        self.path: Path | None = None
        if url.startswith(POSTGRES_PREFIXES):
            self.engine = _postgres_engine(url)
        elif url.startswith(SQLITE_PREFIX) and url[len(SQLITE_PREFIX) :] not in ("", ":memory:"):
            self.path = _file_named(url[len(SQLITE_PREFIX) :])
            if must_exist and not self.path.is_file():
                raise DatabaseProblem(f"There is no database at {self.path}.")
            self.engine = _sqlite_engine(self.path)
        else:
            raise DatabaseProblem("The database must be sqlite:///PATH or postgresql://...")

    def __str__(self) -> str:
        """Where the database is, without any password."""
        url = self.engine.url
        return str(self.path or url.set(drivername="postgresql", query={}))

    @property
    def is_shared(self) -> bool:
        """Whether several nodes are meant to use it at once."""
        return self.path is None

    @classmethod
    def open(cls, url: str, must_exist: bool = False) -> "Database":
        """A database that is writable and up to date."""
        database = cls(url, must_exist)
        if database.path:
            with suppress(OSError):  # It exists, or opening it will say what is wrong.
                database.path.touch(mode=PRIVATE, exist_ok=False)
        try:
            with database.writing() as connection:
                if database.is_shared:
                    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                lock_subject(connection, "migrations")
                if must_exist and not versions(connection):
                    raise NotUpcards
                migrate(connection)
                # A read-only file opens without complaint, so prove that it takes a write.
                connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = version_num")
        except NotUpcards:
            cause = "it is not Upcard's"
        except NewerDatabase:
            cause = "it was written by a newer Upcard, so upgrade this one"
        except Outage as outage:
            cause = outage.cause
        except exc.DBAPIError as error:
            cause = first_line(error.orig)
        else:
            return database
        database.close()
        if database.path and not database.path.parent.is_dir():
            cause = "its folder does not exist"
        raise DatabaseProblem(f"Cannot use the database {database}: {cause}.")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _raising_outages(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends."""
        with _raising_outages(), self.engine.begin() as connection:
            if not self.is_shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def has_other_users(self) -> bool:
        """Whether another server may have it open. Ask before anything else here uses it."""
        if self.path is None:
            with self.reading() as connection:
                return bool(connection.exec_driver_sql(_OTHER_SERVERS).first())
        self.engine.dispose()
        try:
            with closing(sqlite3.connect(self.path, timeout=0)) as probe:
                probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            return True
        return False

    def back_up(self, target: Path) -> None:
        """Copies a SQLite database as it is at one instant, even while a server writes to it."""
        if self.path is None:
            raise DatabaseProblem("This backs up SQLite only. For PostgreSQL, use pg_dump.")
        try:
            target.touch(mode=PRIVATE, exist_ok=False)
        except OSError as error:
            raise DatabaseProblem(f"Cannot write {target}: {error.strerror}.") from None
        try:
            with closing(sqlite3.connect(self.path)) as source:
                source.execute("VACUUM INTO ?", [str(target)])
        except sqlite3.Error as error:
            target.unlink()
            raise DatabaseProblem(f"Cannot back up {self}: {error}.") from None

    def close(self) -> None:
        self.engine.dispose()


def lock_subject(connection: Connection, subject: str) -> None:
    """Waits for other transactions on the same subject. SQLite's writers always take turns."""
    if connection.dialect.name == "postgresql":
        key = zlib.crc32(f"upcard {subject}".encode())
        connection.execute(select(func.pg_advisory_xact_lock(key)))


def first_line(error: BaseException | None) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")


@contextmanager
def _raising_outages() -> Iterator[None]:
    try:
        yield
    except exc.TimeoutError as error:
        raise Outage("every connection is busy") from error
    except exc.DBAPIError as error:
        state = getattr(error.orig, "sqlstate", None)
        if state in (_DEADLOCK, _ROW_LOCKED):
            raise Contention(first_line(error.orig)) from error
        is_down = isinstance(error, exc.OperationalError | exc.InterfaceError | exc.InternalError)
        if is_down or error.connection_invalidated:
            raise Outage(first_line(error.orig)) from error
        raise


def _file_named(text: str) -> Path:
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise DatabaseProblem(f"There is no home folder for the database {text}.") from None


def _sqlite_engine(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"isolation_level": None, "timeout": LOCK_WAIT_SECONDS},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: str) -> Engine:
    try:
        engine = create_engine(
            make_url(url).set(drivername="postgresql+psycopg"),
            connect_args={
                "application_name": f"upcard {secrets.token_hex(4)}",
                "connect_timeout": 3,
                "tcp_user_timeout": 5000,
                "keepalives_idle": 10,
            },
            pool_timeout=LOCK_WAIT_SECONDS,
            hide_parameters=True,
        )
    except ImportError:
        hint = 'pip install ".[postgres]"'
        raise DatabaseProblem(f"PostgreSQL needs Upcard's postgres extra: {hint}") from None
    except (exc.ArgumentError, ValueError):
        form = "postgresql://USER:PASSWORD@HOST:PORT/NAME"
        raise DatabaseProblem(f"The database URL should look like {form}") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for setting in _POSTGRES_SETTINGS:
            connection.execute(setting)
        connection.commit()

    return engine
