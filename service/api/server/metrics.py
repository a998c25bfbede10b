"""What `/metrics` serves, summed over the workers."""

import os

from service.operating.census import Census


class Metrics:
    def __init__(self, census: Census) -> None:
        # Imported late, because the library decides as it loads whether workers share their figures.
        from prometheus_client import CollectorRegistry, Gauge, Histogram, multiprocess

        from service.api.server.gauges import CensusGauges

        own = CollectorRegistry()
        labels = ("method", "route", "status")
        self.requests = Histogram("kataribe_request_seconds", "Time to answer a request", labels, registry=own)
        self.streams = Gauge("kataribe_open_streams", "Open streams", registry=own, multiprocess_mode="livesum")
        self._registry = own
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            self._registry = CollectorRegistry()
            multiprocess.MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        self._registry.register(CensusGauges(census))

    def render(self) -> bytes:
        from prometheus_client import generate_latest

        return generate_latest(self._registry)


def forget_process(pid: int | None) -> None:
    """Takes a dead worker's streams out of the sum."""
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        from prometheus_client import multiprocess

        multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
