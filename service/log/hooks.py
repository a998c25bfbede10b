"""A session's webhooks. Each has a follower of the same name, whose checkpoint is the last event that was delivered."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import ColumnElement, Connection, Row, and_, delete, func, insert, select, update

from service.log import followers, tables
from service.log.chain import epoch_ms
from service.log.tables import hooks

WEBHOOKS = "webhooks"  # the worker

HookFormat = Literal["json", "discord"]
HookScope = Literal["table", "seat"]
Bookmark = tuple[int, ...]  # a place among the messages that tell one batch. Later places compare as greater
TroubleCode = Literal[
    "unreachable",
    "origin_not_listed",
    "rate_limited",
    "refused",
    "blocked",
    "passed_over",
    "gone",
    "bad_token",
    "needs_thread",
    "unknown_thread",
    "token_replaced",
]


class Trouble(NamedTuple):
    code: TroubleCode
    at: str
    status: int | None = None  # of the receiver's answer


@dataclass(frozen=True)
class Hook:
    session_id: str
    id: str
    url: str = field(repr=False)
    format: HookFormat
    secret: str = field(repr=False)
    mentions: Mapping[int, str]
    batch_end: int = 0  # the last event of the batch that is being sent, if that is past the checkpoint
    bookmark: Bookmark = ()  # how much of that batch has arrived
    failures: int = 0  # in a row
    seat: int | None = None  # whose own it is; None for one of the table's
    reminders: bool = False
    ended: bool = False
    trouble: Trouble | None = None  # why it is failing or has ended
    passed_over_at: str | None = None  # when a message last was

    @property
    def scope(self) -> HookScope:
        return "table" if self.seat is None else "seat"


def add(connection: Connection, hook: Hook, head: int) -> None:
    """Needs the session held, so that `head` is the log's. It is due at once, to call whoever is waited for."""
    connection.execute(insert(hooks), _row(hook) | {"created": epoch_ms()})
    followers.add(connection, hook.session_id, hook.id, WEBHOOKS, head, head, alarm=0)


def remove(connection: Connection, session_id: str, hook_id: str) -> None:
    connection.execute(delete(hooks).where(_named(session_id, hook_id)))
    followers.remove(connection, session_id, hook_id)


def end(connection: Connection, hook: Hook) -> None:
    """Keeps its trouble, so that its owner can learn why, and none of its secrets."""
    origin = urlsplit(hook.url)._replace(path="", query="", fragment="").geturl()
    ended = replace(hook, url=origin, secret="", mentions={}, failures=0, ended=True)
    delivered = select(tables.followers.c.checkpoint).where(_followed()).scalar_subquery()
    change = update(hooks).where(_named(hook.session_id, hook.id), ~hooks.c.ended)
    connection.execute(change.values(_row(ended) | {"batch_end": delivered}))
    followers.remove(connection, hook.session_id, hook.id)


def find(connection: Connection, session_id: str, hook_id: str) -> Hook | None:
    row = connection.execute(select(hooks).where(_named(session_id, hook_id), ~hooks.c.ended)).first()
    return _hook(row) if row else None


def of_session(connection: Connection, session_id: str) -> list[tuple[Hook, int]]:
    """Oldest first, ended ones too, each with the seq up to which it has delivered."""
    delivered = func.coalesce(tables.followers.c.checkpoint, hooks.c.batch_end).label("delivered")
    query = select(hooks, delivered).outerjoin(tables.followers, _followed()).where(hooks.c.session_id == session_id)
    return [(_hook(row), row.delivered) for row in connection.execute(query.order_by(hooks.c.created, hooks.c.id))]


def live(connection: Connection, session_id: str) -> list[Hook]:
    return [hook for hook, _ in of_session(connection, session_id) if not hook.ended]


def save_settings(connection: Connection, hook: Hook) -> None:
    settings = _row(hook, "mentions", "reminders")
    connection.execute(update(hooks).where(_named(hook.session_id, hook.id), ~hooks.c.ended).values(settings))


def save_progress(connection: Connection, hook: Hook, job: followers.Job) -> bool:
    """False if the hook has ended, or another server has taken the job over."""
    progress = _row(hook, "batch_end", "bookmark", "failures", "trouble", "passed_over_at")
    saving = update(hooks).where(_named(hook.session_id, hook.id), followers.is_held(job)).values(progress)
    return bool(connection.execute(saving).rowcount)


def _named(session_id: object, hook_id: object) -> ColumnElement[bool]:
    return and_(hooks.c.session_id == session_id, hooks.c.id == hook_id)


def _followed() -> ColumnElement[bool]:
    return _named(tables.followers.c.session_id, tables.followers.c.name)


def _row(hook: Hook, *columns: str) -> dict[str, Any]:
    row = vars(hook) | {name: json.dumps(getattr(hook, name)) for name in ("mentions", "bookmark", "trouble")}
    return {name: row[name] for name in columns or row}


def _hook(row: Row[Any]) -> Hook:
    values = {each.name: getattr(row, each.name) for each in fields(Hook)}
    values["mentions"] = {int(seat): user for seat, user in json.loads(row.mentions).items()}
    values["bookmark"] = tuple(json.loads(row.bookmark))
    values["trouble"] = (trouble := json.loads(row.trouble)) and Trouble(*trouble)
    return Hook(**values)
