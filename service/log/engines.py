"""What the two database engines have in common."""

from typing import Any

PATIENCE = 10  # seconds that a server waits for a lock, a pooled connection or an answer


class Unusable(Exception):
    """A database that no amount of retrying would make fit."""


def pool_options(size: int) -> dict[str, Any]:
    """Connections autocommit; `Database` begins a transaction where it needs one."""
    return {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,
        "pool_size": size,
        "max_overflow": 0,
        "pool_timeout": PATIENCE,
        "pool_use_lifo": True,
    }
