"""Each event in one line."""

from domain.table.events import Language
from service.games.kit.moments import Moment
from service.games.kit.phrases import Phrases
from service.games.registry import plugin_of
from service.narrative.options import Names


def caption(moment: Moment, lang: Language, names: Names = "both") -> str:
    plugin = plugin_of(moment.game, moment.table.game.rules)
    return plugin.captioner(moment, Phrases(plugin.files, "captions", lang), plugin.specs, names).caption()
