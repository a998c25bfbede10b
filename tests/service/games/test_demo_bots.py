from collections import Counter

import pytest

from service.games.registry import GAMES
from service.operating.demo import Bots
from tests.service.narrative.played import finished, play

TABLES = [(game, players) for game, plugin in GAMES.items() for players in plugin.game.players]


def games(game, players=4, seeds=range(12)):
    return [finished(game, players, seed) for seed in seeds]


def events(sessions, kind):
    return [event for session in sessions for event in session.events if event.name_in_log == kind]


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_table_plays_to_the_end_with_story_lines_and_chatter(game, players, lang):
    for seed in range(4):
        session = play(game, players, seed, lang, until=lambda session: session.table.seq > 500)
        assert session.table.status == "finished"
        assert {line.channel for line in events([session], "line_spoken")} == {"story", "table"}
        assert not any("{" in (getattr(event, "text", None) or "") for event in session.events)


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_decides_the_game(game):
    assert play(game, seed=5).events == play(game, seed=5).events != play(game, seed=7).events


@pytest.mark.parametrize("game", GAMES)
def test_seeds_go_through_every_japanese_scenario(game):
    assert len({Bots(game, 3, seed).title for seed in range(6)}) == len(GAMES[game].files.scenarios("ja")) > 1


def test_a_table_of_the_wrong_size_is_refused():
    with pytest.raises(ValueError, match="3 to 5 players"):
        Bots("finale", 6, 0)


def test_finale_bots_hit_the_target_more_often_than_not_with_hints_and_handouts():
    played = games("finale")
    influences = Counter(event.influence for event in events(played, "influence_decided"))
    assert influences["good"] > influences["bad"] > 0
    for kind in ("hint_given", "card_doubled", "card_halved", "redraw_forced", "handout_kept"):
        assert events(played, kind), kind


@pytest.mark.parametrize("players", [3, 4, 5])
def test_finale_bots_lay_the_column_in_their_scenarios_order(players):
    facts = finished("finale", players, 0).state(0)["field"]["facts"]
    links = GAMES["finale"].files.scenarios("ja")[0]["links"][:players]
    assert [(f["text"], f["circumstance"]["text"]) for f in facts] == [(k["fact"], k["circumstance"]) for k in links]


def test_bell_bots_meet_their_fates_far_more_often_than_chance_but_not_always():
    granted = [event.granted for event in events(games("bell", 5), "wish_told")]
    assert 0.5 < sum(granted) / len(granted) < 1


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_every_attack_names_its_prop(lang):
    locations = GAMES["bell"].files.scenarios(lang)[0]["locations"].values()
    assert all(prop in attack for location in locations for prop, attack in location.items())
    session = finished("bell", 6, 0, lang)
    for attack in events([session], "action_described"):
        assert session.events[attack.props[0] - 1].name in attack.text


def test_bell_bots_counter_some_blows_and_take_others():
    played = games("bell", 5)
    assert {event.overrides is None for event in events(played, "ability_used")} == {True, False}
    assert {event.level for event in events(played, "harm_accepted")} == {"wounded", "dying", "dead"}
