"""EPUB 3."""

from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from service.narrative.formats.markup import fill
from service.narrative.options import Options
from service.narrative.story import Story


def render(story: Story, options: Options) -> bytes:
    vertical = options.writing == "vertical" if options.writing else story.lang == "ja"
    filled = partial(fill, story=story, vertical=vertical)
    files = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": filled("container.xml"),
        "book/package.opf": filled("package.opf"),
        "book/style.css": filled("story.css"),
        **{f"book/{part}.xhtml": filled("leaf.xhtml", part=part) for part in ("front", "nav", "colophon")},
        **{
            f"book/chapter{number}.xhtml": filled("leaf.xhtml", part="chapter", chapter=chapter)
            for number, chapter in enumerate(story.chapters, 1)
        },
    }
    book = BytesIO()
    with ZipFile(book, "w") as archive:
        for name, text in files.items():
            # A ZipInfo of our own has a fixed date, so the same story is the same bytes.
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, ZIP_STORED if name == "mimetype" else ZIP_DEFLATED)
    return book.getvalue()
