import random
from functools import cache

import pytest

from domain.table.commands import Join, Reissue
from domain.table.viewer import EVERYTHING, SPECTATOR
from service.games.registry import GAMES
from service.reading.captions import caption
from tests.support.memory import MemorySession
from tests.support.random_play import random_move


def captions(session, viewer=SPECTATOR, lang="en"):
    return [caption(moment, lang) for moment in session.chronicle(viewer).moments]


@cache
def played(game, seed):
    session, rng = MemorySession(game), random.Random(seed)
    while move := random_move(session.state, rng, write=lambda field: "two\nlines" if field == "text" else field):
        session.send(*move)
    return session


def eventful_lobby(game):
    session = MemorySession(game, title="Winter")
    session.run(None, Join("Guest"))
    session.send(0, "remove_player", {"target": 3})
    session.send(2, "remove_player", {"target": 2})
    for seat, name in ((None, None), (1, None), (0, "Stand-in")):
        session.run(seat, Reissue(1, name))
    session.send(1, "say", {"text": "back in five", "channel": "table"})
    session.send(1, "amend", {"event": session.table.seq, "field": "text", "text": "back in ten"})
    session.send(0, "retract", {"event": 2})
    session.send(0, "set_visibility", {"visibility": "public"})
    session.send(0, "abandon")
    return session


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_every_type_of_event_is_told_in_one_finished_line(game, lang):
    sessions = [eventful_lobby(game), *(played(game, seed) for seed in range(8))]
    assert {event.name_in_log for each in sessions for event in each.events} == set(GAMES[game].event_types)
    for text in {
        text for each in sessions for viewer in (SPECTATOR, EVERYTHING) for text in captions(each, viewer, lang)
    }:
        assert text.endswith(tuple(".”]。」〕"))
        assert not any(stray in text for stray in ("\n", "None", "{", "('"))


def test_the_tables_own_events_say_who_did_what_to_whom():
    assert captions(eventful_lobby("bell"))[5:] == [
        "[withheld] removes Guest from the table.",
        "ちぐさ leaves the table.",
        "The operator issues a new token for べに's seat.",
        "べに takes a new token.",
        "[withheld] issues a new token for べに's seat.",
        "From here on, Stand-in plays this seat.",
        "Stand-in, to the table: [withheld]",
        "Stand-in rewords event 12: [withheld]",
        "[withheld] retracts the words of event 2.",
        "[withheld] makes the session public.",
        "[withheld] abandons the game.",
    ]


@pytest.mark.parametrize(
    ("game", "kind", "unknowing"),
    [
        ("finale", "cards_drawn", {"べに draws a card.", "べに draws 2 cards.", "べに draws 3 cards."}),
        ("finale", "card_committed", {"べに has decided what to play."}),
        ("bell", "fate_drawn", {"べに draws a fate."}),
        ("bell", "wish_written", {"べに writes a secret wish."}),
    ],
)
def test_a_secret_is_told_to_its_own_seat_alone(game, kind, unknowing):
    def told(viewer):
        moments = played(game, 0).chronicle(viewer).moments
        return {caption(next(m for m in moments if (m.event.name_in_log, m.event.seat) == (kind, 1)), "en")}

    assert told(0) == told(SPECTATOR) <= unknowing
    assert told(1) == told(EVERYTHING)
    assert not told(1) & unknowing


def test_a_long_line_is_cut_short_and_loses_its_ruby():
    session = MemorySession("finale")
    session.send(1, "say", {"text": "｜灯台《とうだい》{who}" + "あ" * 500})
    assert captions(session, lang="ja")[-1] == "べに：「灯台{who}" + "あ" * 52 + "…」"


def test_a_caption_does_not_compute_the_state():
    moments = played("bell", 0).chronicle(EVERYTHING).moments
    assert all(caption(moment, "ja") and "state" not in vars(moment) for moment in moments)
