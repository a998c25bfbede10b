"""Games beside a bot, in which each of two people puts their own marker in every text that there is."""

from random import Random

from marshmallow import fields

from domain.table.commands import Reissue
from domain.table.message import layout
from service.fields import Text
from service.games.registry import COMMANDS, GAMES
from service.games.table.commands import SPECS
from tests.support.beside_bots import BotTable, careless

MARKER = "zqx"  # which reads the same in every encoding and escape


def marker(seat):
    return f"{MARKER}{seat}"


def filled(schema, body, text):
    """The body with that text in each of the schema's text fields, optional and nested ones too."""
    for name, field in schema.fields.items():
        if isinstance(field, Text):
            body = body | {name: text}
        elif isinstance(field, fields.Nested) and body.get(name):
            body = body | {name: filled(field.schema, body[name], text)}
    return body


def marked_game(game, seed):
    names = dict.fromkeys(GAMES[game].game.nameable, marker(0))
    session = BotTable(game, people=2, seed=seed, first=seed % 3, options=names)
    rng, someone = Random(seed), careless(seed)

    def person(state):
        command, body = someone(state)
        return command, filled(COMMANDS[command].schema, body, f"{marker(state['seat'])}-{state['seq']}")

    def takes_back(table):
        move = table.table.moves.latest
        if move and move.seat < 2 and not move.stands and rng.random() < 0.1:
            table.send(move.seat, "take_back")

    for seq, seat, field in ((1, 0, "title"), (2, 0, "name"), (3, 1, "name")):
        session.send(seat, "amend", {"event": seq, "field": field, "text": marker(seat)})
    session.run(1, Reissue(1, marker(1)))
    session.play(person, until=takes_back)
    for seat in (0, 1):
        _edit(session, seat)
    session.send(0, "set_visibility", {"visibility": "public"})
    return session


def _edit(session, seat):
    """With every command of the table's that takes a text, twice, so that the first wording is superseded."""
    session.send(seat, "say", {"text": marker(seat), "channel": "table"})
    session.send(seat, "say", {"text": marker(seat)})
    line = session.table.seq
    session.send(seat, "omit", {"event": line})
    for spec in SPECS:
        names = spec.schema.fields
        is_hosts = spec.name in ("set_heading", "describe_story", "reword")
        if any(isinstance(field, Text) for field in names.values()) and "find" not in names and not (is_hosts and seat):
            body = {
                name: value for name, value in {"event": line, "field": "text", "voice": "npc"}.items() if name in names
            }
            for turn in range(2):
                session.send(seat, spec.name, filled(spec.schema, body, f"{marker(seat)}-{turn}"))
    revealed = [seq for seq, event in session.words.written.items() if event.opens and event.seat == seat]
    for seq in revealed:
        field = next(iter(session.words.kinds[seq].opens.paths))
        session.send(seat, "amend", {"event": seq, "field": field, "text": marker(seat), "erase": seat == 1})


def fields_marked(session):
    """Each `(event type, field)` that holds a marker in some wording."""
    words = session.words
    found = {(event.name_in_log, path) for event in session.events for path in _marked_paths(event)}
    return found | {
        (words.kinds[seq].name_in_log, field)
        for seq, amendments in words.amendments.items()
        for each in amendments
        for field, text in words.texts_in(each).items()
        if MARKER in (text or "")
    }


def _marked_paths(event):
    for path in layout(type(event)).text_paths:
        value = event
        for name in path.split("."):
            value = getattr(value, name)
        if MARKER in repr(value):
            yield path
