"""Plain text, to paste into a novel site's editor."""

from collections.abc import Iterator

from service.narrative.formats import lines
from service.narrative.formats.sites import heading, written
from service.narrative.notation import embedded
from service.narrative.options import NovelSite, Options
from service.narrative.story import Chapter, Story


def render(story: Story, options: Options) -> str:
    site = options.site
    pages = [_front(story, site)] if story.opens else []
    pages += [_chapter(chapter, story, site) for chapter in (*story.chapters, *story.back_matter)]
    page_break = "\n\n[newpage]\n" if site == "pixiv" else "\n\n\n"
    text = page_break.join("\n\n".join(filter(None, page)) for page in pages)
    if story.closes:
        text += "\n\n\n" + written("\n".join(story.colophon + story.proof), site)
    return text + "\n"


def _front(story: Story, site: NovelSite) -> Iterator[str]:
    yield written(lines.title(story), site)
    yield written(embedded(story.matter.summary or ""), site)
    yield written("\n".join(story.notices), site)
    for section in story.foreword:
        yield from _chapter(section, story, site)
    yield heading(story.marks["cast"], site)
    yield written("\n".join(lines.role(role, story) for role in story.cast), site)


def _chapter(chapter: Chapter, story: Story, site: NovelSite) -> Iterator[str]:
    yield heading(embedded(chapter.title), site)
    yield from (written(lines.paragraph(passages, story), site) for passages in chapter.paragraphs)
