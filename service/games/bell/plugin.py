from domain.bell import events
from domain.bell.game import BELL
from domain.bell.refusals import BellRule
from domain.bell.state import LAST_STAGE
from domain.bell.view import RoyaleView
from service.fields import number
from service.games import table
from service.games.bell.bot import BellBot
from service.games.bell.captions import BellCaptioner
from service.games.bell.prompt import BellPrompter
from service.games.bell.teller import BellTeller
from service.games.kit.files import GameFiles
from service.games.plugin import GamePlugin

PLUGIN = GamePlugin(
    game=BELL,
    files=GameFiles("service.games.bell", base=table.FILES),
    events=events,
    refusals=BellRule,
    view=RoyaleView,
    captioner=BellCaptioner,
    prompter=BellPrompter,
    teller=BellTeller,
    bot=BellBot,
    narrower_fields={"stage": lambda: number(1, LAST_STAGE)},
)
