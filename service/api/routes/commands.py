from flask import Response, request

from domain.table.viewer import seated
from service.api import queries
from service.api.context import answer, json_body, query, seat_token, service
from service.api.openapi.operations import Operation, Routes
from service.api.openapi.shapes import CommandResult
from service.games.registry import spec_of, state_of
from service.problems import Invalid, ServiceError
from service.reading.viewing import shown

routes = Routes("commands")

_KEY = "Idempotency-Key"


@routes(
    Operation(
        "POST",
        "/v1/sessions/{id}/commands/{command}",
        "Make one move",
        CommandResult,
        refusals=(409,),
        token="seat",
        query=queries.COMMAND,
        headers={_KEY: "1 to 255 characters. A repeat under the same key appends nothing, and answers as before."},
    )
)
def run_command(id: str, command: str) -> Response:
    token = seat_token(id)
    move = spec_of(command).load(json_body())
    session, records = service().sessions.run(id, token, move, _key(), query(queries.COMMAND).get("if_seq"))
    assert records[0].seat is not None
    reader = session.reader(seated(records[0].seat))
    return answer({"events": [shown(each, reader) for each in records], "state": state_of(id, session.table, reader)})


def _key() -> str | None:
    key = request.headers.get(_KEY)
    if key is None:
        return None
    if len(key) > 1 and key[0] == key[-1] == '"':
        key = key[1:-1].replace('\\"', '"').replace("\\\\", "\\")
    if not 1 <= len(key) <= 255:
        raise Invalid(ServiceError.invalid_query, {_KEY: ["Must be 1 to 255 characters."]})
    return key
