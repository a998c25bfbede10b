from tests.domain.finale.given import at_epilogue, finished
from tests.domain.given import Logged


def test_each_seat_narrates_or_passes_once_and_the_last_finishes_the_session():
    play = at_epilogue()
    assert (play.now, play.waiting) == ("epilogue/narrate", [0, 1, 2])
    assert play.refusal(0, "narrate_influence", text="朝") == "wrong_step"
    assert play.do(2, "narrate_epilogue", text="朝") == [Logged("epilogue_narrated", 2, words={"text": "朝"})]
    assert play.do(0, "pass") == [Logged("passed", 0)]
    assert {play.refusal(2, "pass"), play.refusal(0, "narrate_epilogue", text="夜")} == {"already_done"}
    assert play.do(1, "pass")[1:] == [Logged("session_finished")]


def test_a_finished_game_waits_for_nobody_and_keeps_its_last_check():
    play = finished()
    state = play.state(0)
    assert [state[key] for key in ("status", "phase", "step")] == ["finished", None, None]
    assert (state["waiting_for"], state["actions"]) == ([], [])
    assert {each["source"] for each in state["field"]["check"]["cards"]} >= {"bad", "player"}
    assert play.refusal(0, "pass") == "session_over"
