"""Workers' checkpoints in a log. The database moves a follower's `head` with each append, which makes it due."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, or_, select, text, tuple_, update

from service.log.chain import Head, epoch_ms
from service.log.tables import events, followers

_WORKERS_WITH_JOBS = text("SELECT DISTINCT worker FROM followers WHERE head > checkpoint AND not_before <= :now")
_ADD = text("""INSERT INTO followers (session_id, name, worker, checkpoint, head, not_before)
    VALUES (:id, :name, :worker, :checkpoint, :head, 0) ON CONFLICT DO NOTHING""")


class Job(NamedTuple):
    """A follower that is behind its log, under the lease of whoever holds this."""

    session_id: str
    name: str
    checkpoint: int
    lease: str | None


def add(connection: Connection, session_id: str, name: str, worker: str, checkpoint: int, head: int) -> None:
    """Needs the session held, so that `head` is the log's. A follower that is there already stays as it is."""
    connection.execute(_ADD, {"id": session_id, "name": name, "worker": worker, "checkpoint": checkpoint, "head": head})


def remove(connection: Connection, session_id: str, name: str) -> None:
    connection.execute(delete(followers).where(_named(session_id, name)))


def workers_with_jobs(connection: Connection) -> set[str]:
    """Asked several times a second on every server, so its statement is built once."""
    return set(connection.scalars(_WORKERS_WITH_JOBS, {"now": epoch_ms()}))


def due(connection: Connection, worker: str, most: int) -> list[Job]:
    query = select(*(followers.c[name] for name in Job._fields)).where(followers.c.worker == worker, _is_due())
    return list(map(Job._make, connection.execute(query.order_by(followers.c.not_before).limit(most))))


def lease(connection: Connection, job: Job, seconds: float) -> Job | None:
    """None if another server took it first. A lease that runs out leaves the job due again."""
    token = secrets.token_hex(8)
    taking = update(followers).where(_held(job), _is_due()).values(lease=token, not_before=_after(seconds))
    return job._replace(lease=token) if connection.execute(taking).rowcount else None


def renew(connection: Connection, jobs: Collection[Job], seconds: float) -> None:
    """Passes over a follower that an append has locked: that locks several too, and waiting could deadlock with it."""
    key = followers.c.session_id, followers.c.name
    held = select(*key).where(or_(*map(_held, jobs))).with_for_update(skip_locked=True)
    connection.execute(update(followers).where(tuple_(*key).in_(held)).values(not_before=_after(seconds)))


def is_held(job: Job) -> ColumnElement[bool]:
    """For a worker's own writes, which must not land once another server has the job."""
    return exists().where(_held(job))


def release(connection: Connection, job: Job, reached: Head | None, wait: float) -> None:
    change = update(followers).where(_held(job)).values(lease=None, not_before=_after(wait))
    if reached:
        # A checkpoint past events that a failover lost would skip those that take their seqs.
        stands = events.c.session_id == job.session_id, events.c.seq == reached.seq, events.c.hash == reached.hash
        change = change.where(exists().where(*stands)).values(checkpoint=reached.seq)
    connection.execute(change)


def finish(connection: Connection, job: Job, reached: Head) -> bool:
    """Removes the follower, unless the log has gone on."""
    return bool(connection.execute(delete(followers).where(_held(job), followers.c.head == reached.seq)).rowcount)


def _named(session_id: str, name: str) -> ColumnElement[bool]:
    return and_(followers.c.session_id == session_id, followers.c.name == name)


def _held(job: Job) -> ColumnElement[bool]:
    return and_(
        _named(job.session_id, job.name), followers.c.lease == job.lease, followers.c.checkpoint == job.checkpoint
    )


def _is_due() -> ColumnElement[bool]:
    return and_(followers.c.head > followers.c.checkpoint, followers.c.not_before <= epoch_ms())


def _after(seconds: float) -> int:
    return epoch_ms() + round(1000 * seconds)
