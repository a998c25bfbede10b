"""Each event in one sentence. It names players, not characters, and so never needs the state."""

from domain.table import events as e
from domain.table.events import Language
from domain.table.message import layout
from service.games.plugin import Details
from service.games.registry import GAMES
from service.games.table.moments import Moment
from service.games.table.phrases import Phrases


def caption(moment: Moment, lang: Language) -> str:
    event, say = moment.event, Phrases(moment.game, "captions", lang)
    details = _details if type(event).__module__ == e.__name__ else GAMES[moment.game].caption_details
    variant, more = details(moment, say)
    blanks = vars(event) | {name: say.quoted(getattr(event, name)) for name in layout(type(event)).words} | more
    if event.seat is not None and not isinstance(event, e.SessionCreated):  # the host is named by the next event
        blanks["who"] = say.brief(moment.player(event.seat))
    return say(f"{event.name_in_log}_{variant}" if variant else event.name_in_log, **blanks)


def _details(moment: Moment, say: Phrases) -> Details:
    match event := moment.event:
        case e.SessionCreated():
            return "titled" if event.title else "", {"game": say.game_title}
        case e.PlayerRemoved() | e.SeatReissued() if event.seat == event.target:
            return "own", {}
        case e.PlayerRemoved() | e.SeatReissued():
            return "operator" if event.seat is None else "", {"target": say.brief(moment.player(event.target))}
        case e.SessionStarted():
            return "", {"order": say.listed([say.brief(moment.player(seat)) for seat in event.order])}
        case e.PhaseStarted():
            return "", {"phase": say.phase(event.phase)}
        case e.LineSpoken():
            return event.channel, {}
        case e.WordsRetracted():
            return event.part, {}
        case e.VisibilitySet():
            return "", {"visibility": say.term("visibility", event.visibility).lower()}
    return "", {}
