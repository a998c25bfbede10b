from flask import Response

from domain.table.viewer import seated
from service.api import queries
from service.api.context import KEY_HEADER, answer, idempotency_key, json_body, query, seat_holder, services
from service.api.openapi.operations import Routes
from service.api.openapi.shapes import CommandResult
from service.games.registry import spec_of
from service.problems import Invalid, ServiceError
from service.reading.viewing import Viewing, shown
from service.sessions.handler import Outcome

routes = Routes("commands")

KEY = {KEY_HEADER: "1 to 255 characters. A repeat under the same key appends nothing, and answers as before."}


@routes.post(
    "/v1/sessions/{id}/commands/{command}",
    "Make one move",
    CommandResult,
    refusals=(409,),
    token="seat",
    query=queries.COMMAND,
    headers=KEY,
)
def run_command(id: str, command: str) -> Response:
    caller, move, key = seat_holder(id), spec_of(command).load(json_body()), command_key()
    return result_of(services().sessions.run(id, caller, move, key, query(queries.COMMAND).get("if_seq")))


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
    return answer({"events": events, "state": viewing.state()})
