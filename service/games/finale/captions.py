from domain.finale import events as e
from domain.finale.problem import from_table
from service.games.finale.faces import face, faces
from service.games.plugin import Details
from service.games.table.moments import Moment
from service.games.table.phrases import Phrases


def details(moment: Moment, say: Phrases) -> Details:
    match event := moment.event:
        case e.ProblemDrawn():
            text = from_table(event.pick, say.lang) if event.source == "table" else moment.text(event.pick)
            return event.source, {"text": say.quoted(text)}
        case e.CharacterCreated():
            return "", {"name": say.brief(event.name)}
        case e.HandoutPicked():
            return "", {"handout": say.term("handout", event.handout)}
        case e.HandoutKept():
            return "", {"handout": say.term("handout", event.handout), "card": face(event.card)}
        case e.CardsDrawn(count=0):
            return "none", {}
        case e.CardsDrawn() | e.HandoutCardsDrawn() if event.cards:
            return "known", {"cards": faces(event.cards, say)}
        case e.CardsDrawn(count=1):
            return "one", {}
        case e.CircumstanceDecided() | e.SolutionDecided() | e.ProposalAgreed():
            return "", {"text": say.quoted(moment.text(event.proposal))}
        case e.RedrawForced():
            return "own" if event.target == event.seat else "", {"target": say.brief(moment.player(event.target))}
        case e.CardsDiscarded():
            return "" if event.seat is None else "hand", {"cards": faces(event.cards, say)}
        case e.HintGiven():
            return event.signal, {}
        case e.CardCommitted() if moment.knows_secret:
            return ("known", {"card": face(event.card)}) if event.card else ("held", {})
        case e.CardsRevealed():
            return event.source if event.cards else "none", {"cards": faces((c.card for c in event.cards), say)}
        case e.CardDoubled() | e.CardHalved():
            return "", {"card": face(event.card)}
        case e.InfluenceDecided():
            return event.influence, {}
        case e.ProblemResolved():
            return "solved" if event.solved else "unsolved", {}
    return "", {}
