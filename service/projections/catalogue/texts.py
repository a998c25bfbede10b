"""What search reads of a story: a row for each event that a spectator is told of, so that a change rewrites one row."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from domain.table import events as e
from domain.table.edits import PLACEHOLDER
from domain.table.message import layout
from domain.table.reader import Reader
from service.games.kit.edits import heading_of, rewording_of
from service.history.fold import History
from service.projections.catalogue.details import details_of, public_reader, shown_title
from service.projections.catalogue.folding import terms
from service.projections.catalogue.tables import stories, story_passages
from service.projections.projection import Change

BILLING = 0  # in place of a seq: the title, the names, and what the game supplies

# Their words are told with the event that they name.
_REVISIONS = (e.WordsAmended, e.PassageRevoiced, e.HeadingSet, e.PassageReworded)
_NAMING_AN_EVENT = (*_REVISIONS, e.PassageOmitted)
_AROUND_THE_STORY = (e.SessionCreated, e.PlayerJoined, e.PlayerRenamed, e.StoryDescribed, e.PictureSet)
_EVENT_COST = 20  # in characters, so that a range of short events is bounded too

# Built once, since building a statement takes longer than running it, and these run under the write lock.
_OWN = story_passages.c.place == bindparam("story")
_CLEAR = delete(story_passages).where(_OWN, story_passages.c.seq.between(bindparam("first"), bindparam("last")))
_INSERT = insert(story_passages)
_LENGTH = select(func.coalesce(func.sum(story_passages.c.length), 0)).where(_OWN).scalar_subquery()
_MEASURE = update(stories).where(stories.c.place == bindparam("story")).values(length=_LENGTH)


class SearchText(NamedTuple):
    seq: int
    length: int
    folded: str


class TextRange(NamedTuple):
    """The texts of a range of seqs."""

    first: int
    last: int
    texts: list[SearchText]


def range_from(history: History, first: int, characters: int) -> TextRange:
    """As far as the log's head, or until it holds about that many characters."""
    texts, seq = [], first - 1
    while seq < history.table.seq and characters > 0:
        seq += 1
        text = _search_text(history, seq)
        characters -= len(text.folded) + _EVENT_COST
        if text.folded:
            texts.append(text)
    return TextRange(first, seq, texts)


def revised(change: Change) -> list[TextRange]:
    """The texts from before the change that it has altered."""
    before, after = change.before, change.after
    reached = {BILLING, *(seq for seq, _ in after.words.erased.keys() - before.words.erased)}
    if before.words.edits.front_matter:
        reached.add(before.words.edits.front_matter)
    if before.table.style["names"] != after.table.style["names"]:
        reached.update(seq for seq, event in before.words.originals().items() if event.names_seat)
    reached.update(event.event for event in change.events if isinstance(event, _NAMING_AN_EVENT))
    reached.update([event.event for event in map(after.words.written.get, reached) if isinstance(event, _REVISIONS)])
    earlier = (seq for seq in sorted(reached) if seq <= before.table.seq)
    return [range_from(after, seq, 1) for seq in earlier if _texts(before, seq) != _texts(after, seq)]


def write(connection: Connection, place: int, ranges: Sequence[TextRange]) -> None:
    connection.execute(_CLEAR, [{"story": place, "first": span.first, "last": span.last} for span in ranges])
    if rows := [{"place": place, **text._asdict()} for span in ranges for text in span.texts]:
        connection.execute(_INSERT, rows)
    if any(span.last != BILLING for span in ranges):
        connection.execute(_MEASURE, {"story": place})


def _search_text(history: History, seq: int) -> SearchText:
    texts = _texts(history, seq)
    counts = seq != BILLING and not isinstance(history.words.written.get(seq), _AROUND_THE_STORY)
    folded = "\n".join(term for text in texts for term in terms(text))
    return SearchText(seq, sum(map(len, texts)) if counts else 0, folded)


def _texts(history: History, seq: int) -> list[str]:
    if seq == BILLING:
        return _billing(history)
    if history.words.taken_back_by(seq):
        return []
    reader = public_reader(history)
    return [text for text in (heading_of(seq, reader), _reworded(reader, seq), *_told(reader, seq)) if text]


def _reworded(reader: Reader, seq: int) -> str | None:
    rewording, edits = rewording_of(seq, reader), reader.words.edits
    is_cut = seq in edits.omitted or (seq, "story") in edits.omitted_tones
    return PLACEHOLDER.sub(" ", rewording.text) if rewording and not is_cut else None


def _told(reader: Reader, seq: int) -> list[str | None]:
    event, edits = reader.words.written.get(seq), reader.words.edits
    if event is None or isinstance(event, _REVISIONS) or seq in edits.omitted:
        return []
    if isinstance(event, e.StoryDescribed) and seq != edits.front_matter:
        return []
    texts = {field: reader.text(seq, field) for field in layout(type(event)).words}
    if voicing := edits.voices.get(seq):
        texts["speaker"] = reader.text(voicing.seq, "speaker")
    return list(texts.values())


def _billing(history: History) -> list[str]:
    table, details = history.table, details_of(history)
    names = (player["name"] for player in details["players"] if player["name"])
    supplied = table.game.supplied_text(table.board, table.language)
    told = (text for seq, texts in supplied.items() if seq not in history.words.edits.omitted for text in texts)
    return [shown_title(table.game.id, details), *names, *details["cast"], *told]
