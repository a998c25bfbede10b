"""Ids, tokens and invites. The last two are stored only as hashes."""

import base64
import hmac
import re
import secrets
from typing import TypedDict

from sqlalchemy import Connection, select, update

from service.log.chain import sha256
from service.log.tables import sessions

SESSION_ID = re.compile(r"[A-Za-z0-9_-]{16,64}")
_MOST_INVITES = 8


class Seat(TypedDict):
    id: str
    seat: int
    token: str


class HostSeat(Seat):
    invite: str


def new_id() -> str:
    return new_invite().lower()


def new_invite(entropy: bytes | None = None) -> str:
    return base64.b32encode((entropy or secrets.token_bytes())[:15]).decode()


def new_token(entropy: bytes | None = None) -> str:
    return base64.urlsafe_b64encode(entropy or secrets.token_bytes(32)).decode().rstrip("=")


def set_invite(connection: Connection, session_id: str, invite: str, *, keep: bool = False) -> None:
    """With `keep`, those that have been sent out go on working."""
    hashes = [sha256(invite), *(_invites(connection, session_id) if keep else ())][:_MOST_INVITES]
    connection.execute(update(sessions).where(sessions.c.id == session_id), {"invite_hash": " ".join(hashes)})


def is_invite(connection: Connection, session_id: str, invite: str) -> bool:
    return any(hmac.compare_digest(stored, sha256(invite)) for stored in _invites(connection, session_id))


def _invites(connection: Connection, session_id: str) -> list[str]:
    stored: str | None = connection.scalar(select(sessions.c.invite_hash).where(sessions.c.id == session_id))
    return (stored or "").split()
