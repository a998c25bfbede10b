"""Giving out a seat exactly once: what lets a repeated create, join or reissue get the same token again.

The token is derived from the request, whose key only the caller has, and from a stored nonce. So a receipt holds
nothing that opens a seat, and nothing against which a guess at the name could be tried.
"""

import hmac
import secrets
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from sqlalchemy import Connection, delete, exists, insert, select

from service.log.chain import epoch_ms
from service.log.tables import receipts
from service.sessions.credentials import new_invite, new_token

SHORTEST_KEY = 32
_KEPT_MS = 24 * 3600 * 1000


@dataclass(frozen=True)
class Grant:
    """The credentials that one request gives out."""

    request: bytes | None = field(default=None, repr=False)  # None if it cannot be repeated
    nonce: str = field(default_factory=secrets.token_hex)

    @classmethod
    def under(cls, key: str, request: str) -> Self:
        """`request` is all that a repeat must have in common with the first try, beside the key."""
        return cls(hmac.digest(key.encode(), request.encode(), "sha256"))

    @property
    def token(self) -> str:
        return new_token(self._derived(f"token {self.nonce}"))

    @property
    def invite(self) -> str:
        return new_invite(self._derived(f"invite {self.nonce}"))

    @property
    def receipt_id(self) -> str:
        return self._derived("receipt").hex()

    def _derived(self, purpose: str) -> bytes:
        return hmac.digest(self.request or b"", purpose.encode(), "sha256")


class Receipt(NamedTuple):
    session_id: str
    seat: int
    grant: Grant


def keep(connection: Connection, receipt: Receipt) -> None:
    """Of two tries that race, the second gets `Conflict` here, and its events are rolled back."""
    session_id, seat, grant = receipt
    if grant.request:
        connection.execute(delete(receipts).where(receipts.c.id == grant.receipt_id, receipts.c.expires <= epoch_ms()))
        row = {"session_id": session_id, "seat": seat, "nonce": grant.nonce, "expires": epoch_ms() + _KEPT_MS}
        connection.execute(insert(receipts), {"id": grant.receipt_id, **row})


def find(connection: Connection, grant: Grant) -> Receipt | None:
    query = select(receipts).where(receipts.c.id == grant.receipt_id, receipts.c.expires > epoch_ms())
    row = connection.execute(query).first()
    return Receipt(row.session_id, row.seat, Grant(grant.request, row.nonce)) if row else None


def any_expired(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().where(receipts.c.expires <= epoch_ms()))))


def remove_expired(connection: Connection) -> None:
    connection.execute(delete(receipts).where(receipts.c.expires <= epoch_ms()))
