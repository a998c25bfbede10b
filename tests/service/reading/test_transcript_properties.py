"""Unruly games, stored a command at a time on a clock that has stopped, and read as a client would."""

import json
import random
from contextlib import closing
from dataclasses import replace
from itertools import accumulate

import pytest

from domain.table import decide, door
from domain.table.events import REVISIONS
from domain.table.forms import filled_in
from domain.table.message import layout
from domain.table.refusals import Refusal
from domain.table.state import Table, evolve
from service.bootstrap import bootstrap
from service.history import fold
from service.log.migrate import migrate
from service.reading.subscription import StreamRequest, Subscription
from service.reading.transcript import Transcript
from service.reading.viewing import Viewing
from tests.domain.given import COMMANDS, state_of
from tests.support.unruly_logs import recorded, store

GAMES = [("finale", 3, 4), ("bell", 3, 6)]
every_game = pytest.mark.parametrize(("game", "players", "seed"), GAMES)


@pytest.fixture
def repository(new_database, monkeypatch):
    monkeypatch.setattr(fold, "now", lambda: "2026-12-24T12:00:00.000Z")
    with closing(bootstrap(new_database())) as services:
        migrate(services.database)
        yield services.repository


def read(repository, session, token="0", perspective=None, names="both", after=None, before=None, limit=10_000):
    viewing = Viewing.open(repository, session.id, token, perspective)
    return json.loads(json.dumps(Transcript(viewing, "ja", names).page(after, before, limit)["entries"]))


class Client:
    """Reads a page, and from then on does only what the stream says."""

    def __init__(self, repository, session, token, perspective, names):
        self.read = lambda: {each["seq"]: each for each in read(repository, session, token, perspective, names)}
        self.entries = self.read()
        request = StreamRequest(token, perspective, "ja", session.table.seq, names=names, transcript=True)
        self._stream = Subscription(Viewing.open(repository, session.id, token, perspective), request)

    def catch_up(self):
        while messages := self._stream.pull().decode():
            for name, _, data in (message.partition("\ndata: ") for message in messages.split("\n\n")):
                if name == "event: stale":
                    self.entries = self.read()
                elif name == "event: entry":
                    self.entries[json.loads(data)["seq"]] = json.loads(data)


@every_game
@pytest.mark.parametrize(("perspective", "names"), [(None, "both"), ("spectator", "character")])
@pytest.mark.thorough("bell")
def test_a_client_that_follows_the_stream_holds_what_a_fresh_read_gives(
    repository, game, players, seed, perspective, names
):
    sessions, rng = store(repository, recorded(game, players, seed)), random.Random(seed)
    client = Client(repository, next(sessions), "0", perspective, names)
    for session in sessions:
        if rng.random() < 0.25 or session.table.is_over:
            client.catch_up()
            assert client.entries == client.read(), session.table.seq


@every_game
def test_commands_are_told_apart_by_their_events_alone(repository, game, players, seed):
    play = recorded(game, players, seed)
    *_, session = store(repository, play)
    firsts, seq = {}, 0
    for events in play.commands:
        stands_for_several = type(events[0]) in REVISIONS
        firsts |= {each: each if stands_for_several else seq + 1 for each in range(seq + 1, seq + 1 + len(events))}
        seq += len(events)
    told = read(repository, session)
    with_entry = [seq for seq, e in enumerate(play.events, 1) if type(e) not in REVISIONS]
    assert {each["seq"]: each["command"] for each in told} == {seq: firsts[seq] for seq in with_entry}
    assert {each["seq"] for each in told if each["taken_back"]} == play.undone != set()


@every_game
def test_pages_of_any_size_add_up_to_the_same_transcript_from_a_cold_cache_too(repository, game, players, seed):
    *_, session = store(repository, recorded(game, players, seed))
    whole, forward, back = read(repository, session), [], []
    repository.forget(session.id)
    while page := read(repository, session, after=forward[-1]["seq"] if forward else 0, limit=13):
        forward += page
    while page := read(repository, session, before=back[0]["seq"] if back else None, limit=5):
        back[:0] = page
    assert forward == back == whole


@every_game
def test_a_reader_that_remembers_views_gives_the_states_that_a_fresh_one_does(game, players, seed):
    play = recorded(game, players, seed)
    for seat in (0, 1):
        tables = accumulate(play.events, evolve, initial=Table(play.table.game))
        assert play.history(seat) == [state_of(table, play.reader(seat)) for table in list(tables)[1:]]


@pytest.mark.parametrize(("game", "players", "seed"), [*GAMES, ("finale", 3, 1)])
def test_folding_on_from_a_checkpoint_at_any_seq_gives_the_boards_of_a_plain_fold(game, players, seed):
    play = recorded(game, players, seed)
    tables = list(accumulate(play.events, evolve, initial=Table(play.table.game)))
    for seq, table in enumerate(tables):
        onward = accumulate(play.events[seq : seq + 25], evolve, initial=replace(table, moves=table.moves.thinned()))
        assert [each.board for each in onward] == [each.board for each in tables[seq : seq + 26]]


def is_taken(session, seat, name, body):
    command, table = filled_in(COMMANDS[name], body), session.table
    try:
        door.admit(table, session.words, seat, command, session.size)
        events = decide.decide(table, session.words, seat, command, None)
        decide.require_room(table, command, table.seq + len(events), session.size + 1)
    except Refusal:
        return False
    return True


def taken(session, seat, seq):
    """The commands about the event that the server would take in some form, and the parts that it would retract."""
    fields = [*layout(session.words.kinds[seq]).words, "text"]
    bodies = {
        "amend": [{"field": field, "text": "直", "erase": erase} for field in fields for erase in (False, True)],
        "retract": [{"part": "words"}, {"part": "secret"}],
        "omit": [{}],
        "revoice": [{"voice": "narrator"}],
        "move_line": [{"after": 1}],
        "set_heading": [{}],
        "reword": [{}],
    }
    forms = {
        name: [body for body in each if is_taken(session, seat, name, {"event": seq, **body})]
        for name, each in bodies.items()
    }
    return [name for name in forms if forms[name]], [body["part"] for body in forms["retract"]]


@every_game
@pytest.mark.thorough("bell")
def test_may_lists_exactly_what_would_be_taken(repository, game, players, seed, monkeypatch):
    play, rng = recorded(game, players, seed), random.Random(seed)
    for number, session in enumerate(store(repository, play), 1):
        if number % 40 and number < len(play.commands) - 1:
            continue
        for room in (1000, 1, 0):
            for module in (decide, door):
                monkeypatch.setattr(module, "MOST_EVENTS", session.table.seq + room)
            for seat in {session.table.host, rng.choice([0, 1])} - session.table.always_bots:
                for each in read(repository, session, str(seat)):
                    assert (each["may"], each["erasable"]) == taken(session, seat, each["seq"]), (room, seat, each)


def test_a_page_reads_as_little_wherever_it_lies(repository, monkeypatch):
    *_, session = store(repository, recorded(*GAMES[1]))
    folded = []
    monkeypatch.setattr(fold, "evolve", lambda table, event: folded.append(table.seq) or evolve(table, event))
    for after in range(0, session.table.seq - 1, 7):
        folded.clear()
        assert read(repository, session, after=after, limit=1)
        assert len(folded) < fold.CHECKPOINT_EVERY
