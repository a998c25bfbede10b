"""Format 2: workers' places in their logs, receipts for seats that were given out, and what a mirror keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# A trigger, because a command that is decided from memory cannot know that a webhook was added on another server.
_ADVANCE = "UPDATE followers SET head = NEW.seq WHERE session_id = NEW.session_id"
SQLITE = [f"CREATE TRIGGER events_followed AFTER INSERT ON events BEGIN {_ADVANCE}; END"]
POSTGRESQL = [
    f"CREATE FUNCTION events_followed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {_ADVANCE}; RETURN NULL; END $$",
    "CREATE TRIGGER events_followed AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION events_followed()",
]


def upgrade() -> None:
    op.create_table(
        "followers",
        sa.Column("session_id", sa.Text, sa.ForeignKey("sessions.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("worker", sa.Text, nullable=False),
        sa.Column("head", sa.Integer, nullable=False),
        sa.Column("checkpoint", sa.Integer, nullable=False),
        sa.Column("not_before", sa.BigInteger, nullable=False),
        sa.Column("lease", sa.Text),
    )
    behind = sa.text("head > checkpoint")
    op.create_index(
        "followers_due", "followers", ["worker", "not_before"], sqlite_where=behind, postgresql_where=behind
    )
    op.create_table(
        "receipts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("session_id", sa.Text, nullable=False),  # no foreign key: it outlives an erasure, to answer 410
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("nonce", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_index("receipts_expiry", "receipts", ["expires"])
    op.add_column("sessions", sa.Column("source", sa.Text))
    op.add_column("sessions", sa.Column("withheld", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("sessions", sa.Column("importing", sa.BigInteger))
    partial = sa.text("importing IS NOT NULL")
    op.create_index("sessions_importing", "sessions", ["importing"], sqlite_where=partial, postgresql_where=partial)
    op.create_table(
        "mirror_cursors", sa.Column("source", sa.Text, primary_key=True), sa.Column("cursor", sa.Text, nullable=False)
    )
    op.create_table(
        "mirror_stories",
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("session_id", sa.Text, nullable=False),
        sa.Column("hash", sa.Text),
        sa.Column("is_due", sa.Boolean, nullable=False),
    )
    for statement in SQLITE if op.get_bind().dialect.name == "sqlite" else POSTGRESQL:
        op.execute(statement)
