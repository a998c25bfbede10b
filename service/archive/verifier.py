"""Plays a log again: each command is rebuilt from its first event, and must give the events that were recorded."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

import orjson

from domain.table import commands as c
from domain.table.decide import decide, require_room
from domain.table.forms import Malformed, filled_in
from domain.table.message import Command, Event, layout
from domain.table.refusals import Refusal
from domain.table.state import Table, evolve
from domain.table.text import BadText
from domain.table.words import Words
from service.archive.lines import BadArchive
from service.games.plugin import GamePlugin
from service.games.registry import PLUGINS
from service.games.table.upgrades import UnknownVersion
from service.history.codec import to_parts
from service.history.fold import merged
from service.log.bulk_read import parsed, size_of
from service.log.chain import Json, Record, canonical

T = TypeVar("T")
_SALT = re.compile(r"[0-9a-f]{32}")
_LONGEST_COMMAND = 16  # events


class LogFault(Exception):
    def __init__(self, position: int, reason: str) -> None:
        """`position` is the seq that the record at fault should have."""
        super().__init__(reason)
        self.position, self.reason = position, reason


class Verifier:
    """Also the `Chance` of the game that it plays, which gives the recorded results."""

    def __init__(self, records: Iterator[Record]) -> None:
        self.records: list[Record] = []
        self._unread, self._drawn_up_to = records, 0
        self._plugin = _plugin_of(self._record(1))
        commands = (*c.IN_LOGS, *(move.command for move in self._plugin.game.moves))
        self._commands = {kind.first_event.name_in_log: kind for kind in commands}
        self.table, self.words = Table(self._plugin.game), Words()

    def play(self) -> None:
        size = 0
        while first := self._record(self.table.seq + 1):
            self._drawn_up_to = self.table.seq
            try:
                command = self._command(first)
                events = decide(self.table, self.words, first.seat, command, self)
                self._record(last := self.table.seq + len(events))
                size += size_of(self.records[self.table.seq : last])
                require_room(self.table, command, last, size, first.seat)
            except BadArchive:  # of a later line, which was read ahead
                raise
            except (Refusal, BadText, Malformed) as refusal:
                raise LogFault(first.seq, f"the rules refuse this {first.type}. {refusal}") from None
            for event in events:
                self._compare(self.table.seq + 1, event)
                self.table = evolve(self.table, event)
                self.words.note(self.table.seq, event)

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        # A shuffle that goes under the deck is recorded with the deck on top. One that does not fit is passed
        # over, and the comparison then names its event.
        recorded = self._by_chance()
        order = recorded[len(recorded) - len(items) :] if isinstance(recorded, list) else []
        return tuple(order if sorted(map(repr, order)) == sorted(map(repr, items)) else items)

    def pick(self, items: Sequence[T]) -> T:
        recorded = self._by_chance()
        return next((item for item in items if item == recorded), items[0])

    def _by_chance(self) -> Any:
        for seq in range(self._drawn_up_to + 1, self.table.seq + _LONGEST_COMMAND):
            record = self._record(seq)
            kind = self._plugin.event_types.get(record.type) if record else None
            if record and kind and (field := layout(kind).by_chance):
                self._drawn_up_to = seq
                return self._values(record).get(field)
        return None

    def _command(self, first: Record) -> Command:
        kind = self._commands.get(first.type)
        if kind is None or (kind is c.Create) != (first.seq == 1):
            raise LogFault(first.seq, f"no command of {self._plugin.game.id} begins with {first.type} here.")
        values, withheld = self._values(first), _withheld(first, kind.first_event)
        if (rest := kind.second_event) and (second := self._record(first.seq + 1)) and second.type == rest.name_in_log:
            values, withheld = values | self._values(second), withheld + _withheld(second, rest)
        return filled_in(kind, values, withheld)

    def _compare(self, seq: int, event: Event) -> None:
        record, name = self._record(seq), event.name_in_log
        if record is None or (record.type, record.seat) != (name, event.seat):
            raise LogFault(seq, f"the rules give {name} here, with seat {orjson.dumps(event.seat).decode()}.")
        data, words, secret = to_parts(event)
        if (words is None, secret is None) != (record.digest is None, record.seal is None):
            raise LogFault(seq, f"its digest or seal does not go with a {name}.")
        if secret and not record.secret and "secret" not in layout(type(event)).text_parts:
            raise LogFault(seq, "its secret is missing, and is not of a kind that can be retracted.")
        recorded = parsed(record)[4:]
        for salt in [part.pop("salt", None) for part in recorded[1:] if part is not None]:
            if not (isinstance(salt, str) and _SALT.fullmatch(salt)):
                raise LogFault(seq, "a salt is missing or malformed.")
        expected = [data, words if record.words else None, secret if record.secret else None]
        if record.v == event.written_version:
            fits = canonical(expected) == canonical(recorded)
        else:
            fits = self._fits_upgraded(record, expected)
        if not fits:
            raise LogFault(seq, f"this {name} is not the one that the rules give here.")

    def _fits_upgraded(self, record: Record, expected: list[Json | None]) -> bool:
        """An upgrade sees the parts merged, so it would not notice text that lies where no retraction reaches."""
        values = {name: value for part in expected for name, value in (part or {}).items()}
        for held, due in zip(parsed(record)[4:], expected, strict=True):
            if any(name in values and name not in (due or {}) for name in held or {}):
                return False
        return canonical(values) == canonical(self._values(record))

    def _values(self, record: Record) -> Json:
        try:
            return self._plugin.upgraded(record.type, record.v, merged(*parsed(record)[4:]))
        except UnknownVersion as error:
            raise LogFault(record.seq, str(error)) from None

    def _record(self, seq: int) -> Record | None:
        for record in islice(self._unread, max(0, seq - len(self.records))):
            _require_known(record)
            self.records.append(record)
        return self.records[seq - 1] if seq <= len(self.records) else None


def _withheld(record: Record, kind: type[Event]) -> list[str]:
    parts = layout(kind)
    return [name for name in parts.no_text if not (record.words if name in parts.words else record.secret)]


def _plugin_of(first: Record | None) -> GamePlugin:
    if first is None or first.type != c.Create.first_event.name_in_log:
        raise LogFault(1, "a log opens with session_created.")
    created = orjson.loads(first.data)
    for named, plugin in PLUGINS.items():
        if named == (created.get("game"), created.get("rules")):
            return plugin
    known = ", ".join(f"{game} under rules {rules}" for game, rules in PLUGINS)
    raise LogFault(1, f"its game or its rules come from a newer release. This one knows {known}.")


def _require_known(record: Record) -> None:
    kinds = [plugin.event_types[record.type] for plugin in PLUGINS.values() if record.type in plugin.event_types]
    if not kinds:
        raise LogFault(record.seq, f"the event {record.type[:40]!r} comes from a newer release.")
    if record.v > kinds[0].version:
        raise LogFault(record.seq, f"version {record.v} of {record.type} comes from a newer release.")
