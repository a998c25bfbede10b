from concurrent.futures import Future
from contextlib import suppress
from operator import itemgetter

from flask import Response, request
from werkzeug.http import parse_list_header, unquote_header_value

from domain.table.message import Command
from domain.table.refusals import Refusal
from domain.table.viewer import seated
from service.api import queries
from service.api.context import (
    KEY_HEADER,
    answer,
    bearer,
    exchange,
    idempotency_key,
    json_body,
    query,
    seat_holder,
    services,
)
from service.api.openapi.operations import Routes
from service.api.openapi.shapes import CommandResult
from service.api.server.exchange import Handling
from service.api.weighing import heavy_writes
from service.games.registry import spec_of
from service.problems import Invalid, ServiceError
from service.reading.viewing import Viewing, shown
from service.sessions.handler import Outcome
from service.sessions.principals import SeatHolder

routes = Routes("commands")

HEADERS = {
    KEY_HEADER: "1 to 255 characters. A repeat under the same key appends nothing, and answers as before.",
    "Prefer": "`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.",
}
_MOST_SHORTCUT_BYTES = 2**14  # of a body, so that reading it keeps no other connection waiting


def _shortcut() -> Future[Outcome | None] | None:
    """Most commands need no thread, and passing Python's lock between threads would cost a seventh of their time.

    Whatever is refused here is left to the view, which finds the faults in their order.
    """
    id, command = itemgetter("id", "command")(request.view_args or {})
    if request.input_stream.seek(0, 2) > _MOST_SHORTCUT_BYTES:
        return None
    with suppress(Refusal):
        if append := services().sessions.prepare(id, SeatHolder(bearer() or ""), *_asked(command)):
            seat_holder(id)  # which counts it against the seat's limit
            return append()
    return None


@routes.post(
    "/v1/sessions/{id}/commands/{command}",
    "Make one move",
    CommandResult,
    refusals=(409,),
    token="seat",
    query=queries.COMMAND,
    headers=HEADERS,
    handling=Handling(shortcut=_shortcut, slower_lane=heavy_writes),
)
def run_command(id: str, command: str) -> Response:
    return result_of(exchange().done or services().sessions.run(id, seat_holder(id), *_asked(command)))


def _asked(command: str) -> tuple[Command, str | None, int | None]:
    return spec_of(command).load(json_body()), command_key(), query(queries.COMMAND).get("if_seq")


def command_key() -> str | None:
    key = idempotency_key()
    if key is not None and not 1 <= len(key) <= 255:
        raise Invalid(ServiceError.invalid_query, {KEY_HEADER: ["Must be 1 to 255 characters."]})
    return key


def result_of(outcome: Outcome) -> Response:
    session, records, seat = outcome
    assert seat is not None
    viewing = Viewing(services().repository, session, seated(seat))
    events = [shown(each, viewing.reader) for each in records]
    if not _prefers_minimal():
        return answer({"events": events, "state": viewing.state()})
    response = answer({"events": events})
    response.headers["Preference-Applied"] = "return=minimal"
    return response


def _prefers_minimal() -> bool:
    """By RFC 7240, a preference may have parameters, and only its first mention counts."""
    for preference in parse_list_header(request.environ.get("HTTP_PREFER", "")):
        name, _, value = preference.partition(";")[0].partition("=")
        if name.strip().lower() == "return":
            return unquote_header_value(value.strip()) == "minimal"
    return False
