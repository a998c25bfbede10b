"""One HTML file that needs nothing else."""

from service.narrative.formats.markup import fill
from service.narrative.options import Options
from service.narrative.story import Story


def render(story: Story, options: Options) -> str:
    return fill("page.html", story=story, vertical=options.writing == "vertical")
