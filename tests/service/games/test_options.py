"""The guide, prompts, bots, captions and stories under a table's options."""

import pytest

from domain.table.viewer import SPECTATOR
from service.games.registry import GAMES
from service.narrative.options import Options
from service.reading.stories import narrate
from tests.service.games.test_captions import captions
from tests.service.reading.test_prompts import options, reasons, told, urgent
from tests.support.beside_bots import BotTable, careless, gentle
from tests.support.client import Table, ok, refused
from tests.support.scenes import OPTIONS, characters, check, duel, strike


def story(session, format="txt", **options):
    return narrate(session.chronicle(SPECTATOR), format, Options(lang="en", **options)).body.decode()


@pytest.mark.parametrize("game", GAMES)
def test_a_lobby_can_be_built_from_the_guide(http, game):
    listed, table = ok(http.get(f"/v1/games/{game}"))["options"], Table(http, game)
    assert table.state()["options"] == {each["name"]: each["default"] for each in listed}
    body = {e["name"]: e["options"][-1]["value"] if e["kind"] == "one" else "名" * e["max_length"] for e in listed}
    first, again = (ok(table.send(0, "set_options", body, "key")) for _ in range(2))
    assert first == again and first["state"]["options"] == body
    assert refused(table.send(0, "set_options", {listed[0]["name"]: "other"})) == (422, "invalid_body")
    assert refused(table.send(0, "set_options", OPTIONS["bell" if game == "finale" else "finale"])) == (
        409,
        "wrong_game",
    )
    assert table.do(0, "set_options")["state"]["options"] == {each["name"]: each["default"] for each in listed}


def test_a_handouts_name_is_text_in_captions_prompts_and_stories_until_it_is_retracted():
    session = characters(heart_name="<b>{Captain}")
    named = next(seq for seq, kind in session.words.kinds.items() if kind.name_in_log == "option_named")
    assert "べに picks the <b>{Captain} (Heart) handout." in captions(session)
    assert any(line.startswith("Your handout is the <b>{Captain} (Heart).") for line in told(session, 1)["situation"])
    assert "<b>{Captain} (Heart) handout" in story(session) and "<b>{Captain}" in story(session, mechanics=False)
    assert "&lt;b&gt;{Captain}" in story(session, "html")
    session.send(0, "retract", {"event": named})
    assert "Captain" not in repr((captions(session), told(session, 1), story(session)))


def test_everyone_is_told_that_a_redraw_bars_its_target():
    session = check(redraw_bars="target")
    assert "They will reveal no card" in options(session, 0, "force_redraw", "target")[1]["confirm"]
    session.send(0, "force_redraw", {"target": 1})
    assert (urgent(session), reasons(session, 1)["commit_card"][:21]) == ([0, 2], "Your hand was redrawn")
    assert "Having redrawn, Birch reveals nothing in this check." in told(session, 0)["situation"]
    assert "あおい has べに redraw, and べに reveals nothing in this check." in captions(session)
    assert "Birch could show no card" in story(session)


def test_a_wound_that_is_kept_is_offered_and_told():
    session = duel(revival="chosen")
    strike(session, 0, 1, "dead")
    session.send(1, "accept_harm")
    for seat in (0, 1):
        session.send(seat, "give_backstory", {"text": "past"})
    [wounded] = options(session, 1, "revive", "condition")
    session.send(1, "revive", {"text": "Up.", "condition": wounded["value"]})
    assert captions(session)[-2:] == ["Birch is back: Up.", "Birch is still wounded."]
    assert "Birch's wound had not healed." in story(session) or "Birch was still badly hurt." in story(session)


def test_in_a_free_order_bots_wait_for_every_person_and_then_go_as_they_sit():
    table = BotTable("bell", 4, people=2, first=2, options={"turn_order": "free"})
    for needed in ([0, 1], [1], [2], [3]):
        table.play(gentle, until=lambda table: table.table.board.step == "challenge")
        moving = [seat for seat in (2, 3) if table.move_of(seat)]
        assert urgent(table) + moving == needed
        if needed == [1]:
            assert reasons(table, 0)["challenge"] == "You have had your turn in this round."
        table.send(needed[0], *(table.move_of(needed[0]) if moving else ("challenge", {"opponent": 2})))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_bots_finish_a_game_with_every_option_changed(game, seed):
    table = BotTable(game, 3 + seed, seed=seed, options=OPTIONS[game])
    table.play(careless(seed))
    assert table.table.status == "finished"
