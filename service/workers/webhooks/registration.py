"""Adding, listing and ending a session's hooks."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from sqlalchemy import Connection

from domain.table.events import Language
from domain.table.refusals import Refusal, TableRule
from domain.table.state import Table
from service.log import followers, hooks
from service.log.database import Database
from service.log.hooks import Hook, HookFormat, HookScope, Trouble, TroubleCode
from service.problems import Invalid, ServiceError
from service.sessions.principals import SeatHolder
from service.sessions.repository import SessionRepository
from service.sessions.sequels import Arrival
from service.workers.webhooks.addresses import DISCORD, address_of, origin_of
from service.workers.webhooks.signing import new_secret
from service.workers.webhooks.troubles import trouble_of
from service.workers.webhooks.wording import said

__all__ = ["HookFormat", "HookList", "HookScope", "HookService", "NewHook"]

_MOST_HOOKS: dict[HookScope, int] = {"table": 3, "seat": 1}
_MOST_ENDED = 5  # that are kept for the table, and for each seat


class NewHook(TypedDict):
    id: str
    secret: str


class ListedTrouble(TypedDict):
    code: TroubleCode
    detail: str
    at: str


class ListedHook(TypedDict):
    id: str
    origin: str
    format: HookFormat
    scope: HookScope
    delivered: int
    failing: bool
    ended: bool
    trouble: ListedTrouble | None


class HookList(TypedDict):
    hooks: list[ListedHook]


class HookService:
    def __init__(self, database: Database, repository: SessionRepository) -> None:
        self._database, self._repository = database, repository

    def add(
        self,
        session_id: str,
        caller: SeatHolder,
        url: str,
        format: HookFormat,
        mentions: Mapping[int, str],
        scope: HookScope = "table",
        reminders: bool | None = None,
    ) -> NewHook:
        with self._repository.unit_of_work(session_id) as unit:
            table, seat = unit.session.table, unit.session.seat_of(caller.token)
            if scope == "table" and seat != table.host:
                raise Refusal(TableRule.host_only)
            if not mentions.keys() <= (seats := _present_or_coming(table) if scope == "table" else {seat}):
                raise Invalid(ServiceError.invalid_body, {"mentions": [f"The seats are {sorted(seats)}."]})
            owner, reminds = seat if scope == "seat" else None, format == "discord" if reminders is None else reminders
            hook = Hook(session_id, _new_id(), url, format, new_secret(), mentions, seat=owner, reminders=reminds)
            known = _twin(hook, hooks.live(unit.connection, session_id))
            hook = _put(unit.connection, hook, table.seq)
            if known and known != hook:  # so that whoever is waited for is called under the new settings
                followers.begin_afresh(unit.connection, session_id, hook.id)
        return {"id": hook.id, "secret": hook.secret}

    def listed(
        self, session_id: str, token: str | None, *, ended: bool = False, lang: Language | None = None
    ) -> HookList:
        session = self._repository.get(session_id, token)
        seat, lang = session.seat_of(token), lang or session.table.language
        with self._database.connect() as connection:
            found = hooks.of_session(connection, session_id)
        shown = ((hook, at) for hook, at in found if hook.seat in (None, seat) and (ended or not hook.ended))
        return {"hooks": [_listed(hook, delivered, lang) for hook, delivered in shown]}

    def remove(self, session_id: str, caller: SeatHolder, hook_id: str) -> None:
        with self._repository.unit_of_work(session_id) as unit:
            seat = unit.session.seat_of(caller.token)
            owners = {hook.id: hook.seat for hook, _ in hooks.of_session(unit.connection, session_id)}
            if hook_id not in owners or owners[hook_id] not in (None, seat):
                raise Refusal(ServiceError.hook_not_found)
            if owners[hook_id] is None and seat != unit.session.table.host:
                raise Refusal(TableRule.host_only)
            hooks.remove(unit.connection, session_id, hook_id)


def follow(connection: Connection, arrival: Arrival) -> None:
    """To a sequel go a person's own hook, the table's with its host, and each person's mention."""
    earlier, sequel, seats, newcomer = arrival
    is_host, there = newcomer == earlier.table.host, hooks.live(connection, sequel.id)
    for hook in hooks.live(connection, earlier.id):
        if hook.seat == newcomer or (hook.seat is None and (is_host or _twin(hook, there))):
            coming = seats if is_host else [newcomer]
            mentions = {seats[seat]: user for seat, user in hook.mentions.items() if seat in coming}
            copy = Hook(sequel.id, _new_id(), hook.url, hook.format, hook.secret, mentions, reminders=hook.reminders)
            with suppress(Refusal):  # the new host may have filled the table with hooks of their own
                _put(connection, copy if hook.seat is None else replace(copy, seat=seats[newcomer]), sequel.table.seq)


def _put(connection: Connection, hook: Hook, head: int) -> Hook:
    """A URL that is added again is the same hook, with these mentions too."""
    every = [each for each, _ in hooks.of_session(connection, hook.session_id)]
    live = [each for each in every if not each.ended]
    if twin := _twin(hook, live):
        twin = replace(twin, mentions={**twin.mentions, **hook.mentions}, reminders=hook.reminders)
        hooks.save_settings(connection, twin)
        return twin
    if hook.format == "discord" and any(_receiver(each) == _receiver(hook) for each in live):
        why = "Another hook of this session posts there. A seat's own tells its secrets, and needs a channel to itself."
        raise Invalid(ServiceError.invalid_body, {"url": [why]})
    if sum(each.seat == hook.seat for each in live) >= _MOST_HOOKS[hook.scope]:
        raise Refusal(ServiceError.too_many_hooks)
    for ended in [each for each in every if each.ended and each.seat == hook.seat][:-_MOST_ENDED]:
        hooks.remove(connection, hook.session_id, ended.id)
    hooks.add(connection, hook, head)
    return hook


def _twin(hook: Hook, others: list[Hook]) -> Hook | None:
    return next((other for other in others if other.seat == hook.seat and _receiver(other) == _receiver(hook)), None)


def _receiver(hook: Hook) -> object:
    return hook.format, address_of(hook.url, hook.format, [DISCORD])


def _new_id() -> str:
    return secrets.token_hex(8)


def _listed(hook: Hook, delivered: int, lang: Language) -> ListedHook:
    return {
        "id": hook.id,
        "origin": origin_of(hook.url),
        "format": hook.format,
        "scope": hook.scope,
        "delivered": delivered,
        "failing": hook.failures > 0,
        "ended": hook.ended,
        "trouble": _explained(trouble, lang) if (trouble := trouble_of(hook)) else None,
    }


def _explained(trouble: Trouble, lang: Language) -> ListedTrouble:
    return {"code": trouble.code, "detail": said(lang, trouble.code, status=trouble.status), "at": trouble.at}


def _present_or_coming(table: Table) -> set[int]:
    room = table.game.players[-1] - len(table.seats) if table.status == "lobby" else 0
    return {*table.seats, *range(len(table.names), len(table.names) + room)}
