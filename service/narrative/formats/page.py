"""One HTML file that needs nothing else."""

from collections import Counter

from service.narrative.formats.gallery import picture_files
from service.narrative.formats.markup import fill
from service.narrative.options import Options
from service.narrative.story import Story


def render(story: Story, options: Options) -> str:
    files = picture_files(story)
    uses = Counter(files.values())
    # Each `img` would hold its picture again, so one that may show more than once is a class of the stylesheet.
    portraits = {artwork.seq for artwork in story.artworks if artwork.role == "portrait"}
    shared = {seq: file for seq, file in files.items() if seq in portraits or uses[file] > 1}
    sources = {seq: file.data_url for seq, file in files.items()}
    return fill("page.html", story=story, vertical=options.writing == "vertical", sources=sources, shared=shared)
