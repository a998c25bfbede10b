"""Two games that differ only in what a viewer may not see look the same to that viewer, on every route."""

import io
import json
import random
import re
import zipfile
from contextlib import closing
from itertools import count
from unittest import mock

import pytest

from domain.finale.cards import DECK
from domain.table.commands import Create, Join
from domain.table.decide import actions
from domain.table.viewer import SPECTATOR, seated
from service.bootstrap import bootstrap
from service.games.registry import COMMANDS, GAMES
from service.history.codec import plain
from service.log.chain import now
from service.narrative.export import FORMATS
from service.reading.prompts import prompt
from service.sessions.chance import Dice
from service.sessions.credentials import new_id
from service.sessions.principals import BotPlayer, SeatHolder
from tests.support.client import Table
from tests.support.memory import NAMES, MemorySession
from tests.support.mishaps import bots_view, mishap
from tests.support.random_play import random_move
from tests.support.scenes import OPTIONS
from tests.support.server import Server

PLAYERS = 3


class Recording(Dice):
    def __init__(self, seed):
        super().__init__(seed)
        self.results = []

    def shuffled(self, items):
        self.results.append(list(super().shuffled(items)))
        return tuple(self.results[-1])

    def pick(self, items):
        self.results.append(super().pick(items))
        return self.results[-1]


class Replaying:
    def __init__(self, results):
        self._results = iter(results)

    def shuffled(self, items):
        return tuple(next(self._results))

    def pick(self, items):
        return next(self._results)


def first_game(game, seed, stop, mishaps=0, options=None):
    rng, serial, moves = random.Random(seed), count(), []
    session = MemorySession(game, PLAYERS, Recording(seed))

    def write(_=None):
        return f"語{next(serial)}号"

    if options:
        moves.append((0, "set_options", options))
        session.send(*moves[-1])
    while not stop(session.state(0)):
        chatter = (rng.randrange(PLAYERS), "say", {"text": write(), "channel": "table"})
        if mishaps and rng.random() < mishaps and (move := mishap(session, rng, write)):
            moves.append(move)
        else:
            moves.append(chatter if rng.random() < 0.05 else random_move(bots_view(session), rng, write))
        session.send(*moves[-1])
    return session, moves


def with_other_secrets(session, moves, seat):
    """Changes every card, fate and text that this viewer is never shown, and every choice that is never revealed."""
    moments = session.chronicle(SPECTATOR if seat is None else seated(seat)).moments()
    seen = json.dumps([plain(moment.event) for moment in moments], ensure_ascii=False)
    unseen = [card for card in DECK if f'"{card}"' not in seen]
    changes = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))

    def change(found):
        text = found.group(1)
        return (
            f'"別の{text}"' if text.startswith("語") and found.group() not in seen else f'"{changes.get(text, text)}"'
        )

    text = json.dumps([moves, session.chance.results], ensure_ascii=False)
    other_moves, results = json.loads(re.sub(r'"([^"]*)"', change, text))
    if session.table.game.id == "bell" and session.table.board.phase != "wishes":
        a, b = (each for each in range(PLAYERS) if each != (seat or 0))
        results[0][a], results[0][b] = results[0][b], results[0][a]
    commits = iter(n for n, move in enumerate(moves) if move[1] == "commit_card")
    pending, revealed = {}, set()
    for seq, event in enumerate(session.events, 1):
        if event.name_in_log == "card_committed":
            commit = next(commits)
            pending |= {} if session.words.taken_back_by(seq) else {event.seat: commit}
        elif event.name_in_log == "cards_revealed":
            revealed.update(pending.values())
    for n, move in enumerate(other_moves):
        if move[1] == "commit_card" and move[0] != seat and n not in revealed:
            move[2]["instead"] = True
    return other_moves, results


def stored(server, game, moves, results, viewer):
    """Played beside the server, where chance can be stacked. Gives it to read through that, and each move's prompt."""
    with closing(bootstrap(server.database, chance=Replaying(results), host_idle=0)) as services:
        host = services.sessions.create(Create(game, NAMES[0], visibility="public"))
        tokens = [
            host["token"],
            *(services.sessions.join(host["id"], host["invite"], Join(n))["token"] for n in NAMES[1:PLAYERS]),
        ]
        tables = [services.repository.get(host["id"]).table]
        for seat, command, body in moves:
            table = tables[-1]
            if "instead" in body:
                cards = actions(table, seat)[0]["choices"]["card"]
                body = {"card": next((card for card in reversed(cards) if card != body["card"]), body["card"])}
            move = COMMANDS[command].load(body)
            by_bot = seat in table.bots and table.game.has_move(move)
            principal = BotPlayer(seat) if by_bot else SeatHolder(tokens[seat])
            tables.append(services.sessions.run(host["id"], principal, move).session.table)
        reader = services.repository.get(host["id"]).reader(viewer)
    return Table.existing(server.http, host["id"], tokens), [prompt(table, reader, "en") for table in tables]


def everything_shown(table, seat, game):
    head = table.state(seat)["seq"]
    answers = [table.get(seat, at=seq) for seq in range(1, head + 1)]
    answers += [table.get(seat, "/events"), *(table.get(seat, "/replay", lang=lang) for lang in ("ja", "en"))]
    answers += [table.get(seat, "/replay", names="character"), table.get(seat, "/prompt")]
    answers += [table.get(seat, "/transcript", names=names) for names in ("both", "character")]
    answers += [table.get(seat, f"/export/{name}", chatter=True, sheets=True) for name in FORMATS]
    assert {answer.status_code for answer in answers} == {200}
    with table.stream(seat, captions=True, state=True, prompt=True) as listener:
        shown = [json.dumps([listener.until(head), listener.message(), listener.message()])]
    answers += [table.send(seat, "retract", {"event": seq, "part": "secret"}) for seq in range(1, head, 3)]
    moves = [(row.name, row.example) for row in GAMES[game].specs]
    moves += [("commit_card", {"card": card}) for card in DECK if game == "finale"]
    # An accepted move may rightly bring a secret to light, so only what `actions` does not list is sent.
    listed = {action["command"]: action["choices"].get("card") for action in table.state(seat)["actions"]}
    unlisted = [
        (name, body)
        for name, body in moves
        if name not in listed or (listed[name] and body["card"] not in listed[name])
    ]
    refusals = [table.send(seat, *move) for move in unlisted]
    assert not any(answer.is_success for answer in refusals)
    for answer in answers + refusals:
        if answer.headers["content-type"] == "application/epub+zip":
            book = zipfile.ZipFile(io.BytesIO(answer.content))
            shown += [book.read(name).decode() for name in book.namelist() if name != "book/cover.jpg"]
        else:
            shown.append(f"{answer.status_code} {answer.headers.get('etag')} {answer.text}")
    return [re.sub(r"[0-9a-f]{8,}(-[0-9a-f]{4,})*", "HASH", text.replace(table.id, "ID")) for text in shown]


@pytest.fixture(scope="module")
def servers(new_database):
    """Two, so that both games can have one id, by which a story is worded. The test makes their bots' moves."""
    still = {"bot_delay": 3600, "log_level": "warning"}
    with Server(new_database(), wait=False, **still) as one, Server(new_database(), **still) as other:
        one.wait()
        yield one, other


def at(phase, step):
    return lambda state: (state["phase"], state["step"]) == (phase, step)


def mid_commit(state):
    return state["step"] == "commit" and sum(each["committed"] for each in state["field"]["characters"]) == 2


def assert_alike(servers, session, moves, seat):
    game, viewer = session.table.game.id, SPECTATOR if seat is None else seated(seat)
    with mock.patch("service.sessions.credentials.new_id", return_value=new_id()):
        one, prompts = stored(servers[0], game, moves, session.chance.results, viewer)
        other, other_prompts = stored(servers[1], game, *with_other_secrets(session, moves, seat), viewer)

    def secrets(table):
        events = (event for each in range(PLAYERS) if each != seat for event in table.events(each))
        return [{**event["secret"], "salt": None} for event in events if event["secret"]]

    assert secrets(one) != secrets(other)
    assert prompts == other_prompts
    for shown, shown_too in zip(everything_shown(one, seat, game), everything_shown(other, seat, game), strict=True):
        assert shown == shown_too


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    started = now()
    monkeypatch.setattr("service.history.fold.now", lambda: started)


@pytest.mark.parametrize("seat", [0, 1, None], ids=["host", "player", "spectator"])
@pytest.mark.parametrize(
    ("game", "seed", "stop"),
    [
        ("finale", 1, mid_commit),
        ("finale", 2, lambda state: state["status"] == "finished"),
        ("bell", 3, at("climax", "backstory")),
        ("bell", 4, at("wishes", "tell")),
    ],
    ids=["mid-check", "finished", "climax", "wishes"],
)
@pytest.mark.thorough("host")
def test_what_a_viewer_may_not_see_makes_no_difference(servers, game, seed, stop, seat):
    """The player's games have every option changed."""
    assert_alike(servers, *first_game(game, seed, stop, options=OPTIONS[game] if seat == 1 else None), seat)


@pytest.mark.parametrize(
    ("game", "seed", "stop", "seat"),
    [("finale", 5, at("resolution", "commit"), 1), ("bell", 6, at("development", "battle"), None)],
    ids=["finale-player", "bell-spectator"],
)
def test_nor_does_it_after_take_backs_hand_overs_new_hosts_and_corrections(servers, game, seed, stop, seat):
    session, moves = first_game(game, seed, stop, mishaps=0.35)
    happened = {event.name_in_log for event in session.events}
    assert happened >= {"move_taken_back", "seat_handed_to_bot", "host_passed", "host_changed", "words_amended"}
    assert_alike(servers, session, moves, seat)
