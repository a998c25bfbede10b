from dataclasses import dataclass, replace

import pytest

from domain.finale import events
from domain.table.commands import Abandon, Create, Join, Start
from domain.table.message import Command, MoveEvent
from domain.table.refusals import ErrorCode
from service.archive.export import export
from service.archive.lines import BadArchive
from service.archive.verify import verify
from service.games.registry import GAMES, PLUGINS, Registry
from service.sessions.principals import SeatHolder
from tests.support.memory import MemorySession
from tests.support.server import ROOT

FINALE, BELL = GAMES["finale"], GAMES["bell"]
# Under these rules two can play, and a log of two players is no game under the first.
FOR_TWO = replace(FINALE, game=replace(FINALE.game, rules=2, players=range(2, 3)))


@dataclass(frozen=True)
class Pass(Command):
    first_event = events.Passed


class ClashingRule(ErrorCode):
    host_only = "Something else."


@pytest.mark.parametrize(
    ("other", "name"),
    [
        (replace(FINALE), "game"),
        (replace(BELL, game=replace(BELL.game, moves=(replace(BELL.game.moves[0], command=Pass),))), "command pass"),
        (replace(BELL, game=replace(BELL.game, board_name="field")), "board field"),
        (replace(BELL, refusals=ClashingRule), "error code host_only"),
    ],
)
def test_a_name_cannot_be_registered_twice(other, name):
    with pytest.raises(ValueError, match=name):
        Registry(FINALE, other)


def test_two_sets_of_rules_live_side_by_side(services, monkeypatch):
    def played(players):
        host = services.sessions.create(Create("finale", "あおい"))
        for _ in range(players - 1):
            services.sessions.join(host["id"], host["invite"], Join("べに"))
        return host

    def archive(host):
        services.repository.forget(host["id"])
        for command in (Start(), Abandon()):
            services.sessions.run(host["id"], SeatHolder(host["token"]), command)
        return export(services.repository, host["id"], chatter=True)

    old, both = played(3), Registry(FOR_TWO, FINALE)
    with monkeypatch.context() as next_release:
        next_release.setitem(GAMES, "finale", both.newest["finale"])
        next_release.setitem(PLUGINS, ("finale", 2), both.plugins["finale", 2])
        golden = (ROOT / "tests/golden/1/finale.jsonl").read_bytes()
        archives = golden, archive(old), archive(played(2))
        assert [verify(each).table.game.rules for each in archives] == [1, 1, 2]
    with pytest.raises(BadArchive, match="newer release"):
        verify(archives[-1])


@pytest.mark.parametrize("game", GAMES)
def test_the_events_that_begin_a_move_are_the_first_events_of_the_games_commands(game):
    kinds = GAMES[game].event_types.values()
    assert {spec.first_event for spec in GAMES[game].specs} == {kind for kind in kinds if issubclass(kind, MoveEvent)}


def test_a_state_has_every_games_board_and_fills_its_own():
    session = MemorySession("bell")
    session.send(0, "start")
    assert (session.state(0)["field"], session.state(0)["royale"]["day"]) == (None, 24)
