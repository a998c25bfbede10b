"""Each event in one line."""

from domain.table.events import Language
from service.games.kit.captioner import Caption
from service.games.kit.moments import FoldedMoment
from service.games.kit.phrases import Phrases
from service.games.registry import plugin_of


def caption(moment: FoldedMoment, lang: Language) -> Caption:
    plugin = plugin_of(moment.table.game.id, moment.table.game.rules)
    return plugin.captioner(moment, Phrases(plugin.files, "captions", lang), plugin.specs).caption()
