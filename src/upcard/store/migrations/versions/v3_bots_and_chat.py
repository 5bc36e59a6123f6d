"""When a table's bots next move, and what was said there."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("tables", sa.Column("bot_due", sa.Double))
    due = sa.text("bot_due IS NOT NULL")
    op.create_index(
        "tables_with_bots_due", "tables", ["bot_due"], sqlite_where=due, postgresql_where=due
    )
    table = sa.ForeignKey("tables.code", ondelete="CASCADE")
    op.create_table(
        "chat",
        sa.Column("table_code", sa.Text, table, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text),
        sa.Column("reaction", sa.Text),
    )
