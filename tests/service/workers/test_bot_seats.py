"""The server's own bots, beside a person who plays over HTTP."""

from contextlib import closing
from datetime import datetime

import pytest

from domain.table.viewer import seated
from service.bootstrap import bootstrap
from service.games.bots import bot_move
from service.games.registry import spec_of
from service.log.followers import Job
from service.workers.bots import BotWorker
from service.workers.runner import Progress
from tests.support.beside_bots import gentle
from tests.support.client import Table, ok, refused
from tests.support.rows import every_row
from tests.support.server import Server, eventually, in_process


def alone(http, game):
    table = Table(http, game, players=1)
    for _ in range(2):
        table.do(0, "add_bot")
    table.do(0, "start")
    return table


def moves_when_waited_for(table):
    """Whether the game is over."""
    state = table.state()
    if 0 in state["waiting_for"] and (move := gentle(state)):
        table.send(0, *move, if_seq=state["seq"])
    return state["status"] == "finished"


def assert_every_bot_move_was_the_one_due(url, table):
    """A bot is a function of the board, so a doubled or skipped move shows as one that it would not have made."""
    with closing(bootstrap(url)) as services:
        session, records = services.repository.snapshot(table.id)
        names = [move.command.name_in_log for move in session.table.game.moves]
        first_events = {spec_of(name).first_event.name_in_log: name for name in names}
        made = [record for record in records if record.seat in (1, 2) and record.type in first_events]
        for record in made:
            before = services.repository.table_at(session, record.seq - 1)
            command, _ = bot_move(table.id, before, session.reader(seated(record.seat)))
            assert (record.seat in before.board.waiting_for, command) == (True, first_events[record.type])
    assert len(made) > 20


@pytest.mark.parametrize(("game", "engine"), [("finale", "sqlite"), ("bell", "postgresql")])
@pytest.mark.thorough("finale")
def test_two_servers_that_are_killed_in_turn_make_each_bot_move_once(new_database, game, engine):
    url = new_database(engine)
    with Server(url) as first, Server(url) as second:
        table = alone(first.http, game)
        for victim, survivor, seq in ((first, second, 20), (second, first, 50)):
            here = table.via(survivor.http)
            eventually(lambda here=here, seq=seq: moves_when_waited_for(here) or here.state()["seq"] > seq, 60)
            victim.kill()
            victim.start()
        eventually(lambda: moves_when_waited_for(table), 120)
        eventually(lambda: every_row(url)["followers"] == [])
        assert '"level":"error"' not in first.log + second.log
    assert_every_bot_move_was_the_one_due(url, table)
    assert in_process("check", database=url).exit_code == 0


def test_a_bot_waits_out_its_delay_and_a_restart_but_not_talk(new_database):
    with Server(new_database(), bot_delay=1) as server:
        table = alone(server.http, "bell")
        server.kill()
        server.start()

        def fighters_while_talking():
            table.do(0, "say", text="まだかな", channel="table")
            made = [event for event in table.events() if event["type"] == "fighter_created"]
            return made if len(made) == 2 else None

        first, second = (datetime.fromisoformat(event["at"]) for event in eventually(fighters_while_talking))
    assert (second - first).total_seconds() >= 1


def test_a_bots_seat_has_no_token_until_the_host_gives_it_away(http):
    table = Table(http, players=2)
    table.do(0, "add_bot")
    table.do(1, "hand_to_bot", target=1)
    table.do(0, "start")
    assert refused(table.send(1, "suggest_problem", {"text": "夕飯"})) == (409, "bot_playing")
    assert table.do(1, "resume_seat")["state"]["actions"] != []
    table.tokens.append(ok(table.request("POST", 0, "/seats/2/token", json={"name": "代打"}))["token"])
    assert table.state(2)["players"][2] == {"seat": 2, "name": "代打", "bot": False}
    assert [event["type"] for event in table.events()[-3:]] == ["seat_reissued", "player_renamed", "seat_resumed"]


def test_an_ordinary_table_has_no_follower(running):
    table = Table(running().http).play(until=lambda state: state["phase"] == "facts")
    assert table.id not in str(every_row(running().database)["followers"])


def test_a_bot_that_waits_for_a_persons_words_looks_again_within_one_delay(new_database):
    with Server(new_database(), bot_delay=3600) as server, closing(bootstrap(server.database)) as services:
        table = Table(server.http, players=1)
        for _ in range(2):
            table.do(0, "add_bot")
        table.do(0, "start", order=[1, 2, 0])
        head, job = table.state()["seq"], Job(table.id, "bots", 0, None)
        worker = BotWorker(services.sessions, services.repository, 0.3)
        assert worker.work(job) == Progress(wait=0.3)
        table.do(0, "suggest_problem", text="夕飯")
        eventually(lambda: worker.work(job).reached, 3)
        assert table.events()[head + 1]["seat"] == 1
