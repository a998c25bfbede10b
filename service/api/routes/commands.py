from flask import Response

from domain.table.viewer import seated
from service.api import queries
from service.api.context import KEY_HEADER, answer, idempotency_key, json_body, query, seat_holder, services
from service.api.openapi.operations import Routes
from service.api.openapi.shapes import CommandResult
from service.games.registry import spec_of, state_of
from service.problems import Invalid, ServiceError
from service.reading.viewing import shown

routes = Routes("commands")


@routes.post(
    "/v1/sessions/{id}/commands/{command}",
    "Make one move",
    CommandResult,
    refusals=(409,),
    token="seat",
    query=queries.COMMAND,
    headers={KEY_HEADER: "1 to 255 characters. A repeat under the same key appends nothing, and answers as before."},
)
def run_command(id: str, command: str) -> Response:
    caller, move, key = seat_holder(id), spec_of(command).load(json_body()), idempotency_key()
    if key is not None and not 1 <= len(key) <= 255:
        raise Invalid(ServiceError.invalid_query, {KEY_HEADER: ["Must be 1 to 255 characters."]})
    session, records, seat = services().sessions.run(id, caller, move, key, query(queries.COMMAND).get("if_seq"))
    assert seat is not None
    reader = session.reader(seated(seat))
    return answer({"events": [shown(each, reader) for each in records], "state": state_of(id, session.table, reader)})
