"""What can be done to a session."""

from collections.abc import Callable
from contextlib import suppress

from domain.table.commands import Create, Join, Reissue
from domain.table.decide import decide
from domain.table.message import Command
from domain.table.refusals import Refusal, TableRule
from service.history.fold import blank
from service.log import store
from service.log.database import Conflict
from service.problems import ServiceError
from service.sessions import credentials
from service.sessions.chance import Dice
from service.sessions.credentials import HostSeat, Seat
from service.sessions.handler import CommandHandler, CommandRequest, Outcome, Prepared
from service.sessions.principals import Anonymous, BotPlayer, Invited, Operator, SeatHolder
from service.sessions.receipts import Grant, Receipt
from service.sessions.repository import SessionRepository
from service.sessions.session import Session
from service.sessions.waits import HostWaits


class SessionService:
    def __init__(self, repository: SessionRepository, handler: CommandHandler, waits: HostWaits) -> None:
        self._repository, self._handler, self._waits = repository, handler, waits

    def seat_of(self, session_id: str, token: str | None) -> int:
        """A first look that can be stale. Whatever writes checks the token again."""
        if known := self._repository.cached(session_id):
            with suppress(Refusal):
                return known.seat_of(token)
        return self._repository.get(session_id, token).seat_of(token)

    def run(
        self,
        session_id: str,
        principal: SeatHolder | BotPlayer,
        command: Command,
        key: str | None = None,
        if_seq: int | None = None,
    ) -> Outcome:
        return self._handler.handle(session_id, CommandRequest(principal, command, key, if_seq))

    def prepare(
        self, session_id: str, caller: SeatHolder, command: Command, key: str | None, if_seq: int | None
    ) -> Prepared | None:
        return self._handler.prepare(session_id, CommandRequest(caller, command, key, if_seq))

    def create(self, command: Create, grant: Grant | None = None) -> HostSeat:
        history, grant = blank(credentials.new_id(), command.game), grant or Grant()
        outcome = self._handler.open(history, CommandRequest(Anonymous(), command, grant=grant), grant.invite)
        return {**_granted(outcome.session, grant), "invite": grant.invite}

    def join(self, session_id: str, invite: str, command: Join, grant: Grant | None = None) -> Seat:
        grant = grant or Grant()
        outcome = self._handler.handle(session_id, CommandRequest(Invited(invite), command, grant=grant))
        return _granted(outcome.session, grant)

    def preview_join(self, session_id: str, invite: str) -> Session:
        """The session, if this invite would get a seat now. Otherwise raises what a join would."""
        session = self._repository.get(session_id)
        if not self._repository.is_invite(session_id, invite):
            raise Refusal(ServiceError.wrong_invite)
        decide(session.table, session.words, None, Join("?"), Dice())
        return session

    def reissue(
        self, session_id: str, principal: SeatHolder | Operator, command: Reissue, grant: Grant | None = None
    ) -> Seat:
        grant = grant or Grant()
        outcome = self._handler.handle(session_id, CommandRequest(principal, command, grant=grant))
        return _granted(outcome.session, grant)

    def once(self, grant: Grant, attempt: Callable[[Grant], Seat]) -> tuple[Seat, Grant]:
        """Makes the attempt, unless an earlier try at the same request succeeded: then gives what that one gave."""
        if not (receipt := self._receipt(grant)):
            try:
                return attempt(grant), grant
            except (Refusal, Conflict):
                # A try that raced this one may have taken the last seat, or replaced the token that both bear.
                if not (receipt := self._receipt(grant)):
                    raise
        return _granted(self._repository.get(receipt.session_id), receipt.grant), receipt.grant

    def renew_invite(self, session_id: str, host: SeatHolder, *, keep: bool = False) -> str:
        invite = credentials.new_invite()
        with self._repository.unit_of_work(session_id) as unit:
            _require_host(unit.session, host)
            credentials.set_invite(unit.connection, session_id, invite, keep=keep)
        return invite

    def erase(self, session_id: str, principal: SeatHolder | Operator) -> None:
        """The operator may also erase a game in play, or a log that no longer folds."""
        with self._repository.erasing(session_id):
            if isinstance(principal, SeatHolder):
                _require_host(session := self._repository.get(session_id), principal)
                if session.table.status == "playing":
                    raise Refusal(ServiceError.still_playing)
                self._waits.require_settled_host(session)

    def prune(self, session_id: str, head: int) -> None:
        """Erases a session that was found idle at that seq, unless someone has come back to it since."""
        with self._repository.erasing(session_id) as connection:
            if (now := store.head(connection, session_id)) and now.seq != head:
                raise Refusal(ServiceError.stale_state, "It is no longer idle, and is kept.")

    def _receipt(self, grant: Grant) -> Receipt | None:
        return self._repository.receipt(grant) if grant.request else None


def _granted(session: Session, grant: Grant) -> Seat:
    return {"id": session.id, "seat": session.seat_of(grant.token), "token": grant.token}


def _require_host(session: Session, caller: SeatHolder) -> None:
    if session.seat_of(caller.token) != session.table.host:
        raise Refusal(TableRule.host_only)
