from domain.bell import events as e
from service.games.plugin import Details
from service.games.table.moments import Moment
from service.games.table.phrases import Phrases


def details(moment: Moment, say: Phrases) -> Details:
    def player(seat: int) -> str:
        return say.brief(moment.player(seat))

    match event := moment.event:
        case e.FighterCreated():
            return "", {"name": say.brief(event.name)}
        case e.FateDrawn() if moment.knows_secret:
            return "known", {}
        case e.WishWritten() if moment.knows_secret:
            return "known", {"text": say.quoted(event.text)}
        case e.OpponentChallenged():
            return "", {"opponent": player(event.opponent)}
        case e.LocationRevisited():
            return "", {"name": say.quoted(moment.text(event.location, "name"))}
        case e.ActionDescribed(harm=e.Harm() as harm):
            return "harm", {"victim": player(harm.seat), "level": say.term("level", harm.level).lower()}
        case e.AbilityUsed():
            return "" if event.overrides is None else "overriding", {"stage": say.term("stage", event.stage)}
        case e.HarmAccepted():
            return event.level, {}
        case e.FighterDied():
            return "" if event.rank is None else "ranked", {}
        case e.BackstoryGiven():
            return "", {"to": player(event.to)}
        case e.FatesRevealed():
            granted = [player(each.seat) for each in event.fates if each.granted]
            return "" if granted else "none", {"granted": say.listed(granted)}
        case e.WishTold():
            return "granted" if event.granted else "denied", {}
    return "", {}
