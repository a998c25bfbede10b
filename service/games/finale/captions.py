from domain.finale import events as e
from domain.finale.problem import from_table
from domain.finale.state import Field
from domain.table.options import options_of
from service.games.finale.faces import brief_handout, face, faces
from service.games.kit.phrases import Variant
from service.games.table.captions import TableCaptioner


class FinaleCaptioner(TableCaptioner):
    @property
    def field(self) -> Field:
        field: Field = self.moment.table.board
        return field

    def details(self) -> Variant:
        say, moment = self.say, self.moment
        match event := moment.event:
            case e.ProblemDrawn():
                text = from_table(event.pick, say.lang) if event.source == "table" else moment.text(event.pick)
                return event.source, {"text": say.quoted(text)}
            case e.CharacterCreated():
                return "" if self.player(event.seat) != self.character(event.seat) else "alone", {}
            case e.HandoutPicked() | e.HandoutKept():
                handout = brief_handout(event.handout, options_of(moment.table, moment.reader), say)
                return "", {"handout": handout, "card": face(event.card) if isinstance(event, e.HandoutKept) else ""}
            case e.FactDeclared() if self.field.problem and event.below == self.field.problem.id:
                return "top", {}
            case e.FactDeclared():
                return "", {"below": say.quoted(moment.text(event.below))}
            case e.CircumstanceProposed():
                return "", {"fact": say.quoted(moment.text(event.fact))}
            case e.CircumstanceDecided() | e.SolutionDecided() | e.ProposalAgreed():
                return "", {"text": say.quoted(moment.text(event.proposal))}
            case e.Passed():
                return "epilogue" if self.field.phase == "epilogue" else "", {}
            case e.InfluenceDecided():
                least, most = self.field.target
                return event.influence if event.total else "empty", {"least": str(least), "most": str(most)}
            case e.ProblemResolved():
                return "solved" if event.solved else "unsolved", {}
        return self._cards() or super().details()

    def _cards(self) -> Variant | None:
        say = self.say
        match event := self.moment.event:
            case e.CardsDrawn(count=0):
                return "none", {}
            case e.CardsDrawn() | e.HandoutCardsDrawn() if event.cards:
                return "known", {"cards": faces(event.cards, say)}
            case e.CardsDrawn(count=1):
                return "one", {}
            case e.RedrawForced():
                whose = "own" if event.target == event.seat else "target" if self.field.bars_target else ""
                return whose, {"target": self.player(event.target)}
            case e.CardsDiscarded():
                return "" if event.seat is None else "hand", {"cards": faces(event.cards, say)}
            case e.HintGiven():
                return event.signal, {}
            case e.CardCommitted() if self.moment.knows_secret:
                return ("known", {"card": face(event.card)}) if event.card else ("held", {})
            case e.CardsRevealed(cards=()):
                return "none", {}
            case e.CardsRevealed() if self.field.check:
                cards = say.listed([self._revealed(each) for each in event.cards])
                total = self.field.target[0] if event.source == "bad" else self.field.check.total
                return event.source, {"cards": cards, "total": str(total)}
            case e.CardDoubled() | e.CardHalved() if check := self.field.check:
                of_target = any(each.card == event.card and each.source == "bad" for each in check.cards)
                result = say("new_target", sum=self.field.target[0]) if of_target else say("new_total", sum=check.total)
                return "", {"card": face(event.card), "result": result}
        return None

    def _revealed(self, revealed: e.RevealedCard) -> str:
        card = face(revealed.card)
        return card if revealed.seat is None else self.say("card_of", who=self.player(revealed.seat), card=card)
