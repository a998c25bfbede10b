"""How a game of finale is told."""

from collections.abc import Iterator

from domain.finale import events as e
from domain.finale.problem import from_table
from domain.finale.state import HANDOUT_NAMES
from domain.finale.view import FieldView
from domain.table.events import PhaseStarted
from service.games.finale.column import Laid, column, laid_out, picture
from service.games.finale.faces import handout_label
from service.games.finale.notes import note_cards
from service.games.kit.edits import rewording_of
from service.games.kit.moments import Moment
from service.games.kit.referee import Remark
from service.games.kit.script import Script
from service.games.kit.sheets import sheet
from service.narrative.notation import embedded
from service.narrative.story import Figure, Passage, Scene


class FinaleTeller:
    def __init__(self, script: Script) -> None:
        self.script, self.say = script, script.say
        self.created = {each.seat: (seq, each) for seq, each in script.all_of(e.CharacterCreated)}
        self.field: FieldView = script.board_view(script.table.seq)  # None in the lobby, where there is no phase
        self.settled = {each.proposal for _, each in script.all_of(e.CircumstanceDecided)}
        self.settled |= {each.proposal for _, each in script.all_of(e.SolutionDecided)}
        self.problem = Laid(0, None)
        self.phase, self.links = "", 0
        self.gap: int | None = None  # the one under discussion
        self.proposed, self.turn = 0, 0  # the gap of the latest proposal, and the wording of the question about it

    def about(self, seat: int) -> str:
        seq, character = self.created[seat]
        identity, handout = self.script.unless_omitted(seq, character.identity), self._handout(seat)
        if handout and self.script.mechanics:
            handout = self.say("handout", suit=handout)
        return self.say.marks["bar"].join(filter(None, (identity and embedded(identity), handout)))

    def sheets(self) -> Iterator[Passage]:
        script, say = self.script, self.say
        for seat in (seat for seat in script.table.seats if seat in self.created):
            seq, character = self.created[seat]
            rows = [
                (say("sheet_identity"), script.unless_omitted(seq, character.identity)),
                (say("sheet_attitude"), script.unless_omitted(seq, character.attitude)),
                (say("sheet_handout"), self._handout(seat)),
            ]
            yield from sheet(script.cast.character(seat).name, rows)

    def tell(self, moment: Moment) -> None:
        script, say = self.script, self.say
        note_cards(script, moment)
        match event := moment.event:
            case PhaseStarted():
                self.phase = event.phase
            case e.ProblemSuggested():
                stands = event.text and any(each["id"] == moment.seq for each in self.field["suggestions"])
                script.gather("suggested", script.quote(event.text) if stands else None)
            case e.ProblemSet():
                self._name_problem(moment.seq, event.text)
            case e.ProblemDrawn(source="pool"):
                script.note("drawn_from_pool")
                self._name_problem(moment.seq, moment.text(event.pick))
            case e.ProblemDrawn():
                script.note("drawn_from_table")
                self._name_problem(moment.seq, from_table(event.pick, say.lang))
            case e.CharacterCreated() if event.attitude:
                script.speak(event.seat, event.attitude)
            case e.CharacterCreated():
                script.gather("entered", script.name(event.seat))
            case e.FactDeclared():
                script.lay(say("fact_by", name=script.name(event.seat)), event.text, event.seat)
            case e.CircumstanceProposed():
                self._turn_to(moment.seq, event.fact)
                self._propose(moment.seq, event, say("circumstance"))
            case e.SolutionProposed():
                self._propose(moment.seq, event, say("solution"))
            case e.InfluenceDecided():
                script.report(f"influence_{event.influence}")
                self.links, self.gap = self.links + 1, None
                if self.links == len(self.field["facts"]) and not script.board_view(moment.seq)["check"]:
                    self._show_column()  # nobody showed a card, so there is nothing to narrate or to discard
            case e.CardsDiscarded(seat=None) if self.links == len(self.field["facts"]):
                self._show_column()
            case e.ProblemResolved():
                script.report("solved" if event.solved else "unsolved")
            case e.InfluenceNarrated() | e.EpilogueNarrated():
                script.speak(event.seat, event.text)

    def close(self) -> None:
        if self.phase in ("facts", "circumstances") and self.field["facts"]:
            self._show_column()
        if self.problem.seq and (cards := laid_out(self.problem, self.field, self.script, with_solution=True)):
            self.script.add(Figure(picture(cards, self.say)))

    def _handout(self, seat: int) -> str | None:
        """Its suit is one of the mechanics, but the table's own name for it belongs to the world."""
        script = self.script
        if not (handout := next(each["handout"] for each in self.field["characters"] if each["seat"] == seat)):
            return None
        named_in = script.table.option_names.get(HANDOUT_NAMES[handout])
        name = script.unless_omitted(named_in, script.reader.text(named_in))
        name = name and embedded(name)
        return handout_label(handout, name, self.say) if script.mechanics else name

    def _name_problem(self, seq: int, text: str | None) -> None:
        self.problem = Laid(seq, text)
        self.script.lay(self.say("problem"), text)

    def _turn_to(self, seq: int, fact: int) -> None:
        script, index = self.script, [each["id"] for each in self.field["facts"]].index(fact)
        key = "gap" if index else "last_gap"
        if self.proposed != fact:  # omitted or not, so that a cut rewords no later question
            self.proposed, self.turn = fact, script.turn(key)
        opens = script.can_open_scene(seq)
        if opens and self.gap is None:
            script.add(Scene(self.say("scene", self.links)))
        # If a proposal is cut, its rewording still applies to the next question about this gap.
        if self.gap != fact and (opens or rewording_of(seq, script.reader)):
            cards = [self.problem, *(Laid(each["id"], each["text"]) for each in self.field["facts"])]
            later, earlier = (script.unless_omitted(at, script.recall(text)) for at, text in cards[index : index + 2])
            script.add(Remark(key, self.turn, blanks={"earlier": earlier, "later": later}))
        if opens:
            self.gap = fact

    def _propose(self, seq: int, event: e.CircumstanceProposed | e.SolutionProposed, label: str) -> None:
        if seq in self.settled:
            self.script.lay(label, event.text, event.seat)
        else:
            self.script.speak(event.seat, event.text, self.say("proposal"))

    def _show_column(self) -> None:
        if cards := laid_out(self.problem, self.field, self.script, with_solution=False):
            self.script.add(Scene(self.say("column")))
            self.script.narrate("column_lead")
            self.script.add(column(cards))
