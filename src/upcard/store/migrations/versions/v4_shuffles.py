"""The shuffle that dealt each round."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("commitment", sa.LargeBinary))
    op.add_column("rounds", sa.Column("secret", sa.LargeBinary))
    proved = sa.text("commitment IS NOT NULL")
    op.create_index(
        "rounds_of_shuffle", "rounds", ["commitment"], sqlite_where=proved, postgresql_where=proved
    )
