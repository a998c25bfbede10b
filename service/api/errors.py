"""Every failure as an RFC 9457 problem."""

from typing import NotRequired, TypedDict

from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestedRangeNotSatisfiable

from domain.table.refusals import Refusal
from domain.table.text import BadText
from service.api.context import answer, exchange
from service.api.server.logs import logger
from service.api.server.resources import shortage
from service.archive.importing import IdTaken
from service.archive.lines import BadArchive
from service.problems import Invalid, NotYet, ServiceError, Unavailable, status_of, title_of

MEDIA_TYPE = "application/problem+json"


class ProblemDetails(TypedDict):
    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: NotRequired[dict[str, list[str]]]
    line: NotRequired[int]
    id: NotRequired[str]


def details(refusal: Refusal) -> ProblemDetails:
    status, code = status_of(refusal.code), refusal.code.name
    body = ProblemDetails(type="about:blank", title=title_of(status), status=status, code=code, detail=str(refusal))
    if isinstance(refusal, Invalid):
        body["errors"] = refusal.errors
    if isinstance(refusal, BadArchive):
        body["line"] = refusal.line
    if isinstance(refusal, IdTaken) and refusal.story:
        body["id"] = refusal.story
    return body


def problem(error: Exception) -> Response:
    refusal = _as_refusal(error)
    status, exchange().code = status_of(refusal.code), refusal.code.name
    response = answer(details(refusal), status, MEDIA_TYPE)
    if isinstance(refusal, NotYet):
        response.headers["Retry-After"] = str(refusal.retry_after)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status == 408 or refusal.code is ServiceError.too_many_connections:
        response.headers["Connection"] = "close"
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(error.valid_methods or ())
    if isinstance(error, RequestedRangeNotSatisfiable) and error.length is not None:
        response.headers["Content-Range"] = f"bytes */{error.length}"
    return response


def _as_refusal(error: Exception) -> Refusal:
    fields = {"request_id": exchange().request_id}
    match error:
        case Refusal():
            return error
        case BadText():
            return Invalid(ServiceError.invalid_body, {"text": [str(error)]})
        case HTTPException(code=404):
            return Refusal(ServiceError.route_not_found)
        case HTTPException(code=405):
            return Refusal(ServiceError.method_not_allowed)
        case HTTPException(code=416):
            return Refusal(ServiceError.range_not_satisfiable)
        case HTTPException():
            return Refusal(ServiceError.bad_request)
    if lacking := shortage(error):
        logger.error("out of a resource", extra={"fields": {**fields, "cause": lacking.name}})
        return NotYet(lacking, "", 5)
    if isinstance(error, Unavailable):
        logger.warning("database unavailable", extra={"fields": {**fields, "cause": str(error)}})
        return NotYet(ServiceError.database_unavailable, "", 2)
    logger.error("unexpected failure", exc_info=error, extra={"fields": fields})
    return Refusal(ServiceError.internal_error)
