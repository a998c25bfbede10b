"""Query strings. Unknown parameters are ignored."""

from typing import Any, Literal

from marshmallow import EXCLUDE, Schema, fields, validate

from domain.table.events import Language
from service.fields import LARGEST_NUMBER, one_of, whole
from service.narrative.export import Names

PAGE = 1000
LONGEST_WAIT = 50  # seconds; proxies commonly give up after 60


def schema(**members: tuple[fields.Field[Any], str]) -> Schema:
    for field, about in members.values():
        field.required, field.metadata = False, {"description": about}
    return Schema.from_dict({name: field for name, (field, _) in members.items()})(unknown=EXCLUDE)


def whole_number() -> fields.Integer:
    return fields.Integer(validate=validate.Range(0, LARGEST_NUMBER))


def _matching(pattern: str, error: str) -> fields.String:
    return fields.String(validate=whole(pattern, error))


AS = {
    "as": (
        _matching("spectator|all|[0-9]{1,9}", "Must be spectator, all or a seat's number."),
        "Whose eyes to look through; by default your own. `all` and a seat's number open once the session is over.",
    )
}
LANG = (one_of(Language), "The language of our own wording; by default the session's.")
_AFTER = (whole_number(), "Start after this seq.")
_LIMIT = (fields.Integer(validate=validate.Range(1, PAGE)), "How many at most; by default 1,000.")

GUIDE = schema(lang=(one_of(Language), "By default `ja`."))
RESUMING = schema(**{"Last-Event-ID": _AFTER})
COMMAND = schema(if_seq=(whole_number(), "Refuse with `stale_state` unless the log's head is this."))
STATE = schema(**AS, at=(whole_number(), "The state just after this seq; by default now."))
_MORE = (fields.Boolean(), "Add `more` to the prompt: forms for `say`, `amend` and `retract`.")
PROMPT = schema(
    lang=LANG,
    more=_MORE,
    after=(whole_number(), "With `wait`, answer once the log's head is past this seq."),
    wait=(fields.Float(validate=validate.Range(0, LONGEST_WAIT)), "The most seconds to wait; by default 0."),
    until=(one_of(Literal["urgent"]), "Wait until the caller is also urgent, or the session is over."),
)
EVENTS = schema(**AS, after=_AFTER, limit=_LIMIT)
_NAMES = (one_of(Names), "`character` keeps the players' names out of captions and entries.")
REPLAY = schema(**AS, after=_AFTER, limit=_LIMIT, lang=LANG, names=_NAMES)
TRANSCRIPT = schema(
    **AS,
    after=_AFTER,
    before=(whole_number(), "End before this seq. Without `after`, the page has the newest entries that do."),
    limit=_LIMIT,
    lang=LANG,
    names=_NAMES,
)
STREAM = schema(
    **AS,
    after=_AFTER,
    lang=LANG,
    after_hash=(
        _matching("[0-9a-f]{64}", "Must be an event's hash."),
        "The hash that you hold for event `after`. If the log has another, the stream sends `reset`.",
    ),
    names=_NAMES,
    captions=(fields.Boolean(), "Add a `caption` to each event."),
    state=(fields.Boolean(), "Send a message named `state` whenever the stream has caught up."),
    prompt=(fields.Boolean(), "Send a message named `prompt` whenever the stream has caught up."),
    more=_MORE,
    calls=(fields.Boolean(), "Send a message named `call` when the caller's seat is called."),
    transcript=(fields.Boolean(), "Send a message named `entry` for each new or changed entry, or else `stale`."),
    access_token=(fields.String(), "A seat's token, for an EventSource, which cannot send headers."),
)
