"""A PostgreSQL database. It is given no setting, so the operator's own hold, and a pooler has none to refuse."""

import os

import psycopg
from psycopg.conninfo import make_conninfo
from sqlalchemy import Engine, create_engine, event
from sqlalchemy.exc import DisconnectionError

from service.log import conninfo
from service.log.engines import PATIENCE, Unusable, pool_options
from service.log.watchdog import Watchdog, WatchedConnection

LEAST_VERSION = 12


class Postgresql:
    def __init__(self, given: str, patience: float) -> None:
        timeouts = {
            "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", "3"),
            "tcp_user_timeout": str(PATIENCE * 1000),
            "keepalives_idle": str(PATIENCE),
        }
        self._parameters = timeouts | conninfo.parse(given) | {"client_encoding": "utf8"}
        self._watchdog = Watchdog(patience)

    def __str__(self) -> str:
        return conninfo.describe(self._parameters)

    def make_engine(self, size: int) -> Engine:
        engine = create_engine("postgresql+psycopg://", creator=self._connect, **pool_options(size))
        event.listen(engine, "checkout", self._require_alive)
        return engine

    def _connect(self) -> WatchedConnection:
        connection = WatchedConnection.connect(make_conninfo("", **self._parameters), autocommit=True)
        connection.watchdog = self._watchdog
        try:
            _set_up(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _require_alive(self, connection: WatchedConnection, *_: object) -> None:
        # After one has gone unanswered, the others may lead to the same frozen server, which another has replaced.
        if connection.opened_at < self._watchdog.last_alarm:
            raise DisconnectionError
        # Notices a restarted server without the round trip of a ping: one read for its farewell, one for the close.
        try:
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except psycopg.OperationalError as error:
            raise DisconnectionError from error


def _set_up(connection: WatchedConnection) -> None:
    if (version := connection.info.server_version // 10_000) < LEAST_VERSION:
        raise Unusable(f"Kataribe needs PostgreSQL {LEAST_VERSION} or later. This server is {version}.")
    # A pooler makes up the process id that it gives a client, and may not keep a prepared statement.
    is_direct = connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,)
    connection.prepare_threshold = 2 if is_direct else None
