"""A menu for one viewer: whom the game waits for, how things stand, and a form for each move that is open."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from domain.table.commands import TakeBack
from domain.table.events import Language
from domain.table.moves import Action
from domain.table.reader import Reader
from domain.table.state import Table
from domain.table.view import view
from service.games.bots import bot_turn
from service.games.kit.names import seat_names
from service.games.kit.phrases import Phrases
from service.games.kit.prompter import OnBoard, Prompter, PromptOption
from service.games.registry import plugin_of
from service.games.table.last_move import last_move
from service.games.table.prompt import Remedy, TablePrompter
from service.narrative.notation import told_apart
from service.reading.guide import CommandGuide, MemberGuide, guide

_NAME_LENGTH, _MOST_NPC_LINES = 20, 500


class PromptField(TypedDict):
    name: str
    kind: Literal["text", "one", "many"]
    label: str
    hint: str
    required: bool
    max_length: NotRequired[int]
    one_line: NotRequired[bool]
    suggested: NotRequired[str]
    options: NotRequired[list[PromptOption]]
    if_empty: NotRequired[str]
    spread: NotRequired[bool]
    only_with: NotRequired[dict[str, str]]


class PromptMove(TypedDict):
    command: str
    label: str
    guidance: str
    table: bool
    confirm: str | None
    fields: list[PromptField]
    event: NotRequired[int]


class BarredMove(TypedDict):
    command: str
    label: str
    reason: str


class Prompt(TypedDict):
    seq: int
    urgent: bool
    over: bool
    may_hurry: bool
    waiting: str
    remedy: Remedy | None
    situation: list[str]
    brief: list[str]
    moves: list[PromptMove]
    barred: list[BarredMove]
    npcs: list[str]
    hidden: bool
    more: NotRequired[list[PromptMove]]


class Prompters(NamedTuple):
    of_table: TablePrompter
    of_game: Prompter | None  # once it has started

    @property
    def current(self) -> Prompter:
        return self.of_game if self.of_game and self.of_table.state["status"] == "playing" else self.of_table

    @property
    def plays(self) -> bool:
        """Whether the viewer is a person at the table."""
        return self.current.me in self.current.seats and self.current.me not in self.current.bots

    @property
    def is_urgent(self) -> bool:
        return self.plays and self.current.me in self.current.needed()


def prompters(table: Table, reader: Reader, language: Language) -> Prompters:
    game, state, plugin = table.game, view(table, reader), plugin_of(table.game.id, table.game.rules)
    say = Phrases(plugin.files, "prompt", language)
    players = seat_names(table, reader, say, in_character=False, most=_NAME_LENGTH)
    of_table = TablePrompter(
        state, players, say, game.players, plugin.specs, last_move(table, reader.words, state["seat"])
    )
    if table.status not in ("playing", "finished"):
        return Prompters(of_table, None)
    characters = seat_names(table, reader, say, most=_NAME_LENGTH)
    return Prompters(of_table, plugin.prompter(state, game.view(table.board, reader), characters, say))


def prompt(table: Table, reader: Reader, language: Language, *, hidden: bool = False) -> Prompt:
    of_table, of_game = both = prompters(table, reader, language)
    current, state = both.current, of_table.state
    commands = {each["id"]: each for each in guide(plugin_of(table.game.id, table.game.rules), language)["commands"]}
    speaking = filter(None, (of_game, of_table) if table.is_over else (of_table, of_game))
    situation = [line for prompter in speaking for line in prompter.situation()]
    actions = sorted(state["actions"], key=lambda action: action["command"] not in current.leading())
    moves = [_move(current, action, commands[action["command"]], table=False) for action in actions]
    moves += [_move(of_table, action, commands[action["command"]], table=True) for action in state["table_actions"]]
    for move in moves:
        if move["command"] == TakeBack.name_in_log and of_table.last_move:
            move["event"] = of_table.last_move.seq
    plays, offered = both.plays, {move["command"] for move in moves}
    barred: list[BarredMove] = [
        {"command": command, "label": commands[command]["label"], "reason": reason}
        for prompter in (dict.fromkeys((current, of_table)) if plays else ())
        for command, reason in prompter.barred()
        if command not in offered
    ]
    return {
        "seq": state["seq"],
        "urgent": both.is_urgent,
        "over": table.is_over,
        "may_hurry": plays and bot_turn(table, reader.words) is not None,
        "waiting": current.waiting(),
        "remedy": of_table.remedy(current.needed()),
        "situation": list(map(str, situation)),
        "brief": [line for line in situation if not isinstance(line, OnBoard)],
        "moves": moves,
        "barred": barred,
        "npcs": _npcs(table, reader),
        "hidden": hidden,
    }


def _npcs(table: Table, reader: Reader) -> list[str]:
    words = reader.words
    lines = (seq for seq in reversed(words.npc_lines[-_MOST_NPC_LINES:]) if seq <= table.seq)
    standing = (seq for seq in lines if not words.edits.has_replaced(seq, words.written[seq], "speaker"))
    own_first = sorted(standing, key=lambda seq: words.seats[seq] != reader.viewer.seat)
    return list(dict.fromkeys(filter(None, (reader.text(seq, "speaker") for seq in own_first))))


def _move(prompter: Prompter, action: Action, command: CommandGuide, *, table: bool) -> PromptMove:
    key, blanks = prompter.variant(command["id"])
    said = prompter.say.entry("moves", key, **blanks)
    return form(command, said, [*_fields(prompter, action, command)], table=table)


def form(command: CommandGuide, said: Mapping[str, str], fields: list[PromptField], *, table: bool) -> PromptMove:
    """`said` is what the prompt words otherwise than the guide."""
    return {
        "command": command["id"],
        "label": said.get("label", command["label"]),
        "guidance": said.get("guidance", command["guidance"]),
        "table": table,
        "confirm": said.get("confirm"),
        "fields": fields,
    }


def _fields(prompter: Prompter, action: Action, command: CommandGuide) -> Iterator[PromptField]:
    choices = prompter.choices(action)
    for field in command["fields"]:
        name, required = field["name"], field["name"] in action["required"]
        if values := [value for value in choices.get(name, []) if value is not None]:
            yield _choice(prompter, command["id"], field, values, required=required)
        elif field["max_length"]:
            yield text_field(name, field, required=required)
        for member in field["members"]:
            if member["max_length"]:
                yield text_field(f"{name}.{member['name']}", member, required=required and member["required"])


def text_field(name: str, field: MemberGuide, *, required: bool) -> PromptField:
    return {
        "name": name,
        "kind": "text",
        "label": field["label"],
        "hint": field["hint"],
        "required": required,
        "max_length": field["max_length"] or 0,
        "one_line": field["kind"] == "line",
    }


def _choice(prompter: Prompter, command: str, field: MemberGuide, values: list[Any], *, required: bool) -> PromptField:
    options = [prompter.option(command, field["name"], value) for value in values]
    choice = choice_field(prompter.say, field, options, required=required)
    if not required and choice["kind"] == "one":
        choice["if_empty"] = prompter.say.entry("fields", field["name"])["if_empty"]
    return choice


def choice_field(say: Phrases, field: MemberGuide, options: list[PromptOption], *, required: bool) -> PromptField:
    said = say.entry("fields", field["name"])
    for option, label in zip(options, told_apart(option["label"] for option in options), strict=True):
        option["label"] = label
    many = field["kind"] == "numbers" and not isinstance(options[0]["value"], list)
    return {
        "name": field["name"],
        "kind": "many" if many else "one",
        "label": said.get("label", field["label"]),
        "hint": said.get("hint", field["hint"]),
        "required": required,
        "options": options,
    }
