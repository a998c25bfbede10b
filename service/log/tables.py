"""The tables as queries need them. `migrations/` owns their constraints, indexes and triggers."""

from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, Text

metadata = MetaData()

sessions = Table("sessions", metadata, Column("id", Text), Column("invite_hash", Text))
tombstones = Table("tombstones", metadata, Column("id", Text))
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
tokens = Table("tokens", metadata, Column("session_id", Text), Column("seat", Integer), Column("hash", Text))
stories = Table(
    "stories",
    metadata,
    Column("place", BigInteger),
    Column("session_id", Text),
    Column("game", Text),
    Column("summary", Text),
    Column("folded", Text),
)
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

# What a copy of a session takes along, in this order, and what its erasure deletes.
OF_A_SESSION = (events, erasures, tokens, followers)
