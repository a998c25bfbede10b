"""Format 3: followers that remember and wake by the clock, hooks of a seat or that have ended, and sequels."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("followers", sa.Column("memory", sa.Text, nullable=False, server_default=""))
    op.add_column("followers", sa.Column("alarm", sa.BigInteger))
    is_set = sa.text("alarm IS NOT NULL")
    op.create_index("followers_alarm", "followers", ["alarm"], sqlite_where=is_set, postgresql_where=is_set)
    # A hook with no memory would greet its channel. The alarm has it look whether anyone is to be reminded.
    op.execute("UPDATE followers SET memory = '{}', alarm = 0 WHERE worker = 'webhooks'")

    op.add_column("hooks", sa.Column("seat", sa.Integer))
    op.add_column("hooks", sa.Column("reminders", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("hooks", sa.Column("ended", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("hooks", sa.Column("trouble", sa.Text, nullable=False, server_default="null"))
    op.add_column("hooks", sa.Column("passed_over_at", sa.Text))
    op.execute("UPDATE hooks SET reminders = TRUE WHERE format = 'discord'")

    op.create_table(
        "sequel_seats",
        sa.Column("session_id", sa.Text, sa.ForeignKey("sessions.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("earlier_id", sa.Text, nullable=False),  # no foreign key: the earlier session may be erased
        sa.Column("earlier_seat", sa.Integer, nullable=False),
        sa.Column("earlier_seq", sa.Integer, nullable=False),
    )
    op.create_index("sequel_seats_earlier", "sequel_seats", ["earlier_id"])

    # A connection keeps a trigger's plans. One made while the tables were small would scan them at every append.
    if op.get_bind().dialect.name == "postgresql":
        for trigger in ("events_append", "events_update", "events_delete", "events_followed"):
            op.execute(f"ALTER FUNCTION {trigger}() SET enable_seqscan = off")
