"""Symmetric signatures, by the Standard Webhooks specification."""

import hmac
import secrets
import time
from base64 import b64decode, b64encode

_PREFIX = "whsec_"


def new_secret() -> str:
    return _PREFIX + b64encode(secrets.token_bytes(32)).decode()


def signed_headers(secret: str, message_id: str, body: bytes) -> dict[str, str]:
    key, timestamp = b64decode(secret.removeprefix(_PREFIX)), str(int(time.time()))
    signature = b64encode(hmac.digest(key, f"{message_id}.{timestamp}.".encode() + body, "sha256")).decode()
    return {"webhook-id": message_id, "webhook-timestamp": timestamp, "webhook-signature": f"v1,{signature}"}
