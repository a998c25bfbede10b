"""The two waits that guard a change of host. They depend on the clock, so they are the server's and not the rules'."""

import math
from dataclasses import replace
from typing import get_args

from domain.table.commands import ClaimHost, ReplaceWords, SetVisibility
from domain.table.events import Visibility
from domain.table.message import Command
from domain.table.table_moves import is_comeback
from service.log.chain import seconds_since
from service.problems import NotYet, ServiceError
from service.sessions.repository import SessionRepository
from service.sessions.session import Session

_PROBATION = 24 * 3600  # seconds
_WIDTH = get_args(Visibility).index


class HostWaits:
    def __init__(self, repository: SessionRepository, host_idle: float) -> None:
        self._repository, self._host_idle = repository, host_idle

    def check(self, session: Session, seat: int, command: Command) -> None:
        table = session.table
        match command:
            case ClaimHost() if not is_comeback(table, seat, command):
                self._wait(session, table.host_active_seq, self._host_idle, ServiceError.host_present)
            case SetVisibility() if _WIDTH(command.visibility) > _WIDTH(table.visibility):
                self.require_settled_host(session)

    def narrowed(self, session: Session, command: Command) -> Command:
        """A host who may not erase the session yet may not rewrite all of it at a stroke either."""
        if isinstance(command, ReplaceWords) and self.is_host_new(session):
            return replace(command, own_only=True)
        return command

    def is_host_new(self, session: Session) -> bool:
        since = session.table.host_changed_seq
        return since is not None and self._seconds_left(session, since, _PROBATION) > 0

    def require_settled_host(self, session: Session) -> None:
        if session.table.host_changed_seq:
            self._wait(session, session.table.host_changed_seq, _PROBATION, ServiceError.host_too_new)

    def _wait(self, session: Session, since: int, seconds: float, code: ServiceError) -> None:
        if (left := self._seconds_left(session, since, seconds)) > 0:
            raise NotYet(code, f"Try again in {_spoken(left)}.", left)

    def _seconds_left(self, session: Session, since: int, seconds: float) -> int:
        (record,) = self._repository.records(session, since - 1, since)
        return math.ceil(seconds - max(0, seconds_since(record.at)))


def _spoken(seconds: int) -> str:
    if seconds > 3600:
        return f"{math.ceil(seconds / 3600)} hours"
    return f"{math.ceil(seconds / 60)} minutes" if seconds > 60 else "a minute"
