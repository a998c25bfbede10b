from service.api.routes import commands, exports, games, reading, sessions, site, stories

ROUTES = tuple(module.routes for module in (games, sessions, reading, exports, stories, commands, site))
