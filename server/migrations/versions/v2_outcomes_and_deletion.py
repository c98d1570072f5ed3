"""Requests' outcomes, withdrawn results, and accounts that are being deleted."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("deleted", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("sessions_by_expiry", "sessions", ["expires"])
    op.create_table(
        "outcomes",
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("account", sa.String(32)),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_index("outcomes_by_expiry", "outcomes", ["expires"])
    op.create_table(
        "withdrawn",
        sa.Column("game_hash", sa.String(64), primary_key=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
