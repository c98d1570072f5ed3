"""A person's items, and whether a recovery code was saved."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    # Earlier releases showed each code until it was saved, and told nobody.
    op.add_column("accounts", sa.Column("code_kept", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("accounts", sa.Column("item_characters", sa.BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "items",
        sa.Column("account", sa.String(32), sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("sequence", sa.BigInteger, nullable=False),
    )
    op.create_index("items_by_change", "items", ["account", "sequence"])
    # Earlier releases' counts of attempts have addresses in hashes without a key.
    op.execute("DELETE FROM attempts")
