from domain.finale import events as e
from domain.finale.cards import Card, value_of
from domain.finale.state import Character, Check, FaceUp, Fact, Field, Problem, Proposal, Suggestion
from domain.table.events import PhaseStarted
from domain.table.frozen import replace
from domain.table.message import Event


def evolve(field: Field, event: Event, seq: int) -> Field:
    match event:
        case e.CardsDrawn() | e.HandoutCardsDrawn():
            drawer = field.characters[event.seat]
            return _seat(_taken(field, len(event.cards)), replace(drawer, hand=drawer.hand + event.cards))
        case e.CardCommitted():
            return _seat(field, replace(field.characters[event.seat], committed=True, committed_card=event.card))
        case e.HintGiven(signal="high" | "low"):
            return _seat(field, replace(field.characters[event.seat], hinted_size=event.signal))
        case e.HintGiven():
            return _seat(field, replace(field.characters[event.seat], hinted_intent=event.signal))
        case e.ProposalAgreed() if field.proposal:
            return replace(field, proposal=replace(field.proposal, agreed=(*field.proposal.agreed, event.seat)))
        case e.Passed() | e.InfluenceNarrated() | e.EpilogueNarrated():
            return _acted(field, event.seat)
        case e.CardDoubled() | e.CardHalved() if field.check:
            cards = tuple(replace(c, value=event.value) if c.card == event.card else c for c in field.face_up)
            return _acted(replace(field, check=replace(field.check, cards=cards)), event.seat)
        case e.RedrawForced():
            field = _seat(field, replace(field.characters[event.target], redrawn=True))
            barred = field.characters[event.target if field.bars_target else event.seat]
            return _acted(_seat(field, replace(barred, barred=True)), event.seat)
        case e.CardsRevealed():
            return _revealed(field, event)
        case e.CardsDiscarded(seat=int(seat)):
            field = _seat(field, replace(field.characters[seat], hand=()))
            return replace(field, discards=field.discards + event.cards)
        case e.CardsDiscarded():
            return replace(field, check=None, discards=field.discards + event.cards)
        case e.CircumstanceProposed():
            return replace(field, proposal=Proposal(seq, event.seat, event.fact, (event.seat,)))
        case e.CircumstanceDecided():
            facts = tuple(replace(f, circumstance=event.proposal) if f.id == event.fact else f for f in field.facts)
            return replace(field, facts=facts, proposal=None, check=Check(event.fact, "commit"), acted=())
        case e.InfluenceDecided():
            facts = tuple(
                replace(f, total=event.total, influence=event.influence) if f.id == event.fact else f
                for f in field.facts
            )
            check = Check(event.fact, "narrate", field.face_up) if field.face_up else None
            return replace(_at_rest(field), facts=facts, check=check)
        case e.SolutionProposed():
            return replace(field, proposal=Proposal(seq, event.seat, None, (event.seat,)))
        case e.SolutionDecided():
            return replace(field, solution=event.proposal, proposal=None, check=Check(None, "commit", field.face_up))
        case e.ProblemResolved():
            return replace(_at_rest(field), solved=event.solved)
        case PhaseStarted():
            return replace(field, phase=event.phase, acted=())
        case e.DeckShuffled():
            return _shuffled(field, event.cards)
    return _set_up(field, event, seq)


def _set_up(field: Field, event: Event, seq: int) -> Field:
    match event:
        case e.ProblemSuggested():
            others = (each for each in field.suggestions if each.seat != event.seat)
            return replace(field, suggestions=(*others, Suggestion(seq, event.seat)))
        case e.ProblemSet():
            return replace(field, problem=Problem(seq, written=seq))
        case e.ProblemDrawn(source="pool"):
            return replace(field, problem=Problem(seq, written=event.pick))
        case e.ProblemDrawn():
            return replace(field, problem=Problem(seq, pick=event.pick))
        case e.CharacterCreated():
            return _seat(field, replace(field.characters[event.seat], id=seq))
        case e.HandoutPicked() | e.HandoutKept():
            return _seat(field, replace(field.characters[event.seat], handout=event.handout))
        case e.FactDeclared():
            index = next((n for n, fact in enumerate(field.facts, 1) if fact.id == event.below), 0)
            return replace(field, facts=(*field.facts[:index], Fact(seq, event.seat), *field.facts[index:]))
    return field


def _shuffled(field: Field, cards: tuple[Card, ...]) -> Field:
    if field.phase == "resolution":
        return replace(field, deck=cards, reserve=field.deck, discards=(), check=Check(None, "discuss"))
    if field.phase == "circumstances":
        return replace(field, deck=cards, discards=())
    emptied = {seat: replace(each, hand=()) for seat, each in field.characters.items()}
    return replace(field, deck=cards, characters=emptied)


def _revealed(field: Field, event: e.CardsRevealed) -> Field:
    assert field.check
    turned = tuple(FaceUp(each.card, value_of(each.card), event.source, each.seat) for each in event.cards)
    check = replace(field.check, cards=field.face_up + turned)
    if event.source != "player":
        return replace(_taken(field, len(turned)), check=check)
    played = {each.card for each in turned}
    characters = {
        seat: replace(each, hand=tuple(card for card in each.hand if card not in played))
        for seat, each in field.characters.items()
    }
    return replace(field, characters=characters, check=replace(check, step="modify"))


def _at_rest(field: Field) -> Field:
    """Without the commitments, bars and hints of a check that has its result."""
    rested = {seat: Character(seat, each.id, each.handout, each.hand) for seat, each in field.characters.items()}
    return replace(field, characters=rested, acted=())


def _taken(field: Field, count: int) -> Field:
    from_reserve = max(0, count - len(field.deck))
    return replace(field, deck=field.deck[count:], reserve=field.reserve[from_reserve:])


def _seat(field: Field, character: Character) -> Field:
    return replace(field, characters={**field.characters, character.seat: character})


def _acted(field: Field, seat: int) -> Field:
    return replace(field, acted=(*field.acted, seat))
