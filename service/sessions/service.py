"""What can be done to a session."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self, TypedDict

from sqlalchemy import Connection

from domain.table.chance import Chance
from domain.table.commands import Create, Join, Reissue
from domain.table.message import Command
from domain.table.refusals import Refusal, TableRule
from domain.table.state import HOST
from service.games.registry import plugin_of
from service.history.fold import blank
from service.log import store
from service.log.database import Database
from service.log.wakeups import GONE, Wakeups
from service.problems import ServiceError
from service.projections.catalogue import index
from service.sessions import credentials
from service.sessions.cache import Cache
from service.sessions.chance import Dice
from service.sessions.handler import CommandHandler, CommandRequest, Outcome
from service.sessions.session import Session, missing


class Seat(TypedDict):
    id: str
    seat: int
    token: str


class HostSeat(Seat):
    invite: str


@dataclass(frozen=True)
class SessionService:
    database: Database
    cache: Cache
    wakeups: Wakeups
    handler: CommandHandler
    listening: Database | None = None

    @classmethod
    def open(cls, url: str, direct_url: str | None = None, chance: Chance | None = None) -> Self:
        """`direct_url` goes past a transaction pooler at `url`, through which LISTEN hears nothing."""
        database = Database(url, pooled=direct_url is not None)
        listening = Database(direct_url) if direct_url else None
        cache, wakeups = Cache(database), Wakeups(database, listening)
        return cls(database, cache, wakeups, CommandHandler(database, cache, wakeups, chance or Dice()), listening)

    def close(self) -> None:
        self.wakeups.close()
        for database in filter(None, (self.database, self.listening)):
            database.close()

    def ping(self) -> None:
        with self.database.connect() as connection:
            store.is_erased(connection, "")

    def current(self, session_id: str, token: str | None = None) -> Session:
        """Given a token, a missing session is refused like a wrong token, so as not to tell which it was."""
        try:
            return self.cache.current(session_id)
        except Refusal as refusal:
            if token is not None and refusal.code is ServiceError.session_not_found:
                raise Refusal(ServiceError.bad_token) from None
            raise

    def seat_of(self, session_id: str, token: str | None) -> int:
        """A first look that can be stale. Whatever writes checks the token again."""
        if known := self.cache.last_known(session_id):
            with suppress(Refusal):
                return known.seat_of(token)
        return self.current(session_id, token).seat_of(token)

    def create(self, command: Create) -> HostSeat:
        history = blank(credentials.new_id(), plugin_of(command.game).game.id)
        token, invite = credentials.new_token(), credentials.new_invite()
        self.handler.open(history, CommandRequest(command, new_token=token), invite)
        return {"id": history.id, "seat": HOST, "token": token, "invite": invite}

    def join(self, session_id: str, invite: str, command: Join) -> Seat:
        self.current(session_id)  # refuses an unknown id before the write lock is taken
        token = credentials.new_token()
        session, _ = self.handler.commit(session_id, CommandRequest(command, invite=invite, new_token=token))
        return {"id": session_id, "seat": session.seat_of(token), "token": token}

    def reissue(self, session_id: str, token: str | None, command: Reissue) -> Seat:
        """With no token, as the operator."""
        new_token = credentials.new_token()
        self.handler.commit(session_id, CommandRequest(command, token, new_token=new_token))
        return {"id": session_id, "seat": command.target, "token": new_token}

    def run(
        self, session_id: str, token: str, command: Command, key: str | None = None, if_seq: int | None = None
    ) -> Outcome:
        return self.handler.commit(session_id, CommandRequest(command, token, key, if_seq))

    def renew_invite(self, session_id: str, token: str) -> str:
        invite = credentials.new_invite()
        with self.cache.lock(session_id), self.database.writing() as connection:
            store.hold(connection, session_id)
            self._as_host(connection, session_id, token)
            credentials.set_invite(connection, session_id, invite)
        return invite

    def erase(self, session_id: str, token: str | None) -> None:
        """With no token, as the operator, who may also erase a game in play or a log that no longer folds."""
        with self.cache.lock(session_id), self.database.writing() as connection:
            if not store.hold(connection, session_id):
                raise missing(connection, session_id)
            if token is not None and self._as_host(connection, session_id, token).table.status == "playing":
                raise Refusal(ServiceError.still_playing)
            index.remove(connection, session_id)
            store.erase(connection, session_id)
            self.cache.drop(session_id)
        self.wakeups.announce(session_id, GONE)
        self.database.scrub()

    def _as_host(self, connection: Connection, session_id: str, token: str) -> Session:
        session = self.cache.caught_up(connection, session_id)
        if session.seat_of(token) != HOST:
            raise Refusal(TableRule.host_only)
        return session
