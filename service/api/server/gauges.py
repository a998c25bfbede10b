"""The figures of `kataribe stats`, for Prometheus."""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from service.operating.census import Census, Totals
from service.problems import Unavailable

_QUICK = 0.2  # seconds. A count that takes longer is kept, so that scraping takes a hundredth of the time at most


class CensusGauges(Collector):
    def __init__(self, census: Census) -> None:
        self._census, self._counting = census, threading.Lock()
        self._totals: Totals | None = None
        self._kept_until = 0.0

    def collect(self) -> Iterator[GaugeMetricFamily]:
        # The other metrics matter most while the database is down.
        with self._counting, suppress(Unavailable):
            if (began := time.monotonic()) >= self._kept_until:
                self._totals = None
                self._totals = self._census.totals()
                if (took := time.monotonic() - began) > _QUICK:
                    self._kept_until = began + 100 * took
        if totals := self._totals:
            sessions = GaugeMetricFamily("kataribe_sessions", "Sessions", labels=["status"])
            for status, count in totals["sessions"].items():
                sessions.add_metric([status], count)
            yield sessions
            yield GaugeMetricFamily("kataribe_listed_stories", "Stories in the listing", totals["listed_stories"])
            yield GaugeMetricFamily("kataribe_events", "Events in all logs", totals["events"])
            yield GaugeMetricFamily("kataribe_bytes", "Bytes of all data, words, secrets and pictures", totals["bytes"])
            yield GaugeMetricFamily("kataribe_failing_hooks", "Webhooks whose last try failed", totals["failing_hooks"])
