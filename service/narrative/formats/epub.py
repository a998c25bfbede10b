"""EPUB 3."""

from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from service.narrative.formats import cover
from service.narrative.formats.gallery import PictureFile, picture_files
from service.narrative.formats.markup import fill
from service.narrative.options import Options
from service.narrative.story import Story


def render(story: Story, options: Options) -> bytes:
    vertical = options.writing == "vertical" if options.writing else story.lang == "ja"
    pictures = picture_files(story)
    own_cover = pictures.get(story.cover.seq) if story.cover else None
    front_cover = own_cover or PictureFile("cover", cover.generated(story))
    images = list(dict.fromkeys((front_cover, *pictures.values())))
    authors = [player for role in story.cast for player in role.players]
    sources = {seq: file.name for seq, file in pictures.items()}
    filled = partial(fill, story=story, vertical=vertical, sources=sources, authors=authors)
    leaves = {
        **({"cover": filled("leaf.xhtml", part="cover")} if own_cover else {}),
        "title": filled("leaf.xhtml", part="title"),
        **({"front": filled("leaf.xhtml", part="front")} if story.opens else {}),
        "nav": filled("leaf.xhtml", part="nav"),
        **{f"chapter{each.number}": filled("leaf.xhtml", part="chapter", chapter=each) for each in story.chapters},
        **({"colophon": filled("leaf.xhtml", part="colophon")} if story.closes else {}),
    }
    files: dict[str, str | bytes] = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": filled("container.xml"),
        "book/package.opf": filled("package.opf", leaves=leaves, images=images, excerpt=options.excerpt),
        "book/style.css": filled("book.css"),
        **{f"book/{name}.xhtml": leaf for name, leaf in leaves.items()},
        **{f"book/{image.name}": image.body for image in images},
    }
    book = BytesIO()
    with ZipFile(book, "w") as archive:
        for name, body in files.items():
            # A ZipInfo of our own has a fixed date, so the same story is the same bytes.
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, body, ZIP_STORED if name == "mimetype" or isinstance(body, bytes) else ZIP_DEFLATED)
    return book.getvalue()
