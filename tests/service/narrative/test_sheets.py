import json

import pytest

from domain.table.viewer import EVERYTHING, SPECTATOR, seated
from service.games.registry import GAMES
from service.narrative.export import FORMATS
from tests.service.narrative.played import as_read, export, finished
from tests.support.memory import MemorySession
from tests.support.scenes import characters, duel


def sheets(session, viewer=SPECTATOR, **options):
    """The rows of each sheet, by its title."""
    appendix = json.loads(export(session, "json", viewer, lang="en", sheets=True, **options))["appendix"]
    found = {}
    for passage in appendix["passages"] if appendix else ():
        if passage["kind"] == "scene":
            rows = found[passage["text"]] = {}
        else:
            rows.update(passage["rows"])
    return found


def test_a_sheet_holds_what_its_viewer_may_know_as_it_now_stands():
    session = duel()
    knife, rope = session.table.board.unused_props
    session.send(0, "describe", {"text": "stab", "props": [knife]})
    session.send(0, "amend", {"event": rope, "field": "name", "text": "chain"})
    assert list(sheets(session)) == ["Ash", "Birch", "Cedar", "Dune", "Location: pier"]
    assert sheets(session)["Location: pier"] == {"Props used": "knife", "Props left": "chain"}
    assert (
        sheets(session, seated(1))["Ash"]
        == sheets(session, seated(0), secrets=False)["Ash"]
        == {"Striking trait": "tall"}
    )
    own = sheets(session, seated(0))["Ash"]
    assert (own["Power"], own["What it does"], own["Wish"], "Fate" in own) == ("power0", "truth0", "wish0", True)


def test_what_is_omitted_from_the_story_is_on_no_sheet():
    session = duel("development")
    assert "past" in str(sheets(session))
    for seq in list(session.words.written)[len(session.table.seats) + 1 :]:
        session.send(0, "omit", {"event": seq})
    assert {label for rows in sheets(session, EVERYTHING).values() for label in rows} == {"Fate"}


def test_finale_has_a_sheet_for_each_character_and_a_lobby_has_none():
    assert sheets(characters(club_name="Cook"))["Ash"] == {"Handout": "Cook (Club)"}
    assert sheets(MemorySession("bell")) == {}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("game", GAMES)
def test_every_format_has_the_appendix_when_asked_and_only_with_the_last_chapter(game, format):
    def has_appendix(**options):
        body = export(finished(game, 4, 0), format, **options)
        return ("際立った特徴" if game == "bell" else "問題への思い") in as_read(
            body if format == "epub" else body.encode(), format
        )

    assert [has_appendix(), has_appendix(sheets=True), has_appendix(sheets=True, chapter=1)] == [False, True, False]
