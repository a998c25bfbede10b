"""Runs workers on the logs that they follow: from a stored checkpoint, under a lease, on whichever server is first."""

import logging
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, Protocol

from domain.table.refusals import Refusal
from service.log import followers
from service.log.chain import Head
from service.log.database import Database
from service.log.followers import Job
from service.problems import ServiceError, Unavailable

_POLL = 0.2  # seconds


class Progress(NamedTuple):
    """With the checkpoint at the log's head, a follower rests until the next event. Otherwise it is due again."""

    reached: Head | None = None  # the new checkpoint, if it has moved
    wait: float = 0  # seconds before it is next due, at the earliest
    is_finished: bool = False  # there will be nothing more to do, unless the log has gone past `reached`


class Worker(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def threads(self) -> int:
        """How many of its jobs one process runs at once."""

    @property
    def lease_seconds(self) -> float:
        """After this long another server may take a job over, so the same work can be asked for twice."""

    def work(self, job: Job) -> Progress: ...


class Runner:
    def __init__(self, database: Database, workers: Iterable[Worker]) -> None:
        self._database, self._workers = database, list(workers)
        self._pools = {worker.name: ThreadPoolExecutor(worker.threads, worker.name) for worker in self._workers}
        self._running: dict[str, set[Job]] = {worker.name: set() for worker in self._workers}
        self._stirred, self._closed = threading.Event(), False
        self._thread = threading.Thread(target=self._poll, name="workers", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._stirred.set()
        self._thread.join(timeout=1)
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)

    def _poll(self) -> None:
        while not self._closed:
            self._stirred.clear()
            with suppress(Unavailable):
                for worker in self._workers:
                    self._take_jobs(worker)
            self._stirred.wait(_POLL)

    def _take_jobs(self, worker: Worker) -> None:
        running = self._running[worker.name]
        with self._database.connect() as connection:
            due = followers.due(connection, worker.name, worker.threads - len(running))
        for each in due:
            with self._database.writing(one_statement=True) as connection:
                job = followers.lease(connection, each, worker.lease_seconds)
            if job and not self._closed:
                running.add(job)
                self._pools[worker.name].submit(self._run, worker, job)

    def _run(self, worker: Worker, job: Job) -> None:
        try:
            with suppress(Unavailable):
                self._record(job, worker.work(job))
        except Exception as error:
            # The job is due again once its lease has run out, unless it went with its session.
            if not (isinstance(error, Refusal) and error.code is ServiceError.session_erased):
                fields = {"worker": worker.name, "session": job.session_id}
                logging.getLogger("kataribe").exception("a worker failed", extra={"fields": fields})
        finally:
            self._running[worker.name].discard(job)
            self._stirred.set()

    def _record(self, job: Job, progress: Progress) -> None:
        with self._database.writing(one_statement=True) as connection:
            if not (progress.is_finished and progress.reached and followers.finish(connection, job, progress.reached)):
                followers.release(connection, job, progress.reached, progress.wait)
