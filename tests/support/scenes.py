"""Sessions in memory, played up to a moment that captions and prompts have something to say about."""

from domain.finale.cards import HANDOUTS
from service.games.registry import GAMES
from tests.support.memory import MemorySession

FIGHTERS = ["Ash", "Birch", "Cedar", "Dune"]
# Each game with every option changed.
OPTIONS = {
    "finale": {"redraw_bars": "target", **{f"{suit}_name": f"{suit} of ours" for suit in HANDOUTS.values()}},
    "bell": {"turn_order": "free", "revival": "chosen"},
}


def possible_events(game):
    """Every table knows these, but finale has no secret with text, and bell has nothing to name."""
    return set(GAMES[game].event_types) - {"secret_resealed" if game == "finale" else "option_named"}


def duel(phase="greeting", fighters=FIGHTERS, props=("knife", "rope"), **options):
    """Seat 0 has challenged seat 1, and nobody has made an entry."""
    session = MemorySession("bell", len(fighters))
    if options:
        session.send(0, "set_options", options)
    session.send(0, "start")
    for seat, name in enumerate(fighters):
        ability = {"name": f"power{seat}", "description": f"truth{seat}"}
        session.send(seat, "create_fighter", {"name": name, "trait": "tall", "ability": ability})
    for seat in range(len(fighters)):
        session.send(seat, "write_wish", {"text": f"wish{seat}"})
    while (session.table.board.phase, session.table.board.challengers[0]) != (phase, 0):
        _skirmish(session)
    _meet(session, 0, 1, props)
    return session


def _meet(session, seat, opponent, props):
    session.send(seat, "challenge", {"opponent": opponent})
    session.send(seat, "open_location", {"name": "pier"})
    for name in props:
        session.send(session.table.seats[opponent - 2], "add_prop", {"name": name})


def _skirmish(session):
    board = session.table.board
    pair = board.challengers[0], (board.challengers[0] + 1) % len(board.seats)
    _meet(session, *pair, ["crate"])
    session.send(pair[0], "use_ability", {"text": "flash", "stage": board.stage_cap})
    for command, body in (("end_battle", {}), ("give_backstory", {"text": "past"})):
        for seat in pair:
            session.send(seat, command, body)


def strike(session, seat, victim, level, stage=1, **more):
    harm = {"seat": victim, "level": level}
    session.send(seat, "use_ability", {"text": "A flash", "stage": stage, "harm": harm, **more})


def characters(handouts=("club", "heart", "spade"), **options):
    """A game of finale whose Facts are to come."""
    session = MemorySession("finale", len(handouts))
    if options:
        session.send(0, "set_options", options)
    session.send(0, "start")
    session.send(0, "set_problem", {"text": "dark lamp"})
    for seat, handout in enumerate(handouts):
        session.send(seat, "create_character", {"name": FIGHTERS[seat]})
        session.send(seat, "pick_handout", {"handout": handout})
    return session


def discussion(handouts=("club", "heart", "spade"), fact="fact{seat}", **options):
    """Seat 0 has proposed the first Circumstance."""
    session = characters(handouts, **options)
    for seat in (*session.table.seats[1:], 0):
        session.send(seat, "declare_fact", {"text": fact.format(seat=seat)})
    session.send(0, "propose_circumstance", {"fact": session.table.board.gaps[0], "text": "no oil"})
    return session


def check(handouts=("club", "heart", "spade"), **options):
    """The first check's cards are dealt."""
    session = discussion(handouts, **options)
    for seat in session.table.seats[1:]:
        session.send(seat, "agree", {"proposal": session.table.board.proposal.id})
    return session
