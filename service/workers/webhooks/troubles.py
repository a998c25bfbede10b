"""What a failed call means, and what to do about it."""

from typing import Literal

from service.log.chain import now, seconds_since
from service.log.hooks import Hook, Trouble, TroubleCode
from service.workers.webhooks.transport import Reply

Reaction = Literal["retry", "pass_over", "end"]

_NOTICE_SECONDS = 7 * 86_400
_BLOCKED: tuple[TroubleCode, Reaction] = "blocked", "pass_over"
_BY_DISCORD_CODE: dict[int | None, tuple[TroubleCode, Reaction]] = {
    10003: ("unknown_thread", "end"),
    200000: _BLOCKED,  # by a server's AutoMod
    220001: ("needs_thread", "end"),
    240000: _BLOCKED,  # by the filter for harmful links
}
_BY_DISCORD_STATUS: dict[int | None, tuple[TroubleCode, Reaction]] = {401: ("bad_token", "end"), 404: ("gone", "end")}
# Any other code is about the channel, such as a locked thread, and would have every message passed over.
_MAYBE_THE_MESSAGE = (None, 0, 50006, 50035)
_BY_STATUS: dict[int | None, tuple[TroubleCode, Reaction]] = {
    None: ("unreachable", "retry"),
    410: ("gone", "end"),
    429: ("rate_limited", "retry"),
}

NOT_LISTED = Reply(None, error="OriginNotListed")


def diagnose(reply: Reply, hook: Hook, *, is_greeting: bool) -> tuple[Trouble, Reaction]:
    """Nothing is passed over for a program, which counts on every seq, and may refuse because of a fault of its own."""
    code, reaction = _BY_STATUS.get(reply.status, ("refused", "retry"))
    if reply == NOT_LISTED:
        code = "origin_not_listed"
    elif hook.format == "discord":
        if reply.status in (400, 413) and is_greeting:  # so it is the URL that is wrong
            reaction = "end"
        elif reply.status in (400, 413) and reply.code in _MAYBE_THE_MESSAGE:
            code, reaction = _BLOCKED
        code, reaction = _BY_DISCORD_CODE.get(reply.code) or _BY_DISCORD_STATUS.get(reply.status) or (code, reaction)
    return Trouble(code, now(), reply.status), reaction


def trouble_of(hook: Hook) -> Trouble | None:
    """For its owner. That a message was passed over is told for a week, while there is nothing worse to tell."""
    at = hook.passed_over_at
    return hook.trouble or (Trouble("passed_over", at) if at and seconds_since(at) < _NOTICE_SECONDS else None)
