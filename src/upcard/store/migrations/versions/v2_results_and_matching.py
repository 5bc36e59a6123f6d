"""Settled rounds on their way to other nodes, and the columns that Play matches tables by.

Only a table with default options could be matched before, and every node is stopped for an
upgrade, so the new columns' defaults are right until each table is next saved.
"""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("connected", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("options", sa.Text, nullable=False, server_default="{}"))
    op.create_table(
        "results",
        sa.Column("table_code", sa.Text, primary_key=True),
        sa.Column("revision", sa.BigInteger, primary_key=True),
        sa.Column("settled_at", sa.Double, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
    )
