"""Checking stored logs, and making derived tables again."""

from collections.abc import Callable, Iterable

from sqlalchemy import delete, select

from domain.table.events import SessionAbandoned, SessionFinished
from domain.table.refusals import Refusal
from service.archive.pictures import picture_faults
from service.archive.verifier import LogFault
from service.archive.verify import verify_log
from service.log import pictures, store
from service.log.database import Database
from service.log.tables import events
from service.log.turns import giving_way
from service.projections.catalogue import index
from service.projections.catalogue.tables import stories, story_changes, story_grams
from service.sessions.loading import caught_up, load


def session_ids(database: Database) -> list[str]:
    with database.connect() as connection:
        return store.session_ids(connection)


def ids_over(database: Database) -> list[str]:
    endings = (SessionFinished.name_in_log, SessionAbandoned.name_in_log)
    with database.connect() as connection:
        over = set(connection.scalars(select(events.c.session_id).where(events.c.type.in_(endings))))
        return [each for each in store.session_ids(connection) if each in over]


def fault_in(database: Database, session_id: str) -> str | None:
    with database.snapshot() as connection:
        records, bodies = store.read(connection, session_id), pictures.read_all(connection, session_id)
        if not records and store.is_erased(connection, session_id):
            return None
    try:
        words = verify_log(session_id, records).words
    except LogFault as fault:
        return f"event {fault.position}: {fault.reason}"
    except ValueError:
        return "an event is not JSON."
    return next((reason for _, reason in picture_faults(words, bodies)), None)


def rebuild(database: Database, session_id: str) -> str | None:
    """Makes one session's entry again, while play goes on. Returns its fault, if it has one."""
    try:
        _rebuild(database, session_id)
    except Refusal:
        pass  # it was erased or withheld meanwhile, and its entry went with it
    except Exception:
        # A damaged log can break a fold in any way. Whatever else went wrong is not this session's fault.
        if fault := fault_in(database, session_id):
            return fault
        raise
    return None


def _rebuild(database: Database, session_id: str) -> None:
    with database.snapshot() as connection:
        session, place = load(connection, session_id), index.place_of(connection, session_id)
    prepared = index.prepare(session) if index.is_listed(session.table) else None
    if prepared is None and place is None:
        return
    with giving_way(), database.writing() as connection:
        store.hold(connection, session_id)
        current = caught_up(connection, session) or load(connection, session_id)
        if prepared and current is session:
            index.enter(connection, prepared)
        else:
            index.refresh(connection, current)


def enter_missing(database: Database, track: Callable[[list[str]], Iterable[str]]) -> dict[str, str]:
    """Makes the entries that a migration has dropped, and returns the faults of any stories that cannot have one.

    It can be killed and run again, and several servers can run it at once.
    """
    listed = select(stories.c.place).where(stories.c.session_id == story_changes.c.session_id).exists()
    missing = select(story_changes.c.session_id).where(story_changes.c.session_id.is_not(None), ~listed)
    with database.connect() as connection:
        ids = list(connection.scalars(missing.order_by(story_changes.c.position)))
    faults = {}
    for session_id in track(ids):
        with database.connect() as connection:
            is_done = index.place_of(connection, session_id) is not None
        if not is_done and (fault := rebuild(database, session_id)):
            faults[session_id] = fault
    return faults


def remove_strays(database: Database) -> None:
    is_stray = story_grams.c.rowid.not_in(select(stories.c.place))
    with database.connect() as connection:
        places = connection.scalars(select(story_grams.c.rowid).where(is_stray)).all()
    for place in places:
        with database.writing(one_statement=True) as connection:
            connection.execute(delete(story_grams).where(story_grams.c.rowid == place, is_stray))
