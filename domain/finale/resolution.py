"""Facing the Problem, and telling how it all ended."""

from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.check import deal, top
from domain.finale.state import Field
from domain.table.events import PhaseStarted
from domain.table.game import Draft, Move, always, once_each


def open_resolution(draft: Draft[Field]) -> None:
    draft.emit(PhaseStarted("resolution"))
    deck = draft.chance.shuffled(draft.board.discards)
    draft.emit(e.DeckShuffled(len(deck), deck))
    _turn_up(draft, "bad", 3 * draft.board.influences("bad"))


def decide_solution(draft: Draft[Field]) -> None:
    assert draft.board.proposal
    draft.emit(e.SolutionDecided(draft.board.proposal.id))
    _turn_up(draft, "good", draft.board.influences("good"))
    deal(draft)


def resolve(draft: Draft[Field]) -> None:
    check, (target, _) = draft.board.check, draft.board.target
    assert check
    draft.emit(e.ProblemResolved(check.total, target, check.total >= target))
    draft.emit(PhaseStarted("epilogue"))


def _turn_up(draft: Draft[Field], source: e.CardSource, count: int) -> None:
    if cards := top(draft.board, count):
        draft.emit(e.CardsRevealed(source, tuple(e.RevealedCard(card, None) for card in cards)))


MOVES = (
    Move(c.ProposeSolution, ("resolution/discuss",), always),
    Move(c.NarrateEpilogue, ("epilogue/narrate",), once_each),
    Move(c.Pass, ("epilogue/narrate",), once_each),
)
