from service.api.routes import (
    commands,
    exports,
    feeds,
    games,
    hooks,
    prompts,
    reading,
    sessions,
    site,
    stories,
    story_pages,
)

ROUTES = tuple(
    module.routes
    for module in (games, sessions, reading, prompts, exports, stories, story_pages, feeds, commands, hooks, site)
)
