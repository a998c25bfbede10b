"""Runs workers on the logs that they follow: from a stored checkpoint, under a lease, on whichever server is first."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol

from domain.table.refusals import Refusal
from service.log import followers
from service.log.chain import Head
from service.log.database import Database
from service.log.followers import Job
from service.problems import ServiceError, Unavailable
from service.workers.backoff import Backoff

_POLL, _LAST_MOMENT = 0.2, 1  # seconds
_LONGEST_OWN_PAUSE, _LONGEST_JOB_PAUSE = 5, 60  # seconds
_AT_A_TIME = 8  # jobs taken before the other workers, and the leases, are seen to again


class Progress(NamedTuple):
    """With the checkpoint at the log's head, a follower rests until the next event or its alarm."""

    reached: Head | None = None  # the new checkpoint, if it has moved
    wait: float = 0  # seconds before it is next due, at the earliest
    is_finished: bool = False  # there will be nothing more to do, unless the log has gone past `reached`
    memory: str = ""  # for the job that goes on from `reached`
    alarm: int | None = None  # when that job is due even if the log has not gone on, in ms since the epoch


class Worker(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def threads(self) -> int:
        """How many of its jobs one process runs at once."""

    @property
    def lease_seconds(self) -> float:
        """This long after its server last renewed a lease, another may take the job over and do its work again."""

    def work(self, job: Job) -> Progress: ...


class Runner:
    def __init__(self, database: Database, workers: Iterable[Worker]) -> None:
        self._database, self._workers = database, list(workers)
        self._running: dict[str, dict[Job, threading.Thread]] = {worker.name: {} for worker in self._workers}
        self._renewed = dict.fromkeys(self._running, 0.0)
        self._own_failures, self._job_failures = Backoff(_LONGEST_OWN_PAUSE), Backoff(_LONGEST_JOB_PAUSE)
        self._recording = threading.Lock()  # so that jobs which end together do not crowd out a player's command
        self._stirred, self._closed = threading.Event(), False
        self._thread = threading.Thread(target=self._poll, name="workers", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def is_working(self) -> bool:
        """False if its thread has ended, or keeps failing. A job that fails, or a database that is away, is neither."""
        return self._thread.is_alive() and not self._own_failures.is_at_longest()

    def close(self) -> None:
        """A job that does not end within a moment is left to its lease. Its thread does not keep the process alive."""
        self._closed, deadline = True, time.monotonic() + _LAST_MOMENT
        self._stirred.set()
        self._thread.join(_LAST_MOMENT)
        for running in self._running.values():
            for thread in filter(threading.Thread.is_alive, running.copy().values()):
                thread.join(max(0, deadline - time.monotonic()))

    def _poll(self) -> None:
        while not self._closed:
            self._stirred.clear()
            self._attempt(self._renew_leases)
            self._attempt(self._take_jobs)
            self._stirred.wait(_POLL)

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            if self._own_failures.is_ready(step):
                with suppress(Unavailable):
                    step()
                self._own_failures.succeeded(step)
        except Exception:
            self._own_failures.failed(step, _POLL)
            logging.getLogger("kataribe").exception("the workers' runner failed")

    def _renew_leases(self) -> None:
        for worker in self._workers:
            now, jobs = time.monotonic(), self._running[worker.name].copy()
            if not jobs:
                self._renewed[worker.name] = now
            elif now - self._renewed[worker.name] > worker.lease_seconds / 3:
                with self._database.writing(one_statement=True) as connection:
                    followers.renew(connection, jobs, worker.lease_seconds)
                self._renewed[worker.name] = now

    def _take_jobs(self) -> None:
        with self._database.connect() as connection:
            wanted = followers.workers_with_jobs(connection)
        for worker in (each for each in self._workers if each.name in wanted):
            most = min(_AT_A_TIME, worker.threads - len(self._running[worker.name]))
            with self._database.connect() as connection:
                due = followers.due(connection, worker.name, most)
            for job in due:
                self._take(worker, job)
            if len(due) == _AT_A_TIME:
                self._stirred.set()

    def _take(self, worker: Worker, due: Job) -> None:
        with self._database.writing(one_statement=True) as connection:
            job = followers.lease(connection, due, worker.lease_seconds)
        if job and not self._closed:
            thread = threading.Thread(None, self._run, worker.name, (worker, job), daemon=True)
            self._running[worker.name][job] = thread
            try:
                thread.start()
            except Exception:
                del self._running[worker.name][job]
                self._record(job, Progress())  # another server may have a thread to spare
                raise

    def _run(self, worker: Worker, job: Job) -> None:
        same_job = job._replace(lease=None)
        try:
            self._record(job, worker.work(job))
            self._job_failures.succeeded(same_job)
        except Unavailable:
            pass  # no fault of the job's, which is due again as soon as its lease has run out
        except Exception as error:
            if not (isinstance(error, Refusal) and error.code is ServiceError.session_erased):
                fields = {"worker": worker.name, "session": job.session_id}
                logging.getLogger("kataribe").exception("a worker failed", extra={"fields": fields})
                with suppress(Unavailable):
                    self._record(job, Progress(wait=self._job_failures.failed(same_job, worker.lease_seconds)))
        finally:
            del self._running[worker.name][job]
            self._stirred.set()

    def _record(self, job: Job, progress: Progress) -> None:
        with self._recording, self._database.writing(one_statement=True) as connection:
            if not (progress.is_finished and progress.reached and followers.finish(connection, job, progress.reached)):
                followers.release(connection, job, progress.reached, progress.wait, progress.memory, progress.alarm)
