"""What a hook remembers at its checkpoint: whom it has called, and when to remind them."""

import json
import math
from collections.abc import Collection, Mapping
from typing import NamedTuple, Self

from service.log.chain import epoch_ms
from service.reading.calls import Calls

_MOST_REMINDERS = 3


class Silence(NamedTuple):
    since: int  # the seat's last call, move or reminder, in ms since the epoch
    reminders: int = 0


class HookMemory(NamedTuple):
    told: frozenset[int]
    silences: Mapping[int, Silence]  # of the urgent seats that this hook reminds

    @classmethod
    def read(cls, memory: str) -> Self:
        kept = json.loads(memory or "{}")
        silences = {int(seat): Silence(*each) for seat, each in kept.get("silences", {}).items()}
        return cls(frozenset(kept.get("told", ())), silences)

    def written(self) -> str:
        return json.dumps({"told": sorted(self.told), "silences": self.silences})

    def after(self, calls: Calls, urgent: Collection[int]) -> "HookMemory":
        lasting = {seat: each for seat, each in self.silences.items() if seat not in calls.called | calls.moved}
        return HookMemory(calls.told, {seat: lasting.get(seat, Silence(epoch_ms())) for seat in urgent})

    def due(self, remind_after: float) -> frozenset[int]:
        latest = epoch_ms() - 1000 * remind_after
        return frozenset(seat for seat, since in self._pending().items() if remind_after and since <= latest)

    def reminded(self, seats: frozenset[int]) -> "HookMemory":
        again = {seat: Silence(epoch_ms(), self.silences[seat].reminders + 1) for seat in seats}
        return HookMemory(self.told | seats, {**self.silences, **again})

    def earliest(self) -> int | None:
        return min(self._pending().values(), default=None)

    def alarm(self, remind_after: float) -> int | None:
        since = self.earliest()
        return since + math.ceil(1000 * remind_after) if since and remind_after else None

    def _pending(self) -> dict[int, int]:
        return {seat: each.since for seat, each in self.silences.items() if each.reminders < _MOST_REMINDERS}
