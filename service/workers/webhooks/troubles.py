"""What a failed call means, and what to do about it."""

from typing import Literal

from service.log.chain import now
from service.log.hooks import Hook, Trouble, TroubleCode
from service.workers.webhooks.transport import Reply

Remedy = Literal["retry", "pass_over", "end"]

_BY_DISCORD_CODE: dict[int | None, tuple[TroubleCode, Remedy]] = {
    10003: ("unknown_thread", "end"),
    200000: ("refused", "pass_over"),  # by a server's AutoMod
    220001: ("needs_thread", "end"),
    240000: ("refused", "pass_over"),  # by the filter for harmful links
}
_BY_DISCORD_STATUS: dict[int | None, tuple[TroubleCode, Remedy]] = {
    400: ("refused", "pass_over"),
    401: ("bad_token", "end"),
    404: ("gone", "end"),
    413: ("refused", "pass_over"),
}
_BY_STATUS: dict[int | None, tuple[TroubleCode, Remedy]] = {
    None: ("unreachable", "retry"),
    410: ("gone", "end"),
    429: ("rate_limited", "retry"),
}

NOT_LISTED = Reply(None, error="OriginNotListed")


def diagnose(reply: Reply, hook: Hook, *, is_greeting: bool) -> tuple[Trouble, Remedy]:
    """Nothing is passed over for a program, which counts on every seq, and may refuse because of a fault of its own."""
    code, remedy = _BY_STATUS.get(reply.status, ("refused", "retry"))
    if reply == NOT_LISTED:
        code = "origin_not_listed"
    elif hook.format == "discord" and reply.code in _BY_DISCORD_CODE:
        code, remedy = _BY_DISCORD_CODE[reply.code]
    elif hook.format == "discord" and reply.status in _BY_DISCORD_STATUS:
        code, remedy = _BY_DISCORD_STATUS[reply.status]
        if is_greeting:  # so it is the URL that is wrong
            remedy = "end"
    return Trouble(code, now(), reply.status), remedy
