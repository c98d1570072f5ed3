"""The schema. A change here needs a migration; a test holds the two together. Times are Unix milliseconds."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
    true,
)

metadata = MetaData()

accounts = Table(
    "accounts",
    metadata,
    Column("id", String(32), primary_key=True),  # random, so a deleted account's ID is never used again
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", String(64), nullable=False),
    Column("listed", Boolean, nullable=False),  # whether the name appears among a day's best
    Column("created", BigInteger, nullable=False),
    Column("sequence", BigInteger, nullable=False),  # counts the changes to its games, items and settings
    Column("settings", Text, nullable=False),
    Column("settings_sequence", BigInteger, nullable=False),
    Column("game_count", Integer, nullable=False),
    Column("characters", BigInteger, nullable=False),
    Column("deleted", Boolean, nullable=False, server_default=false()),  # until its games have been removed
    Column("code_kept", Boolean, nullable=False, server_default=true()),  # its owner has saved the recovery code
    Column("item_characters", BigInteger, nullable=False, server_default="0"),
    UniqueConstraint("name_key", name="one_account_a_name"),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("account", String(32), ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("sessions_by_account", "account"),
    Index("sessions_by_expiry", "expires"),
)

games = Table(
    "games",
    metadata,
    Column("account", String(32), ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(11), primary_key=True),
    Column("lines", Text, nullable=False),  # merged records, one a line
    Column("sequence", BigInteger, nullable=False),
    Index("games_by_change", "account", "sequence"),
)

items = Table(
    "items",
    metadata,
    Column("account", String(32), ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("hash", String(64), primary_key=True),  # of the text, which may be too long for an index
    Column("text", Text, nullable=False),
    Column("sequence", BigInteger, nullable=False),
    Index("items_by_change", "account", "sequence"),
)

# Each belongs to a device or to an account, never to both.
results = Table(
    "results",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),  # in order of arrival
    Column("day", Integer, nullable=False),
    Column("device_hash", String(64)),
    Column("account", String(32), ForeignKey("accounts.id")),
    Column("game", String(11), nullable=False),
    Column("score", Integer, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("log", Text, nullable=False),
    Column("arrived", BigInteger, nullable=False),
    UniqueConstraint("device_hash", "day", name="one_result_a_device"),
    UniqueConstraint("account", "day", name="one_result_an_account"),
    UniqueConstraint("day", "game", name="one_result_a_game"),
)
Index("results_by_place", results.c.day, results.c.ranked, results.c.score.desc(), results.c.id)

# How many ranked results have each score, so that a ranking costs the same however many played.
tallies = Table(
    "tallies",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# The results of deleted accounts, until their day closes, so that no other copy of the game sends one again.
withdrawn = Table(
    "withdrawn",
    metadata,
    Column("game_hash", String(64), primary_key=True),
    Column("expires", BigInteger, nullable=False),
)

outcomes = Table(
    "outcomes",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("kind", Text, nullable=False),  # empty if the request was called off
    Column("account", String(32)),
    Column("expires", BigInteger, nullable=False),
    Index("outcomes_by_expiry", "expires"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("times", Integer, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("attempts_by_expiry", "expires"),
)
