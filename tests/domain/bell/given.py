"""Games of bell, played as far as a test needs."""

from tests.domain.given import Play

CAPS = {"greeting": 1, "development": 2, "climax": 3}


def ability(seat):
    return {"name": f"異能{seat}", "description": f"仕組み{seat}", "stage1": f"覚え書き{seat}"}


def harm(seat, level):
    return {"seat": seat, "level": level}


def started(fates=(1, 2, 3), rulings=None, **body):
    play = Play("bell", len(fates))
    if rulings:
        play.do(0, "set_options", rulings=rulings)
    play.chance.top = fates
    play.do(0, "start", **body)
    return play


def at_wish(fates=(1, 2, 3), **body):
    play = started(fates, **body)
    for seat in play.waiting:
        play.do(seat, "create_fighter", name=f"闘士{seat}", trait="裸足", ability=ability(seat))
    return play


def at_phase(phase="greeting", fates=(1, 2, 3), **body):
    """Every earlier turn is a harmless one, in which the challenger alone uses a power."""
    play = at_wish(fates, **body)
    for seat in play.waiting:
        play.do(seat, "write_wish", text=f"願い{seat}")
    while play.now != f"{phase}/challenge":
        quiet_turn(play)
    return play


def at_battle(phase="greeting", **where):
    """Seat 0 against seat 1. Returns the ids of three unused props too."""
    play = at_phase(phase)
    return play, meet(play, 1, **where)


def at_wishes(fates=(1, 2, 3)):
    """Seat 2 falls first and then seat 1, both having shown stage 3. Seat 0 never shows it."""
    play = at_phase("climax", fates)
    fatal_turn(play, opponent=2, victim=2)
    fatal_turn(play, opponent=0, victim=1)
    return play


def finished():
    play = at_wishes()
    for seat in (2, 1, 0):
        play.do(seat, "tell_wish", text=f"結末{seat}")
    for seat in range(3):
        play.do(seat, "ring_bell")
    return play


def meet(play, opponent, challenger=None, **where):
    challenger = play.waiting[0] if challenger is None else challenger
    play.do(challenger, "challenge", opponent=opponent)
    play.do(challenger, "open_location", name="倉庫", **where)
    bystander = play.waiting[0]
    return [play.make(bystander, "add_prop", name=name) for name in ("消火器", "ナイフ", "流木")]


def end_battle(play):
    battle = play.board()["battle"]
    play.do(battle["challenger"], "end_battle")
    return play.do(battle["opponent"], "end_battle")


def backstories(play):
    return [play.do(seat, "give_backstory", text="犬が怖い") for seat in play.waiting][-1]


def quiet_turn(play, stage=None, seat=None):
    seat = play.waiting[0] if seat is None else seat
    meet(play, play.actions(seat)["challenge"]["choices"]["opponent"][0], seat)
    play.do(seat, "use_ability", text="光る", stage=stage or CAPS[play.state(seat)["phase"]])
    end_battle(play)
    return backstories(play)


def fatal_turn(play, opponent, victim):
    challenger = play.waiting[0]
    props = meet(play, opponent)
    play.do(victim, "use_ability", text="すべてを明かす", stage=3)
    killer = opponent if victim == challenger else challenger
    play.do(killer, "describe", text="とどめ", props=props[:1], harm=harm(victim, "dead"))
    play.do(victim, "accept_harm")
    return backstories(play)


def fighter(play, seat, viewer=None):
    return next(each for each in play.board(seat if viewer is None else viewer)["fighters"] if each["seat"] == seat)


def entries(play):
    return play.board()["battle"]["entries"]
