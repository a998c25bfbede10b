"""Games of finale, played as far as a test needs."""

from tests.domain.given import Play

HEARTS = ("heart",) * 3


def started(players=3, rulings=None, **body):
    play = Play("finale", players)
    if rulings:
        play.do(0, "set_options", rulings=rulings)
    play.do(0, "start", **body)
    return play


def at_characters(players=3, problem="消えた灯台守", **body):
    play = started(players, **body)
    play.do(play.waiting[0], "set_problem", text=problem)
    return play


def at_facts(handouts=HEARTS, deck="", **options):
    """`deck` is the top of the deck that the checks draw from."""
    play = at_characters(len(handouts), **options)
    play.chance.top = deck.split()
    for seat, handout in enumerate(handouts):
        play.do(seat, "create_character", name=f"人物{seat}")
        play.do(seat, "pick_handout", handout=handout)
    return play


def at_circumstances(handouts=HEARTS, deck="", **options):
    play = at_facts(handouts, deck, **options)
    for _ in handouts:
        play.do(play.waiting[0], "declare_fact", text=f"事実{play.waiting[0]}")
    return play


def at_check(handouts=HEARTS, deck="", **options):
    play = at_circumstances(handouts, deck, **options)
    agree(play)
    return play


def at_resolution(deck, handouts=HEARTS, discards=""):
    """Everyone reveals their oldest card in each check. `discards` is the top of the resolution's deck."""
    play = at_circumstances(handouts, deck)
    play.chance.top = discards.split()
    for _ in handouts:
        whole_check(play)
    return play


def at_epilogue():
    play = at_resolution("")
    whole_check(play)
    return play


def finished():
    play = at_epilogue()
    passes(play, "narrate")
    return play


# Each of these plays one step, and returns the events of its last command.


def agree(play):
    if play.now == "resolution/discuss":
        proposal = play.make(0, "propose_solution", text="灯を集める")
    else:
        gap = next(fact["id"] for fact in play.board()["facts"] if fact["circumstance"] is None)
        proposal = play.make(0, "propose_circumstance", fact=gap, text="船が沈んだ")
    return _last([play.do(seat, "agree", proposal=proposal) for seat in play.waiting])


def passes(play, step):
    return _last([play.do(seat, "pass") for seat in play.waiting if play.now.endswith(step)])


def commit(play, hold=False):
    return _last([play.do(seat, "commit_card", card=None if hold else hand(play, seat)[0]) for seat in play.waiting])


def narrate(play):
    narrators = play.waiting if play.now == "circumstances/narrate" else []
    return _last([play.do(seat, "narrate_influence", text="波が立つ") for seat in narrators])


def whole_check(play, hold=False):
    return _last([agree(play), passes(play, "redraw"), commit(play, hold), passes(play, "modify"), narrate(play)])


def _last(results):
    return next((events for events in reversed(results) if events), [])


def character(play, seat, viewer=None):
    return next(each for each in play.board(seat if viewer is None else viewer)["characters"] if each["seat"] == seat)


def hand(play, seat):
    return character(play, seat)["hand"]
