import pytest

from tests.domain.given import logged
from tests.domain.random_games import random_game


def assert_the_log_keeps_the_rules(events):
    phase, duellists, unused, revealed, day = None, (), set(), set(), 24
    for seq, (kind, seat, data, _, _) in enumerate(events, 1):
        assert day <= data.get("day", day) <= 31
        day = data.get("day", day)
        match kind:
            case "phase_started":
                phase = data["phase"]
            case "opponent_challenged":
                duellists = seat, data["opponent"]
            case "prop_added":
                assert seat not in duellists
                unused.add(seq)
            case "action_described" | "ability_used":
                assert seat in duellists
                assert unused >= set(data["props"])
                unused -= set(data["props"])
                if data.get("stage") == 3:
                    revealed.add(seat)
            case "fighter_died":
                assert (seat in revealed) == (data["rank"] is not None) == (phase == "climax")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.thorough("-1")
def test_a_random_game_ranks_everyone_once_and_grants_the_wishes_that_met_their_fate(players, seed):
    play = random_game("bell", players, 10 * players + seed)
    events, fighters = logged(play.events), play.board()["fighters"]
    assert_the_log_keeps_the_rules(events)
    drawn = {event.seat: event.secret["rank"] for event in events if event.type == "fate_drawn"}
    assert sorted(each["rank"] for each in fighters) == sorted(drawn.values()) == list(range(1, players + 1))
    for each in fighters:
        assert each["fate"] == drawn[each["seat"]]
        assert each["granted"] == (each["rank"] == each["fate"])
        assert (each["condition"] == "dead") == (each["rank"] > 1)
    last_first = sorted(fighters, key=lambda each: -each["rank"])
    assert [event.seat for event in events if event.type == "wish_told"] == [each["seat"] for each in last_first]
