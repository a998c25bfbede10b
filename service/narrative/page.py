"""One HTML file that needs nothing else."""

from service.games.story import Story
from service.narrative.markup import fill
from service.narrative.options import Options


def render(story: Story, options: Options) -> str:
    return fill("page.html", story=story, vertical=options.writing == "vertical")
