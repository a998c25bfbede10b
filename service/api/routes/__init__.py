from service.api.routes import (
    bots,
    commands,
    exports,
    feeds,
    games,
    hooks,
    pictures,
    reading,
    sessions,
    site,
    stories,
    story_pages,
)

_MODULES = (games, sessions, reading, exports, stories, story_pages, feeds, commands, pictures, bots, hooks, site)
ROUTES = tuple(module.routes for module in _MODULES)
