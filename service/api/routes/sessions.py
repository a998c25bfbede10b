"""Opening a session, its seats, and erasing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import NotRequired, TypedDict

from flask import Response
from marshmallow import Schema, fields, validate

from domain.table.commands import Create, Join, Reissue
from domain.table.refusals import Refusal, TableRule
from domain.table.state import CREATED, HOST
from domain.table.viewer import SPECTATOR
from service.api import queries
from service.api.context import (
    GRANT_KEY,
    address,
    answer,
    bearer,
    grant_for,
    json_body,
    number_in_path,
    query,
    require_operator,
    seat_holder,
    services,
    site,
)
from service.api.openapi.operations import Routes
from service.fields import Code, load, optional
from service.games.table.commands import CREATE, JOIN, REISSUE
from service.problems import ServiceError
from service.sessions.credentials import HostSeat, Seat
from service.sessions.receipts import Grant
from service.sessions.sequels import SequelRequest

routes = Routes("sessions")

_INVITE = Code(required=True, validate=validate.Length(max=100))
_JOIN = Schema.from_dict({"invite": _INVITE, **JOIN.schema.fields}, name="JoinBody")()
_REISSUE = Schema.from_dict({"name": REISSUE.schema.fields["name"]}, name="ReissueBody")()
_RENEWAL = queries.schema(keep=(fields.Boolean(), "Leave the seven invites before it working."))
_SEQUEL = Schema.from_dict(
    {name: optional(copy(CREATE.schema.fields[name])) for name in ("game", "title", "name")}, name="SequelBody"
)()
_OPERATOR_HEADER = "Operator-Key"


class Invite(TypedDict):
    invite: str


class NextSeat(Seat):
    invite: NotRequired[str]  # for whoever opened the table


class Vacancy(TypedDict):
    game: str
    title: str | None


@contextmanager
def _counting_wrong_invites() -> Iterator[None]:
    site().limiter.spend("invites", address(), amount=0)
    try:
        yield
    except Refusal as refusal:
        if refusal.code is ServiceError.wrong_invite:
            site().limiter.spend("invites", address())
        raise


@routes.post(
    "/v1/sessions",
    "Open a table, and take seat 0 as its host",
    HostSeat,
    201,
    refusals=(404, 410),
    token="operator",
    body=CREATE.schema,
    example=CREATE.example,
    headers=GRANT_KEY,
)
def create_session() -> Response:
    def create(grant: Grant) -> Seat:
        command = Create(**load(CREATE.schema, json_body(), ServiceError.invalid_body))
        site().limiter.spend("create", address())
        return services().sessions.create(command, grant)

    require_operator()
    seat, grant = services().sessions.once(grant_for(json_body), create)
    response = answer({**seat, "invite": grant.invite}, 201)
    response.headers["Location"] = f"/v1/sessions/{seat['id']}"
    return response


@routes.get(
    "/v1/sessions/{id}/seats",
    "Whether a join would be taken now, or else its refusal. Send the invite as the bearer token",
    Vacancy,
    refusals=(409,),
    token="invite",
)
def preview_join(id: str) -> Response:
    with _counting_wrong_invites():
        session = services().sessions.preview_join(id, (bearer() or "").upper())
    return answer({"game": session.table.game.id, "title": session.reader(SPECTATOR).text(CREATED, "title")})


@routes.post(
    "/v1/sessions/{id}/seats",
    "Take a seat, with the invite",
    Seat,
    201,
    refusals=(401, 403, 409),
    body=_JOIN,
    example={"invite": "K7QF2M4XW6ZD3HRT5NBA2CVE", **JOIN.example},
    headers=GRANT_KEY,
)
def join_session(id: str) -> Response:
    def join(grant: Grant) -> Seat:
        body = load(_JOIN, json_body(), ServiceError.invalid_body)
        with _counting_wrong_invites():
            return services().sessions.join(id, body["invite"], Join(body["name"]), grant)

    return answer(services().sessions.once(grant_for(json_body), join)[0], 201)


@routes.post("/v1/sessions/{id}/invite", "Replace the invite (host)", Invite, 201, token="seat", query=_RENEWAL)
def renew_invite(id: str) -> Response:
    return answer({"invite": services().sessions.renew_invite(id, seat_holder(id), **query(_RENEWAL))}, 201)


@routes.post(
    "/v1/sessions/{id}/sequel",
    "Take a seat at the next table, which the first to ask opens as its host (any seat, once the session is over)",
    NextSeat,
    201,
    refusals=(409,),
    token="seat",
    body=_SEQUEL,
    example={"title": "一月の食卓"},
    headers=GRANT_KEY | {_OPERATOR_HEADER: "The operator's key, where opening a table needs it. Joining one does not."},
)
def take_sequel_seat(id: str) -> Response:
    def opening() -> None:
        require_operator(_OPERATOR_HEADER)
        site().limiter.spend("create", address())

    def take(grant: Grant) -> Seat:
        caller = seat_holder(id)
        asked = SequelRequest(**load(_SEQUEL, json_body(), ServiceError.invalid_body))
        return services().sequels.take_seat(id, caller, asked, grant, opening)

    seat, grant = services().sessions.once(grant_for(json_body), take)
    return answer({**seat, "invite": grant.invite} if seat["seat"] == HOST else seat, 201)


@routes.post(
    "/v1/sessions/{id}/seats/{seat}/token",
    "Replace a seat's token, for a lost device or a substitute (host or that seat)",
    Seat,
    201,
    refusals=(409,),
    token="seat",
    body=_REISSUE,
    example={"name": "ちぐさ"},
    headers=GRANT_KEY,
)
def reissue_token(id: str, seat: str) -> Response:
    def reissue(grant: Grant) -> Seat:
        caller = seat_holder(id)
        if (target := number_in_path(seat)) is None:
            raise Refusal(TableRule.seat_not_found)
        command = Reissue(target, **load(_REISSUE, json_body(), ServiceError.invalid_body))
        return services().sessions.reissue(id, caller, command, grant)

    return answer(services().sessions.once(grant_for(json_body), reissue)[0], 201)


@routes.delete("/v1/sessions/{id}", "Erase a session for good (host)", None, 204, (409,), token="seat")
def erase_session(id: str) -> Response:
    services().sessions.erase(id, seat_holder(id))
    return Response(status=204)
