"""The one reader of JSON that comes from outside."""

import json
from typing import Any

from domain.table.refusals import Refusal
from service.problems import ServiceError

DEEPEST = 16


def parse(raw: bytes) -> Any:
    """Lone surrogates are let through, so that validation can name the field that holds one."""
    try:
        value = _DECODER.decode(raw.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Refusal(ServiceError.bad_json, f"Byte {error.start} is not UTF-8.") from None
    except json.JSONDecodeError as error:
        raise Refusal(ServiceError.bad_json, f"{error.msg}, at character {error.pos + 1}.") from None
    except ValueError:
        raise Refusal(ServiceError.bad_json, "A number is too long.") from None
    except RecursionError:
        raise _too_deep() from None
    if raw.count(b"{") + raw.count(b"[") > DEEPEST:
        _require_shallow(value)
    return value


def _require_shallow(value: Any) -> None:
    level = [value]
    for _ in range(DEEPEST):
        containers = (
            each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)
        )
        level = [member for container in containers for member in container]
    if any(isinstance(each, dict | list) for each in level):
        raise _too_deep()


def _too_deep() -> Refusal:
    return Refusal(ServiceError.too_deep, f"The most is {DEEPEST} levels.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise Refusal(ServiceError.bad_json, "An object has the same key twice.")
    return members


def _constant(name: str) -> None:
    raise Refusal(ServiceError.bad_json, f"{name} is not a JSON value.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant)
