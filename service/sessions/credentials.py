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


def set_invite(connection: Connection, session_id: str, invite: str) -> None:
    connection.execute(update(sessions).where(sessions.c.id == session_id), {"invite_hash": sha256(invite)})


def is_invite(connection: Connection, session_id: str, invite: str) -> bool:
    stored = connection.scalar(select(sessions.c.invite_hash).where(sessions.c.id == session_id))
    return hmac.compare_digest(stored or "", sha256(invite))
