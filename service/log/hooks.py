"""A session's webhooks. Each has a follower of the same name, whose checkpoint is the last event that was delivered."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, and_, delete, insert, select, update

from service.log import followers, tables
from service.log.chain import epoch_ms
from service.log.tables import hooks

WEBHOOKS = "webhooks"  # the worker

HookFormat = Literal["json", "discord"]
Bookmark = tuple[int, ...]  # a place among the messages that tell one batch. Later places compare as greater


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


def add(connection: Connection, hook: Hook, head: int) -> None:
    """Needs the session held, so that `head` is the log's."""
    as_json = {"mentions": json.dumps(hook.mentions), "bookmark": json.dumps(hook.bookmark)}
    connection.execute(insert(hooks), vars(hook) | as_json | {"created": epoch_ms()})
    followers.add(connection, hook.session_id, hook.id, WEBHOOKS, head, head)


def remove(connection: Connection, session_id: str, hook_id: str) -> None:
    connection.execute(delete(hooks).where(_named(session_id, hook_id)))
    followers.remove(connection, session_id, hook_id)


def find(connection: Connection, session_id: str, hook_id: str) -> Hook | None:
    row = connection.execute(select(hooks).where(_named(session_id, hook_id))).first()
    return _hook(row) if row else None


def of_session(connection: Connection, session_id: str) -> list[tuple[Hook, int]]:
    """Oldest first, each with its checkpoint."""
    follower = tables.followers.c
    query = select(hooks, follower.checkpoint).where(hooks.c.session_id == session_id)
    query = query.where(_named(follower.session_id, follower.name)).order_by(hooks.c.created, hooks.c.id)
    return [(_hook(row), row.checkpoint) for row in connection.execute(query)]


def save_progress(connection: Connection, hook: Hook, job: followers.Job) -> bool:
    """False if the hook has ended, or another server has taken the job over."""
    progress = {"batch_end": hook.batch_end, "bookmark": json.dumps(hook.bookmark), "failures": hook.failures}
    saving = update(hooks).where(_named(hook.session_id, hook.id), followers.is_held(job)).values(progress)
    return bool(connection.execute(saving).rowcount)


def _named(session_id: object, hook_id: object) -> ColumnElement[bool]:
    return and_(hooks.c.session_id == session_id, hooks.c.id == hook_id)


def _hook(row: Row[Any]) -> Hook:
    mentions = {int(seat): user for seat, user in json.loads(row.mentions).items()}
    progress = row.batch_end, tuple(json.loads(row.bookmark)), row.failures
    return Hook(row.session_id, row.id, row.url, row.format, row.secret, mentions, *progress)
