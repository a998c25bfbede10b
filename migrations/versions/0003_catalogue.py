"""Format 2: the catalogue by passage, with tags and a change feed.

Every listed story is entered in the feed, and its entry dropped. The service makes entries for what the feed names.
"""

import hashlib
import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_HEADS = """SELECT s.session_id, e.seq, e.hash FROM stories s JOIN events e ON e.session_id = s.session_id
    AND e.seq = (SELECT max(seq) FROM events WHERE session_id = s.session_id) ORDER BY s.place"""
# Deleting from a full-text index would read all of it again.
SQLITE = ["DROP TABLE story_grams", "CREATE VIRTUAL TABLE story_grams USING fts5(grams, detail=none)"]
POSTGRESQL = ["TRUNCATE story_grams"]


def upgrade() -> None:
    _create_feed()
    op.drop_table("stories")
    for statement in SQLITE if op.get_bind().dialect.name == "sqlite" else POSTGRESQL:
        op.execute(statement)
    _create_entries()


def _create_feed() -> None:
    changes = op.create_table(
        "story_changes",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.Column("session_id", sa.Text),
        sa.Column("head", sa.Integer),
        sa.Column("hash", sa.Text),
    )
    op.create_index("story_changes_position", "story_changes", ["position"], unique=True)
    rows = []
    for position, (session_id, head, last) in enumerate(op.get_bind().execute(sa.text(_HEADS)), time.time_ns() // 1000):
        key = hashlib.sha256(session_id.encode()).hexdigest()
        rows.append({"key": key, "position": position, "session_id": session_id, "head": head, "hash": last})
    op.bulk_insert(changes, rows)


def _create_entries() -> None:
    op.create_table(
        "stories",
        sa.Column("place", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True, autoincrement=False),
        sa.Column("session_id", sa.Text, sa.ForeignKey("sessions.id"), nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Text, nullable=False),
        sa.Column("published_at", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Text, nullable=False),
        sa.Column("length", sa.Integer, nullable=False, server_default="0"),
        sa.Column("is_indexed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("details", sa.Text, nullable=False, server_default="{}"),
    )
    op.create_index("stories_session", "stories", ["session_id"], unique=True)
    op.create_index("stories_game", "stories", ["game", "place"])
    op.create_index("stories_published", "stories", ["published_at", "place"])
    op.create_index("stories_game_published", "stories", ["game", "published_at", "place"])
    unindexed = sa.text("NOT is_indexed")
    op.create_index("stories_unindexed", "stories", ["place"], sqlite_where=unindexed, postgresql_where=unindexed)
    op.create_table("story_tags", _place(), sa.Column("tag", sa.Text, primary_key=True))
    op.create_index("story_tags_tag", "story_tags", ["tag", "place"])
    op.create_table(
        "story_passages",
        _place(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
    )
    # So that a story's length is summed without reading its text.
    op.create_index("story_passages_length", "story_passages", ["place", "length"])


def _place() -> sa.Column[int]:
    return sa.Column("place", sa.BigInteger, sa.ForeignKey("stories.place", ondelete="CASCADE"), primary_key=True)
