"""A later release that changes an event's shape still folds, verifies and serves the old one."""

import pytest

from domain.table.commands import Abandon, Create, Say
from domain.table.events import LineSpoken
from service.archive.export import export
from service.archive.lines import BadArchive
from service.archive.verify import verify
from service.games.registry import GAMES
from service.games.table.upgrades import UPGRADES
from service.history.fold import History
from service.log.chain import linked
from service.reading.viewing import Viewing
from service.sessions.principals import SeatHolder

OLD_DATA = '{"tab":"table","voice":null}'


@pytest.fixture
def old_session(services, monkeypatch):
    """Its line was written by a release in which `channel` was called `tab`."""
    host = services.sessions.create(Create("finale", "あおい"))
    recorded = History.recorded

    def as_of_old(history, events):
        return [linked(history.hash, recorded(history, events)[0]._replace(data=OLD_DATA))]

    with monkeypatch.context() as old_release:
        old_release.setattr(History, "recorded", as_of_old)
        services.sessions.run(host["id"], SeatHolder(host["token"]), Say("おやつ", "table"))
    services.sessions.run(host["id"], SeatHolder(host["token"]), Abandon())
    services.repository.forget(host["id"])
    monkeypatch.setattr(LineSpoken, "version", 3)
    monkeypatch.setitem(UPGRADES, ("line_spoken", 2), lambda old: {"channel": old.pop("tab"), **old})
    return host


def test_an_old_event_is_upgraded_for_the_fold_and_served_as_stored(services, old_session):
    viewing = Viewing.open(services.repository, old_session["id"], old_session["token"])
    assert viewing.session.words.is_chatter(3)
    assert (viewing.records()[2].v, viewing.records()[2].data) == (2, OLD_DATA)


def test_an_old_event_verifies_only_while_its_step_is_known(services, old_session, monkeypatch):
    archive = export(services.repository, old_session["id"], chatter=True)
    assert verify(archive).table.seq == 4
    monkeypatch.delitem(UPGRADES, ("line_spoken", 2))
    with pytest.raises(BadArchive, match=r"line 4: .*version 2 of line_spoken"):
        verify(archive)


@pytest.mark.parametrize(("channel", "voice"), [("story", "character"), ("table", None)])
def test_a_line_from_before_voices_is_its_characters_or_chatter(channel, voice):
    line = {"channel": channel, "text": "やあ"}
    assert GAMES["finale"].upgraded("line_spoken", 1, dict(line)) == {**line, "voice": voice, "speaker": None}
