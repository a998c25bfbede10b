"""The next evening: a new table for the people of one that is over."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from domain.table.commands import Create, Join, OpenSequel, SetOptions, SetStyle
from domain.table.events import PlayerJoined, PlayerRemoved
from domain.table.refusals import Refusal, TableRule
from domain.table.state import Table
from domain.table.style import PLAIN_STYLE
from service.history.fold import blank, decoded
from service.log import episodes, store
from service.log.episodes import SequelSeat
from service.problems import Invalid, ServiceError
from service.sessions import credentials
from service.sessions.credentials import Seat
from service.sessions.handler import CommandHandler, CommandRequest
from service.sessions.principals import Anonymous, SeatHolder
from service.sessions.receipts import Grant
from service.sessions.repository import SessionRepository
from service.sessions.session import Session
from service.sessions.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class SequelRequest:
    game: str | None = None
    title: str | None = None
    name: str | None = None


class Arrival(NamedTuple):
    """Someone has taken a seat at a sequel."""

    earlier: Session
    sequel: Session
    seats: Mapping[int, int]  # by earlier seat, the new one of each person who is there, this one too
    newcomer: int  # their earlier seat


class SequelService:
    def __init__(
        self, repository: SessionRepository, handler: CommandHandler, on_arrival: Callable[[Connection, Arrival], None]
    ) -> None:
        self._repository, self._handler, self._on_arrival = repository, handler, on_arrival

    def take_seat(
        self, session_id: str, caller: SeatHolder, request: SequelRequest, grant: Grant, opening: Callable[[], None]
    ) -> Seat:
        """`opening` is called before a table is opened, and may refuse. Callers take turns, by the earlier session."""
        with self._repository.unit_of_work(session_id) as earlier:
            seat, was = earlier.session.seat_of(caller.token), earlier.session.table
            if not was.is_over:
                raise Refusal(TableRule.not_over)
            name = request.name or _name(earlier.session, seat)
            if sequel := self._with_room(earlier, seat):
                self._handler.within(sequel, CommandRequest(Anonymous(), Join(name), grant=grant))
            else:
                opening()
                create = Create(request.game or was.game.id, name, request.title, was.language)
                sequel = self._open(earlier, caller, create, grant)
            new_seat = sequel.session.seat_of(grant.token)
            link = SequelSeat(sequel.session.id, new_seat, session_id, seat, earlier.session.table.seq)
            episodes.add(earlier.connection, link)
            self._on_arrival(earlier.connection, Arrival(earlier.session, sequel.session, _people(sequel), seat))
        return {"id": link.session_id, "seat": link.seat, "token": grant.token}

    def _with_room(self, earlier: UnitOfWork, seat: int) -> UnitOfWork | None:
        """The latest sequel, if the seat can join it."""
        sequel, had = None, set[int]()
        for sequel_id in episodes.sequels_of(earlier.connection, earlier.session.id):
            sequel = self._repository.also_holding(earlier, sequel_id)
            had = {each.seat for each in episodes.seats_at(earlier.connection, sequel_id) if each.earlier_seat == seat}
            if sequel and sequel.session.table.status != "abandoned" and had.intersection(sequel.session.table.seats):
                raise Refusal(ServiceError.already_seated)
        if not (sequel and _has_room(sequel.session.table)):
            return None
        if had and had & _sent_away(sequel):
            raise Refusal(ServiceError.removed_from_sequel)
        return sequel

    def _open(self, earlier: UnitOfWork, caller: SeatHolder, create: Create, grant: Grant) -> UnitOfWork:
        was = earlier.session.table
        sequel = self._repository.also_opening(earlier, blank(credentials.new_id(), create.game))
        credentials.set_invite(sequel.connection, sequel.session.id, grant.invite)
        self._handler.within(sequel, CommandRequest(Anonymous(), create, grant=grant))
        if was.rulings and create.game == was.game.id:
            self._handler.within(sequel, CommandRequest(SeatHolder(grant.token), SetOptions(was.rulings)))
        if was.style != PLAIN_STYLE:
            self._handler.within(sequel, CommandRequest(SeatHolder(grant.token), SetStyle(**was.style)))
        self._handler.within(earlier, CommandRequest(caller, OpenSequel()))
        return sequel


def _has_room(table: Table) -> bool:
    return table.status == "lobby" and len(table.seats) < table.game.players[-1]


def _name(session: Session, seat: int) -> str:
    if name := session.words.standing(session.table.names[seat], "name"):
        return name
    raise Invalid(ServiceError.invalid_body, {"name": ["Is required, since your name here has been erased."]})


def _people(sequel: UnitOfWork) -> dict[int, int]:
    """By earlier seat. A seat that has been given to a substitute is no longer that person's."""
    table, words = sequel.session.table, sequel.session.words
    links = (each for each in episodes.seats_at(sequel.connection, sequel.session.id) if each.seat in table.seats)
    return {each.earlier_seat: each.seat for each in links if words.kinds[table.names[each.seat]] is PlayerJoined}


def _sent_away(sequel: UnitOfWork) -> set[int]:
    events = decoded(sequel.session.table.game, store.read(sequel.connection, sequel.session.id))
    return {each.target for each in events if isinstance(each, PlayerRemoved) and each.seat != each.target}
