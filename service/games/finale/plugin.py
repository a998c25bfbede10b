from domain.finale import events
from domain.finale.game import FINALE
from domain.finale.refusals import FinaleRule
from domain.finale.view import FieldView
from service.games.finale.bot import FinaleBot
from service.games.finale.captions import FinaleCaptioner
from service.games.finale.commands import SPECS
from service.games.finale.demo import FinaleDemoBot
from service.games.finale.prompt import FinalePrompter
from service.games.finale.teller import FinaleTeller
from service.games.plugin import GamePlugin

PLUGIN = GamePlugin(
    game=FINALE,
    specs=SPECS,
    events=events,
    refusals=FinaleRule,
    view=FieldView,
    captioner=FinaleCaptioner,
    prompter=FinalePrompter,
    teller=FinaleTeller,
    bot=FinaleBot,
    demo_bot=FinaleDemoBot,
)
