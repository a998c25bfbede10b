"""Changed copies of frozen dataclasses."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        # `dataclasses.replace` runs `__init__` again, which was most of the cost of a fold.
        # The type checker still sees the original, and so checks every field name.
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__)
        copy.__dict__.update(changes)
        return copy
