import pytest

from domain.bell.commands import AcceptHarm, UseAbility
from domain.table import takebacks
from domain.table.viewer import EVERYTHING
from tests.domain.bell import given as bell
from tests.domain.finale import given as finale
from tests.domain.given import Logged, Play
from tests.domain.unruly_games import UnrulyGame


def test_a_death_can_be_taken_back_and_then_the_blow_by_its_own_seat():
    play, props = bell.at_battle("climax")
    play.do(1, "use_ability", text="すべてを明かす", stage=3)
    before = play.board(EVERYTHING)
    blow = play.make(0, "describe", text="とどめ", props=props[:1], harm=bell.harm(1, "dead"))
    accepted = play.make(1, "accept_harm")
    play.do(2, "say", text="待った", channel="table")
    assert play.refusal(0, "take_back") == "not_your_move"
    assert play.do(1, "take_back") == [Logged("move_taken_back", 1, {"event": accepted})]
    assert (play.now, bell.fighter(play, 1)["condition"]) == ("climax/answer", "well")
    play.do(0, "take_back")
    assert play.board(EVERYTHING) == before
    assert [seq for seq in range(1, play.table.seq + 1) if play.words.taken_back_by(seq)] == [*range(blow, blow + 4)]
    assert play.refusal(1, "take_back") == "move_stands"


def test_only_a_move_of_a_game_in_play_is_taken_back():
    assert Play("bell").refusal(0, "take_back") == "not_started"
    assert bell.started().refusal(0, "take_back") == "not_your_move"
    assert bell.finished().refusal(2, "take_back") == "session_over"


def test_a_fact_and_a_draw_stand():
    play = finale.at_characters()
    play.do(1, "draw_handout")
    assert play.refusal(1, "take_back") == "move_stands"
    play = finale.at_facts()
    [seat] = play.waiting
    play.do(seat, "declare_fact", text="灯が消えた")
    assert play.refusal(seat, "take_back") == "move_stands"


def test_the_secrets_that_are_opened_are_those_that_were_not_taken_back():
    play = bell.started()
    play.do(1, "create_fighter", name="誤記", trait="裸足", ability={"name": "没案", "description": "没案"})
    play.do(1, "take_back")
    for seat in play.waiting:
        play.do(seat, "create_fighter", name="闘士", trait="裸足", ability=bell.ability(seat))
    play.do(1, "write_wish", text="没案")
    play.do(1, "take_back")
    for seat in play.waiting:
        play.do(seat, "write_wish", text=f"願い{seat}")
    while play.now != "climax/challenge":
        bell.quiet_turn(play)
    bell.fatal_turn(play, opponent=2, victim=2)
    bell.fatal_turn(play, opponent=0, victim=1)
    play.do(2, "tell_wish", text="結末")
    assert play.do(1, "tell_wish", text="結末")[0].words["wish"] == "願い1"
    assert (play.reads(0, "異能1"), play.reads(0, "没案")) == (True, False)


def test_the_words_of_a_move_that_was_taken_back_can_be_erased():
    play = finale.started()
    suggested = play.make(1, "suggest_problem", text="本名")
    play.do(1, "take_back")
    assert play.reads(0, "本名")
    play.do(1, "retract", event=suggested)
    assert not play.reads(EVERYTHING, "本名")
    assert "本名" not in repr(play.table)


def test_a_long_battle_is_taken_back_move_by_move_although_few_of_its_boards_are_kept():
    (play, _), boards = bell.at_battle(), []
    for _ in range(1200):
        boards.append(play.table.board)
        play.do(2, "add_prop", name="小石")
    moves = play.table.moves
    kept = [move for stretch in (*moves.older, moves.recent) for move in stretch if move.before]
    assert len(kept) <= 2 * takebacks.STRETCH + 1200 // takebacks.STRETCH
    while boards:
        play.do(2, "take_back")
        assert play.table.board == boards.pop()


@pytest.mark.parametrize(("game", "players"), [("finale", 3), ("finale", 5), ("bell", 3), ("bell", 4)])
def test_an_unruly_game_ends_and_knows_what_was_taken_back(game, players, monkeypatch):
    monkeypatch.setattr(takebacks, "STRETCH", 1)
    play = UnrulyGame(game, players, seed=2)
    assert (play.table.status, len(play.undone) > 3) == ("finished", True)
    assert {seq for seq in range(1, play.table.seq + 1) if play.words.taken_back_by(seq)} == play.undone


def beside_a_bot():
    """Seat 0 has struck, and the bot in seat 1 has accepted it and struck back."""
    play, props = bell.at_battle()
    play.do(0, "hand_to_bot", target=1)
    before, blow = (
        play.table.board,
        play.make(0, "describe", text="刺す", props=props[:1], harm=bell.harm(1, "wounded")),
    )
    play.run(1, AcceptHarm())
    play.run(1, UseAbility("光る", 1))
    return play, before, blow


def test_a_take_back_reaches_over_moves_that_were_a_bots_when_they_were_made():
    play, before, blow = beside_a_bot()
    play.do(1, "resume_seat")
    assert play.do(0, "take_back") == [Logged("move_taken_back", 0, {"event": blow + n}) for n in (2, 1, 0)]
    assert play.table.board == before


def test_it_reaches_over_no_persons_move_even_once_a_bot_has_their_seat():
    play, _, _ = beside_a_bot()
    play.do(2, "add_prop", name="小石")
    play.do(2, "hand_to_bot", target=2)
    assert play.refusal(0, "take_back") == "not_your_move"
