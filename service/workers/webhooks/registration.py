"""Adding, listing and ending a session's hooks."""

import secrets
from collections.abc import Mapping
from typing import TypedDict

from domain.table.refusals import Refusal
from domain.table.state import Table
from service.log import hooks
from service.log.database import Database
from service.log.hooks import Hook, HookFormat
from service.problems import Invalid, ServiceError
from service.sessions.principals import SeatHolder
from service.sessions.repository import SessionRepository
from service.sessions.service import SessionService
from service.workers.webhooks.addresses import origin_of
from service.workers.webhooks.signing import new_secret

__all__ = ["HookFormat", "HookList", "HookService", "NewHook"]

_MOST_HOOKS = 3


class NewHook(TypedDict):
    id: str
    secret: str


class ListedHook(TypedDict):
    id: str
    origin: str
    format: HookFormat
    delivered: int
    failing: bool


class HookList(TypedDict):
    hooks: list[ListedHook]


class HookService:
    def __init__(self, database: Database, repository: SessionRepository, sessions: SessionService) -> None:
        self._database, self._repository, self._sessions = database, repository, sessions

    def add(
        self, session_id: str, host: SeatHolder, url: str, format: HookFormat, mentions: Mapping[int, str]
    ) -> NewHook:
        with self._sessions.as_host(session_id, host) as unit:
            table = unit.session.table
            if not mentions.keys() <= _present_or_coming(table):
                raise Invalid(ServiceError.invalid_body, {"mentions": [f"The seats are {sorted(table.seats)}."]})
            if len(hooks.of_session(unit.connection, session_id)) >= _MOST_HOOKS:
                raise Refusal(ServiceError.too_many_hooks)
            hook = Hook(session_id, secrets.token_hex(8), url, format, new_secret(), mentions)
            hooks.add(unit.connection, hook, table.seq)
        return {"id": hook.id, "secret": hook.secret}

    def listed(self, session_id: str, token: str | None) -> HookList:
        self._repository.get(session_id, token).seat_of(token)
        with self._database.connect() as connection:
            return {"hooks": [_listed(hook, delivered) for hook, delivered in hooks.of_session(connection, session_id)]}

    def remove(self, session_id: str, host: SeatHolder, hook_id: str) -> None:
        with self._sessions.as_host(session_id, host) as unit:
            if hook_id not in (hook.id for hook, _ in hooks.of_session(unit.connection, session_id)):
                raise Refusal(ServiceError.hook_not_found)
            hooks.remove(unit.connection, session_id, hook_id)


def _listed(hook: Hook, delivered: int) -> ListedHook:
    origin, failing = origin_of(hook.url), hook.failures > 0
    return {"id": hook.id, "origin": origin, "format": hook.format, "delivered": delivered, "failing": failing}


def _present_or_coming(table: Table) -> set[int]:
    room = table.game.players[-1] - len(table.seats) if table.status == "lobby" else 0
    return {*table.seats, *range(len(table.names), len(table.names) + room)}
