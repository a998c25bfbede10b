"""Portraits, scenes and the cover: uploading one, and serving it."""

from typing import Any, TypedDict

from flask import Response, request
from marshmallow import Schema, fields

from domain.table.events import PictureRole
from domain.table.refusals import Refusal
from domain.table.text import LINE, NAME
from service.api import forms, queries
from service.api.context import (
    ASK_EACH_TIME,
    address,
    answer,
    bearer,
    exchange,
    number_in_path,
    query,
    seat_holder,
    services,
    site,
)
from service.api.openapi.operations import Routes
from service.api.openapi.shapes import CommandResult
from service.api.routes.commands import HEADERS, command_key, result_of
from service.api.server.exchange import MOST_JSON_BYTES, Handling
from service.api.weighing import body_is_large
from service.fields import Text, one_of
from service.pictures.decoding import pixels_in
from service.pictures.kinds import MOST_FILE_BYTES, STORED, media_type_of
from service.problems import Invalid, ServiceError
from service.reading.viewing import Viewing
from service.sessions.principals import SeatHolder

routes = Routes("pictures")

_SMALL_PIXELS = 512 * 512  # which take a few milliseconds, so that an icon waits for no process
_GOES_WITH = {"target": "portrait", "speaker": "portrait", "event": "scene"}


class ServerSettings(TypedDict):
    pictures: bool


def _optional(field: fields.Field[Any], about: str) -> fields.Field[Any]:
    field.required, field.metadata = False, {**field.metadata, "description": about}
    return field


_FORM = Schema.from_dict(
    {
        "file": forms.File("PNG, JPEG, WebP or GIF, by its content. Up to 16 MiB and 50 megapixels."),
        "role": one_of(PictureRole),
        "target": _optional(
            queries.whole_number(), "For a portrait: the seat whose character it shows; by default your own."
        ),
        "speaker": _optional(Text(NAME), "For a portrait, in place of `target`: an NPC's name."),
        "event": _optional(queries.whole_number(), "For a scene, which needs it: the event before which it stands."),
        "alt": _optional(Text(LINE), "What it shows, in one line."),
        "credit": _optional(Text(LINE), "Who drew it, in one line."),
    },
    name="PictureForm",
)()
_QUERY = queries.schema(access_token=(fields.String(), "A seat's token, for an `<img>`, which cannot send headers."))


@routes.get("/v1/server", "What this server's operator has turned on", ServerSettings)
def get_server_settings() -> Response:
    return answer(ServerSettings(pictures=site().settings.pictures))


def _admit() -> None:
    if not site().settings.pictures:
        raise Refusal(ServiceError.pictures_off)
    exchange().held.hold(site().limiter.holding("picture_uploads", address()))


def _vet() -> None:
    seat_holder((request.view_args or {})["id"])
    site().limiter.spend("pictures", address())


def _is_large() -> bool:
    return body_is_large() or pixels_in(_form()["file"]) > _SMALL_PIXELS


@routes.post(
    "/v1/sessions/{id}/pictures",
    "Set a portrait, a scene's picture or the cover, in place of any that is there",
    CommandResult,
    refusals=(409,),
    token="seat",
    query=queries.COMMAND,
    body=_FORM,
    body_type=forms.MEDIA_TYPE,
    headers=HEADERS,
    handling=Handling(body_limit=MOST_FILE_BYTES + MOST_JSON_BYTES, admit=_admit, vet=_vet, is_large=_is_large),
)
def set_picture(id: str) -> Response:
    caller, if_seq = SeatHolder(bearer() or ""), query(queries.COMMAND).get("if_seq")
    return result_of(services().pictures.set(id, caller, key=command_key(), if_seq=if_seq, **_form()))


def _form() -> dict[str, Any]:
    unread = exchange().bad_body
    form = None if unread and unread.code is ServiceError.too_large else forms.form_body(_FORM)
    if form is None or len(form["file"]) > MOST_FILE_BYTES:
        raise Refusal(ServiceError.too_large, f"A picture is {MOST_FILE_BYTES >> 20} MiB at most. Save a smaller copy.")
    misfits = (name for name, role in _GOES_WITH.items() if name in form and role != form["role"])
    faults = {name: [f"Goes only with the role {_GOES_WITH[name]}."] for name in misfits}
    if form["role"] == "scene" and "event" not in form:
        faults["event"] = ["Is required with the role scene."]
    if form["role"] == "portrait" and "target" in form and "speaker" in form:
        faults["speaker"] = ["Give a seat as target or an NPC as speaker, not both."]
    if faults:
        raise Invalid(ServiceError.invalid_body, faults)
    return form


@routes.get(
    "/v1/sessions/{id}/pictures/{seq}",
    "The picture that this event set, while it stands",
    ("application/octet-stream", *STORED.values()),  # the first is the only one that generated clients know
    refusals=(304,),
    token="optional",
    query=_QUERY,
    headers={"If-None-Match": "An earlier answer's ETag, for a 304 if the picture still stands."},
)
def get_picture(id: str, seq: str) -> Response:
    token = query(_QUERY).get("access_token") if bearer() is None else bearer()
    viewing = Viewing.open(services().repository, id, token)
    number = number_in_path(seq) or 0
    event = viewing.reader.pictures().get(number)
    if event is None or event.picture is None:
        raise Refusal(ServiceError.picture_not_found)
    if request.if_none_match.contains_weak(event.picture):
        response = Response(status=304, mimetype="application/octet-stream")
    elif body := viewing.picture(number):
        response = Response(body, mimetype=media_type_of(body))
    else:
        raise Refusal(ServiceError.picture_not_found)
    response.set_etag(event.picture)
    response.headers["Content-Security-Policy"] = "sandbox; default-src 'none'; style-src 'unsafe-inline'"
    response.headers.update(ASK_EACH_TIME)
    return response
