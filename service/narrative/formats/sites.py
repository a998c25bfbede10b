"""Notation as each novel site's editor takes it: the ruby and the emphasis that were meant, and no other markup."""

from collections.abc import Callable

import regex

from service.narrative.notation import KANJI, Emphasis, Plain, Ruby, Run, graphemes, runs, typed
from service.narrative.options import NovelSite

# Narou makes ruby of kana in round brackets, after kanji or Latin letters or anywhere after a bar.
_KANA_IN_BRACKETS = r"[（(][ぁ-ヿｦ-ﾟ 　]+[）)]"
_NAROU_AUTOMATIC = regex.compile(rf"(?<=(?:{KANJI}|\p{{Latin}})[ 　]?)(?={_KANA_IN_BRACKETS})")
_NAROU_AFTER_A_BAR = regex.compile(rf"[｜|][^｜|（(《\n]{{1,10}}\K(?={_KANA_IN_BRACKETS})")
_NAROU_SPOILS_RUBY = frozenset('&"<>')
# pixiv has no way to escape a tag, so the brackets of what would be one are made full-width.
_PIXIV_TAG = regex.compile(r"\[(?=\[|newpage\]|[A-Za-z]+:|\Z)")
_INSIDE_A_TAG = str.maketrans("[]>", "［］＞")


def written(text: str, site: NovelSite) -> str:
    return "".join(map(_WRITERS[site], runs(text)))


def heading(title: str, site: NovelSite) -> str:
    if site != "pixiv":
        return written(f"■ {title}", site)
    # Of all pixiv's tags, only ruby may stand inside a chapter's.
    inside = (_pixiv(run) if isinstance(run, Ruby) else run.text.translate(_INSIDE_A_TAG) for run in runs(title))
    return f"[chapter:{''.join(inside)}]"


def _kakuyomu(run: Run) -> str:
    if isinstance(run, Ruby) and (len(run.text) > 20 or len(run.reading) > 50):
        return run.spelled_out
    return typed([run])


def _narou(run: Run) -> str:
    match run:
        case Ruby() if max(len(run.text), len(run.reading)) > 10 or _NAROU_SPOILS_RUBY & set(run.text + run.reading):
            return f"{_narou(Plain(run.text))}｜（{_narou(Plain(run.reading))}）"
        case Ruby():
            return typed([run])
        case Emphasis():
            return "".join(_narou(_dotted(each)) for each in graphemes(run.text))
    return _NAROU_AFTER_A_BAR.sub("｜", _NAROU_AUTOMATIC.sub("｜", typed([run])))


def _dotted(grapheme: str) -> Run:
    takes_ruby = grapheme.strip() and len(grapheme) <= 10 and grapheme[0] not in {*_NAROU_SPOILS_RUBY, "|", "｜"}
    return Ruby(grapheme, "・") if takes_ruby else Plain(grapheme)


def _pixiv(run: Run) -> str:
    match run:
        case Ruby():
            return f"[[rb:{run.text.translate(_INSIDE_A_TAG)} > {run.reading.translate(_INSIDE_A_TAG)}]]"
        case Emphasis():
            return f"[[emphasismark:{run.text.translate(_INSIDE_A_TAG)}>﹅]]"
    return _PIXIV_TAG.sub("［", run.text)


_WRITERS: dict[NovelSite, Callable[[Run], str]] = {"kakuyomu": _kakuyomu, "narou": _narou, "pixiv": _pixiv}
