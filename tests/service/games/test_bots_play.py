"""Bots in seats beside people: what they choose, and what they write."""

from collections import Counter

import pytest

from domain.bell.events import Harm
from domain.finale.cards import value_of
from service.games.registry import GAMES
from tests.support.beside_bots import BotTable, careless, gentle, stubborn

POWER = {"name": "SECRET", "description": "SECRET", "stage1": "SECRET"}


def events(table, kind):
    return [event for event in table.events if event.name_in_log == kind]


def at(step):
    return lambda table: table.table.board.step == step


def played(game, players, seed, lang="en"):
    table = BotTable(game, players, seed=seed, lang=lang)
    table.play(gentle)
    return table


def duel(name="Mina", prop="a kettle", lang="en", always_a_bot=True):
    """Seat 0 has challenged the bot, and another person has written the one prop."""
    table = BotTable("bell", people=2 if always_a_bot else 3, lang=lang)
    bot, bystander = (2, 1) if always_a_bot else (1, 2)
    for seat in range(2 if always_a_bot else 3):
        table.send(seat, "create_fighter", {"name": name if seat == 0 else "Other", "trait": "x", "ability": POWER})
    if not always_a_bot:
        table.send(0, "hand_to_bot", {"target": bot})
    table.play(gentle, until=at("challenge"))
    table.send(0, "challenge", {"opponent": bot})
    table.send(0, "open_location", {"name": "My kitchen"})
    assert table.let_bots_move() == []
    table.send(bystander, "add_prop", {"name": prop})
    return table, bot, table.table.seq


@pytest.mark.parametrize(
    ("suggesting", "command", "member"),
    [((), "draw_problem", "table"), ((0,), "draw_problem", "table"), ((0, 1, 2), "draw_problem", "pool")],
)
def test_a_bot_that_starts_draws_from_the_peoples_pool_if_it_is_full_and_copies_no_suggestion(
    suggesting, command, member
):
    table = BotTable("finale", people=3, first=2)
    for seat in suggesting:
        table.send(seat, "suggest_problem", {"text": f"idea {seat}"})
    table.send(0, "hand_to_bot", {"target": 2})
    name, body = table.move_of(2)
    assert (name, *body.values()) == (command, member)


def test_bots_wait_for_a_persons_proposal_and_then_commit_without_their_hint():
    table = BotTable("finale", 5)
    table.play(gentle, until=at("discuss"))
    assert table.let_bots_move() == []
    table.send(0, *gentle(table.state(0)))
    assert [command for _, command, _ in table.let_bots_move()][:4] == ["agree"] * 4
    table.play(gentle, until=at("commit"))
    table.let_bots_move()
    assert (table.table.board.step, table.table.board.waiting_for) == ("commit", (0,))


def test_finale_bots_hint_truly_and_hit_the_target_far_more_often_than_chance():
    influences = Counter()
    for seed in range(10):
        table, hints = played("finale", 4, seed), {}
        influences.update(event.influence for event in events(table, "influence_decided"))
        for event in table.events[: table.events.index(events(table, "solution_decided")[0])]:
            if event.name_in_log == "hint_given" and event.signal != "hold":
                hints[event.seat] = event.signal
            if event.name_in_log == "card_committed" and event.seat and event.card:
                assert hints[event.seat] == ("high" if value_of(event.card) >= 7 else "low")
    assert influences["good"] / influences.total() > 0.4  # four random cards hit about one time in seven


def test_bell_bots_meet_their_fates_far_more_often_than_chance():
    granted = [
        event.granted for seed in range(8) for event in events(played("bell", 4, seed), "wish_told") if event.seat
    ]
    assert sum(granted) / len(granted) > 0.5


def test_a_bot_answers_one_entry_with_one_and_ends_when_asked():
    table, bot, _ = duel()
    assert table.let_bots_move() == []
    for _ in range(2):
        table.send(0, "use_ability", {"text": "mine", "stage": 1})
    [(_, command, body)] = table.let_bots_move()
    assert (command, body["stage"], body["harm"]) == ("use_ability", 1, {"seat": 0, "level": "wounded"})
    table.send(0, "use_ability", {"text": "no", "stage": 1, "overrides": table.table.seq})
    [(_, command, body)] = table.let_bots_move()
    assert (command, body["harm"]) == ("describe", None)
    table.send(0, "end_battle")
    assert table.let_bots_move()[0] == (bot, "end_battle", {})


@pytest.mark.parametrize(("name", "prop"), [("Mina", "A kettle"), ("{prop}", "{foe}"), ("Stranger", "a lantern")])
def test_a_bot_names_no_persons_fighter_or_prop_even_one_that_it_might_have_chosen_itself(name, prop):
    table, _, _ = duel(name, prop)
    for _ in range(2):
        table.send(0, "use_ability", {"text": "mine", "stage": 1})
        table.let_bots_move()
        if at("answer")(table):
            table.send(0, "accept_harm")
    [attack] = events(table, "action_described")
    assert "my opponent" in attack.text.lower() and "what lies to hand" in attack.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_no_bot_copies_what_a_person_wrote_even_as_a_bots_corrected_name(game, seed):
    table = BotTable(game, 4, people=2, seed=seed, first=2)

    def rename(table):
        seq, latest = table.table.seq, table.events[-1]
        if latest.seat == 3 and getattr(latest, "name", None):
            table.send(0, "amend", {"event": seq, "field": "name", "text": "my own name"})

    made = table.play(careless(seed), until=rename)
    assert [body for by_bot, *_, body in made if by_bot and "my own" in str(body)] == []


def test_a_bot_undoes_a_blow_whose_prop_was_retracted():
    table, bot, prop = duel()
    table.send(0, "describe", {"text": "mine", "props": [prop], "harm": {"seat": bot, "level": "dead"}})
    table.send(0, "retract", {"event": prop})
    [(_, _, body)] = table.let_bots_move()
    assert body["overrides"] == prop + 1
    assert "kettle" not in body["text"] and "None" not in body["text"]


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_a_stand_in_writes_short_lines_with_nothing_from_a_cast_or_from_the_persons_secrets(lang):
    table, bot, _ = duel(lang=lang, always_a_bot=False)
    table.send(0, "hand_to_bot", {"target": 2})
    lines = [body["text"] for by_bot, *_, body in table.play(gentle) if by_bot and "text" in body]
    casts = str([(scenario["cast"], scenario["backstories"]) for scenario in GAMES["bell"].files.scenarios(lang)])
    assert len(lines) > 8
    assert not [line for line in lines if len(line) > 100 or "SECRET" in line or line in casts]
    assert {each.text for each in events(table, "backstory_given") if each.seat == bot} <= set(
        GAMES["bell"].files.any_story(lang)["noticed"]
    )


def test_a_persons_fighter_is_given_no_past():
    given = events(played("bell", 4, 0), "backstory_given")
    noticed = GAMES["bell"].files.any_story("en")["noticed"]
    assert {each.text in noticed for each in given if each.to == 0} == {True}
    assert {each.text in noticed for each in given if each.to and each.seat} == {False}


def test_only_a_seat_that_was_always_a_bots_takes_a_role_from_the_cast():
    table = BotTable("finale", 4, people=2)
    table.send(0, "hand_to_bot", {"target": 1})
    table.send(2, "resume_seat")
    table.send(0, "hand_to_bot", {"target": 2})
    table.play(gentle, until=at("declare"))
    cast = [role["identity"] for role in GAMES["finale"].files.any_story("ja")["cast"]]
    characters = table.state(0)["field"]["characters"]
    assert [each["identity"] in cast for each in characters] == [False, False, False, True]
    assert len({each["name"] for each in characters}) == 4


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize(("game", "players"), [("finale", 5), ("bell", 6)])
def test_a_bot_has_one_name_and_says_no_line_twice_while_another_fits(game, players, lang):
    table = BotTable(game, players, lang=lang, seed=1)
    made = [(seat, body) for by_bot, _, seat, _, body in table.play(gentle) if by_bot]
    names = {seat: body["name"] for seat, body in made if {"trait", "identity"} & set(body)}
    assert names == {each["seat"]: each["name"] for each in table.state(0)["players"][1:]}
    lines = [body["text"] for _, body in made if "text" in body]
    assert len(set(lines)) == len(lines) > 16


def test_a_bot_that_must_strike_to_kill_again_and_again_goes_through_all_its_lines_first():
    table = BotTable("bell", lang="en")
    table.play(stubborn)
    blows = [each.text for each in events(table, "ability_used") if each.harm == Harm(0, "dead")]
    assert len(blows) > 5 and len(set(blows[:5])) == 5


def test_a_bot_takes_no_role_whose_name_a_person_has():
    table = BotTable("bell", 6, lang="en")
    wanted = table.move_of(1)[1]["name"]
    table.send(0, "create_fighter", {"name": wanted, "trait": "x", "ability": POWER})
    table.let_bots_move()
    assert len({each["name"] for each in table.state(0)["royale"]["fighters"]}) == 6
