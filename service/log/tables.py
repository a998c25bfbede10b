"""The tables as queries need them. `migrations/` owns their constraints, indexes and triggers."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

sessions = Table(
    "sessions",
    metadata,
    Column("id", Text),
    Column("invite_hash", Text),
    Column("source", Text),
    Column("withheld", Boolean),
    Column("importing", BigInteger),
)
tombstones = Table("tombstones", metadata, Column("id", Text))
hidden = Table("hidden", metadata, Column("id", Text))
events = Table(
    "events",
    metadata,
    Column("session_id", Text),
    Column("seq", Integer),
    Column("type", Text),
    Column("v", Integer),
    Column("at", Text),
    Column("seat", Integer),
    Column("data", Text),
    Column("words", Text),
    Column("secret", Text),
    Column("digest", Text),
    Column("seal", Text),
    Column("hash", Text),
    Column("request_key", Text),
    Column("request_hash", Text),
    Column("request_span", Integer),
)
erasures = Table(
    "erasures",
    metadata,
    Column("session_id", Text),
    Column("seq", Integer),
    Column("part", Text),
    Column("retraction", Integer),
)
pictures = Table("pictures", metadata, Column("session_id", Text), Column("seq", Integer), Column("body", LargeBinary))
tokens = Table("tokens", metadata, Column("session_id", Text), Column("seat", Integer), Column("hash", Text))
followers = Table(
    "followers",
    metadata,
    Column("session_id", Text),
    Column("name", Text),
    Column("worker", Text),
    Column("head", Integer),
    Column("checkpoint", Integer),
    Column("not_before", BigInteger),
    Column("lease", Text),
    Column("memory", Text),
    Column("alarm", BigInteger),
)
hooks = Table(
    "hooks",
    metadata,
    Column("session_id", Text),
    Column("id", Text),
    Column("created", BigInteger),
    Column("url", Text),
    Column("format", Text),
    Column("secret", Text),
    Column("mentions", Text),
    Column("batch_end", Integer),
    Column("bookmark", Text),
    Column("failures", Integer),
    Column("seat", Integer),
    Column("reminders", Boolean),
    Column("ended", Boolean),
    Column("trouble", Text),
    Column("passed_over_at", Text),
)
sequel_seats = Table(
    "sequel_seats",
    metadata,
    Column("session_id", Text),
    Column("seat", Integer),
    Column("earlier_id", Text),
    Column("earlier_seat", Integer),
    Column("earlier_seq", Integer),
)
receipts = Table(
    "receipts",
    metadata,
    Column("id", Text),
    Column("session_id", Text),
    Column("seat", Integer),
    Column("nonce", Text),
    Column("expires", BigInteger),
)
mirror_cursors = Table("mirror_cursors", metadata, Column("source", Text), Column("cursor", Text))
mirror_stories = Table(
    "mirror_stories",
    metadata,
    Column("source", Text),
    Column("key", Text),
    Column("session_id", Text),
    Column("hash", Text),
    Column("is_due", Boolean),
)

# What a session loses when a mirror adopts it.
OF_ITS_PLAYERS = (tokens, followers, hooks, sequel_seats)
# What a copy of a session takes along, in this order, and what its erasure deletes.
OF_A_SESSION = (events, erasures, pictures, *OF_ITS_PLAYERS)
# What a copy of the whole database takes along besides.
OF_THE_SITE = (tombstones, hidden, receipts, mirror_cursors, mirror_stories)
