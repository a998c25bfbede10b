"""A public story that bots alone have played, and that says so."""

from functools import partial

from domain.table.commands import AddBot, Create
from domain.table.events import Language
from domain.table.state import HOST
from domain.table.viewer import as_bot
from service.archive import export as archives
from service.bootstrap import Services
from service.games.registry import spec_of
from service.operating.demo import Bots
from service.reading.viewing import Viewing
from service.sessions.principals import BotPlayer

# The rules keep the host's seat from being a bot's, so `bot_played` alone would not tell that no person played.
_FRONT_MATTER = {
    "ja": {"summary": "ボットだけで遊んだ、自動生成の物語です。", "tags": "自動生成"},
    "en": {"summary": "A generated story, played by bots alone.", "tags": "generated"},
}


def generate(services: Services, game: str, players: int, seed: int, language: Language) -> bytes:
    """Gives its archive."""
    bots, repository = Bots(game, players, seed, language), services.repository
    host = services.sessions.create(Create(game, bots.names[0], bots.title, language, "public"))
    run = partial(services.sessions.run, host["id"])
    for name in bots.names[1:]:
        run(BotPlayer(HOST), AddBot(name))
    while move := bots.next_move(lambda seat: Viewing(repository, repository.get(host["id"]), as_bot(seat)).state()):
        seat, command, body = move
        run(BotPlayer(seat), spec_of(command).load(body))
    run(BotPlayer(HOST), spec_of("describe_story").load(_FRONT_MATTER[language]))
    return archives.export(repository, host["id"], chatter=True)
