"""Plays the seats that are bots'."""

from dataclasses import dataclass
from typing import ClassVar

from domain.table.refusals import Refusal, TableRule
from domain.table.viewer import SPECTATOR
from service.games.bots import BotTurn, bot_turn
from service.games.registry import spec_of
from service.log.chain import seconds_since
from service.log.followers import Job
from service.problems import ServiceError
from service.projections.bot_work import BOTS
from service.reading.viewing import Viewing
from service.sessions.principals import BotPlayer
from service.sessions.repository import SessionRepository
from service.sessions.service import SessionService
from service.sessions.session import Session
from service.workers.bot_pace import delays, last_step
from service.workers.runner import Progress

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
        if turn := bot_turn(table, session.words, session.id):
            if self.delay and (wait := self._wait(session)):
                # No event cuts a follower's wait short, so it looks again in time to answer a person's move.
                return Progress(wait=min(wait, self.delay))
            try:
                _play(self.sessions, session, turn)
            except Refusal as refusal:
                if refusal.code not in (TableRule.session_full, ServiceError.stale_state):
                    raise
        return Progress(session.head)

    def _wait(self, session: Session) -> float:
        viewing, step = Viewing(self.repository, session, SPECTATOR), last_step(session.table, session.words)
        records = viewing.records(step.start - 1, len(step))
        pause = self.delay * delays(session.table, session.words, list(viewing.moments(records)))
        quiet = seconds_since(records[-1].at)
        # After the clock was set back, events lie in the future, and bots would sit still until it had caught up.
        return 0 if quiet < -_CLOCK_SKEW else max(0, pause - quiet)


def hurry(sessions: SessionService, session: Session, seat: int, if_seq: int | None) -> None:
    """At the word of the person in that seat, makes the one move that a bot is holding back, if there is one."""
    table = session.table
    if seat in table.bots:
        raise Refusal(TableRule.bot_playing)
    session.require_head(if_seq)
    if turn := bot_turn(table, session.words, session.id):
        _play(sessions, session, turn)


def _play(sessions: SessionService, session: Session, turn: BotTurn) -> None:
    command, body = turn.move
    sessions.run(session.id, BotPlayer(turn.seat), spec_of(command).load(body), if_seq=session.table.seq)
