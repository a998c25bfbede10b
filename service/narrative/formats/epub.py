"""EPUB 3."""

from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from service.narrative.formats import cover
from service.narrative.formats.markup import fill
from service.narrative.options import Options
from service.narrative.story import Story


def render(story: Story, options: Options) -> bytes:
    vertical = options.writing == "vertical" if options.writing else story.lang == "ja"
    filled = partial(fill, story=story, vertical=vertical)
    leaves = {
        **({"front": filled("leaf.xhtml", part="front")} if story.opens else {}),
        "nav": filled("leaf.xhtml", part="nav"),
        **{f"chapter{each.number}": filled("leaf.xhtml", part="chapter", chapter=each) for each in story.chapters},
        **({"colophon": filled("leaf.xhtml", part="colophon")} if story.closes else {}),
    }
    files = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": filled("container.xml"),
        "book/package.opf": filled("package.opf", leaves=leaves, authors=cover.authors(story), chapter=options.chapter),
        "book/style.css": filled("story.css"),
        "book/cover.svg": filled("cover.svg", labels=cover.lettering(story), width=cover.WIDTH, height=cover.HEIGHT),
        **{f"book/{name}.xhtml": leaf for name, leaf in leaves.items()},
    }
    book = BytesIO()
    with ZipFile(book, "w") as archive:
        for name, text in files.items():
            # A ZipInfo of our own has a fixed date, so the same story is the same bytes.
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, ZIP_STORED if name == "mimetype" else ZIP_DEFLATED)
    return book.getvalue()
