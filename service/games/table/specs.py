"""One row per command. Routes, the spec, the guide and verification all loop over them."""

from collections.abc import Callable, Mapping
from typing import Any

from marshmallow import Schema, fields

from domain.table.message import Command, Event
from service.games.table.fields import load
from service.problems import Invalid, ServiceError


class CommandSpec:
    def __init__(
        self,
        command: type[Command],
        first_event: type[Event],
        example: Mapping[str, Any] | None = None,
        check: Callable[[Any], dict[str, list[str]]] = lambda command: {},
        **members: fields.Field[Any],
    ) -> None:
        """`check` gives, by field, the faults that no field shows alone."""
        self._check = check
        self.name = command.name_in_log
        self.command, self.first_event, self.example = command, first_event, example or {}
        self.schema = Schema.from_dict(dict(members), name=f"{command.__name__}Body")()

    def load(self, body: object) -> Command:
        command = self.command(**load(self.schema, body, ServiceError.invalid_body))
        if faults := self._check(command):
            raise Invalid(ServiceError.invalid_body, faults)
        return command
