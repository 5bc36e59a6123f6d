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


def known_versions() -> tuple[str, ...]:
    """Every migration that this code has, newest first."""
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    return tuple(script.revision for script in scripts)


def migrate(connection: Connection) -> None:
    """Brings the schema up to date, inside the caller's transaction."""
    if not set(versions(connection)) <= set(known_versions()):
        raise NewerDatabase
    command.upgrade(_config(connection=connection), "head")


def _config(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
