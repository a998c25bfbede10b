"""Workers' checkpoints in a log. A follower is due when an append has moved its `head`, or its alarm has rung."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, or_, select, text, tuple_, update

from service.log.chain import Head, epoch_ms
from service.log.tables import events, followers

# Two halves, so that each is read from its own partial index, and a follower at rest from neither.
_DUE = """(SELECT * FROM followers WHERE head > checkpoint AND not_before <= :now
    UNION ALL SELECT * FROM followers WHERE alarm <= :now AND head <= checkpoint AND not_before <= :now) AS due"""
_WORKERS_WITH_JOBS = text(f"SELECT DISTINCT worker FROM {_DUE}")
_JOBS = text(f"""SELECT session_id, name, checkpoint, lease, memory FROM {_DUE}
    WHERE worker = :worker ORDER BY not_before LIMIT :most""")
_ADD = text("""INSERT INTO followers (session_id, name, worker, checkpoint, head, not_before, alarm)
    VALUES (:id, :name, :worker, :checkpoint, :head, 0, :alarm) ON CONFLICT DO NOTHING""")


class Job(NamedTuple):
    """A follower that is due, under the lease of whoever holds this."""

    session_id: str
    name: str
    checkpoint: int
    lease: str | None
    memory: str = ""  # what its worker noted along with that checkpoint


def add(
    connection: Connection,
    session_id: str,
    name: str,
    worker: str,
    checkpoint: int,
    head: int,
    alarm: int | None = None,
) -> None:
    """Needs the session held, so that `head` is the log's. A follower that is there already stays as it is."""
    place = {"checkpoint": checkpoint, "head": head, "alarm": alarm}
    connection.execute(_ADD, {"id": session_id, "name": name, "worker": worker, **place})


def remove(connection: Connection, session_id: str, name: str) -> None:
    connection.execute(delete(followers).where(_named(session_id, name)))


def begin_afresh(connection: Connection, session_id: str, name: str) -> None:
    """It keeps its checkpoint, forgets the rest, and is due at once."""
    connection.execute(update(followers).where(_named(session_id, name)).values(memory="", alarm=0))


def workers_with_jobs(connection: Connection) -> set[str]:
    """Asked several times a second on every server, so its statement is built once."""
    return set(connection.scalars(_WORKERS_WITH_JOBS, {"now": epoch_ms()}))


def due(connection: Connection, worker: str, most: int) -> list[Job]:
    return list(map(Job._make, connection.execute(_JOBS, {"now": epoch_ms(), "worker": worker, "most": most})))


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


def release(
    connection: Connection, job: Job, reached: Head | None, wait: float, memory: str = "", alarm: int | None = None
) -> None:
    """The memory and the alarm go with the checkpoint, and stay as they were unless that is reached."""
    change = update(followers).where(_held(job)).values(lease=None, not_before=_after(wait))
    if reached:
        # A checkpoint past events that a failover lost would skip those that take their seqs.
        stands = events.c.session_id == job.session_id, events.c.seq == reached.seq, events.c.hash == reached.hash
        change = change.where(exists().where(*stands)).values(checkpoint=reached.seq, memory=memory, alarm=alarm)
    connection.execute(change)


def finish(connection: Connection, job: Job, reached: Head) -> bool:
    """Removes the follower, unless the log has gone on."""
    return bool(connection.execute(delete(followers).where(_held(job), followers.c.head == reached.seq)).rowcount)


def _named(session_id: str, name: str) -> ColumnElement[bool]:
    return and_(followers.c.session_id == session_id, followers.c.name == name)


def _held(job: Job) -> ColumnElement[bool]:
    place = followers.c.checkpoint == job.checkpoint, followers.c.memory == job.memory
    return and_(_named(job.session_id, job.name), followers.c.lease == job.lease, *place)


def _is_due() -> ColumnElement[bool]:
    now = epoch_ms()
    return and_(or_(followers.c.head > followers.c.checkpoint, followers.c.alarm <= now), followers.c.not_before <= now)


def _after(seconds: float) -> int:
    return epoch_ms() + round(1000 * seconds)
