"""A move's offer is the one source both of `actions` and of refusals."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from typing import Any, TypedDict

from domain.table.forms import blanks
from domain.table.message import Command
from domain.table.refusals import ErrorCode, Refusal


class Action(TypedDict):
    command: str
    required: list[str]
    choices: dict[str, list[Any]]


@dataclass
class Choice:
    """The values that a field may take now, and the rule that any other breaks."""

    values: Sequence[object]
    otherwise: ErrorCode | Callable[[object], ErrorCode]  # a function, where listing what is barred would take long
    barred: Mapping[Any, ErrorCode] = field(default_factory=dict)

    def check(self, name: str, value: object) -> None:
        if value not in self.values:
            raise self.refusal(name, value)

    def refusal(self, name: str, value: object) -> Refusal:
        rule = self.barred.get(value) or (self.otherwise(value) if callable(self.otherwise) else self.otherwise)
        return Refusal(rule, f"Allowed for {name}: {json.dumps(self.listed())}.")

    def listed(self) -> list[Any]:
        if self.values and is_dataclass(self.values[0]):
            return [value and dict(vars(value)) for value in self.values]
        return list(self.values)


@dataclass
class Offer:
    choices: Mapping[str, Choice] = field(default_factory=dict)
    # Fields that are optional as a rule but must be given now, and the rule that says so.
    needs: Mapping[str, ErrorCode] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return all(choice.values for choice in self.choices.values())

    def action(self, kind: type[Command]) -> Action:
        return {
            "command": kind.name_in_log,
            "required": [*_always_required(kind), *self.needs],
            "choices": {name: choice.listed() for name, choice in self.choices.items()},
        }

    def check(self, command: Command) -> None:
        for name, rule in self.needs.items():
            if getattr(command, name) is None:
                raise Refusal(rule, f"Give {name}.")
        for name, choice in self.choices.items():
            given = getattr(command, name)
            if not isinstance(given, tuple):
                choice.check(name, given)
                continue
            if len(set(given)) < len(given) or (not given and name in _always_required(type(command))):
                raise choice.refusal(name, given)
            if unlisted := set(given).difference(choice.values):
                raise choice.refusal(name, next(member for member in given if member in unlisted))


def _find_required(kind: type) -> tuple[str, ...]:
    return tuple(blank.name for blank in blanks(kind) if blank.required)


_always_required: Callable[[type], tuple[str, ...]] = cache(_find_required)
