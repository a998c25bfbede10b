"""Delivers each hook's next message, and decides what follows from the reply."""

import logging
import random
import threading
from dataclasses import replace
from importlib.metadata import version

from domain.table.viewer import SPECTATOR
from service.defaults import REMIND_AFTER
from service.log import hooks
from service.log.database import Database
from service.log.followers import Job
from service.log.hooks import WEBHOOKS, Hook
from service.reading.viewing import Viewing
from service.sessions.repository import SessionRepository
from service.workers.runner import Progress
from service.workers.webhooks import discord_format, json_format
from service.workers.webhooks.addresses import address_of, origin_of
from service.workers.webhooks.batches import Batch, Delivery, next_batch
from service.workers.webhooks.signing import signed_headers
from service.workers.webhooks.transport import Reply, post
from service.workers.webhooks.troubles import NOT_LISTED, diagnose

_HOUR, _DAY = 3600, 86_400
# Seconds before each retry, which come to a day. They are counted, so that this server's own downtime uses up none.
BACKOFF = (*(2**power for power in range(12)), *[_HOUR] * 23)


class WebhookWorker:
    name = WEBHOOKS
    threads = 256  # nearly all of which only wait for a receiver
    lease_seconds = 5

    def __init__(
        self,
        database: Database,
        repository: SessionRepository,
        origins: tuple[str, ...],
        remind_after: float = REMIND_AFTER,
        public_url: str | None = None,
    ) -> None:
        self._database, self._repository, self._origins = database, repository, origins
        self._remind_after = remind_after
        # Discord may block a client that does not name itself in this form.
        self._discord_agent = f"DiscordBot ({public_url or 'http://localhost'}, {version('kataribe')}) Kataribe"
        # However many hooks fall due at once, players keep most of the processor and of the connections.
        self._busy = threading.Semaphore(2)

    def work(self, job: Job) -> Progress:
        with self._busy:
            # The session comes first: a seat's hook that is still there afterwards is that of whoever holds the seat.
            viewing = Viewing(self._repository, self._repository.get(job.session_id), SPECTATOR)
            with self._database.connect() as connection:
                hook = hooks.find(connection, job.session_id, job.name)
            if hook is None:
                return Progress()
            batch = next_batch(viewing, hook, job, self._remind_after)
            if is_new := hook.batch_end != batch.end.seq:
                hook = replace(hook, batch_end=batch.end.seq, bookmark=())
            message = (discord_format if hook.format == "discord" else json_format).next_message(batch, hook)
            if message is None:
                return self._told(batch)
            if is_new and not self._save(hook, job):
                return Progress()
        reply = self._send(hook, batch, message)
        with self._busy:
            after = replace(hook, bookmark=message.rest or hook.bookmark, failures=0, trouble=None)
            if not reply.is_success:
                trouble, reaction = diagnose(reply, hook, is_greeting=batch.occasion == "greeting")
                if reaction != "pass_over" or message.could_say_less:
                    return self._failed(replace(hook, trouble=trouble), job, reply, ends=reaction == "end")
                after = replace(after, passed_over_at=trouble.at)
                _warn("a webhook's message was passed over", hook, reply)
            if after != hook:
                self._save(after, job)
            return (Progress() if message.rest else self._told(batch))._replace(wait=min(reply.wait, _DAY))

    def _send(self, hook: Hook, batch: Batch, message: Delivery) -> Reply:
        url = address_of(hook.url, hook.format, self._origins)
        if origin_of(str(url)) not in self._origins:
            return NOT_LISTED
        if hook.format == "discord":
            return post(url, {"User-Agent": self._discord_agent}, message.body)
        return post(url, signed_headers(hook.secret, f"msg_{hook.id}_{batch.name}", message.body), message.body)

    def _failed(self, hook: Hook, job: Job, reply: Reply, *, ends: bool) -> Progress:
        if ends or hook.failures >= len(BACKOFF):
            with self._repository.holding(hook.session_id) as connection:
                hooks.end(connection, hook)
            _warn("a webhook was ended", hook, reply)
            return Progress()
        self._save(replace(hook, failures=hook.failures + 1), job)
        _warn("a webhook failed", hook, reply)
        return Progress(wait=max(BACKOFF[hook.failures] * random.uniform(1, 1.1), min(reply.wait, _DAY)))

    def _told(self, batch: Batch) -> Progress:
        return Progress(batch.end, memory=batch.memory.written(), alarm=batch.memory.alarm(self._remind_after))

    def _save(self, hook: Hook, job: Job) -> bool:
        with self._database.writing(one_statement=True) as connection:
            return hooks.save_progress(connection, hook, job)


def _warn(what: str, hook: Hook, reply: Reply) -> None:
    fields = {"session": hook.session_id, "hook": hook.id, "origin": origin_of(hook.url)}
    cause = {"status": reply.status, "error": reply.error}
    logging.getLogger("kataribe").warning(what, extra={"fields": fields | cause})
