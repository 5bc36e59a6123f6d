"""Tables, nodes, accounts and their rounds."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    _create_tables()
    _create_accounts()
    _create_history()


def _create_tables() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("takes_strangers", sa.Boolean, nullable=False),
        sa.Column("seated", sa.Integer, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("wake_at", sa.Double),
        sa.Column("touched_at", sa.Double, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
    )
    op.create_index("tables_listed", "tables", ["listed", "game"])
    waking = sa.text("wake_at IS NOT NULL")
    op.create_index(
        "tables_due", "tables", ["wake_at"], sqlite_where=waking, postgresql_where=waking
    )
    op.create_table(
        "claims",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("claimant", sa.Text, primary_key=True),
        sa.Column("table_code", sa.Text, primary_key=True),
    )
    op.create_table(
        "nodes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )


def _create_accounts() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", Id, primary_key=True),
        sa.Column("username", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False, unique=True),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("account_id", Id, _owner(), nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("tokens_of_account", "tokens", ["account_id"])
    op.create_index("tokens_by_expiry", "tokens", ["expires_at"])


def _create_history() -> None:
    op.create_table(
        "records",
        sa.Column("account_id", Id, _owner(), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        *_counts("rounds", "won", "lost", "pushed", "net"),
    )
    op.create_index("records_by_wins", "records", ["game", "won"])
    op.create_index("records_by_net", "records", ["game", "net"])
    op.create_table(
        "rounds",
        sa.Column("id", Id, primary_key=True),
        sa.Column("account_id", Id, _owner(), nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        *_counts("number", "lead", "net"),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("view", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("rounds_of_account", "rounds", ["account_id", "id"])
    op.create_index("rounds_of_game", "rounds", ["account_id", "game", "number"], unique=True)


def _owner() -> sa.ForeignKey:
    return sa.ForeignKey("accounts.id", ondelete="CASCADE")


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger, nullable=False) for name in names]
