import json
import re
from importlib.resources import files
from string import Formatter
from typing import get_args

import pytest

from domain.bell.state import Condition
from domain.finale.cards import Handout
from domain.finale.problem import TABLE
from service.games.kit.files import GameFiles
from service.games.registry import COMMANDS, ERROR_CODES, GAMES
from service.reading.guide import guide

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
every_guide = pytest.mark.parametrize(("game", "lang"), [(game, lang) for game in GAMES for lang in ("ja", "en")])


def by_id(entries, key="id"):
    return {entry[key]: entry for entry in entries}


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        yield path, value
        return
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(inner, (*path, key))


@pytest.mark.parametrize("folder", ["table", *GAMES])
def test_both_languages_have_the_same_entries_with_the_same_blanks(folder):
    def shape(name):
        said = leaves(GameFiles(f"service.games.{folder}").wording(*name.split(".")[:2]))
        return {
            path: {blank for _, blank, _, _ in Formatter().parse(str(text)) if blank}
            for path, text in said
            if "example" not in path
        }

    english = [each.name for each in (files("service.games") / folder / "wording").iterdir() if ".en." in each.name]
    assert english
    for name in english:
        assert shape(name) == shape(name.replace(".en.", ".ja."))


@every_guide
def test_everything_said_is_in_the_language_asked_for(game, lang):
    prose = {"title", "summary", "how_it_goes", "guidance", "label", "hint", "errors"}
    said = [text for path, text in leaves(guide(GAMES[game], lang)) if prose & set(path) and text is not None]
    assert len(said) > 200
    assert [text for text in said if not text or bool(JAPANESE.search(text)) != (lang == "ja")] == []


@every_guide
def test_every_phase_step_command_and_error_is_covered(game, lang):
    plugin = GAMES[game]
    told = json.loads(json.dumps(guide(plugin, lang)))
    assert {phase["id"]: tuple(by_id(phase["steps"])) for phase in told["phases"]} == plugin.game.phases
    assert {row.name for row in plugin.specs} | {"start", "say", "abandon"} < set(by_id(told["commands"]))
    assert set(told["errors"]) == set(ERROR_CODES)


@every_guide
def test_every_example_is_a_valid_body_and_every_enumerated_value_has_a_label(game, lang):
    for command in guide(GAMES[game], lang)["commands"]:
        row = COMMANDS[command["id"]]
        assert isinstance(row.load(command["example"]), row.command)
        for field in command["fields"]:
            for choices in (
                each.choices for each in row.schema.fields[field["name"]].validators if hasattr(each, "choices")
            ):
                assert tuple(by_id(field["values"])) == choices


def test_a_form_can_be_built_from_a_commands_fields():
    commands = by_id(guide(GAMES["bell"], "en")["commands"])

    def form(fields):
        return [(each["name"], each["kind"], each["required"], each["max_length"]) for each in fields]

    name, trait, ability = commands["create_fighter"]["fields"]
    assert form([name, trait]) == [("name", "line", True, 100), ("trait", "text", True, 4000)]
    assert form(ability["members"])[-1] == ("stage3", "text", False, 4000)
    assert form(commands["describe"]["fields"])[1:] == [
        ("props", "numbers", True, None),
        ("harm", "object", False, None),
    ]


def test_the_terms_are_those_of_the_rules():
    finale, bell = guide(GAMES["finale"], "en")["terms"], guide(GAMES["bell"], "en")["terms"]
    assert [(each["text"], each["label"]) for each in finale["problem"]] == list(TABLE.items())
    assert tuple(by_id(finale["handout"])) == get_args(Handout)
    assert tuple(by_id(bell["condition"])) == get_args(Condition)
    assert tuple(by_id(bell["stage"])) == ("1", "2", "3")


@every_guide
def test_each_event_type_says_which_of_its_fields_are_words(game, lang):
    events = by_id(guide(GAMES[game], lang)["events"])
    assert set(events) == set(GAMES[game].event_types)
    line = [
        (each["name"], each["kind"], each["required"], each["max_length"]) for each in events["line_spoken"]["words"]
    ]
    assert line == [("text", "text", True, 4000), ("speaker", "line", False, 100)]
    assert (events["move_taken_back"]["words"], events["move_taken_back"]["scope"]) == ([], "table")
    secret = {name for name, each in events.items() if each["has_secret_text"] and each["scope"] == "game"}
    assert secret == ({"fighter_created", "wish_written"} if game == "bell" else set())
