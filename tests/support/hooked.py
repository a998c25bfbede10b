"""A session with one webhook, whose worker the test runs a turn at a time, with no waiting in between."""

from domain.table.commands import Create, Join, Reissue
from service.games.registry import spec_of
from service.log import followers
from service.log.hooks import WEBHOOKS
from service.reading.viewing import Viewing
from service.sessions.principals import SeatHolder
from service.workers.webhooks.worker import WebhookWorker
from tests.support.memory import NAMES

USERS = {seat: f"{seat + 1}" * 18 for seat in range(3)}


class Hooked:
    """The script begins after the hook's greeting."""

    def __init__(self, services, receiver, *script, format="json", game="finale", names=NAMES[:3], language="ja"):
        self.services, self.receiver, self.inbox = services, receiver, receiver.inbox()
        self.worker = WebhookWorker(services.database, services.repository, (receiver.origin,))
        host = services.sessions.create(Create(game, names[0], language=language))
        self.id, self.tokens = host["id"], [host["token"]]
        self.tokens += [services.sessions.join(self.id, host["invite"], Join(name))["token"] for name in names[1:]]
        self.send(0, "start")
        url = f"{self.inbox.url}?thread_id=7"
        services.hooks.add(self.id, SeatHolder(host["token"]), url, format, USERS)
        self.deliver()
        self.inbox.script, self.inbox.calls, self.inbox.accepted = list(script), [], []

    def add(self, seat, *script, format="json", mentions=None, **settings):
        """A further hook, and its inbox."""
        inbox = self.receiver.inbox(*script)
        self.services.hooks.add(self.id, SeatHolder(self.tokens[seat]), inbox.url, format, mentions or {}, **settings)
        return inbox

    def reissue(self, seat, target, name=None):
        given = self.services.sessions.reissue(self.id, SeatHolder(self.tokens[seat]), Reissue(target, name))
        self.tokens[target] = given["token"]

    def send(self, seat, command, body=None):
        """Gives the seq of its last event."""
        loaded = spec_of(command).load(body or {})
        return self.services.sessions.run(self.id, SeatHolder(self.tokens[seat]), loaded).session.table.seq

    def say(self, text, channel="story"):
        return self.send(0, "say", {"text": text, "channel": channel})

    def state(self, seat=0):
        return Viewing.open(self.services.repository, self.id, self.tokens[seat]).state()

    @property
    def listed(self):
        return self.services.hooks.listed(self.id, self.tokens[0])["hooks"]

    def troubles(self, seat=0):
        """Of each hook that has one: its code, and whether the hook has ended."""
        every = self.services.hooks.listed(self.id, self.tokens[seat], ended=True)["hooks"]
        return [(hook["trouble"]["code"], hook["ended"]) for hook in every if hook["trouble"]]

    def turn(self):
        """The worker's progress, or None if nothing was due."""
        with self.services.database.writing() as connection:
            due = [job for job in followers.due(connection, WEBHOOKS, 100) if job.session_id == self.id]
            job = followers.lease(connection, due[0], 60) if due else None
        if job is None:
            return None
        progress = self.worker.work(job)
        with self.services.database.writing() as connection:
            followers.release(connection, job, progress.reached, 0, progress.memory, progress.alarm)
        return progress

    def deliver(self):
        """Gives the waits that the worker asked for."""
        return [progress.wait for progress in iter(self.turn, None)]
