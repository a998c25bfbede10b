"""The one way in which a command reaches the log."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from domain.table import events as e
from domain.table.chance import Chance
from domain.table.decide import decide, require_room
from domain.table.message import Command, Event
from domain.table.refusals import Refusal
from service.history.fold import History
from service.log import store
from service.log.batching import Batcher
from service.log.bulk_read import size_of
from service.log.chain import Record
from service.log.database import Conflict, Database
from service.log.wakeups import Wakeups
from service.problems import ServiceError
from service.projections.catalogue import index
from service.sessions import credentials, idempotency
from service.sessions.cache import Cache
from service.sessions.session import UNSETTLING, Session, load


@dataclass(frozen=True)
class CommandRequest:
    command: Command
    token: str | None = None  # None for someone who is joining, and for the operator
    key: str | None = None
    if_seq: int | None = None
    invite: str | None = None
    new_token: str | None = None  # for the seat that the command makes or reissues


class Outcome(NamedTuple):
    session: Session
    records: list[Record]


class Plan(NamedTuple):
    events: list[Event]
    records: list[Record]
    request: store.Request | None
    touches_more: bool  # than the log's tail: tokens, earlier events or the listing


class CommandHandler:
    def __init__(self, database: Database, cache: Cache, wakeups: Wakeups, chance: Chance) -> None:
        self._database, self._cache, self._wakeups, self._chance = database, cache, wakeups, chance
        self._batcher = Batcher(database)

    def commit(self, session_id: str, order: CommandRequest) -> Outcome:
        with self._cache.lock(session_id):
            outcome = self._from_memory(session_id, order) or self._holding_the_log(session_id, order)
        self._wakeups.announce(session_id, outcome.session.table.seq)
        if outcome.records[0].type == e.WordsRetracted.name_in_log:
            self._database.scrub()
        return outcome

    def open(self, history: History, order: CommandRequest, invite: str) -> None:
        plan = self._plan(history, None, order)
        with self._database.writing() as connection:
            store.open_log(connection, history.id)
            credentials.set_invite(connection, history.id, invite)
            _write(connection, history, order, plan)

    def _from_memory(self, session_id: str, order: CommandRequest) -> Outcome | None:
        """The usual case reads nothing: if the cached session was stale, or the key used, the append fails."""
        if session := self._cache.last_known(session_id):
            with suppress(Refusal, Conflict):
                plan = self._plan(session, _seat(session, order), order)
                if not plan.touches_more:
                    self._batcher.append(store.rows_of(session_id, plan.records, plan.request))
                    return Outcome(self._cache.advance(session, plan.records, plan.events), plan.records)
        return None

    def _holding_the_log(self, session_id: str, order: CommandRequest) -> Outcome:
        with self._database.writing() as connection:
            store.hold(connection, session_id)
            session = self._cache.caught_up(connection, session_id)
            seat = _seat(session, order)
            if order.invite is not None and not credentials.is_invite(connection, session_id, order.invite):
                raise Refusal(ServiceError.wrong_invite)
            if order.key and seat is not None:
                earlier = idempotency.earlier_records(connection, session_id, seat, order.key, order.command)
                if earlier:
                    return Outcome(session, earlier)
            plan = self._plan(session, seat, order)
            _write(connection, session, order, plan)
            reloaded = load(connection, session_id) if plan.touches_more else None
            if reloaded and reloaded.table.status == "finished":
                index.refresh(connection, reloaded)
        after = self._cache.keep(reloaded) if reloaded else self._cache.advance(session, plan.records, plan.events)
        return Outcome(after, plan.records)

    def _plan(self, history: History, seat: int | None, order: CommandRequest) -> Plan:
        table = history.table
        if order.if_seq not in (None, table.seq):
            raise Refusal(ServiceError.stale_state, f"Its head is {table.seq}, not {order.if_seq}.")
        events = decide(table, history.words, seat, order.command, self._chance)
        records = history.recorded(events)
        require_room(table, order.command, records[-1].seq, history.size + size_of(records))
        touches_more = any(record.type in UNSETTLING for record in records) or index.is_affected(table, events)
        return Plan(events, records, idempotency.remembered(order.key, order.command, records), touches_more)


def _seat(session: Session, order: CommandRequest) -> int | None:
    return None if order.token is None else session.seat_of(order.token)


def _write(connection: Connection, history: History, order: CommandRequest, plan: Plan) -> None:
    store.append(connection, history.id, plan.records, plan.request)
    for event, record in zip(plan.events, plan.records, strict=True):
        match event:
            case e.PlayerJoined(seat=seat) | e.SeatReissued(target=seat) | e.PlayerRemoved(target=seat):
                credentials.set_token(connection, history.id, seat, order.new_token)
            case e.WordsRetracted():
                places = history.words.left_to_erase(event.event, event.part)
                store.retract(connection, history.id, record.seq, places)
