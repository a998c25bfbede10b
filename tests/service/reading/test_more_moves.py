"""The prompt's `more`, used by a client that knows only its shape."""

import random
from copy import copy
from itertools import product
from types import SimpleNamespace

import pytest

from domain.table.decide import MOST_LOG_BYTES
from domain.table.door import admit
from service.games.registry import COMMANDS, GAMES
from service.reading.more_moves import MoreMoves
from tests.support.client import Table, ok
from tests.support.memory import MemorySession
from tests.support.random_play import random_move


def more(session, seat, lang="en", size=0):
    forms = MoreMoves(SimpleNamespace(table=session.table, size=size), session.reader(seat), seat, lang).listed()
    return {each["command"]: each for each in forms}


def options(session, seat, command):
    return more(session, seat)[command]["fields"][0]["options"]


def bodies(move):
    """Every way to fill the form in."""
    ways = [
        ["x"] if field["kind"] == "text" else [option["value"] for option in field["options"]]
        for field in move["fields"]
    ]
    for field, values in zip(move["fields"], ways, strict=True):
        values += [] if field["required"] or "only_with" in field else [None]
    for values in product(*ways):
        body = {}
        for field, value in zip(move["fields"], values, strict=True):
            if value is not None and field.get("only_with", {}).items() <= body.items():
                body |= value if field.get("spread") else {field["name"]: value}
        yield body


def assert_all_is_accepted(session, seat, lang):
    for command, move in more(session, seat, lang).items():
        for field in move["fields"]:
            labels = [option["label"] for option in field.get("options", ())]
            assert len(set(labels)) == len(labels) <= 25 and "\n" not in "".join(labels)
        for body in bodies(move):
            trial = copy(session)
            trial.words, trial.events = session.words.copy(), list(session.events)
            admit(trial.table, trial.words, seat, COMMANDS[command].load(body))
            trial.send(seat, command, body)


@pytest.mark.parametrize(("game", "lang"), list(zip(GAMES, ("ja", "en"), strict=True)))
def test_whatever_is_offered_through_a_game_is_accepted(game, lang):
    session, rng = MemorySession(game, title="題"), random.Random(3)
    while move := random_move(session.state, rng):
        session.send(*move)
        if rng.random() < 0.2:
            assert_all_is_accepted(session, seat := rng.randrange(3), lang)
            chosen = rng.choice(list(more(session, seat).values()))
            session.send(seat, chosen["command"], rng.choice(list(bodies(chosen))))
    for locked in (True, False):
        session.send(0, "lock_story", {"locked": locked})
        assert list(more(session, 1)) == (["say", "retract"] if locked else ["say", "amend", "retract"])
        for seat in (0, 1):
            assert_all_is_accepted(session, seat, lang)


def test_say_has_every_voice_and_channel():
    said = {tuple(body.values())[1:] for body in bodies(more(MemorySession("bell"), 0)["say"])}
    voices = {("story", "character"), ("story", "narrator"), ("story", "player"), ("story", "npc", "x")}
    assert said == {(), ("table",), *voices}


def test_the_options_are_the_seats_own_latest_texts_as_they_stand():
    session = MemorySession("finale")
    for n in range(30):
        session.send(0, "say", {"text": f"line\n{n}"})
        session.send(1, "say", {"text": "another's"})
    last = session.table.seq - 1
    session.send(0, "retract", {"event": last})
    session.send(0, "amend", {"event": last - 2, "field": "text", "text": "better"})
    labels = ["Line: better", *(f"Line: line {n}" for n in range(27, 3, -1))]
    for command in ("amend", "retract"):
        assert [each["label"] for each in options(session, 0, command)] == labels
    assert options(session, 0, "amend")[0]["value"] == {"event": last - 2, "field": "text"}
    assert options(session, 0, "retract")[0]["value"] == last - 2
    (name,) = options(session, 2, "amend")
    assert (name["value"], name["max_length"], name["one_line"]) == ({"event": 4, "field": "name"}, 100, True)


def test_a_full_log_leaves_only_erasing():
    assert list(more(MemorySession("bell"), 0, size=MOST_LOG_BYTES)) == ["retract"]


def test_it_is_sent_only_when_asked_for_and_to_a_seat(http):
    table = Table(http, visibility="public")
    assert "more" not in ok(table.get(1, "/prompt"))
    assert ok(table.get(None, "/prompt", more=True))["more"] == []
    told = ok(table.get(1, "/prompt", more=True))
    assert [each["command"] for each in told["more"]] == ["say", "amend", "retract"]
    with table.stream(1, after=4, prompt=True, more=True) as listener:
        assert listener.message()["data"] == told
