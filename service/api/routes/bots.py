from flask import Response

from service.api import queries
from service.api.context import query, seat_holder, services
from service.api.openapi.operations import Routes
from service.workers.bots import hurry

routes = Routes("bots", "table")


@routes.post(
    "/v1/sessions/{id}/hurry",
    "Have a bot make the move that it is holding back, if there is one",
    status=204,
    refusals=(409,),
    token="seat",
    query=queries.COMMAND,
)
def hurry_bot(id: str) -> Response:
    token, if_seq = seat_holder(id).token, query(queries.COMMAND).get("if_seq")
    session = services().repository.get(id, token)
    hurry(services().sessions, session, session.seat_of(token), if_seq)
    return Response(status=204)
