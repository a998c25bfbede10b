"""Each event in one line."""

from domain.table.events import Language
from service.games.bell.captions import BellCaptioner
from service.games.finale.captions import FinaleCaptioner
from service.games.table.moments import Moment
from service.games.table.phrases import Phrases
from service.narrative.options import Names


def caption(moment: Moment, lang: Language, names: Names = "both") -> str:
    captioner = {"bell": BellCaptioner, "finale": FinaleCaptioner}[moment.game]
    return captioner(moment, Phrases(moment.game, "captions", lang), names).caption()
