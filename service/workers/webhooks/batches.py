"""What a hook has to tell next: a stretch of the log as a spectator sees it now, and whom it calls."""

from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from domain.table.events import REVISIONS
from domain.table.state import Table
from domain.table.viewer import seated
from service.games.kit.moments import FoldedMoment
from service.log.bulk_read import size_of
from service.log.chain import Head, Record
from service.log.followers import Job
from service.log.hooks import Bookmark, Hook
from service.reading.calls import Calls, calls_of, is_move, urgent_seats
from service.reading.prompts import Prompt
from service.reading.viewing import Viewing
from service.workers.webhooks.reminders import HookMemory

_MOST_EVENTS, _MOST_BYTES = 50, 32_000


class Delivery(NamedTuple):
    body: bytes
    rest: Bookmark | None = None  # where the batch goes on, unless this message ends it
    could_say_less: bool = False  # if it is blocked, a shorter or plainer message can take its place


@dataclass(frozen=True)
class Batch:
    viewing: Viewing  # up to the log's head, which may be further on
    occasion: Literal["greeting", "events", "reminder"]
    before: Table
    records: list[Record]  # none for a greeting or a reminder
    moments: list[FoldedMoment]
    end: Head
    urgent: frozenset[int]
    called: frozenset[int]
    memory: HookMemory  # once it has been told
    name: str  # the same for each try

    @property
    def table(self) -> Table:
        return self.moments[-1].table if self.moments else self.before

    def prompt_for(self, seat: int) -> Prompt:
        """As it is now."""
        return replace(self.viewing, viewer=seated(seat), seat=seat).prompt(self.table.language)

    def still_called(self) -> frozenset[int]:
        """Without those who have moved since, or are no longer needed, as may be after an outage."""
        viewing, words = self.viewing, self.viewing.session.words
        if not self.called or self.end.seq == viewing.head:
            return self.called
        moved = {words.seats[seq] for seq in range(self.end.seq + 1, viewing.head + 1) if is_move(words.kinds[seq])}
        return (self.called - moved) & urgent_seats(viewing.session.table, viewing.reader)


def next_batch(viewing: Viewing, hook: Hook, job: Job, remind_after: float) -> Batch:
    before, memory = viewing.table_at(job.checkpoint), HookMemory.read(job.memory)
    if job.memory and (records := _following(viewing, hook, job.checkpoint)):
        moments, end = list(viewing.moments(records, before=before)), records[-1].head
        calls = calls_of(moments, before, Calls(memory.told))
        urgent = urgent_seats(moments[-1].table, viewing.reader)
        memory = memory.after(calls, _reminded(hook, urgent))
        # By hash and not by seq, which other events may bear once a database has been restored.
        return Batch(viewing, "events", before, records, moments, end, urgent, calls.called, memory, end.hash[:32])
    end, urgent = viewing.head_at(job.checkpoint), urgent_seats(before, viewing.reader)
    if job.memory:
        due, name = memory.due(remind_after), f"reminder_{memory.earliest()}"
        memory = memory.after(Calls(memory.told), _reminded(hook, urgent))  # an upgraded hook begins to count here
        return Batch(viewing, "reminder", before, [], [], end, urgent, due, memory.reminded(due), name)
    called = urgent if _takes_calls_alone(hook) else frozenset()
    memory = memory.after(Calls(told=called), _reminded(hook, urgent))
    return Batch(viewing, "greeting", before, [], [], end, urgent, called, memory, f"greeting_{end.hash[:32]}")


def _takes_calls_alone(hook: Hook) -> bool:
    """A program that has not asked for reminders may count on each message having events."""
    return hook.format == "discord" or hook.seat is not None or hook.reminders


def _reminded(hook: Hook, urgent: frozenset[int]) -> set[int]:
    return {seat for seat in urgent if hook.reminders and hook.seat in (None, seat)}


def _following(viewing: Viewing, hook: Hook, checkpoint: int) -> list[Record]:
    """Once a batch has been tried, it keeps its end, so that a retry is the same message."""
    if hook.batch_end > checkpoint:
        return viewing.records(checkpoint, hook.batch_end - checkpoint)
    if not (records := viewing.records(checkpoint, _MOST_EVENTS)):
        return []
    records = _whole_commands(records, viewing)
    last, kinds = records[-1].seq, viewing.session.words.kinds
    if hook.format == "discord":  # which tells a run of these in one line, however long it is
        run = list(takewhile(lambda seq: kinds[seq] in REVISIONS, range(last, viewing.head + 1)))
        records += viewing.records(last, len(run) - 1)
    return records


def _whole_commands(records: list[Record], viewing: Viewing) -> list[Record]:
    """Halfway through a command it is nobody's move, so a batch does not end there."""
    words, last = viewing.session.words, records[-1].seq
    first, *others = (list(same) for _, same in groupby(records, lambda record: words.command_of(record.seq)))
    for following in others if last == viewing.head or words.begins_command(last + 1) else others[:-1]:
        if size_of(first + following) > _MOST_BYTES:
            break
        first += following
    return first
