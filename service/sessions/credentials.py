"""Ids, tokens and invites. The last two are stored only as hashes."""

import base64
import hmac
import re
import secrets

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from service.log.chain import sha256
from service.log.tables import sessions, tokens

SESSION_ID = re.compile(r"[A-Za-z0-9_-]{16,64}")
_TOKENS = select(tokens.c.hash, tokens.c.seat).where(tokens.c.session_id == bindparam("id"))


def new_id() -> str:
    return new_invite().lower()


def new_invite() -> str:
    return base64.b32encode(secrets.token_bytes(15)).decode()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def seats_by_token(connection: Connection, session_id: str) -> dict[str, int]:
    return {row.hash: row.seat for row in connection.execute(_TOKENS, {"id": session_id}).all()}


def set_token(connection: Connection, session_id: str, seat: int, token: str | None) -> None:
    connection.execute(delete(tokens).where(tokens.c.session_id == session_id, tokens.c.seat == seat))
    if token:
        connection.execute(insert(tokens), {"session_id": session_id, "seat": seat, "hash": sha256(token)})


def set_invite(connection: Connection, session_id: str, invite: str) -> None:
    connection.execute(update(sessions).where(sessions.c.id == session_id), {"invite_hash": sha256(invite)})


def is_invite(connection: Connection, session_id: str, invite: str) -> bool:
    stored = connection.scalar(select(sessions.c.invite_hash).where(sessions.c.id == session_id))
    return hmac.compare_digest(stored or "", sha256(invite))
