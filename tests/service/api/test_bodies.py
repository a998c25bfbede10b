"""What a command's body may hold."""

import pytest
import yaml

from service.games.registry import COMMANDS
from service.games.table.commands import JOIN
from service.history.codec import plain_command
from service.problems import Invalid
from tests.support.server import ROOT

RELEASED = yaml.safe_load((ROOT / "tests/golden/1/openapi.yaml").read_text(encoding="utf-8"))


def faults(spec, **body):
    with pytest.raises(Invalid) as caught:
        spec.load(body)
    return caught.value.errors


@pytest.mark.parametrize(
    "text", ["\u200b", "\u2060 \u00ad", "\u3164", "\u2800\u3000", "\ufe0f\u200d", "\uffa0", "\U000e0100"]
)
def test_text_with_no_visible_character_is_blank(text):
    assert faults(JOIN, name=text) == {"name": ["Must not be blank."]}
    assert faults(COMMANDS["amend"], event=2, field="name", text=text) == {"text": ["Must not be blank."]}
    assert JOIN.load({"name": f"葵{text}葵"}).name == f"葵{text}葵"


def test_a_card_is_read_as_people_type_it():
    assert COMMANDS["keep_handout"].load({"card": "ｋｓ"}).card == "KS"


def test_an_npc_and_nobody_else_has_a_speaker():
    say = COMMANDS["say"]
    assert set(faults(say, text="おい", voice="npc")) == set(faults(say, text="おい", speaker="駅員")) == {"speaker"}
    assert set(faults(say, text="おい", channel="table", voice="npc", speaker="駅員")) == {"voice"}
    assert set(faults(COMMANDS["revoice"], event=2, voice="npc")) == {"speaker"}


def test_no_request_names_a_bot_and_a_flag_is_true_or_false():
    assert set(faults(COMMANDS["add_bot"], name="偽名")) == {"name"}
    assert set(faults(COMMANDS["lock_story"], locked=1)) == {"locked"}


def test_a_released_request_has_the_fingerprint_that_it_had():
    schemas = RELEASED["components"]["schemas"]
    released = [spec for spec in COMMANDS.values() if type(spec.schema).__name__ in schemas]
    assert {"say", "amend", "describe"} < {spec.name for spec in released}
    for spec in released:
        assert set(plain_command(spec.load(spec.example))) == set(schemas[type(spec.schema).__name__]["properties"])
    assert plain_command(COMMANDS["say"].load({"text": "雨", "voice": "narrator"}))["voice"] == "narrator"
