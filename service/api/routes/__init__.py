from service.api.routes import commands, exports, games, prompts, reading, sessions, site, stories

ROUTES = tuple(module.routes for module in (games, sessions, reading, prompts, exports, stories, commands, site))
