from domain.finale import events
from domain.finale.game import FINALE
from domain.finale.refusals import FinaleRule
from domain.finale.view import FieldView
from service.games.box import Box
from service.games.finale.bot import FinaleBot
from service.games.finale.captions import details
from service.games.finale.commands import ROWS
from service.games.finale.story import FinaleTeller

BOX = Box(
    game=FINALE,
    rows=ROWS,
    events=events,
    refusals=FinaleRule,
    view=FieldView,
    caption_details=details,
    teller=FinaleTeller,
    bot=FinaleBot,
)
