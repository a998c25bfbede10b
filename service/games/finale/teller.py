"""How a game of finale is told."""

from domain.finale import events as e
from domain.finale.problem import from_table
from domain.finale.state import HANDOUT_NAMES
from domain.finale.view import FieldView
from domain.table.events import PhaseStarted
from service.games.finale.column import Laid, column, laid_out, picture
from service.games.finale.faces import handout_label
from service.games.finale.notes import note_cards
from service.games.kit.moments import Moment
from service.games.kit.script import Script
from service.narrative.notation import embedded
from service.narrative.story import Figure, Narration, Placard, Scene


class FinaleTeller:
    def __init__(self, script: Script) -> None:
        self.script, self.say = script, script.say
        self.sheets = {sheet.seat: (seq, sheet) for seq, sheet in script.all_of(e.CharacterCreated)}
        self.field: FieldView = script.board_view(script.table.seq)  # None in the lobby, where there is no phase
        self.settled = {each.proposal for _, each in script.all_of(e.CircumstanceDecided)}
        self.settled |= {each.proposal for _, each in script.all_of(e.SolutionDecided)}
        self.problem = Laid(0, None)
        self.phase, self.links = "", 0
        self.gap: int | None = None  # the one under discussion

    def about(self, seat: int) -> str:
        seq, sheet = self.sheets[seat]
        parts = [embedded(sheet.identity)] if sheet.identity and not self.script.omits(seq) else []
        handout = next(each["handout"] for each in self.field["characters"] if each["seat"] == seat)
        named_in = self.script.table.option_names.get(HANDOUT_NAMES[handout]) if handout else None
        name = self.script.reader.text(named_in) if named_in and not self.script.omits(named_in) else None
        if handout and self.script.mechanics:
            parts.append(self.say("handout", suit=handout_label(handout, name and embedded(name), self.say)))
        elif name:  # which belongs to the world, and not to the rules
            parts.append(embedded(name))
        return self.say.marks["bar"].join(parts)

    def tell(self, moment: Moment) -> None:
        script, say = self.script, self.say
        note_cards(script, moment)
        match event := moment.event:
            case PhaseStarted():
                self.phase = event.phase
            case e.ProblemSuggested(text=str(text)) if any(s["id"] == moment.seq for s in self.field["suggestions"]):
                script.gather("suggested", script.quote(text))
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
                script.add(Placard(say("fact_by", name=script.name(event.seat)), say.marked(event.text)))
            case e.CircumstanceProposed():
                if script.can_open_scene(moment.seq):
                    self._turn_to(event.fact)
                self._propose(moment.seq, event, say("circumstance"))
            case e.SolutionProposed():
                self._propose(moment.seq, event, say("solution"))
            case e.InfluenceDecided():
                script.narrate(f"influence_{event.influence}")
                self.links, self.gap = self.links + 1, None
            case e.CardsDiscarded(seat=None) if self.links == len(self.field["facts"]):
                self._show_column()
            case e.ProblemResolved():
                script.narrate("solved" if event.solved else "unsolved")
            case e.InfluenceNarrated() | e.EpilogueNarrated():
                script.speak(event.seat, event.text)

    def close(self) -> None:
        if self.phase in ("facts", "circumstances") and self.field["facts"]:
            self._show_column()
        if self.problem.seq and (cards := laid_out(self.problem, self.field, self.script, with_solution=True)):
            self.script.add(Figure(picture(cards, self.say)))

    def _name_problem(self, seq: int, text: str | None) -> None:
        self.problem = Laid(seq, text)
        self.script.add(Placard(self.say("problem"), self.say.marked(text)))

    def _turn_to(self, fact: int) -> None:
        script = self.script
        if self.gap is None:
            script.add(Scene(self.say("scene", self.links)))
        if self.gap != fact:
            cards = [self.problem, *(Laid(each["id"], each["text"]) for each in self.field["facts"])]
            index = [each["id"] for each in self.field["facts"]].index(fact)
            later, earlier = cards[index : index + 2]
            if not (script.omits(later.seq) or script.omits(earlier.seq)):
                ends = {"earlier": script.recall(earlier.text), "later": script.recall(later.text)}
                script.add(Narration(self.say("gap" if index else "last_gap", self.links, **ends)))
        self.gap = fact

    def _propose(self, seq: int, event: e.CircumstanceProposed | e.SolutionProposed, label: str) -> None:
        if seq in self.settled:
            self.script.add(Placard(label, self.say.marked(event.text)))
        else:
            self.script.speak(event.seat, event.text, self.say("proposal"))

    def _show_column(self) -> None:
        if cards := laid_out(self.problem, self.field, self.script, with_solution=False):
            self.script.add(Scene(self.say("column")))
            self.script.narrate("column_lead")
            self.script.add(column(cards))
