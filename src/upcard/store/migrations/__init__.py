"""Alembic migrations, run at start-up."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

VERSION_TABLE = "upcard_version"  # Alembic's usual name may be another application's.


class NewerDatabase(Exception):
    """The database has been through a migration that this code does not know."""


def versions(connection: Connection) -> tuple[str, ...]:
    """The latest migration that the database has had, or none if it is not yet Upcard's."""
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    return context.get_current_heads()


def migrate(connection: Connection) -> None:
    """Brings the schema up to date, inside the caller's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(versions(connection)):
        raise NewerDatabase
    command.upgrade(config, "head")
