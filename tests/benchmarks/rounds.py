import inspect
import sys
import time
from statistics import median
from typing import NamedTuple

from tests.support.server import ROOT, Server


class Figure(NamedTuple):
    measure: str
    value: float
    behind: str = ""
    least: float | None = None
    most: float | None = None
    unit: str = "×"

    @property
    def is_missed(self):
        return not (self.least or 0) <= self.value <= (self.most or float("inf"))

    @property
    def target(self):
        return f"≥ {self.least:g}{self.unit}" if self.least else f"≤ {self.most:g}{self.unit}"

    def __str__(self):
        shown = f"{self.value:.{2 if self.value < 20 and self.unit else 0}f}{self.unit}"
        return shown + (f" ({self.behind})" if self.behind else "")


async def medians(rounds, *measures):
    """Each measure once per round, in an order that rotates, so that drift falls on all alike."""
    results = [[] for _ in measures]
    for turn in range(rounds):
        for n in range(len(measures)):
            index = (turn + n) % len(measures)
            result = measures[index]()
            results[index].append(await result if inspect.isawaitable(result) else result)
    return [median(each) for each in results]


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def milliseconds(*durations):
    return " : ".join(f"{each * 1000:,.{1 if each < 0.1 else 0}f}" for each in durations) + " ms"


def times(measure, large, small, most):
    return Figure(measure, large / small, milliseconds(large, small), most=most)


def start(module, database, **settings):
    command = [sys.executable, "-m", f"tests.benchmarks.{module}"]
    return Server(database, command=command, popen={"cwd": ROOT}, **settings)


def megabytes(server):
    return server.memory / 1e6
