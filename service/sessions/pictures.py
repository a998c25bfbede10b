"""Setting a picture. Its file is decoded only for a request that would be taken, and while nothing is held."""

from dataclasses import replace
from typing import Any

from domain.table.commands import SetPicture
from service.log.chain import sha256
from service.pictures.converting import convert
from service.sessions.handler import CommandHandler, CommandRequest, Outcome
from service.sessions.principals import SeatHolder


class PictureService:
    def __init__(self, handler: CommandHandler) -> None:
        self._handler = handler

    def set(
        self, session_id: str, caller: SeatHolder, file: bytes, key: str | None, if_seq: int | None, **fields: Any
    ) -> Outcome:
        """`fields` are those of `SetPicture` that a person chooses."""
        draft = SetPicture(width=1, height=1, picture="", erase=True, upload=sha256(file), **fields)
        request = CommandRequest(caller, draft, key, if_seq)
        if earlier := self._handler.rehearse(session_id, request):
            return earlier
        body, width, height = convert(file)
        command = replace(draft, width=width, height=height, picture=sha256(body))
        return self._handler.handle(session_id, replace(request, command=command, picture=body))
