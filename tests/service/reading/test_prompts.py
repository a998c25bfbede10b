import json
import random
import re
from functools import cache

import pytest

from domain.table.reader import Reader
from domain.table.viewer import SPECTATOR, seated
from service.games.registry import GAMES
from service.reading.prompts import prompt
from tests.support.client import Table, ok, refused
from tests.support.memory import MemorySession
from tests.support.prompt_play import prompted_move
from tests.support.scenes import characters, check, discussion, duel, strike


def told(session, seat, lang="en"):
    return prompt(session.table, Reader(session.words, SPECTATOR if seat is None else seated(seat)), lang)


def move(session, seat, command):
    return next(each for each in told(session, seat)["moves"] if each["command"] == command)


def options(session, seat, command, name):
    return next(each["options"] for each in move(session, seat, command)["fields"] if each["name"] == name)


def commands(session, seat):
    return [each["command"] for each in told(session, seat)["moves"] if not each["table"]]


def reasons(session, seat):
    """Of the game's own moves."""
    return {each["command"]: each["reason"] for each in told(session, seat)["barred"] if each["command"] != "take_back"}


def urgent(session):
    return [seat for seat in session.table.seats if told(session, seat)["urgent"]]


def awkward(field):
    """Long, of several lines where it may be, and the same every time."""
    return "｜灯台《とうだい》の{who}" + ("" if field["one_line"] else "\n") + "👨‍👩‍👧あ" * 12


@cache
def played(game, players, lang):
    """Each prompt of a game that was played from prompts alone, with the state that it was made for."""
    session, rng, seen = MemorySession(game, players, names=["葵"] * players), random.Random(players), []
    while True:
        prompts = {seat: told(session, seat, lang) for seat in session.table.seats}
        seen += [(each, session.state(seat)) for seat, each in prompts.items()]
        seen.append((told(session, None, lang), session.state(SPECTATOR)))
        if not (chosen := prompted_move(prompts, rng, awkward)):
            return seen
        session.send(*chosen)


whole_games = pytest.mark.parametrize(
    ("game", "players", "lang"), [("finale", 3, "ja"), ("finale", 5, "en"), ("bell", 3, "en"), ("bell", 4, "ja")]
)


@whole_games
@pytest.mark.thorough("bell-4")
def test_a_game_can_be_finished_by_the_seats_that_are_told_they_are_needed(game, players, lang):
    assert played(game, players, lang)[-1][1]["status"] == "finished"
    for each, state in played(game, players, lang):
        assert each["seq"] == state["seq"] and each["waiting"] and each["situation"]
        if each["urgent"]:
            assert state["actions"] and (state["seat"] in state["waiting_for"] or state["status"] == "lobby")
            assert each["waiting"].startswith("あなた" if lang == "ja" else "You")


@whole_games
def test_the_moves_are_exactly_the_actions_and_then_the_tables(game, players, lang):
    for each, state in played(game, players, lang):
        actions = {action["command"]: action for action in state["actions"] + state["table_actions"]}
        assert sorted(move["command"] for move in each["moves"]) == sorted(actions)
        in_table = [False] * len(state["actions"]) + [True] * len(state["table_actions"])
        assert [move["table"] for move in each["moves"]] == in_table
        assert not {barred["command"] for barred in each["barred"]} & set(actions)
        for move in each["moves"]:
            action, fields = actions[move["command"]], {field["name"]: field for field in move["fields"]}
            assert {name.split(".")[0] for name in fields if fields[name]["required"]} == set(action["required"])
            for name, values in action["choices"].items():
                offered = [option["value"] for option in fields[name]["options"]] if name in fields else []
                assert sorted(offered, key=str) == sorted((value for value in values if value is not None), key=str)


@whole_games
def test_labels_are_short_single_lines_and_distinct_whatever_was_written(game, players, lang):
    for each, _ in played(game, players, lang):
        for field in (field for move in each["moves"] for field in move["fields"]):
            labels = [option["label"] for option in field.get("options", [])]
            assert len(set(labels)) == len(labels)
            assert all(0 < len(label) <= 60 and "\n" not in label for label in labels)
        assert not re.search(r"None|token|トークン|《|\\n|👨(?!\u200d)", json.dumps(each, ensure_ascii=False))


def test_the_lobby_says_who_is_missing_and_who_starts():
    session = MemorySession("bell", 2)
    assert (told(session, 0)["waiting"], urgent(session)) == ("One more player is needed.", [])
    assert reasons(session, 0) == {"start": "The game needs 1 more at the table."}
    session = MemorySession("bell", 3)
    assert (urgent(session), reasons(session, 1)) == ([0], {"start": "The host, あおい, starts the game."})
    second = options(session, 0, "start", "order")[1]
    assert second == {"value": [1, 2, 0], "label": "べに goes first"}
    session.send(0, "start", {"order": second["value"]})
    assert "べに → ちぐさ (you) → あおい, and the first seat is the start player" in told(session, 2)["situation"][2]


@pytest.mark.parametrize("game", GAMES)
def test_an_abandoned_game_asks_nothing_of_anyone(game):
    session = duel() if game == "bell" else check()
    session.send(0, "abandon")
    assert (told(session, 1)["waiting"], urgent(session)) == ("This game was abandoned.", [])
    assert (commands(session, 1), reasons(session, 1)) == ([], {})


def test_a_seat_that_a_bot_is_playing_is_asked_nothing_and_told_how_to_come_back():
    session = duel()
    questions = [each["confirm"].partition("?")[0] for each in options(session, 0, "hand_to_bot", "target")]
    assert questions == [f"Let a bot play for {name}" for name in ("べに", "ちぐさ", "だいち")]
    session.send(0, "hand_to_bot", {"target": 1})
    assert (urgent(session), commands(session, 1), reasons(session, 1)) == ([0], [], {})
    assert [each["command"] for each in told(session, 1)["moves"]] == ["resume_seat"]
    assert told(session, 1)["situation"][0] == "A bot is playing your seat. You can come back at any time."
    assert [told(session, seat)["waiting"].partition(":")[0] for seat in (0, 1)] == ["You", "Ash"]


def test_the_tables_moves_name_players_and_say_what_a_take_back_would_undo():
    session = duel()
    assert "“Add a prop”" in move(session, 3, "take_back")["guidance"]
    session.send(1, "claim_host", {"target": 2})
    assert told(session, 3)["situation"][0] == "べに would have ちぐさ as the new host."
    labels = [each["label"] for each in options(session, 3, "claim_host", "target")]
    assert labels == ["べに", "ちぐさ", "だいち (you)"]


def test_an_offer_to_end_is_put_to_the_other_duellist():
    session = duel()
    assert (urgent(session), list(reasons(session, 0))) == ([0, 1], ["end_battle"])
    session.send(0, "use_ability", {"text": "flash", "stage": 1})
    session.send(0, "end_battle")
    assert urgent(session) == [1]
    assert told(session, 0)["waiting"] == "Birch: agree to end the battle, or fight on."
    assert told(session, 1)["situation"][1] == "Ash has offered to end the battle."
    assert told(session, 1)["moves"][0]["label"] == "Agree to end the battle"


def test_running_out_of_props_is_explained():
    session = duel(props=["knife"])
    session.send(0, "describe", {"text": "stab", "props": list(session.table.board.unused_props)})
    assert (session.state(0)["waiting_for"], urgent(session)) == ([0, 1, 2, 3], [1])
    assert "Wait for Cedar and Dune to add one" in reasons(session, 1)["describe"]
    assert "The props have run out. More can be added by Cedar (you) and Dune." in told(session, 2)["situation"]


def test_it_says_what_ends_a_phase_and_who_has_yet_to_show_their_stage():
    session = duel()
    session.send(1, "use_ability", {"text": "flash", "stage": 1})
    assert told(session, None)["situation"][-1].endswith("“Stage 1: Shock”. Yet to do so: Ash, Cedar and Dune.")


def test_it_says_why_death_is_missing_and_tells_a_power_once_it_is_revealed():
    session = duel("climax")
    assert [each["label"] for each in options(session, 0, "describe", "harm")] == [
        "Birch is wounded",
        "Ash (you) is wounded",
    ]
    assert any("Birch" in line and "cannot be left dying or dead" in line for line in told(session, 0)["situation"])
    assert ["confirm" in each for each in options(session, 1, "use_ability", "stage")] == [False, False, True]
    assert "power1" not in json.dumps(told(session, 0))
    session.send(1, "use_ability", {"text": "flash", "stage": 3})
    assert "Stage 3 has revealed the power of Birch as “power1”: “truth1”" in told(session, 0)["situation"]
    assert not any("confirm" in each for each in options(session, 1, "use_ability", "stage"))


def test_only_a_harm_to_oneself_and_a_death_ask_first():
    session = duel()
    harms = options(session, 0, "describe", "harm")
    assert [(each["value"]["seat"], "confirm" in each) for each in harms] == [(1, False)] * 3 + [(0, True)] * 3
    strike(session, 0, 1, "dying")
    assert move(session, 1, "accept_harm")["confirm"] is None
    assert move(session, 1, "use_ability")["label"] == "Undo it with your power"
    session.send(1, "accept_harm")
    strike(session, 0, 1, "dead")
    assert "revive afterwards" in move(session, 1, "accept_harm")["confirm"]


def test_a_last_death_names_its_rank_and_the_wishes_are_told_from_there_up():
    session = duel("climax", ["Ash", "Birch", "Cedar"])
    strike(session, 0, 0, "wounded", stage=3)
    session.send(0, "accept_harm")
    strike(session, 1, 0, "dead", stage=3)
    assert "rank 3, and do not revive" in move(session, 0, "accept_harm")["confirm"]
    rng = random.Random(0)
    session.send(0, "accept_harm")
    while session.table.board.step != "tell":
        session.send(*prompted_move({seat: told(session, seat) for seat in range(3)}, rng))
    assert "wish0" not in json.dumps(told(session, 1))
    session.send(0, "tell_wish", {"text": "so be it"})
    assert re.fullmatch("Rank 3, Ash, .*: “wish0”", told(session, 1)["situation"][0])


def test_equal_fighters_and_equal_props_are_told_apart():
    session = duel(fighters=["葵", "葵", "葵"], props=["knife", "knife"])
    assert told(session, 2, "ja")["waiting"].startswith("葵、葵（2）の番です。")
    assert [each["label"] for each in options(session, 0, "describe", "props")] == ["knife", "knife（2）"]


def test_a_prop_that_reads_as_nothing_still_has_a_label():
    assert options(duel(props=["｜ 《なし》"]), 0, "describe", "props")[0]["label"] == "…"


def test_the_start_players_first_move_settles_the_problem_which_is_then_shown():
    session = MemorySession("finale")
    session.send(0, "start")
    assert commands(session, 0) == ["set_problem", "draw_problem", "suggest_problem"]
    session.send(0, "draw_problem", {"source": "table"})
    assert told(session, 1, "ja")["situation"][1] == f"問題は「{session.state(1)['field']['problem']['text']}」。"
    assert re.fullmatch("The Problem: “[ -~]+”", told(session, 1)["situation"][1])


def test_a_fact_asks_first_and_so_does_replacing_a_proposal_that_others_back():
    assert move(characters(), 1, "declare_fact")["confirm"]
    session = discussion()
    assert commands(session, 2) == ["agree", "propose_circumstance"]
    assert move(session, 2, "propose_circumstance")["confirm"] is None
    session.send(1, "agree", {"proposal": session.table.board.proposal.id})
    assert "Ash and Birch" in move(session, 2, "propose_circumstance")["confirm"]


def test_the_first_proposal_is_not_awaited_from_a_bot():
    session = discussion()
    session.send(0, "take_back")
    session.send(0, "hand_to_bot", {"target": 2})
    assert told(session, 0)["waiting"].startswith("You and Birch: propose")


def test_a_redraw_is_told_to_its_target_and_bars_the_club_with_a_reason():
    session = check()
    assert move(session, 0, "pass")["confirm"] is None
    assert options(session, 0, "force_redraw", "target")[1]["confirm"].startswith("Have Birch redraw? You will")
    session.send(0, "force_redraw", {"target": 1})
    assert told(session, 1)["situation"][1] == "A Club had your hand discarded and redrawn."
    assert (urgent(session), commands(session, 0)) == ([1, 2], ["hint"])
    assert reasons(session, 0) == {"commit_card": "You forced a redraw, so you cannot reveal a card in this check."}


def test_a_check_in_which_nobody_revealed_is_told():
    session = check(["diamond"] * 3)
    assert move(session, 0, "commit_card")["fields"][0]["if_empty"] == "Hold back"
    for seat in range(3):
        session.send(seat, "commit_card")
    assert (
        told(session, 0)["situation"][0] == "Nobody revealed a card in the previous check, so it was a bad influence."
    )


def test_doubling_shows_the_total_that_each_choice_gives():
    session = check(["heart"] * 3)
    for seat in range(3):
        session.send(seat, "commit_card", {"card": session.table.board.characters[seat].hand[0]})
    option = options(session, 0, "double_card", "card")[1]
    session.send(0, "double_card", {"card": option["value"]})
    assert option["label"].endswith(f"(total {session.table.board.check.total})")


def test_passing_the_epilogue_asks_first():
    passes = [
        (state["phase"], move["confirm"] is not None)
        for each, state in played("finale", 5, "en")
        for move in each["moves"]
        if move["command"] == "pass"
    ]
    assert set(passes) == {("circumstances", False), ("resolution", False), ("epilogue", True)}


def test_the_route_and_the_stream_give_the_callers_own_prompt(http):
    table = Table(http, "bell", language="en", visibility="unlisted")
    mine, watching = (ok(table.get(seat, "/prompt")) for seat in (0, None))
    assert (mine["urgent"], mine["moves"][0]["label"]) == (True, "Start the game")
    assert (watching["urgent"], watching["moves"], watching["barred"]) == (False, [], [])
    assert ok(table.get(0, "/prompt", lang="ja"))["moves"][0]["label"] == "ゲームを始める"
    with table.stream(0, prompt=True, after=mine["seq"]) as listener:
        assert listener.message() == {"event": "prompt", "data": mine}
    table.do(0, "set_visibility", visibility="private")
    assert refused(table.get(None, "/prompt")) == (404, "session_not_found")


def test_the_npcs_are_offered_as_they_now_stand_with_the_seats_own_first():
    session = MemorySession("finale")
    for seat, speaker in [(0, "車掌"), (1, "駅長"), (1, "山田"), (2, "車掌"), (2, "猫")]:
        session.send(seat, "say", {"text": "やあ", "voice": "npc", "speaker": speaker})
    session.send(1, "amend", {"event": 7, "field": "speaker", "text": "助役", "erase": True})
    session.send(2, "retract", {"event": 9})
    npcs = [prompt(session.table, session.reader(seat), "ja")["npcs"] for seat in (0, 1)]
    assert npcs == [["車掌", "助役", "駅長"], ["助役", "駅長", "車掌"]]
