from service.api.routes import commands, exports, feeds, games, hooks, reading, sessions, site, stories, story_pages

_MODULES = (games, sessions, reading, exports, stories, story_pages, feeds, commands, hooks, site)
ROUTES = tuple(module.routes for module in _MODULES)
