# `replace` means the same as the standard one, whose every keyword the type checker holds to the class's fields.
from dataclasses import replace as replace
from typing import Any, TypeVar

_T = TypeVar("_T")

def made(kind: type[_T], fields: dict[str, Any]) -> _T: ...
