"""`make bench` prints the table of docs/performance.md, and then any figure that is off its target.

`make bench ONLY="commands sqlite"` runs a part.
"""

import asyncio
import resource
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import count

import uvloop

from tests.benchmarks import crowds, isolation, length, loads, operating, pages, pictures, release, streams, throughput
from tests.support.postgres import Postgres, find_binaries

MEASURES = (
    *(throughput.commands, throughput.rebuild, release.release, length.live, length.transcript, length.whole_log),
    *(
        streams.idle,
        streams.polls,
        streams.followed,
        streams.reminders,
        streams.delivery,
        crowds.stories,
        crowds.sessions,
        operating.operating,
        pages.visits,
        isolation.isolation,
        *(loads.many_large, loads.long_board, loads.resuming, loads.beside_a_book, loads.overload),
        pictures.pictures,
    ),
)
ENGINES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}


def new_databases(engine, stack):
    if engine == "postgresql":
        return stack.enter_context(closing(Postgres())).new_database
    folder, serial = stack.enter_context(tempfile.TemporaryDirectory()), count()
    return lambda: f"sqlite:///{folder}/{next(serial)}.db"


def main(only):
    names = [each.__name__ for each in MEASURES]
    if set(only) - {*names, *ENGINES}:
        sys.exit(f"ONLY takes any of: {' '.join([*names, *ENGINES])}")
    measures = [each for each in MEASURES if each.__name__ in only] or MEASURES
    engines = [each for each in ENGINES if each in only] or list(ENGINES)
    if "postgresql" in engines and not find_binaries():
        sys.exit("PostgreSQL's server binaries are not installed. Install them, or run: make bench ONLY=sqlite")
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    rows = defaultdict(list)
    for engine in engines:
        with ExitStack() as stack:
            new_database = new_databases(engine, stack)
            for measure in measures:
                began = time.monotonic()
                for figure in uvloop.run(asyncio.wait_for(measure(engine, new_database), 900)):
                    rows[figure.measure].append(figure)
                    print(f"  {figure.measure}: {figure}", file=sys.stderr)
                print(f"{engine}, {measure.__name__}: {time.monotonic() - began:.0f} s", file=sys.stderr)
    print(f"| Measure | {' | '.join(ENGINES[each] for each in engines)} |\n|---|{'---|' * len(engines)}")
    for measure, figures in rows.items():
        print(f"| {measure} | {' | '.join(map(str, figures))} |")
    for measure, figures in rows.items():
        for engine, figure in zip(engines, figures, strict=False):
            if figure.is_missed:
                print(f"Off its target of {figure.target} on {ENGINES[engine]}: {measure}", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1:])
