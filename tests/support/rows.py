import sqlite3
from contextlib import closing

from service.log.database import Database
from service.log.tables import metadata
from service.projections.catalogue.index import INDEXER
from tests.support.server import eventually


def every_row(url):
    """All that a copy of the database holds, by table."""
    with closing(Database(url)) as database, database.snapshot() as connection:
        return {
            name: sorted(map(repr, connection.exec_driver_sql(f"SELECT * FROM {name}"))) for name in metadata.tables
        }


def settled_rows(url):
    """The same, once a running server has indexed every story that changed."""
    eventually(lambda: repr(INDEXER) not in "".join(every_row(url)["followers"]))
    return every_row(url)


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)
