"""How a game of finale is told."""

from domain.finale import events as e
from domain.finale.problem import from_table
from domain.finale.view import FieldView
from domain.table.events import PhaseStarted
from service.games.finale.column import column, picture
from service.games.finale.notes import note_cards
from service.games.table.moments import Moment
from service.games.table.script import Script
from service.narrative.story import Card, Scene


class FinaleTeller:
    def __init__(self, script: Script) -> None:
        self.script, self.say = script, script.say
        self.sheets = {each.seat: each for each in script.all_of(e.CharacterCreated)}
        self.characters = {seat: sheet.name for seat, sheet in self.sheets.items()}
        self.field: FieldView = script.moments[-1].state["field"]  # None in the lobby, where there is no phase
        self.settled = {each.proposal for each in script.all_of(e.CircumstanceDecided)}
        self.settled |= {each.proposal for each in script.all_of(e.SolutionDecided)}
        self.problem: str | None = None
        self.phase, self.scenes = "", 0
        self.gap: int | None = None  # the one under discussion

    def about(self, seat: int) -> str:
        handout = next(each["handout"] for each in self.field["characters"] if each["seat"] == seat)
        role = (
            self.say("handout", suit=self.say.term("handout", handout)) if handout and self.script.mechanics else None
        )
        return self.say.marks["bar"].join(filter(None, (self.sheets[seat].identity, role)))

    def tell(self, moment: Moment) -> None:
        script, say = self.script, self.say
        note_cards(script, moment)
        match event := moment.event:
            case PhaseStarted():
                if self.phase == "circumstances":
                    self._show_column()
                self.phase = event.phase
            case e.ProblemSuggested() if any(each["id"] == moment.seq for each in self.field["suggestions"]):
                script.gather("suggested", say.quoted(event.text))
            case e.ProblemSet():
                self._name_problem(event.text)
            case e.ProblemDrawn():
                script.note(f"drawn_from_{event.source}")
                self._name_problem(
                    moment.text(event.pick) if event.source == "pool" else from_table(event.pick, say.lang)
                )
            case e.CharacterCreated() if event.attitude:
                script.speak(event.seat, event.attitude)
            case e.CharacterCreated():
                script.gather("entered", script.name(event.seat))
            case e.FactDeclared():
                script.add(Card(say("fact_by", name=script.name(event.seat)), say.marked(event.text)))
            case e.CircumstanceProposed():
                self._turn_to(event.fact)
                self._propose(moment.seq, event, say("circumstance"))
            case e.SolutionProposed():
                self._propose(moment.seq, event, say("solution"))
            case e.InfluenceDecided():
                script.narrate(f"influence_{event.influence}")
                self.gap = None
            case e.ProblemResolved():
                script.narrate("solved" if event.solved else "unsolved")
            case e.InfluenceNarrated() | e.EpilogueNarrated():
                script.speak(event.seat, event.text)

    def close(self) -> None:
        if self.phase in ("facts", "circumstances") and self.field["facts"]:
            self._show_column()
        if self.phase and self.field["problem"]:
            self.script.add(picture(self.problem, self.field, self.say))

    def _name_problem(self, text: str | None) -> None:
        self.problem = text
        self.script.add(Card(self.say("problem"), self.say.marked(text)))

    def _turn_to(self, fact: int) -> None:
        if self.gap is None:
            self.scenes += 1
            self.script.add(Scene(self.say("scene", self.scenes - 1)))
        if self.gap != fact:
            texts = [self.problem, *(each["text"] for each in self.field["facts"])]
            place = [each["id"] for each in self.field["facts"]].index(fact)
            later, earlier = map(self.say.quoted, texts[place : place + 2])
            self.script.narrate("gap" if place else "last_gap", earlier=earlier, later=later)
        self.gap = fact

    def _propose(self, seq: int, event: e.CircumstanceProposed | e.SolutionProposed, label: str) -> None:
        if seq in self.settled:
            self.script.add(Card(label, self.say.marked(event.text)))
        else:
            self.script.speak(event.seat, event.text, self.say("proposal"))

    def _show_column(self) -> None:
        self.script.add(Scene(self.say("column")))
        self.script.narrate("column_lead")
        self.script.add(column(self.problem, self.field, self.say))
