"""Plain text, to paste into a novel site's editor."""

import re
from collections.abc import Iterator

from domain.table.text import RUBY
from service.narrative.options import Options, Site
from service.narrative.ruby import rendered
from service.narrative.story import Card, Column, Grid, Narration, Passage, Scene, Speech, Story

# Both sites make ruby of brackets that have no bar, and take a bar just before the bracket to mean "do not".
_UNMEANT_RUBY = {
    "kakuyomu": re.compile(r"(?<![｜|])(?=《)"),
    "narou": re.compile(r"(?<![｜|])(?=《)|(?<=[一-鿿々])(?=[（(][ぁ-ヿ]+[）)])"),
}
# pixiv has no way to escape a tag, so the brackets of what would be one are made full-width.
_PIXIV_TAG = re.compile(r"\[(?=\[|newpage\]|[A-Za-z]+:)")
_INSIDE_A_TAG = str.maketrans("[]>", "［］＞")


def render(story: Story, options: Options) -> str:
    return "\n\n".join(filter(None, _blocks(story, options.site))) + "\n"


def _blocks(story: Story, site: Site) -> Iterator[str]:
    colon = story.marks["colon"]
    yield _text(f"{story.title}\n{story.subtitle}".strip(), site)
    yield _heading(story.marks["cast"], site)
    roles = (role.speaker.name + role.billing + (colon + role.about if role.about else "") for role in story.cast)
    yield _text("\n".join(roles), site)
    for chapter in story.chapters:
        yield ("[newpage]\n" if site == "pixiv" else "\n") + _heading(chapter.title, site)
        yield from (_text(written(passage, story), site) for passage in chapter.passages)
    yield "\n" + _text("\n".join(story.colophon), site)


def written(passage: Passage, story: Story) -> str:
    """A passage with no markup but its ruby. A picture has nothing to say here."""
    marks = story.marks
    match passage:
        case Scene():
            return f"◆ {passage.title}"
        case Speech():
            return passage.speaker.name + passage.cue + marks["colon"] + passage.text
        case Narration():
            return passage.text
        case Card():
            return marks["label"].format(label=passage.label) + passage.text
        case Column():
            return "\n".join(written(card, story) for card in passage.cards)
        case Grid():
            rows = (map(marks["colon"].join, zip(passage.head, row, strict=True)) for row in passage.rows)
            return "\n".join(marks["bar"].join(row) for row in rows)
    return ""


def _heading(title: str, site: Site) -> str:
    return f"[chapter:{title}]" if site == "pixiv" else f"■ {title}"


def _text(text: str, site: Site) -> str:
    if site == "pixiv":
        return rendered(text, lambda plain: _PIXIV_TAG.sub("［", plain), _pixiv_ruby)
    as_written = RUBY.finditer(text)
    return rendered(text, lambda plain: _UNMEANT_RUBY[site].sub("｜", plain), lambda *_: next(as_written).group())


def _pixiv_ruby(base: str, reading: str) -> str:
    return f"[[rb:{base.translate(_INSIDE_A_TAG)} > {reading.translate(_INSIDE_A_TAG)}]]"
