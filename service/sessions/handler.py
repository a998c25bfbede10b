"""The one way in which a command reaches the log."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from domain.table.chance import Chance
from domain.table.commands import SWEEPING, Say, SetPicture
from domain.table.decide import decide, require_room
from domain.table.door import admit
from domain.table.message import Command
from domain.table.refusals import Refusal
from domain.table.text import BadText
from service.history.fold import History
from service.log.bulk_read import size_of
from service.log.chain import Record
from service.narrative.notation import likeness
from service.problems import ServiceError
from service.projections.registry import affected_by
from service.sessions import credentials, idempotency, receipts
from service.sessions.principals import BotPlayer, Invited, Principal, SeatHolder
from service.sessions.receipts import Grant, Receipt
from service.sessions.repository import SessionRepository
from service.sessions.session import Session
from service.sessions.unit_of_work import Append, UnitOfWork
from service.sessions.waits import HostWaits


@dataclass(frozen=True)
class CommandRequest:
    principal: Principal
    command: Command
    key: str | None = None
    if_seq: int | None = None
    grant: Grant | None = None  # for the seat that the command makes or reissues
    picture: bytes | None = field(default=None, repr=False)  # whose hash the command holds


class Outcome(NamedTuple):
    session: Session
    records: list[Record]
    seat: int | None  # who acted; None for someone who joined, and for the operator


# Starts an append, which ends in None if it was refused.
Prepared = Callable[[], Future[Outcome | None]]


class CommandHandler:
    def __init__(self, repository: SessionRepository, waits: HostWaits, chance: Chance) -> None:
        self._repository, self._waits, self._chance = repository, waits, chance

    def handle(self, session_id: str, request: CommandRequest) -> Outcome:
        """The usual case reads nothing: if the cached session was stale, or the key used, the append fails."""
        with self._repository.turn(session_id):
            cached = None if request.grant else self._repository.cached(session_id)
            decided = self._attempt(cached, request) if cached else None
            if cached and (append := self._bare_append(cached, request, decided)) and (outcome := append().result()):
                return outcome
            with self._repository.unit_of_work(session_id) as unit:
                # Deciding can take a second on a long log, so it is not done again while other writers wait.
                outcome = self.within(unit, request, decided if unit.session is cached else None)
        if isinstance(request.command, SWEEPING):
            self._repository.compact()
        return outcome

    def prepare(self, session_id: str, request: CommandRequest) -> Prepared | None:
        """The usual case again, for a caller that must not wait: a line or a move, in a session that is held whole.

        Any other request, and any whose append is refused, is for `handle`.
        """
        cached, command = self._repository.cached(session_id), request.command
        if not cached or cached.recall:
            return None
        is_play = isinstance(command, Say) or cached.table.game.has_move(command)
        return self._bare_append(cached, request, self._attempt(cached, request)) if is_play else None

    def rehearse(self, session_id: str, request: CommandRequest) -> Outcome | None:
        """Before costly work. Gives a repeat its outcome, raises any refusal, and stores nothing."""
        # The key is looked up second, so that a first try which this session already holds is not taken for a rival.
        session = self._repository.get(session_id)
        seat, key = _seat(session, request.principal), request.key
        if key and seat is not None and (earlier := self._repository.repeated(session_id, seat, key, request.command)):
            return Outcome(self._repository.get(session_id), earlier, seat)
        self._decide(session, seat, request)
        return None

    def open(self, history: History, request: CommandRequest, invite: str) -> Outcome:
        with self._repository.opening(history) as unit:
            credentials.set_invite(unit.connection, history.id, invite)
            return self.within(unit, request)

    def within(self, unit: UnitOfWork, request: CommandRequest, decided: Append | Exception | None = None) -> Outcome:
        session, principal = unit.session, request.principal
        seat = _seat(session, principal)
        if isinstance(principal, Invited) and not credentials.is_invite(unit.connection, session.id, principal.invite):
            raise Refusal(ServiceError.wrong_invite)
        if request.key and seat is not None:
            earlier = idempotency.earlier_records(unit.connection, session.id, seat, request.key, request.command)
            if earlier:
                return Outcome(session, earlier, seat)
        if isinstance(decided, Exception):
            raise decided
        append = decided or self._decide(session, seat, request)
        unit.append(append)
        if grant := request.grant:
            receipts.keep(unit.connection, Receipt(session.id, unit.session.seat_of(grant.token), grant))
        return Outcome(unit.session, append.records, seat)

    def _bare_append(
        self, session: Session, request: CommandRequest, decided: Append | Exception | None
    ) -> Prepared | None:
        if not isinstance(decided, Append) or affected_by(session.table, decided.events):
            return None
        outcome = partial(Outcome, records=decided.records, seat=_seat(session, request.principal))
        return partial(self._repository.append, session, decided, outcome)

    def _attempt(self, session: Session, request: CommandRequest) -> Append | Exception:
        try:
            return self._decide(session, _seat(session, request.principal), request)
        except (Refusal, BadText) as refusal:  # which waits, since the request may be a repeat
            return refusal

    def _decide(self, session: Session, seat: int | None, request: CommandRequest) -> Append:
        table, command = session.table, request.command
        if session.source:
            raise Refusal(ServiceError.story_mirrored)
        session.require_head(request.if_seq)
        # The server's own bots and the operator do not come in by the door.
        at_the_door = seat if isinstance(request.principal, SeatHolder) else None
        if at_the_door is not None:
            admit(table, session.words, at_the_door, command, session.size)
            command = _with_lookalikes(session, self._waits.narrowed(session, command))
        events = decide(table, session.words, seat, command, self._chance)
        if at_the_door is not None:
            self._waits.check(session, at_the_door, command)
        require_room(table, command, table.seq + len(events), session.size, seat)  # before the cost of hashing them
        records = session.recorded(events)
        require_room(table, command, records[-1].seq, session.size + size_of(records), seat)
        token = request.grant.token if request.grant else None
        pictures = {records[-1].seq: request.picture} if request.picture else {}
        return Append(events, records, idempotency.remembered(request.key, request.command, records), token, pictures)


def _with_lookalikes(session: Session, command: Command) -> Command:
    """The rules know no notation, so they cannot tell which names a story takes for the same NPC."""
    if not (isinstance(command, SetPicture) and command.speaker):
        return command
    name, standing = likeness(command.speaker), session.words.pictures().items()
    alike = (seq for seq, each in standing if each.speaker and likeness(each.speaker) == name)
    return replace(command, lookalikes=tuple(alike))


def _seat(session: Session, principal: Principal) -> int | None:
    match principal:
        case SeatHolder(token):
            return session.seat_of(token)
        case BotPlayer(seat):
            return seat
    return None
