"""Plays the seats that are bots'."""

from dataclasses import dataclass
from typing import ClassVar

from domain.table.events import EDITS, REVISIONS, LineSpoken
from domain.table.refusals import Refusal, TableRule
from domain.table.viewer import seated
from service.games.bots import bot_move
from service.games.registry import spec_of
from service.log.chain import seconds_since
from service.log.followers import Job
from service.problems import ServiceError
from service.projections.bot_work import BOTS
from service.sessions.principals import BotPlayer
from service.sessions.repository import SessionRepository
from service.sessions.service import SessionService
from service.sessions.session import Session
from service.workers.runner import Progress

_TALK_AND_EDITING = [kind.name_in_log for kind in EDITS | REVISIONS | {LineSpoken}]
_CLOCK_SKEW = 5  # seconds


@dataclass(frozen=True)
class BotWorker:
    name: ClassVar[str] = BOTS
    threads: ClassVar[int] = 2
    # Short, so that a table soon goes on after a crash. A move names the head, so no lease could let it land twice.
    lease_seconds: ClassVar[float] = 3

    sessions: SessionService
    repository: SessionRepository
    delay: float

    def work(self, job: Job) -> Progress:
        session = self.repository.get(job.session_id)
        table = session.table
        if table.is_over or not table.bots:
            return Progress(session.head, is_finished=True)
        waited_for = table.board.waiting_for if table.status == "playing" else ()
        for seat in (seat for seat in waited_for if seat in table.bots):
            if move := bot_move(session.id, table, session.reader(seated(seat))):
                return Progress(wait=wait) if (wait := self._wait(session)) else self._play(session, seat, *move)
        return Progress(session.head)

    def _wait(self, session: Session) -> float:
        quiet = seconds_since(self.repository.last_time(session.id, but_for=_TALK_AND_EDITING))
        # After the clock was set back, events lie in the future, and bots would sit still until it had caught up.
        return 0 if quiet < -_CLOCK_SKEW else max(0, self.delay - quiet)

    def _play(self, session: Session, seat: int, command: str, body: object) -> Progress:
        try:
            self.sessions.run(session.id, BotPlayer(seat), spec_of(command).load(body), if_seq=session.table.seq)
        except Refusal as refusal:
            if refusal.code is TableRule.session_full:
                return Progress(session.head)
            if refusal.code is not ServiceError.stale_state:
                raise
        return Progress(session.head)
