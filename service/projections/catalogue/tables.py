"""The catalogue's tables as queries need them. `migrations/` owns their constraints and indexes."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text

from service.log.tables import metadata

stories = Table(
    "stories",
    metadata,
    Column("place", BigInteger),  # orders stories by when they finished
    Column("session_id", Text),
    Column("game", Text),
    Column("finished_at", Text),
    Column("published_at", Text),
    Column("updated_at", Text),
    Column("length", Integer),
    Column("is_indexed", Boolean),  # whether `story_grams` covers all that it now says
    Column("details", Text),  # the rest of what the listing shows, as JSON
)
story_tags = Table("story_tags", metadata, Column("place", BigInteger), Column("tag", Text))
story_passages = Table(
    "story_passages",
    metadata,
    Column("place", BigInteger),
    Column("seq", Integer),
    Column("length", Integer),
    Column("folded", Text),
)
# On SQLite a full-text table of the grams as words, and on PostgreSQL an array under a GIN index. Its key is a place.
story_grams = Table("story_grams", metadata, Column("rowid", BigInteger), Column("grams"))
# The one table here that the log cannot give again, so a copy of the database takes it along.
story_changes = Table(
    "story_changes",
    metadata,
    Column("key", Text),
    Column("position", BigInteger),
    Column("session_id", Text),
    Column("head", Integer),
    Column("hash", Text),
    Column("format", Integer),
)
