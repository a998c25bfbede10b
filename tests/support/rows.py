from contextlib import closing

from service.log.database import Database
from service.log.tables import metadata


def every_row(url):
    """All that a copy of the database holds, by table."""
    with closing(Database(url)) as database, database.connect() as connection:
        tables = [*metadata.tables, "story_grams"]
        return {name: sorted(map(repr, connection.exec_driver_sql(f"SELECT * FROM {name}"))) for name in tables}
