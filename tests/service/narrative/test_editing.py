"""Voices and edits: what each does, and what holds for any of them on any game."""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from dataclasses import fields, replace

import pytest

from domain.table.commands import Reissue, SetPicture
from domain.table.events import PictureSet
from domain.table.message import layout
from domain.table.refusals import Refusal
from domain.table.viewer import EVERYTHING, SPECTATOR
from domain.table.words import Words
from service.games.registry import GAMES
from service.narrative.export import FORMATS
from tests.service.narrative.played import as_read, export, passages, play
from tests.support.memory import MemorySession
from tests.support.random_play import random_move
from tests.support.scenes import OPTIONS, possible_events

every_game = pytest.mark.parametrize("game", GAMES)
some_seeds = pytest.mark.parametrize("seed", range(3))
VOICES = [{"voice": "character"}, {"voice": "narrator"}, {"voice": "player"}, {"voice": "npc", "speaker": "駅員"}]
MATTER = dict.fromkeys(("summary", "foreword", "afterword", "credits", "tags"), "ことば")
MARKER = re.compile(r"⟨(\d+)〜([a-z0-9.]+)⟩")


def say(session, text, seat=0, **body):
    session.send(seat, "say", {"text": text, **body})
    return session.table.seq


def chatty_game(game, rng):
    """Random moves, with lines and take-backs among them."""
    session = MemorySession(game, title="題")
    session.send(0, "set_options", OPTIONS[game] if rng.random() < 0.5 else {})
    while move := random_move(session.state, rng):
        session.send(*move)
        if rng.random() < 0.15:
            say(session, "ことば", rng.randrange(3), **rng.choice([*VOICES, {"channel": "table"}]))
        if rng.random() < 0.05:
            with suppress(Refusal):
                session.send(move[0], "take_back")
    return session


def edit_at_random(session, rng):
    """Gives the commands that undo it all."""
    undoing, seqs = [], range(1, session.table.seq + 1)
    for seq in rng.choices(seqs, k=len(seqs)):
        event = session.events[seq - 1]
        voice = {"voice": getattr(event, "voice", "character"), "speaker": getattr(event, "speaker", None)}
        command, body, inverse = rng.choice(
            [
                ("omit", {}, {"omitted": False}),
                ("revoice", rng.choice(VOICES), voice),
                ("move_line", {"after": rng.choice(seqs)}, {"after": seq}),
                ("set_heading", {"text": "見出し"}, {}),
                ("reword", {"text": "語り"}, {}),
                ("omit", {"tone": rng.choice(["story", "mechanics"])}, {"omitted": False}),
            ]
        )
        with suppress(Refusal):
            session.send(0, command, {"event": seq, **body})
            undoing.append((command, {"event": seq, **inverse}))
    return undoing


def mark(session):
    """Rewrites every text in the log as a marker that names its event and its field."""

    def marked(seq, event):
        changes = {name: f"⟨{seq}〜{name}⟩" for name in layout(type(event)).words}
        for name in (name for name, kept in layout(type(event)).secret.items() if kept.metadata["text"]):
            value = getattr(event, name)
            inner = {} if isinstance(value, str) else {f.name: f"⟨{seq}〜{name}.{f.name}⟩" for f in fields(value)}
            changes[name] = replace(value, **inner) if inner else f"⟨{seq}〜{name}⟩"
        return replace(event, **changes)

    session.events = [marked(seq, event) for seq, event in enumerate(session.events, 1)]
    session.words = Words()
    for seq, event in enumerate(session.events, 1):
        session.words.note(seq, event)
    return session


def markers(session, format="json", viewer=SPECTATOR, **options):
    body = export(session, format, viewer, **options)
    text = as_read(body if format == "epub" else body.encode(), format)
    return Counter((int(seq), field) for seq, field in MARKER.findall(text))


@every_game
def test_a_story_tells_every_field_of_words_that_any_event_has(game):
    """A new event with words fails here until a teller tells them, and a game below makes it happen."""
    told = set()
    for seed in range(4):
        session = chatty_game(game, random.Random(seed))
        session.run(0, Reissue(1, "代理"))
        session.send(0, "amend", {"event": say(session, "ことば"), "field": "text", "text": "ことば"})
        session.send(0, "revoice", {"event": say(session, "ことば"), "voice": "npc", "speaker": "駅員"})
        session.send(0, "set_heading", {"event": 1, "text": "見出し"})
        session.send(0, "describe_story", MATTER)
        session.send(0, "reword", {"event": 1, "text": "語り"})
        session.run(0, SetPicture("scene", 1, 1, "0" * 64, event=1))
        told |= {(type(session.events[seq - 1]), field) for seq, field in markers(mark(session))}
    kinds = (GAMES[game].event_types[name] for name in possible_events(game))
    untold = {(PictureSet, "picture"), (PictureSet, "speaker")}  # which say what to show, and beside whom
    assert {(kind, field) for kind in kinds for field in layout(kind).words} - untold == told


@every_game
@some_seeds
def test_every_standing_passage_is_told_exactly_once_in_every_format(game, seed):
    rng = random.Random(seed)
    session = chatty_game(game, rng)
    edit_at_random(session, rng)
    words, counts = mark(session).words, markers(session)
    drawn = {each.pick for each in session.events if each.name_in_log == "problem_drawn" and each.source == "pool"}
    recalled = ("problem_suggested", "problem_set", "fact_declared", "circumstance_proposed", "option_named")
    for seq, event in enumerate(session.events, 1):
        if "text" not in layout(type(event)).words or event.name_in_log in ("heading_set", "passage_reworded"):
            continue
        if seq in words.edits.omitted or words.taken_back_by(seq) or words.is_chatter(seq):
            # A suggestion that was drawn is told again as the Problem, of the event that drew it.
            assert counts[seq, "text"] == 0 or seq in drawn
        elif event.name_in_log not in recalled:
            assert counts[seq, "text"] == 1
    texts = {marker: count for marker, count in counts.items() if marker[1] == "text"}
    for format in FORMATS:
        assert {marker: count for marker, count in markers(session, format).items() if marker[1] == "text"} == texts


def as_readers_get(passage):
    for_editors = ("sources", "wording") if passage["kind"] == "narration" else ("sources", "tone")
    return {name: value for name, value in passage.items() if name not in for_editors}


@every_game
@some_seeds
def test_any_edits_show_nothing_new_and_can_all_be_undone(game, seed):
    rng = random.Random(seed)
    session = chatty_game(game, rng)
    first = [export(session, format, EVERYTHING, chatter=True) for format in ("json", "txt")]
    undoing = edit_at_random(session, rng)
    edited = list(session.events)

    for editor in (SPECTATOR, 1):
        shown = [p for p in passages(session, editor, omitted=True) if not p["omitted"]]
        assert [as_readers_get(each) for each in shown] == passages(session, editor)
    for command, body in undoing:
        session.send(0, command, body)
    assert [export(session, format, EVERYTHING, chatter=True) for format in ("json", "txt")] == first

    session.events = edited
    mark(session)
    for viewer, seat in ((SPECTATOR, None), (1, 1)):
        for seq, field in markers(session, viewer=viewer, chatter=True, omitted=True):
            event = session.events[seq - 1]
            assert field in layout(type(event)).words or event.seat == seat
            assert seat is not None or not session.words.is_chatter(seq)
    assert not [p for p in passages(session, omitted=True) if p.get("tone") == "secret"]


@every_game
def test_omitting_an_event_cuts_its_passages_and_rewords_no_others(game):
    session = play(game, 3)
    before = passages(session)
    alone = {p["event"] for p in before if p["kind"] in ("speech", "narration")}
    alone -= {seq for p in before if len(p["events"]) > 1 or p["kind"] == "scene" for seq in p["events"]}

    def texts(told, without):
        return [p["text"] for p in told if p["event"] not in without and p.get("tone") != "mechanics"]

    cut = sorted(alone)[::2]
    for seq in cut:
        session.send(0, "omit", {"event": seq})
    assert texts(passages(session), ()) == texts(before, cut)
    assert {p["event"] for p in passages(session, omitted=True) if p["omitted"]} == set(cut)


@pytest.mark.parametrize(
    ("game", "kind", "field"),
    [
        ("finale", "fact_declared", "text"),
        ("finale", "problem_set", "text"),
        ("finale", "solution_proposed", "text"),
        ("bell", "location_opened", "name"),
        ("bell", "fighter_created", "trait"),
    ],
)
def test_an_omitted_text_is_gone_from_every_place_that_recalls_it(game, kind, field):
    session = mark(play(game, 3))
    seq = max(seq for seq, event in enumerate(session.events, 1) if event.name_in_log == kind)
    assert f"⟨{seq}〜{field}⟩" in export(session, "html")
    session.send(0, "omit", {"event": seq})
    assert f"⟨{seq}〜{field}⟩" not in export(session, "html")


@pytest.mark.parametrize(("game", "kind"), [("finale", "circumstance_proposed"), ("bell", "opponent_challenged")])
def test_a_scene_keeps_its_heading_when_the_event_that_opened_it_is_omitted(game, kind):
    session = play(game, 3, until=lambda session: session.events[-1].name_in_log == kind)
    seq, opening = session.table.seq, session.events[-1]
    if game == "finale":
        session.send(opening.seat, "propose_circumstance", {"fact": opening.fact, "text": "別の案"})
    else:
        session.send(opening.seat, "open_location", {"name": "駅"})
    (heading,) = (p["text"] for p in passages(session) if p["kind"] == "scene" and p["event"] == seq)
    session.send(0, "omit", {"event": seq})
    assert [p["event"] for p in passages(session) if p["text"] == heading] == [seq + 1]


def test_lines_go_after_where_an_event_stands_in_the_log_in_the_order_moved():
    session = MemorySession("finale")
    a, b, c, d = (say(session, text) for text in "abcd")
    for line, after in ((d, a), (c, a), (a, d)):
        session.send(0, "move_line", {"event": line, "after": after})
    assert "あおい：d\nc\nb\na\n" in export(session, "txt")
    editing = passages(session, omitted=True)[:4]
    assert [p["sources"][0]["after"] for p in editing] == [a, a, None, d]
    assert editing[2]["sources"] == [
        {
            "event": b,
            "type": "line_spoken",
            "seat": 0,
            "words": {"text": "b", "speaker": None},
            "after": None,
            "inserted": False,
        }
    ]


def test_each_voice_has_its_own_name_and_npcs_join_the_cast_once():
    session = MemorySession("finale", names=["葵", "葵", "ちぐさ"])
    say(session, "一", voice="npc", speaker="駅員")
    say(session, "二", 1, voice="npc", speaker="駅員《えきいん》")
    say(session, "三", voice="npc", speaker="葵")
    say(session, "四", voice="narrator")
    say(session, "五", 1, voice="player")
    session.send(0, "omit", {"event": say(session, "六", voice="npc", speaker="幽霊")})
    text = export(session, "txt")
    assert "\n葵\n葵（2）\nちぐさ\n｜駅員《えきいん》\n葵（3）\n\n" in text
    assert "\n駅員：一\n二\n\n葵（3）：三\n\n四\n\n葵（2）〔PL〕：五\n" in text
    assert "プレイヤー2〔PL〕：五" in export(session, "txt", names="character")


def test_the_cast_says_which_seats_a_bot_played():
    session = MemorySession("finale", 2)
    session.send(0, "add_bot")
    session.send(0, "start")
    session.send(1, "hand_to_bot", {"target": 1})
    cast = json.loads(export(session, "json", names="character"))["cast"]
    assert [(role["bot"], role["billing"]) for role in cast] == [
        (False, ""),
        (True, "（ボットが代行）"),
        (True, "（ボットが担当）"),
    ]


def lines_and_scenes(session):
    story = json.loads(export(session, "json", omitted=True))
    told = [each for chapter in story["chapters"] for each in chapter["passages"] if each["kind"] != "narration"]
    return "".join(each["text"] for each in told), told


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ("Hb b>d", "a#cdb"),
        ("Hb b>0", "ba#cd"),
        ("Hb b>d Hb", "a#cdb"),
        ("Hb b>d b>b", "a#bcd"),
        ("Hb b>d -b Hb", "acd#b"),
        ("b>c Hb", "ac#bd"),
        ("b>c Hb b>d", "ac#db"),
        ("b>c Hb a>c b>c", "ca#bd"),
        ("Hb d>b b>c", "a#dcb"),
    ],
)
def test_a_scene_stays_where_it_was_begun_when_its_line_is_moved(edits, expected):
    """`Hb` begins or renames a scene at line b, `-b` removes it, and `b>d` moves b after d."""
    session = MemorySession("finale")
    seqs = {"0": session.table.seq} | {text: say(session, text, 1) for text in "abcd"}
    for edit in edits.split():
        if ">" in edit:
            session.send(0, "move_line", {"event": seqs[edit[0]], "after": seqs[edit[2]]})
        else:
            session.send(0, "set_heading", {"event": seqs["b"], "text": "#" if edit == "Hb" else None, "erase": True})
    assert lines_and_scenes(session)[0] == expected


def test_a_line_that_its_author_moved_at_once_was_inserted():
    session = MemorySession("finale")
    moved, inserted = say(session, "m", 1), say(session, "i", 1)
    say(session, "x", 2)
    for line in (inserted, moved):
        session.send(1, "move_line", {"event": line, "after": 4})
    assert [each["text"] for each in lines_and_scenes(session)[1] if each["sources"][0]["inserted"]] == ["i"]
