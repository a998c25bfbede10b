from domain.finale import events
from domain.finale.cards import DECK
from domain.finale.game import FINALE
from domain.finale.refusals import FinaleRule
from domain.finale.view import FieldView
from service.fields import Code, whole
from service.games import table
from service.games.finale.bot import FinaleBot
from service.games.finale.captions import FinaleCaptioner
from service.games.finale.prompt import FinalePrompter
from service.games.finale.teller import FinaleTeller
from service.games.kit.files import GameFiles
from service.games.plugin import GamePlugin

_IS_CARD = whole("|".join(DECK), "Not a card. Write rank then suit: AH, 7D, 10C, KS.")

PLUGIN = GamePlugin(
    game=FINALE,
    files=GameFiles("service.games.finale", base=table.FILES),
    events=events,
    refusals=FinaleRule,
    view=FieldView,
    captioner=FinaleCaptioner,
    prompter=FinalePrompter,
    teller=FinaleTeller,
    bot=FinaleBot,
    narrower_fields={"card": lambda: Code(required=True, validate=_IS_CARD)},
    premise=frozenset({events.ProblemSet, events.ProblemSuggested}),
)
