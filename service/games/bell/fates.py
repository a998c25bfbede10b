"""Fate against rank, as a table and as a picture."""

from collections.abc import Sequence

from domain.bell.events import Verdict
from service.games.kit.phrases import Phrases
from service.games.kit.referee import Remark
from service.games.kit.script import Script
from service.narrative.notation import plain
from service.narrative.picture import WIDTH, Ink, Label, Line, Picture, Plate, wrapped
from service.narrative.story import Figure, Grid

_ROW, _TOP, _FATE_WIDTH, _RANK_LEFT = 46, 26, 56, 160


def ordinal(rank: int, say: Phrases) -> str:
    return say("ordinal", rank - 1)


def tell_fates(fates: Sequence[Verdict], script: Script) -> None:
    say, rows, sentences = script.say, [], []
    names: dict[str, str] = {}
    for verdict in sorted(fates, key=lambda verdict: verdict.rank):
        rank, name, fate = ordinal(verdict.rank, say), script.name(verdict.seat), ordinal(verdict.fate, say)
        rows.append((rank, name, fate, say("wish_yes" if verdict.granted else "wish_no")))
        key = "fate_met" if verdict.granted else "fate_missed"
        blank = f"name{verdict.rank}" if names else "name"
        names[blank] = name
        sentences.append(say(key, script.turn(key), rank=rank, name=f"{{{blank}}}", fate=fate))
    grid = Grid((say("rank"), say("fighter"), say("fate"), say("wish")), tuple(rows), tuple(sentences))
    script.report("survivor", **names)
    script.add(Remark("fates", 0, blanks=names, is_outcome=True, grid=grid))
    script.add(Figure(_picture(fates, script)))


def _picture(fates: Sequence[Verdict], script: Script) -> Picture:
    """A thread runs from each fate to the place where its fighter finished, so a level one is a granted wish."""
    say = script.say
    lines, plates = [], []
    labels = [
        Label(2 + _FATE_WIDTH // 2, 14, say("fate"), 11, "faint"),
        Label((_RANK_LEFT + WIDTH) // 2, 14, say("rank"), 11, "faint"),
    ]
    for verdict in fates:
        ink: Ink = "good" if verdict.granted else "faint"
        fated, reached = (_TOP + _ROW * (rank - 1) for rank in (verdict.fate, verdict.rank))
        (name,) = wrapped(plain(script.cast.character(verdict.seat).name), 11, most=1)
        lines.append(Line(2 + _FATE_WIDTH, fated + 17, _RANK_LEFT, reached + 17, ink))
        plates += [Plate(2, fated, _FATE_WIDTH, 34, ink), Plate(_RANK_LEFT, reached, WIDTH - _RANK_LEFT - 2, 34, ink)]
        labels += [
            Label(2 + _FATE_WIDTH // 2, fated + 22, ordinal(verdict.fate, say), 13),
            Label(_RANK_LEFT + 10, reached + 22, ordinal(verdict.rank, say), 13, ink, "start"),
            Label(_RANK_LEFT + 46, reached + 22, name, 13, anchor="start"),
        ]
    return Picture(say("picture"), _TOP + _ROW * len(fates) - 10, tuple(lines), tuple(plates), tuple(labels))
