"""A session's webhooks."""

from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, fields, validate

from domain.table.refusals import Refusal
from service.api.context import answer, bearer, json_body, seat_holder, services, site
from service.api.openapi.operations import Routes
from service.fields import Code, load, one_of, optional, whole
from service.problems import Invalid, ServiceError
from service.workers.webhooks.addresses import origin_of
from service.workers.webhooks.registration import HookFormat, HookList, NewHook

routes = Routes("hooks", tag="webhooks")


def _may_be_called(url: str) -> None:
    try:
        origin = origin_of(url.strip())
    except ValueError as error:
        raise ValidationError(str(error)) from None
    if origin not in (allowed := site().settings.webhook_origins):
        raise ValidationError(f"This server calls only {', '.join(allowed)}.")


def _is_user_id(typed: str) -> None:
    # Discord would refuse every message that names a larger number.
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 20 and typed[0] != "0" and int(typed) < 2**63):
        raise ValidationError("Must be a Discord user id, which is a number of up to 19 digits, and not a name.")


_MENTIONS = fields.Dict(
    fields.String(validate=whole("0|[1-9][0-9]{0,8}", "Must be a seat's number.")),
    Code(validate=_is_user_id),
    metadata={"description": "For `discord`: by seat, the id of the user to ping when it becomes that seat's move."},
)
_BODY = Schema.from_dict(
    {
        "url": fields.String(required=True, validate=[validate.Length(max=2000), _may_be_called]),
        "format": optional(one_of(HookFormat)),
        "mentions": optional(_MENTIONS),
    },
    name="HookBody",
)()


@routes.blueprint.before_request
def _require_webhooks() -> None:
    if not site().settings.webhook_origins:
        raise Refusal(ServiceError.webhooks_off)


@routes.post(
    "/v1/sessions/{id}/hooks",
    "Send what a spectator sees from now on to a URL (host)",
    NewHook,
    201,
    refusals=(409,),
    token="seat",
    body=_BODY,
    example={"url": "https://bridge.example/kataribe", "format": "json"},
)
def add_hook(id: str) -> Response:
    host = seat_holder(id)
    body: dict[str, Any] = {"format": "json", "mentions": {}} | load(_BODY, json_body(), ServiceError.invalid_body)
    mentions = {int(seat): user for seat, user in body["mentions"].items()}
    if mentions and body["format"] != "discord":
        raise Invalid(ServiceError.invalid_body, {"mentions": ["Only the format `discord` takes mentions."]})
    return answer(services().hooks.add(id, host, body["url"].strip(), body["format"], mentions), 201)


@routes.get("/v1/sessions/{id}/hooks", "Where this session is being sent", HookList, token="seat")
def list_hooks(id: str) -> Response:
    return answer(services().hooks.listed(id, bearer()))


@routes.delete("/v1/sessions/{id}/hooks/{hook}", "End a webhook (host)", None, 204, token="seat")
def remove_hook(id: str, hook: str) -> Response:
    services().hooks.remove(id, seat_holder(id), hook)
    return Response(status=204)
