import pytest

from domain.finale.cards import DECK
from tests.domain.random_games import random_game


def assert_every_card_is_in_one_place(play):
    field = play.table.board
    hands = [card for each in field.characters.values() for card in each.hand]
    face_up = [each.card for each in field.face_up]
    assert sorted([*field.deck, *field.reserve, *hands, *field.discards, *face_up]) == sorted(DECK)
    shown = play.board()
    held = sum(each["hand_size"] for each in shown["characters"])
    in_check = len(shown["check"]["cards"]) if shown["check"] else 0
    assert shown["deck_size"] + shown["reserve_size"] + held + len(shown["discards"]) + in_check == 52


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_random_game_keeps_its_52_cards_and_reaches_a_verdict(players, seed):
    field = random_game("finale", players, 10 * players + seed, assert_every_card_is_in_one_place).board()
    assert field["good"] + field["bad"] == len(field["facts"]) == players
    assert field["solved"] == (field["check"]["total"] >= field["check"]["min"])
