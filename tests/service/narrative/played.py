"""Games that bots have played in memory."""

import csv
import json
import re
from functools import cache
from html import unescape
from io import BytesIO, StringIO
from zipfile import ZipFile

from markdown_it import MarkdownIt

from domain.table.message import Event
from domain.table.viewer import SPECTATOR
from service.narrative.export import Options
from service.narrative.notation import plain
from service.operating.demo import Bots
from service.reading.stories import narrate
from service.sessions.chance import Dice
from tests.support.memory import MemorySession
from tests.support.pictures import picture


def play(game, players=4, seed=0, lang="ja", until=lambda session: False, write=lambda command, body: body):
    bots = Bots(game, players, seed, lang)
    session = MemorySession(game, players, Dice(seed), bots.names, title=bots.title, language=lang)
    while not until(session) and (move := bots.next_move(session.state)):
        seat, command, body = move
        session.send(seat, command, write(command, body))
    return session


finished = cache(play)  # shared, so never played on


def seq_of(session, kind, seat=None):
    found = ((seq, event) for seq, event in enumerate(session.events, 1) if event.name_in_log == kind)
    return next(seq for seq, event in found if seat in (None, event.seat))


def renamed(session, name, kind=Event):
    """With every name in it, of a person, a place or a thing, amended to this one."""
    for seq, event in list(enumerate(session.events, 1)):
        if isinstance(event, kind) and hasattr(event, "name"):
            session.send(0, "amend", {"event": seq, "field": "name", "text": name})
    return session


def illustrated(session, alt=None, *, cover=True):
    """With a portrait for two seats and for an NPC, and two scenes that are one picture."""
    session.send(0, "say", {"text": "終電ですよ", "voice": "npc", "speaker": "駅員"})
    session.send(0, "say", {"text": "お急ぎを", "voice": "npc", "speaker": "駅員"})
    for event in (session.table.seq // 2, session.table.seq):
        session.set_picture("scene", picture("navy", (480, 270), "JPEG"), event=event, alt=alt)
    session.set_picture("portrait", picture("red", (120, 280), clear=True), target=0, alt=alt)
    session.set_picture("portrait", picture("green", (200, 150)), target=1)
    session.set_picture("portrait", picture("gray", (90, 90)), speaker="駅員")
    if cover:
        session.set_picture("cover", picture("gold", (300, 480), "JPEG"), alt=alt)
    return session


def export(session, format="md", viewer=SPECTATOR, **options):
    body = narrate(session.chronicle(viewer), format, Options(**options)).body
    return body if format == "epub" else body.decode()


def readable(session, format, viewer=SPECTATOR, **options):
    body = export(session, format, viewer, **options)
    return unzipped(body) if format == "epub" else body


def unzipped(book, only=("mimetype", ".xml", ".opf", ".css", ".xhtml")):
    with ZipFile(BytesIO(book)) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist() if name.endswith(only))


def passages(session, viewer=SPECTATOR, **options):
    story = json.loads(export(session, "json", viewer, **options))
    return [passage for chapter in story["chapters"] for passage in chapter["passages"]]


def as_read(body, format):
    """What a reader sees of a file, without its markup, its readings, its pictures and its white space."""
    if format == "csv":
        return "".join("".join(line.split()) for _, line in csv.reader(StringIO(body.decode(), newline="")))
    if format in ("txt", "json"):
        text = body.decode() if format == "txt" else "".join(_strings(json.loads(body)))
        return "".join(plain(text).split())
    html = unzipped(body, ".xhtml") if format == "epub" else body.decode()
    if format == "md":
        html = MarkdownIt("commonmark").render(html)
    html = re.sub(r"(?s)<(head|svg|nav|rp|rt)\b.*?</\1>", "", html)
    return "".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def _strings(value):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key != "rows"]
    if isinstance(value, list):
        return [string for each in value for string in _strings(each)]
    return [value, "\n"] if isinstance(value, str) else []
