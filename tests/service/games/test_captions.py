import random
import re
from dataclasses import replace
from functools import cache

import pytest

from domain.table.commands import Join, OpenSequel, Reissue, SetPicture
from domain.table.reader import Reader
from domain.table.state import Table
from domain.table.viewer import EVERYTHING, SPECTATOR, seated
from service.games.kit.moments import fold
from service.games.registry import GAMES, caption
from tests.support.memory import NAMES, MemorySession
from tests.support.random_play import random_move
from tests.support.scenes import OPTIONS, check, duel, possible_events, strike


def moments(session, viewer, names="both"):
    """As a replay makes them, each from the table before it."""
    return list(fold(Table(session.table.game), session.events, Reader(session.words, viewer, names == "character")))


def captions(session, viewer=SPECTATOR, lang="en", names="both"):
    return [caption(moment, lang).line for moment in moments(session, viewer, names)]


@cache
def played(game, seed):
    session, rng = MemorySession(game), random.Random(seed)
    if seed:
        session.send(0, "set_options", OPTIONS[game] if seed % 2 else {})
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


def eventful_table(game):
    """With every command of the table's that a lobby has not seen."""
    session = MemorySession(game, 3)
    session.send(0, "add_bot")
    session.send(0, "arrange_seats", {"order": [1, 0, 2, 3]})
    session.send(0, "start")
    fighter = {"name": "Ash", "trait": "tall", "ability": {"name": "a", "description": "b"}}
    session.send(1, *(("create_fighter", fighter) if game == "bell" else ("suggest_problem", {"text": "rain"})))
    session.send(1, "take_back")
    for seat in (0, 2):
        session.send(seat, "hand_to_bot", {"target": 2})
        session.send(2, "resume_seat")
    session.send(0, "pass_host", {"target": 1})
    session.send(2, "claim_host", {"target": 2})
    for voice in ({"voice": "narrator"}, {"voice": "npc", "speaker": "Guard"}, {"voice": "player"}):
        session.send(1, "say", {"text": "Halt", **voice})
    line = session.table.seq
    session.send(1, "revoice", {"event": line, "voice": "npc", "speaker": "Guard"})
    for undo in (False, True):
        session.send(1, "omit", {"event": line, "omitted": not undo})
        session.send(1, "move_line", {"event": line, "after": line if undo else line - 2})
        session.send(2, "set_heading", {"event": line, "text": None if undo else "The gate"})
        session.send(2, "reword", {"event": line, "text": None if undo else "It was late."})
        session.send(2, "omit", {"event": line, "tone": "story" if undo else "mechanics"})
    session.send(2, "set_style", {"tidy": True})
    for subject in ({"role": "cover"}, {"role": "scene", "event": 1}, {"target": 1}, {"speaker": "Guard"}):
        session.run(2, SetPicture(**{"role": "portrait", **subject}, width=1, height=1, picture="0" * 64, alt="A gate"))
    for vetoed in (True, False):
        session.send(1, "veto", {"vetoed": vetoed})
    session.send(2, "describe_story", {"summary": "A night."})
    session.send(2, "abandon")
    if game == "bell":
        session.send(1, "replace_words", {"find": "b", "text": "c"})
    for locked in (True, False):
        session.send(2, "lock_story", {"locked": locked})
    session.run(1, OpenSequel())
    return session


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_every_type_of_event_is_told_in_one_finished_line(game, lang):
    sessions = [eventful_lobby(game), eventful_table(game), *(played(game, seed) for seed in range(8))]
    assert {event.name_in_log for each in sessions for event in each.events} == possible_events(game)
    for text in {
        text for each in sessions for viewer in (SPECTATOR, EVERYTHING) for text in captions(each, viewer, lang)
    }:
        assert text.endswith(tuple(".”]。」〕"))
        assert not any(stray in text for stray in ("\n", "None", "{", "('", "token", "トークン"))


def test_the_tables_own_events_say_who_did_what_to_whom():
    assert captions(eventful_lobby("bell"))[5:] == [
        "[withheld] removes Guest from the table.",
        "ちぐさ leaves the table.",
        "The operator makes a new link for べに's seat.",
        "べに takes a new seat link.",
        "[withheld] makes a new link for べに's seat.",
        "From here on, Stand-in plays this seat.",
        "Stand-in, to the table: [withheld]",
        "Stand-in rewords a text.",
        "[withheld] erases a text for good.",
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
        every = moments(played(game, 0), viewer)
        return {caption(next(m for m in every if (m.event.name_in_log, m.event.seat) == (kind, 1)), "en").line}

    assert told(seated(0)) == told(SPECTATOR) <= unknowing
    assert told(seated(1)) == told(EVERYTHING)
    assert not told(seated(1)) & unknowing


def test_a_take_back_names_the_move_and_the_table_tells_who_plays_and_hosts():
    assert [text for text in captions(eventful_table("bell")) if re.search("bot|host|takes back", text)] == [
        "あおい adds a bot.",
        "コダマ, a bot, takes a seat.",
        "べに takes back their last move, “Create a fighter”, as if it had never been made.",
        "あおい hands ちぐさ's seat to a bot.",
        "ちぐさ takes over from the bot.",
        "ちぐさ hands their seat to a bot.",
        "ちぐさ takes over from the bot.",
        "あおい makes べに the host.",
        "ちぐさ asks to be the new host.",
        "ちぐさ is the new host.",
    ]


def test_each_voice_is_told_in_its_own_way():
    told = captions(eventful_table("finale"))
    assert [text for text in told if "Halt" in text][:3] == ["Halt.", "Guard: “Halt”", "べに, as a player: “Halt”"]


def test_a_correction_that_erases_is_not_told_as_a_loss():
    session = MemorySession("finale")
    session.send(1, "say", {"text": "I am Taro Yamada"})
    session.send(1, "amend", {"event": 5, "field": "text", "text": "I am Taro", "erase": True})
    assert captions(session)[-3:] == [
        "べに: “I am Taro”",
        "べに erases the earlier wording of a text for good.",
        "べに rewords a text, which now reads: “I am Taro”",
    ]


def test_a_long_line_is_cut_short_and_loses_its_ruby():
    session = MemorySession("finale")
    session.send(1, "say", {"text": "｜灯台《とうだい》{who}" + "あ" * 500})
    assert captions(session, lang="ja")[-1] == "べに：「灯台{who}" + "あ" * 52 + "…」"


@pytest.mark.parametrize("game", GAMES)
def test_a_caption_needs_no_view_of_the_board(game):
    session = played(game, 0)
    table, reader = Table(replace(session.table.game, view=None)), Reader(session.words, EVERYTHING)
    assert [caption(moment, "en").line for moment in fold(table, session.events, reader)] == captions(
        session, EVERYTHING
    )


def test_a_cut_falls_between_whole_graphemes():
    session = MemorySession("finale")
    session.send(1, "say", {"text": "あ" * 58 + "👨‍👩‍👧"})
    assert captions(session, lang="ja")[-1] == "べに：「" + "あ" * 58 + "…」"


def test_the_story_names_characters_and_the_table_names_players():
    session = duel(props=["knife"])
    session.send(0, "say", {"text": "Come on."})
    session.send(0, "say", {"text": "brb", "channel": "table"})
    assert captions(session, EVERYTHING)[-5:] == [
        "Ash challenges Birch.",
        "On 24 December, Ash chooses the ground: “pier”",
        "だいち adds a prop: “knife”",
        "Ash: “Come on.”",
        "あおい, to the table: “brb”",
    ]


def test_an_entry_is_told_with_all_that_it_does_and_without_quotation_marks():
    session = duel()
    props = session.table.board.unused_props
    session.send(0, "describe", {"text": "I lunge!", "props": props, "harm": {"seat": 1, "level": "wounded"}})
    strike(session, 1, 0, "dying", overrides=session.table.seq)
    session.send(0, "accept_harm")
    strike(session, 0, 0, "wounded")
    session.send(0, "accept_harm")
    assert captions(session)[-5:] == [
        "Ash acts, using “knife” and “rope”, threatening to wound Birch: I lunge!",
        "Birch uses a power (Stage 1: Shock), undoing what Ash did, threatening to leave Ash dying: A flash.",
        "Ash is left dying.",
        "Ash uses a power (Stage 1: Shock), threatening to wound themselves: A flash.",
        "Ash takes another wound, and is still dying.",
    ]


def test_a_check_is_told_with_its_totals():
    session = check(["heart"] * 3)
    cards = [each.hand[0] for each in session.table.board.characters.values()]
    for seat, card in enumerate(cards):
        session.send(seat, "commit_card", {"card": card})
    totals = [session.table.board.check.total]
    session.send(0, "double_card", {"card": cards[0]})
    totals.append(session.table.board.check.total)
    assert [int(re.search(r"total of (\d+)", text)[1]) for text in captions(session)[-2:]] == totals


def test_the_bell_tolls_at_the_opening_and_at_the_close():
    told = captions(played("bell", 0), lang="ja")
    assert ["ｺﾞｫ-ﾝ" in text for text in (told[6], told[7], told[-1])] == [True, False, True]


@pytest.mark.parametrize("game", GAMES)
def test_no_player_is_named_when_only_characters_are_asked_for(game):
    lobby = eventful_lobby(game)
    lobby.send(1, "amend", {"event": 3, "field": "name", "text": "Real Name"})
    for session in (lobby, eventful_table(game), played(game, 0)):
        told = "".join(captions(session, EVERYTHING, names="character"))
        assert [name for name in (*NAMES, "Guest", "Stand-in", "Real Name") if name in told] == []
    assert captions(lobby, names="character")[2] == "Player 2 takes a seat."


def test_no_caption_shows_a_superseded_wording():
    session = MemorySession("finale")
    session.send(1, "say", {"text": "first"})
    for text in ("second", "third"):
        session.send(1, "amend", {"event": 5, "field": "text", "text": text})
    assert [re.findall("first|second|third", text) for text in captions(session)[-3:]] == [["third"]] * 3


def test_equal_names_are_told_apart():
    told = captions(MemorySession("finale", names=["葵", "葵\u200b", "葵"]), lang="ja")
    assert told[1:] == ["葵が席に着いた。", "葵\u200b（2）が席に着いた。", "葵（3）が席に着いた。"]


def test_a_name_or_a_line_cannot_reorder_the_rest():
    session = MemorySession("finale", names=["نور", "\u202eabc", "c"])
    session.send(0, "say", {"text": "12時に集合"})
    session.send(1, "say", {"text": "\u202eこんにちは"})
    assert captions(session, lang="ja")[-2:] == [
        "\u2068نور\u2069：「12時に集合」",
        "\u2068\u202eabc\u2069：「\u2068\u202eこんにちは\u2069」",
    ]


def test_a_character_whose_name_is_erased_goes_by_its_player():
    session = duel()
    session.send(0, "retract", {"event": session.table.board.fighters[0].id})
    session.send(0, "say", {"text": "Come on."})
    assert captions(session)[-1] == "あおい: “Come on.”"
