"""Every reason to refuse that is not a rule of a game, and the HTTP status of each."""

from collections.abc import Mapping
from http import HTTPStatus

from domain.table.refusals import ErrorCode, Refusal, TableRule


class ServiceError(ErrorCode):
    bad_json = "The body is not JSON."
    too_deep = "The body is nested too deep."
    bad_request = "The request is malformed."
    token_required = "This needs a seat's token, as `Authorization: Bearer TOKEN`."
    bad_token = "That is not a current token of this session."
    operator_key_required = "This server needs its operator's key for that."
    wrong_invite = "That is not this session's current invite."
    perspective_closed = "Other perspectives open once the session is over; `as=spectator` is always open."
    route_not_found = "There is no such route. See /docs."
    session_not_found = "There is no such session that you may see."
    game_not_found = "There is no such game."
    command_not_found = "There is no such command."
    format_not_found = "There is no such format."
    method_not_allowed = "This route does not take that method."
    request_timeout = "The body stopped arriving."
    stale_state = "The log has moved on."
    still_playing = "A session cannot be erased during play: abandon it first."
    host_present = "The host was here a short while ago, so nobody can take their place yet."
    host_too_new = "For a day after a new host is chosen, the session cannot be erased or shown to more people."
    story_mirrored = "This story is mirrored from another site, and can only be changed there."
    webhooks_off = "This server's operator has not turned webhooks on."
    hook_not_found = "There is no such webhook."
    too_many_hooks = "A table has three webhooks at most, and each seat one of its own."
    pictures_off = "This server's operator has turned pictures off."
    picture_not_found = "There is no such picture. It may have been replaced or erased."
    picture_empty = "The file is empty. If it is kept in a cloud, download it first, and choose it again."
    picture_heic = "HEIC cannot be read. Export the photo as JPEG, or send a screenshot of it."
    picture_unsupported = "A picture must be PNG, JPEG, WebP or GIF. Export it as one of those."
    picture_damaged = "The picture is cut short or damaged. Save or download it again."
    too_many_pixels = "A picture is 50 megapixels at most. Save a smaller copy."
    already_seated = "You already have a seat at the next table."
    removed_from_sequel = "The host of the next table has removed you from it. Ask them for an invite."
    id_taken = "A session with that id is, or once was, here."
    session_erased = "This session has been erased."
    too_large = "The body is too large."
    unsupported_media_type = "The body has the wrong content type."
    range_not_satisfiable = "The file has no such range of bytes."
    invalid_body = "The body has the wrong shape."
    invalid_query = "A query value or header is not allowed."
    key_reused = "That Idempotency-Key was used for another request. Use a fresh key for each move."
    invalid_archive = "The archive does not verify."
    rate_limited = "Too many requests."
    internal_error = "The server failed. Its log has the cause, under this response's request id."
    database_unavailable = "The database is out of reach or cannot be written to. Try again, with the same key."
    overloaded = "Too many requests are waiting, so this one was not carried out. Send it again shortly."
    too_many_connections = "The server has as many connections and files open as its system allows. Try again shortly."
    no_temporary_space = "The server's temporary folder has no room for this request's body or answer."
    large_work_failed = "The process that answers large requests ended before it had. Try again, with the same key."
    workers_stopped = "This server's bots, webhooks and indexing have stopped. Its log has the cause."


_NOT_CONFLICTS: dict[int, tuple[ErrorCode, ...]] = {
    400: (ServiceError.bad_json, ServiceError.too_deep, ServiceError.bad_request),
    401: (ServiceError.token_required, ServiceError.bad_token, ServiceError.operator_key_required),
    403: (
        ServiceError.wrong_invite,
        ServiceError.perspective_closed,
        ServiceError.webhooks_off,
        ServiceError.pictures_off,
        ServiceError.removed_from_sequel,
        TableRule.host_only,
        TableRule.not_yours,
    ),
    404: (
        ServiceError.route_not_found,
        ServiceError.session_not_found,
        ServiceError.game_not_found,
        ServiceError.command_not_found,
        ServiceError.format_not_found,
        ServiceError.hook_not_found,
        ServiceError.picture_not_found,
        TableRule.seat_not_found,
        TableRule.event_not_found,
    ),
    405: (ServiceError.method_not_allowed,),
    408: (ServiceError.request_timeout,),
    410: (ServiceError.session_erased,),
    413: (ServiceError.too_large,),
    415: (ServiceError.unsupported_media_type,),
    416: (ServiceError.range_not_satisfiable,),
    422: (
        ServiceError.invalid_body,
        ServiceError.invalid_query,
        ServiceError.key_reused,
        ServiceError.invalid_archive,
        ServiceError.picture_empty,
        ServiceError.picture_heic,
        ServiceError.picture_unsupported,
        ServiceError.picture_damaged,
        ServiceError.too_many_pixels,
        TableRule.bad_picture,
    ),
    429: (ServiceError.rate_limited,),
    500: (ServiceError.internal_error,),
    503: (
        ServiceError.database_unavailable,
        ServiceError.overloaded,
        ServiceError.too_many_connections,
        ServiceError.no_temporary_space,
        ServiceError.large_work_failed,
        ServiceError.workers_stopped,
    ),
}
_STATUS = {code: status for status, codes in _NOT_CONFLICTS.items() for code in codes}
# Python 3.13 renamed these, and an answer must not depend on the interpreter.
_RELEASED_TITLES = {413: "Request Entity Too Large", 416: "Range Not Satisfiable", 422: "Unprocessable Entity"}


def status_of(code: ErrorCode) -> int:
    return _STATUS.get(code, 409)


def title_of(status: int) -> str:
    return _RELEASED_TITLES.get(status) or HTTPStatus(status).phrase


class Invalid(Refusal):
    """A refusal with messages by field."""

    def __init__(self, code: ErrorCode, errors: Mapping[str, list[str]]) -> None:
        self.errors = dict(list(errors.items())[:20])
        super().__init__(code, " ".join(f"{name}: {' '.join(texts)}" for name, texts in self.errors.items()))


class NotYet(Refusal):
    """A refusal that time alone will lift."""

    def __init__(self, code: ErrorCode, more: str, retry_after: int) -> None:
        super().__init__(code, more)
        self.retry_after = retry_after


class Unavailable(Exception):
    """The database is out of reach, full or read-only. The message is for the operator alone."""
