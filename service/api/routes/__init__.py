from service.api.routes import commands, games, reading, sessions, site, stories

ROUTES = tuple(module.routes for module in (games, sessions, reading, stories, commands, site))
