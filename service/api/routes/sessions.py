"""Opening a session, its seats, and erasing it."""

from typing import TypedDict

from flask import Response
from marshmallow import Schema, validate

from domain.table.commands import Create, Join, Reissue
from domain.table.refusals import Refusal, TableRule
from service.api.context import address, answer, json_body, require_operator, seat_token, service
from service.api.openapi.operations import Operation, Routes
from service.games.table.commands import CREATE, JOIN, REISSUE
from service.games.table.fields import Code, load
from service.problems import ServiceError
from service.sessions.service import HostSeat, Seat

routes = Routes("sessions")

_INVITE = Code(required=True, validate=validate.Length(max=100))
_JOIN = Schema.from_dict({"invite": _INVITE, **JOIN.schema.fields}, name="JoinBody")()
_REISSUE = Schema.from_dict({"name": REISSUE.schema.fields["name"]}, name="ReissueBody")()


class Invite(TypedDict):
    invite: str


@routes(
    Operation(
        "POST",
        "/v1/sessions",
        "Open a table, and take seat 0 as its host",
        HostSeat,
        201,
        refusals=(404,),
        token="operator",
        body=CREATE.schema,
        example=CREATE.example,
    )
)
def create_session() -> Response:
    require_operator()
    command = Create(**load(CREATE.schema, json_body(), ServiceError.invalid_body))
    service().limiter.spend("create", address())
    seat = service().sessions.create(command)
    response = answer(seat, 201)
    response.headers["Location"] = f"/v1/sessions/{seat['id']}"
    return response


@routes(
    Operation(
        "POST",
        "/v1/sessions/{id}/seats",
        "Take a seat, with the invite",
        Seat,
        201,
        refusals=(403, 409),
        body=_JOIN,
        example={"invite": "K7QF2M4XW6ZD3HRT5NBA2CVE", **JOIN.example},
    )
)
def join_session(id: str) -> Response:
    body = load(_JOIN, json_body(), ServiceError.invalid_body)
    service().limiter.spend("invites", address(), amount=0)
    try:
        return answer(service().sessions.join(id, body["invite"], Join(body["name"])), 201)
    except Refusal as refusal:
        if refusal.code is ServiceError.wrong_invite:
            service().limiter.spend("invites", address())
        raise


@routes(Operation("POST", "/v1/sessions/{id}/invite", "Replace the invite (host)", Invite, 201, token="seat"))
def renew_invite(id: str) -> Response:
    return answer({"invite": service().sessions.renew_invite(id, seat_token(id))}, 201)


@routes(
    Operation(
        "POST",
        "/v1/sessions/{id}/seats/{seat}/token",
        "Replace a seat's token, for a lost device or a substitute (host or that seat)",
        Seat,
        201,
        token="seat",
        body=_REISSUE,
        example={"name": "ちぐさ"},
    )
)
def reissue_token(id: str, seat: str) -> Response:
    token = seat_token(id)
    if not (seat.isascii() and seat.isdecimal() and len(seat) < 10):
        raise Refusal(TableRule.seat_not_found)
    command = Reissue(int(seat), **load(_REISSUE, json_body(), ServiceError.invalid_body))
    return answer(service().sessions.reissue(id, token, command), 201)


@routes(Operation("DELETE", "/v1/sessions/{id}", "Erase a session for good (host)", None, 204, (409,), token="seat"))
def erase_session(id: str) -> Response:
    service().sessions.erase(id, seat_token(id))
    return Response(status=204)
