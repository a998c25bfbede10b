"""Delivers each hook's next message, and decides what follows from the reply."""

import logging
import random
import threading
from dataclasses import replace

import httpx

from domain.table.viewer import SPECTATOR
from service.log import hooks
from service.log.database import Database
from service.log.followers import Job
from service.log.hooks import WEBHOOKS, Hook
from service.reading.viewing import Viewing
from service.sessions.repository import SessionRepository
from service.workers.runner import Progress
from service.workers.webhooks import discord_format, json_format
from service.workers.webhooks.addresses import origin_of
from service.workers.webhooks.batches import Batch, Delivery, following
from service.workers.webhooks.calling import Reply, post
from service.workers.webhooks.signing import signed_headers

_HOUR, _DAY = 3600, 86_400
# Seconds before each retry, which come to a day. They are counted, so that this server's own downtime uses up none.
BACKOFF = (*(2**power for power in range(12)), *[_HOUR] * 23)


class WebhookWorker:
    name = WEBHOOKS
    threads = 256  # nearly all of which only wait for a receiver
    lease_seconds = 5

    def __init__(self, database: Database, repository: SessionRepository, origins: tuple[str, ...]) -> None:
        self._database, self._repository, self._origins = database, repository, origins
        # However many hooks fall due at once, players keep most of the processor and of the connections.
        self._busy = threading.Semaphore(2)

    def work(self, job: Job) -> Progress:
        with self._busy:
            with self._database.connect() as connection:
                hook = hooks.find(connection, job.session_id, job.name)
            if hook is None:
                return Progress()
            viewing = Viewing(self._repository, self._repository.get(job.session_id), SPECTATOR)
            batch = following(viewing, hook, job.checkpoint)
            if is_new := hook.batch_end != batch.end.seq:
                hook = replace(hook, batch_end=batch.end.seq, bookmark=())
            message = (discord_format if hook.format == "discord" else json_format).next_message(batch, hook)
            if message is None:
                return Progress(batch.end)
            if is_new and not self._save(hook, job):
                return Progress()
        reply = self._send(hook, batch, message)
        with self._busy:
            if not reply.is_success:
                return self._failed(hook, job, reply)
            if message.rest or hook.failures:
                self._save(replace(hook, bookmark=message.rest or hook.bookmark, failures=0), job)
            return Progress(None if message.rest else batch.end, min(reply.wait, _DAY))

    def _send(self, hook: Hook, batch: Batch, message: Delivery) -> Reply:
        if origin_of(hook.url) not in self._origins:
            return Reply(None, error="OriginNotListed")
        url = httpx.URL(hook.url)
        if hook.format == "discord":
            # Without `wait`, Discord answers before it has stored a message, and tells nothing of one that it drops.
            return post(url.copy_set_param("wait", "true"), {}, message.body)
        # By hash and not by seq, which other events may bear once a database has been restored.
        message_id = f"msg_{hook.id}_{batch.end.hash[:32]}"
        return post(url, signed_headers(hook.secret, message_id, message.body), message.body)

    def _failed(self, hook: Hook, job: Job, reply: Reply) -> Progress:
        is_gone = reply.status == 410 or (reply.status == 404 and hook.format == "discord")
        if is_gone or hook.failures >= len(BACKOFF):
            with self._repository.holding(hook.session_id) as connection:
                hooks.remove(connection, hook.session_id, hook.id)
            _warn("a webhook was ended", hook, reply)
            return Progress()
        self._save(replace(hook, failures=hook.failures + 1), job)
        _warn("a webhook failed", hook, reply)
        return Progress(wait=max(BACKOFF[hook.failures] * random.uniform(1, 1.1), min(reply.wait, _DAY)))

    def _save(self, hook: Hook, job: Job) -> bool:
        with self._database.writing(one_statement=True) as connection:
            return hooks.save_progress(connection, hook, job)


def _warn(what: str, hook: Hook, reply: Reply) -> None:
    fields = {"session": hook.session_id, "hook": hook.id, "origin": origin_of(hook.url)}
    cause = {"status": reply.status, "error": reply.error}
    logging.getLogger("kataribe").warning(what, extra={"fields": fields | cause})
