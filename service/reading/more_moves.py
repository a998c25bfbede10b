"""Forms for what a seat may do beside the game: talking, and putting its own texts right."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import get_args

from domain.table import commands as c
from domain.table import events as e
from domain.table.decide import decide, require_room
from domain.table.door import admitted_offers
from domain.table.message import Command
from domain.table.moves import Offer
from domain.table.reader import Reader
from domain.table.refusals import Refusal
from service.games.kit.phrases import Phrases
from service.games.kit.prompter import PromptOption
from service.games.registry import plugin_of
from service.reading.guide import MemberGuide, guide
from service.reading.prompts import PromptField, PromptMove, choice_field, form, text_field
from service.sessions.chance import Dice
from service.sessions.session import Session

_LATEST = 25

_Standing = tuple[MemberGuide, str]  # a field of an event, and what stands in it


class MoreMoves:
    def __init__(self, session: Session, reader: Reader, seat: int, language: e.Language) -> None:
        self._table, self._size, self._reader, self._seat = session.table, session.size, reader, seat
        plugin = plugin_of(self._table.game.id, self._table.game.rules)
        self._say, told = Phrases(plugin.files, "prompt", language), guide(plugin, language)
        self._commands = {each["id"]: each for each in told["commands"]}
        self._fields_of_events = {each["id"]: each["words"] for each in told["events"]}

    def listed(self) -> list[PromptMove]:
        forms = {"say": [*self._saying()], "amend": [*self._amending()], "retract": [*self._retracting()]}
        return [
            form(self._commands[command], self._say.entry("moves", command), fields, table=True)
            for command, fields in forms.items()
            if fields
        ]

    def _saying(self) -> Iterator[PromptField]:
        if not (channels := [each for each in get_args(e.Channel) if self._may_say(each)]):
            return
        yield text_field("text", self._field("say", "text"), required=True)
        if "story" not in channels:
            yield self._terms("channel", channels, required=True)
            return
        yield {**self._terms("channel", channels), "if_empty": self._say.term("channel", "story")}
        voices = self._terms("voice", list(get_args(e.Voice)))
        yield {**voices, "if_empty": self._say.term("voice", "character"), "only_with": {"channel": "story"}}
        yield {**text_field("speaker", self._field("say", "speaker"), required=False), "only_with": {"voice": "npc"}}

    def _may_say(self, channel: e.Channel) -> bool:
        line = c.Say("?", channel)
        try:
            decide(self._table, self._reader.words, self._seat, line, Dice())
            require_room(self._table, line, self._table.seq + 1, self._size + 1)
        except Refusal:
            return False
        return True

    def _amending(self) -> Iterator[PromptField]:
        options: list[PromptOption] = [
            {
                "value": {
                    "event": seq,
                    "field": field["name"],
                    **({"erase": True} if "erase" in offer.choices else {}),
                },
                "label": self._label((field, text), self._say.long),
                "max_length": field["max_length"] or 0,
                "one_line": field["kind"] == "line",
            }
            for seq, texts in self._own.items()
            if (offer := self._offers[seq].get(c.Amend))
            for field, text in texts
        ]
        if options:
            which = choice_field(self._say, self._field("amend", "event"), options[:_LATEST], required=True)
            yield {**which, "spread": True}
            yield {**text_field("text", self._field("amend", "text"), required=True), "hint": ""}

    def _retracting(self) -> Iterator[PromptField]:
        """All of an event's words are erased together, so an option shows each of them."""
        marks = self._say.marks
        options: list[PromptOption] = [
            {
                "value": seq,
                "label": marks["bar"].join(self._label(each, self._say.long // len(texts)) for each in texts),
            }
            for seq, texts in self._own.items()
            if (offer := self._offers[seq].get(c.Retract)) and None in offer.choices["part"].values
        ]
        if options:
            yield choice_field(self._say, self._field("retract", "event"), options, required=True)

    @cached_property
    def _own(self) -> Mapping[int, list[_Standing]]:
        """The seat's latest events that have words standing, newest first. A secret is in no menu."""
        words = self._reader.words
        own = (seq for seq in range(self._table.seq, 0, -1) if words.seats[seq] == self._seat)
        texts = ((seq, self._texts(seq)) for seq in own if words.kinds[seq] not in e.REVISIONS)
        return dict(islice((each for each in texts if each[1]), _LATEST))

    @cached_property
    def _offers(self) -> Mapping[int, Mapping[type[Command], Offer]]:
        return {seq: admitted_offers(self._table, self._reader.words, self._seat, seq, self._size) for seq in self._own}

    def _texts(self, seq: int) -> list[_Standing]:
        fields = self._fields_of_events[self._reader.words.kinds[seq].name_in_log]
        return [(field, text) for field in fields if (text := self._reader.text(seq, field["name"]))]

    def _label(self, text: _Standing, most: int) -> str:
        return text[0]["label"] + self._say.marks["colon"] + self._say.brief(text[1], most)

    def _terms(self, name: str, values: list[str], *, required: bool = False) -> PromptField:
        options: list[PromptOption] = [
            {"value": value, "label": self._say.term(name, value), "hint": self._say.term_guidance(name, value) or ""}
            for value in values
        ]
        return choice_field(self._say, self._field("say", name), options, required=required)

    def _field(self, command: str, name: str) -> MemberGuide:
        return next(field for field in self._commands[command]["fields"] if field["name"] == name)
