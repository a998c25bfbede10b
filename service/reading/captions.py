"""Each event in one line."""

from domain.table.events import Language
from service.games.registry import GAMES
from service.games.table.moments import Moment
from service.games.table.phrases import Phrases
from service.narrative.options import Names


def caption(moment: Moment, lang: Language, names: Names = "both") -> str:
    return GAMES[moment.game].captioner(moment, Phrases(moment.game, "captions", lang), names).caption()
