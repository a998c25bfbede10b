"""Format 1: the log, seats' tokens and the story index."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_FIXED = "session_id, seq, type, v, at, seat, data, digest, seal, hash, request_key, request_hash, request_span"
_OLD, _NEW = (", ".join(f"{row}.{name}" for name in _FIXED.split(", ")) for row in ("OLD", "NEW"))


def _kept_or_retracted(part: str, same: str) -> str:
    return f"""(NEW.{part} {same} OLD.{part} OR NEW.{part} IS NULL AND EXISTS (
        SELECT 1 FROM erasures x JOIN events r ON r.session_id = x.session_id AND r.seq = x.retraction
        WHERE x.session_id = OLD.session_id AND x.seq = OLD.seq AND x.part = '{part}'
          AND r.type = 'words_retracted' AND r.seq > OLD.seq))"""


def _forbidden_update(same: str) -> str:
    words, secret = _kept_or_retracted("words", same), _kept_or_retracted("secret", same)
    return f"NOT (({_NEW}) {same} ({_OLD}) AND {words} AND {secret})"


_NO_TOMBSTONE = "NOT EXISTS (SELECT 1 FROM tombstones WHERE id = OLD.session_id)"
_AT = "EXISTS (SELECT 1 FROM events WHERE session_id = NEW.session_id AND seq = {})"
_LEAVES_A_GAP = f"NEW.seq <> 1 AND NOT {_AT.format('NEW.seq - 1')}"

# The insert trigger also stops INSERT OR REPLACE, which SQLite lets past delete triggers.
SQLITE = [
    f"""CREATE TRIGGER events_append BEFORE INSERT ON events WHEN {_LEAVES_A_GAP} OR {_AT.format("NEW.seq")} OR EXISTS (
        SELECT 1 FROM events WHERE session_id = NEW.session_id AND seat = NEW.seat AND request_key = NEW.request_key)
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
    f"""CREATE TRIGGER events_update BEFORE UPDATE ON events WHEN {_forbidden_update("IS")}
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
    f"""CREATE TRIGGER events_delete BEFORE DELETE ON events WHEN {_NO_TOMBSTONE}
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
    "CREATE VIRTUAL TABLE story_grams USING fts5(grams, detail=none)",
]

_REFUSE = "RAISE integrity_constraint_violation USING MESSAGE = 'events are append-only'"
POSTGRESQL = [
    # An append to a session that another holds fails at once: waiting would hold up every session in its batch.
    f"""CREATE FUNCTION events_append() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM FROM sessions WHERE id = NEW.session_id FOR KEY SHARE SKIP LOCKED;
        IF NOT FOUND OR {_LEAVES_A_GAP} THEN {_REFUSE}; END IF; RETURN NEW; END $$""",
    f"""CREATE FUNCTION events_update() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF {_forbidden_update("IS NOT DISTINCT FROM")} THEN {_REFUSE}; END IF; RETURN NEW; END $$""",
    f"""CREATE FUNCTION events_delete() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF {_NO_TOMBSTONE} THEN {_REFUSE}; END IF; RETURN OLD; END $$""",
    f"CREATE FUNCTION events_truncate() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {_REFUSE}; END $$",
    "CREATE TRIGGER events_append BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION events_append()",
    "CREATE TRIGGER events_update BEFORE UPDATE ON events FOR EACH ROW EXECUTE FUNCTION events_update()",
    "CREATE TRIGGER events_delete BEFORE DELETE ON events FOR EACH ROW EXECUTE FUNCTION events_delete()",
    "CREATE TRIGGER events_truncate BEFORE TRUNCATE ON events EXECUTE FUNCTION events_truncate()",
    "CREATE TABLE story_grams (rowid bigint PRIMARY KEY, grams integer[] NOT NULL)",
    "CREATE INDEX story_grams_gin ON story_grams USING gin (grams) WITH (gin_pending_list_limit = 512)",
]


def _session_id(primary_key: bool = True) -> sa.Column[str]:
    return sa.Column("session_id", sa.Text, sa.ForeignKey("sessions.id"), primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table("sessions", sa.Column("id", sa.Text, primary_key=True), sa.Column("invite_hash", sa.Text))
    op.create_table("tombstones", sa.Column("id", sa.Text, primary_key=True))
    op.create_table(
        "events",
        _session_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("v", sa.Integer, nullable=False),
        sa.Column("at", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("words", sa.Text),
        sa.Column("secret", sa.Text),
        sa.Column("digest", sa.Text),
        sa.Column("seal", sa.Text),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("request_key", sa.Text),
        sa.Column("request_hash", sa.Text),
        sa.Column("request_span", sa.Integer),
    )
    keyed = sa.text("request_key IS NOT NULL")
    columns = ["session_id", "seat", "request_key"]
    op.create_index("events_request", "events", columns, unique=True, sqlite_where=keyed, postgresql_where=keyed)
    op.create_table(
        "erasures",
        _session_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("part", sa.Text, primary_key=True),
        sa.Column("retraction", sa.Integer, nullable=False),
    )
    op.create_table(
        "tokens",
        _session_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
    )
    op.create_table(
        "stories",
        sa.Column("place", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True, autoincrement=False),
        _session_id(primary_key=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
    )
    op.create_index("stories_session", "stories", ["session_id"], unique=True)
    op.create_index("stories_game", "stories", ["game", "place"])
    for statement in SQLITE if op.get_bind().dialect.name == "sqlite" else POSTGRESQL:
        op.execute(statement)
