from domain.bell import events
from domain.bell.game import BELL
from domain.bell.refusals import BellRule
from domain.bell.view import RoyaleView
from service.games.bell.bot import BellBot
from service.games.bell.captions import details
from service.games.bell.commands import ROWS
from service.games.bell.story import BellTeller
from service.games.box import Box

BOX = Box(
    game=BELL,
    rows=ROWS,
    events=events,
    refusals=BellRule,
    view=RoyaleView,
    caption_details=details,
    teller=BellTeller,
    bot=BellBot,
)
