from domain.bell import battle, preparation, turn, wishes
from domain.bell.events import FatesShuffled
from domain.bell.evolve import evolve
from domain.bell.state import PHASES, RULINGS, Royale, begin
from domain.bell.view import view
from domain.table.events import PhaseStarted, SessionFinished
from domain.table.game import Draft, Game


def proceed(draft: Draft[Royale]) -> None:
    """What the referee does once a step waits for nobody."""
    match draft.board.phase, draft.board.step:
        case None, _:
            draft.emit(FatesShuffled(draft.chance.shuffled(range(1, len(draft.board.seats) + 1))))
            draft.emit(PhaseStarted("preparation"))
        case "preparation", "create":
            preparation.draw_fates(draft)
        case "preparation", _:
            draft.emit(PhaseStarted("greeting"))
        case "greeting", _:
            draft.emit(PhaseStarted("development"))
        case "development", _:
            draft.emit(PhaseStarted("climax"))
        case "climax", _:
            wishes.reveal_fates(draft)
        case _:
            draft.emit(SessionFinished())


BELL: Game[Royale] = Game(
    id="bell",
    players=range(3, 7),
    board_name="royale",
    phases=PHASES,
    moves=(*preparation.MOVES, *turn.MOVES, *battle.MOVES, *wishes.MOVES),
    begin=begin,
    proceed=proceed,
    evolve=evolve,
    view=view,
    introductions=lambda royale: {seat: fighter.id for seat, fighter in royale.fighters.items()},
    rulings=RULINGS,
)
