"""A session's webhooks."""

from flask import Response, request
from marshmallow import Schema, ValidationError, fields, validate

from domain.table.refusals import Refusal
from service.api import queries
from service.api.context import answer, bearer, json_body, query, seat_holder, services, site
from service.api.openapi.operations import Routes
from service.fields import Code, Flag, load, one_of, optional, whole
from service.problems import Invalid, ServiceError
from service.workers.webhooks.addresses import DISCORD, is_discord, origin_of
from service.workers.webhooks.registration import HookFormat, HookList, HookScope, NewHook

routes = Routes("hooks", tag="webhooks")


def _may_be_called(url: str) -> None:
    try:
        origin = origin_of(url.strip())
    except ValueError as error:
        raise ValidationError(str(error)) from None
    allowed = site().settings.webhook_origins
    if origin not in allowed and not (is_discord(origin) and DISCORD in allowed):
        raise ValidationError(f"This server calls only {', '.join(allowed)}.")


def _is_user_id(typed: str) -> None:
    # Discord would refuse every message that names a larger number.
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 20 and typed[0] != "0" and int(typed) < 2**63):
        raise ValidationError("Must be a Discord user id, which is a number of up to 19 digits, and not a name.")


_MENTIONS = fields.Dict(
    fields.String(validate=whole("0|[1-9][0-9]{0,8}", "Must be a seat's number.")),
    Code(validate=_is_user_id),
    metadata={"description": "For `discord`: by seat, the id of the user to ping when that seat is called."},
)
_BODY = Schema.from_dict(
    {
        "url": fields.String(required=True, validate=[validate.Length(max=2000), _may_be_called]),
        "format": optional(one_of(HookFormat)),
        "mentions": optional(_MENTIONS),
        "scope": optional(one_of(HookScope)),
        "reminders": optional(Flag(metadata={"description": "By default, only `discord` gets reminders."})),
    },
    name="HookBody",
)()
_LISTING = queries.schema(ended=(fields.Boolean(), "List those that have ended too."), lang=queries.LANG)


@routes.blueprint.before_request
def _require_webhooks() -> None:
    # A browser shows nothing of an answer whose preflight was refused.
    if not site().settings.webhook_origins and request.method != "OPTIONS":
        raise Refusal(ServiceError.webhooks_off)


@routes.post(
    "/v1/sessions/{id}/hooks",
    "Send to a URL what a spectator sees from now on (host), or with `scope: seat` your own calls (any seat)",
    NewHook,
    201,
    refusals=(409,),
    token="seat",
    body=_BODY,
    example={"url": "https://bridge.example/kataribe", "format": "json"},
)
def add_hook(id: str) -> Response:
    caller, body = seat_holder(id), load(_BODY, json_body(), ServiceError.invalid_body)
    url = body.pop("url").strip()
    format: HookFormat = body.pop("format", "discord" if is_discord(url) else "json")
    mentions = {int(seat): user for seat, user in body.pop("mentions", {}).items()}
    if mentions and format != "discord":
        raise Invalid(ServiceError.invalid_body, {"mentions": ["Only the format `discord` takes mentions."]})
    return answer(services().hooks.add(id, caller, url, format, mentions, **body), 201)


@routes.get("/v1/sessions/{id}/hooks", "The table's webhooks, and your own", HookList, token="seat", query=_LISTING)
def list_hooks(id: str) -> Response:
    return answer(services().hooks.listed(id, bearer(), **query(_LISTING)))


@routes.delete("/v1/sessions/{id}/hooks/{hook}", "End a webhook (host, or its seat)", None, 204, token="seat")
def remove_hook(id: str, hook: str) -> Response:
    services().hooks.remove(id, seat_holder(id), hook)
    return Response(status=204)
