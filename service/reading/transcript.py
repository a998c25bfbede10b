"""The log as a person reads it: each event as it now stands, with nothing left for a frontend to work out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Any, TypedDict

import orjson

from domain.table import events as e
from domain.table.commands import Retract
from domain.table.door import admitted_offers, is_nearly_full
from domain.table.message import Part, layout
from domain.table.state import Table
from service.games.kit.edits import voice_of
from service.games.kit.moments import FoldedMoment
from service.games.kit.names import seat_names
from service.games.registry import caption, plugin_of
from service.history.fold import CHECKPOINT_EVERY
from service.log.chain import Record
from service.narrative.options import Names
from service.reading.guide import text_label
from service.reading.viewing import Viewing


class TranscriptText(TypedDict):
    field: str
    label: str
    text: str
    secret: bool
    in_lead: bool


class TranscriptEntry(TypedDict):
    seq: int
    type: str
    seat: int | None
    at: str
    data: dict[str, Any]
    command: int
    caption: str
    lead: str
    speaker: str | None
    voice: e.Voice | None
    npc: str | None
    revoiced: bool
    player: str | None
    bot: bool
    texts: list[TranscriptText]
    taken_back: bool
    omitted: bool
    revised_by: int | None
    taken_back_seq: int | None
    undone_seq: int | None
    erased_seq: int | None
    may: list[str]
    erasable: list[Part]


class TranscriptPage(TypedDict):
    head: int
    entries: list[TranscriptEntry]


@dataclass(frozen=True)
class Transcript:
    viewing: Viewing
    language: e.Language
    names: Names = "both"

    def page(self, after: int | None, before: int | None, limit: int) -> TranscriptPage:
        """Forward from `after` if it is given, and else back from `before`, or from the head."""
        head = self.viewing.head
        seqs = range((after or 0) + 1, head + 1 if before is None else min(before, head + 1))
        wanted = islice(filter(self.has_entry, reversed(seqs) if after is None else seqs), limit)
        return {"head": head, "entries": list(self.entries(wanted))}

    def has_entry(self, seq: int) -> bool:
        reader = self.viewing.reader
        return reader.words.kinds[seq] not in e.REVISIONS and reader.may_see(seq, "words", reader.words.seats[seq])

    def entries(self, seqs: Iterable[int]) -> Iterator[TranscriptEntry]:
        """Oldest first. However far apart they lie, each is folded from the checkpoint before it."""
        for _, neighbours in groupby(sorted(seqs), lambda seq: (seq - 1) // CHECKPOINT_EVERY):
            wanted = set(neighbours)
            records = self.viewing.records(min(wanted) - 1, max(wanted) - min(wanted) + 1)
            moments = zip(records, self.viewing.moments(records, self.names), strict=True)
            yield from (self.entry(record, moment) for record, moment in moments if record.seq in wanted)

    def is_made_stale(self, before: Table, moment: FoldedMoment) -> bool:
        """Whether the event may change any number of entries, as a new name does, or a change in who may do what."""
        session, event, after = self.viewing.session, moment.event, moment.table
        match event:
            case e.WordsAmended() | e.WordsRetracted() if session.words.kinds[event.event] is e.OptionNamed:
                return True
            case e.WordsAmended(field="name") | e.WordsRetracted(part="words"):
                if session.words.kinds[event.event].names_seat:
                    return True
        rights_differ = (before.host, before.locked, before.is_over) != (after.host, after.locked, after.is_over)
        return self.viewing.seat is not None and (rights_differ or is_nearly_full(after, session.size))

    def entry(self, record: Record, moment: FoldedMoment) -> TranscriptEntry:
        seq, seat, event, table = record.seq, record.seat, moment.event, moment.table
        session, caller, words = self.viewing.session, self.viewing.seat, self.viewing.session.words
        told, parts, is_move = caption(moment, self.language), layout(type(event)), type(event) not in e.TABLES_OWN
        voice, npc = voice_of(moment) if parts.text_parts and (is_move or event.is_speech) else (None, None)
        player = speaker = None
        if seat is not None and table.names:
            player = seat_names(table, moment.reader, told.say, in_character=False)[seat]
            character = seat_names(table, moment.reader, told.say)[seat]
            speaker = {"character": character, "player": player, "npc": told.say.marked(npc)}.get(voice or "")
        amendments, taken_back_by = words.amendments.get(seq, ()), words.taken_back_by(seq)
        offers = {} if caller is None else admitted_offers(session.table, words, caller, seq, session.size)
        plugin = plugin_of(table.game.id, table.game.rules)
        return {
            "seq": seq,
            "type": record.type,
            "seat": seat,
            "at": record.at,
            "data": orjson.loads(record.data),
            "command": words.command_of(seq),
            "caption": told.line,
            "lead": told.lead,
            "speaker": speaker,
            "voice": voice,
            "npc": npc,
            "revoiced": seq in words.edits.voices,
            "player": None if moment.reader.hides_players else player,
            "bot": is_move and seat in table.bots,
            "texts": [
                TranscriptText(
                    field=field,
                    label=text_label(plugin, self.language, record.type, field),
                    text=text,
                    secret=parts.text_paths[field] == "secret",
                    in_lead=field == told.named,
                )
                for field, text in told.texts.items()
                if text is not None
            ],
            "taken_back": bool(taken_back_by),
            "omitted": seq in words.edits.omitted,
            "revised_by": words.seats[amendments[-1]] if amendments else None,
            "taken_back_seq": taken_back_by,
            "undone_seq": words.undone_by(seq),
            "erased_seq": words.last_retraction(seq),
            "may": [kind.name_in_log for kind in offers],
            "erasable": list(filter(None, offers[Retract].choices["part"].listed())) if Retract in offers else [],
        }
