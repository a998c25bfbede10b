from domain.finale import agreement, characters, check, circumstances, facts, problem, resolution
from domain.finale.cards import DECK
from domain.finale.events import DeckShuffled
from domain.finale.evolve import evolve
from domain.finale.state import HANDOUT_NAMES, PHASES, RULINGS, Field, begin
from domain.finale.view import view
from domain.table.events import PhaseStarted, SessionFinished
from domain.table.game import Draft, Game


def proceed(draft: Draft[Field]) -> None:
    """What the referee does once a step waits for nobody."""
    match draft.board.phase, draft.board.step:
        case None, _:
            draft.emit(DeckShuffled(len(DECK), draft.chance.shuffled(DECK)))
            draft.emit(PhaseStarted("problem"))
        case "problem", _:
            draft.emit(PhaseStarted("characters"))
        case "characters", _:
            draft.emit(DeckShuffled(len(DECK), draft.chance.shuffled(DECK)))
            draft.emit(PhaseStarted("facts"))
        case "facts", _:
            draft.emit(PhaseStarted("circumstances"))
        case _, "commit":
            check.reveal(draft)
        case "circumstances", "discuss" if draft.board.proposal:
            circumstances.decide_circumstance(draft)
        case "circumstances", "modify":
            circumstances.decide_influence(draft)
        case "circumstances", "narrate":
            circumstances.clear_check(draft)
        case "circumstances", _:
            resolution.open_resolution(draft)
        case "resolution", "discuss":
            resolution.decide_solution(draft)
        case "resolution", _:
            resolution.resolve(draft)
        case _:
            draft.emit(SessionFinished())


FINALE: Game[Field] = Game(
    id="finale",
    players=range(3, 6),
    board_name="field",
    phases=PHASES,
    moves=(
        *problem.MOVES,
        *characters.MOVES,
        *facts.MOVES,
        *circumstances.MOVES,
        *resolution.MOVES,
        *agreement.MOVES,
        *check.MOVES,
    ),
    begin=begin,
    proceed=proceed,
    evolve=evolve,
    view=view,
    introductions=lambda field: {seat: character.id for seat, character in field.characters.items()},
    rulings=RULINGS,
    nameable=tuple(HANDOUT_NAMES.values()),
    supplied_text=problem.drawn_names,
)
