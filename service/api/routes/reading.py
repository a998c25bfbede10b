"""What one viewer reads of a session: states, the prompt, events, replays, the transcript, a search and the stream."""

from flask import Response, request
from marshmallow import Schema

from domain.table.text import PROSE
from service.api import queries
from service.api.context import (
    ASK_EACH_TIME,
    address,
    answer,
    bearer,
    exchange,
    json_body,
    query,
    seat_holder,
    services,
    site,
)
from service.api.openapi.operations import Routes
from service.api.openapi.shapes import AnyState, EventPage, FramePage
from service.api.server.exchange import NOT_YET, LongPoll
from service.api.weighing import PAGE_OF_LOG, PAGE_OF_TRANSCRIPT, PROMPT, STATE, STREAM, WHOLE_LOG
from service.fields import Text, load
from service.problems import NotYet, ServiceError
from service.reading.finding import Findings, find
from service.reading.prompts import Prompt
from service.reading.replay import frames
from service.reading.subscription import StreamRequest, Subscription
from service.reading.transcript import Transcript, TranscriptPage
from service.reading.viewing import Viewing, shown

routes = Routes("reading")

_FIND = Schema.from_dict({"text": Text(PROSE)}, name="FindBody")()


@routes.get(
    "/v1/sessions/{id}",
    "The state, now or at any seq",
    AnyState,
    refusals=(304,),
    token="optional",
    query=queries.STATE,
    headers={"If-None-Match": "An earlier answer's ETag, for a 304 if nothing has changed."},
    handling=STATE,
)
def get_state(id: str) -> Response:
    asked = query(queries.STATE)
    viewing = Viewing.open(services().repository, id, bearer(), asked.get("as"))
    at, viewer = asked.get("at", viewing.head), viewing.viewer
    tag = f"{viewing.session.hash[:24]}-{at}-{viewer.perspective}{'' if viewer.seat is None else viewer.seat}"
    tag += "-plain" if viewing.reader.hides_pictures else ""
    unchanged = 1 <= at <= viewing.head and request.if_none_match.contains_weak(tag)
    response = Response(status=304, mimetype="application/json") if unchanged else answer(viewing.state(at))
    response.set_etag(tag)
    response.headers.update(ASK_EACH_TIME)
    return response


@routes.get(
    "/v1/sessions/{id}/prompt",
    "What to tell the caller now, with a labelled form for each open move. It can wait for news",
    Prompt,
    refusals=(429,),
    token="optional",
    query=queries.PROMPT,
    handling=PROMPT,
)
def get_prompt(id: str) -> Response:
    asked = query(queries.PROMPT)
    viewing = Viewing.open(services().repository, id, bearer())
    if asked.get("wait") and not viewing.has_news(asked.get("after", 0), urgent_only="until" in asked):
        poll = exchange().long_poll
        if poll is None:
            _count_as_stream(viewing)
            poll = exchange().long_poll = LongPoll(viewing.repository, id, viewing.session.head, asked["wait"])
        poll.seen = viewing.session.head
        if not poll.is_due:
            return Response(status=NOT_YET)
    response = answer(viewing.prompt(asked.get("lang", viewing.session.table.language), more=asked.get("more", False)))
    response.headers.update(ASK_EACH_TIME)
    return response


@routes.get(
    "/v1/sessions/{id}/events",
    "The log",
    EventPage,
    token="optional",
    query=queries.EVENTS,
    handling=PAGE_OF_LOG,
)
def list_events(id: str) -> Response:
    asked = query(queries.EVENTS)
    viewing = Viewing.open(services().repository, id, bearer(), asked.get("as"))
    records = viewing.records(asked.get("after", 0), asked.get("limit", queries.PAGE))
    return answer({"events": [shown(record, viewing.reader) for record in records], "head": viewing.head})


@routes.get(
    "/v1/sessions/{id}/replay",
    "Each event with a caption, and a JSON Patch from the state before it",
    FramePage,
    token="optional",
    query=queries.REPLAY,
    handling=WHOLE_LOG,
)
def get_replay(id: str) -> Response:
    asked = query(queries.REPLAY)
    viewing = Viewing.open(services().repository, id, bearer(), asked.get("as"))
    after, limit = asked.get("after", 0), asked.get("limit", queries.PAGE)
    told = frames(viewing, after, limit, asked.get("lang"), asked.get("names", "both"))
    return answer({"frames": told, "head": viewing.head})


@routes.get(
    "/v1/sessions/{id}/transcript",
    "The log as a person reads it: each event as it now stands, and what the caller may do to it",
    TranscriptPage,
    token="optional",
    query=queries.TRANSCRIPT,
    handling=PAGE_OF_TRANSCRIPT,
)
def get_transcript(id: str) -> Response:
    asked = query(queries.TRANSCRIPT)
    viewing = Viewing.open(services().repository, id, bearer(), asked.get("as"))
    transcript = Transcript(viewing, asked.get("lang", viewing.session.table.language), asked.get("names", "both"))
    return answer(transcript.page(asked.get("after"), asked.get("before"), asked.get("limit", queries.PAGE)))


@routes.post(
    "/v1/sessions/{id}/find",
    "Every wording that the caller may read and that holds a text. A POST, so that no proxy logs a name",
    Findings,
    token="seat",
    body=_FIND,
    example={"text": "山田"},
    handling=WHOLE_LOG,
)
def find_words(id: str) -> Response:
    token, text = seat_holder(id).token, load(_FIND, json_body(), ServiceError.invalid_body)["text"]
    session = services().repository.get(id, token)
    return answer(find(session, session.seat_of(token), text, own_only=services().waits.is_host_new(session)))


@routes.get(
    "/v1/sessions/{id}/stream",
    "Server-Sent Events: each `Event` as an unnamed message whose id is its seq",
    ("text/event-stream",),
    refusals=(429,),
    token="optional",
    query=queries.STREAM,
    headers={"Last-Event-ID": "Start after this seq. It wins over `after` and `after_hash`."},
    handling=STREAM,
)
def open_stream(id: str) -> Response:
    asked = query(queries.STREAM)
    if resumed := request.headers.get("Last-Event-ID"):
        (asked["after"],) = load(queries.RESUMING, {"Last-Event-ID": resumed}, ServiceError.invalid_query).values()
        asked.pop("after_hash", None)
    token = asked.get("access_token") if bearer() is None else bearer()
    viewing = Viewing.open(services().repository, id, token, asked.get("as"))
    if request.method == "GET":
        _count_as_stream(viewing)
        wanted = {name: value for name, value in asked.items() if name not in ("as", "lang", "access_token")}
        language = asked.get("lang", viewing.session.table.language)
        stream = StreamRequest(token, asked.get("as"), language, is_resumed=bool(resumed), **wanted)
        exchange().subscription = Subscription(viewing, stream)
    headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
    return Response(iter(()), headers=headers, mimetype="text/event-stream")


def _count_as_stream(viewing: Viewing) -> None:
    held, limiter = exchange().held, site().limiter
    if not exchange().may_linger():
        raise NotYet(ServiceError.too_many_connections, "Those that are left are kept for short requests.", 5)
    held.hold(limiter.holding("address_streams", address()))
    if viewing.seat is not None:
        held.hold(limiter.holding("seat_streams", (viewing.session.id, viewing.seat)))
