"""The field as one viewer sees it."""

from typing import TypedDict

from domain.finale.cards import Card, Handout
from domain.finale.events import CardSource, Influence
from domain.finale.problem import from_table
from domain.finale.state import Character, Check, Fact, Field, Problem, Proposal, Suggestion
from domain.table.reader import Reader


class ProblemView(TypedDict):
    id: int
    text: str | None


class SuggestionView(TypedDict):
    id: int
    seat: int
    text: str | None


class CircumstanceView(TypedDict):
    id: int
    text: str | None
    total: int | None
    influence: Influence | None


class FactView(SuggestionView):
    circumstance: CircumstanceView | None


class HintView(TypedDict):
    size: str | None
    intent: str | None


class CharacterView(TypedDict):
    seat: int
    name: str | None
    identity: str | None
    attitude: str | None
    handout: Handout | None
    hand_size: int
    hand: list[Card] | None
    committed: bool
    committed_card: Card | None
    barred: bool
    redrawn: bool
    hint: HintView


class ProposalView(SuggestionView):
    fact: int | None
    agreed: list[int]


class CheckCardView(TypedDict):
    card: Card
    value: int
    source: CardSource
    seat: int | None


class CheckView(TypedDict):
    fact: int | None
    min: int
    max: int | None
    cards: list[CheckCardView]
    total: int


class FieldView(TypedDict):
    problem: ProblemView | None
    suggestions: list[SuggestionView]
    facts: list[FactView]
    characters: list[CharacterView]
    proposal: ProposalView | None
    check: CheckView | None
    good: int
    bad: int
    deck_size: int
    reserve_size: int
    discards: list[Card]
    solution: str | None
    solved: bool | None


def view(field: Field, reader: Reader) -> FieldView:
    return {
        "problem": _problem(field.problem, reader) if field.problem else None,
        "suggestions": reader.views_of(_suggestion, field.suggestions),
        "facts": reader.views_of(_fact, field.facts),
        "characters": reader.views_of(_character, tuple(field.characters.values())),
        "proposal": _proposal(field.proposal, reader) if field.proposal else None,
        "check": _check(field.check, *field.target) if field.check else None,
        "good": field.influences("good"),
        "bad": field.influences("bad"),
        "deck_size": len(field.deck),
        "reserve_size": len(field.reserve),
        "discards": list(field.discards),
        "solution": reader.text(field.solution),
        "solved": field.solved,
    }


def _problem(problem: Problem, reader: Reader) -> ProblemView:
    return {"id": problem.id, "text": from_table(problem.pick) if problem.pick else reader.text(problem.written)}


def _suggestion(suggestion: Suggestion, reader: Reader) -> SuggestionView:
    return {"id": suggestion.id, "seat": suggestion.seat, "text": reader.text(suggestion.id)}


def _fact(fact: Fact, reader: Reader) -> FactView:
    circumstance: CircumstanceView | None = None
    if proposal := fact.circumstance:
        circumstance = {"id": proposal, "text": reader.text(proposal), "total": fact.total, "influence": fact.influence}
    return {"id": fact.id, "seat": fact.seat, "text": reader.text(fact.id), "circumstance": circumstance}


def _character(character: Character, reader: Reader) -> CharacterView:
    own = reader.viewer.sees_secret_of(character.seat)
    return {
        "seat": character.seat,
        "name": reader.text(character.id, "name"),
        "identity": reader.text(character.id, "identity"),
        "attitude": reader.text(character.id, "attitude"),
        "handout": character.handout,
        "hand_size": len(character.hand),
        "hand": list(character.hand) if own else None,
        "committed": character.committed,
        "committed_card": character.committed_card if own else None,
        "barred": character.barred,
        "redrawn": character.redrawn,
        "hint": {"size": character.hinted_size, "intent": character.hinted_intent},
    }


def _proposal(proposal: Proposal, reader: Reader) -> ProposalView:
    return {
        "id": proposal.id,
        "seat": proposal.seat,
        "fact": proposal.fact,
        "text": reader.text(proposal.id),
        "agreed": list(proposal.agreed),
    }


def _check(check: Check, least: int, most: int | None) -> CheckView:
    return {
        "fact": check.fact,
        "min": least,
        "max": most,
        "cards": [{"card": c.card, "value": c.value, "source": c.source, "seat": c.seat} for c in check.cards],
        "total": check.total,
    }
