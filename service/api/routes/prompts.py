from flask import Response

from service.api import queries
from service.api.context import answer, bearer, query, services
from service.api.openapi.operations import Operation, Routes
from service.reading.prompts import Prompt, prompt
from service.reading.viewing import Viewing

routes = Routes("prompts", tag="reading")

_QUERY = queries.schema(lang=queries.LANG)


@routes(
    Operation(
        "GET",
        "/v1/sessions/{id}/prompt",
        "What to tell the caller now, with a labelled form for each open move",
        Prompt,
        token="optional",
        query=_QUERY,
    )
)
def get_prompt(id: str) -> Response:
    asked = query(_QUERY)
    viewing = Viewing.open(services().repository, id, bearer())
    table = viewing.session.table
    response = answer(prompt(table, viewing.reader, asked.get("lang", table.language)))
    response.headers.update({"Cache-Control": "private, no-cache", "Vary": "Authorization"})
    return response
