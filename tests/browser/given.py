"""Tables brought to one moment."""

from tests.support.big import archived
from tests.support.client import Table, ok
from tests.support.memory import MemorySession
from tests.support.shelving import finish


def moves_of(table, seat):
    return {action["command"]: action for action in table.state(seat)["actions"]}


def last(table, kind):
    return [event for event in table.events() if event["type"] == kind][-1]


def in_memory():
    """A game that has just started. Moves are far quicker here than over HTTP."""
    session = MemorySession("finale", visibility="unlisted")
    session.send(0, "start", {})
    return session


def imported(http, session):
    """The table of a session in memory that is over, with the host's token. Its events all bear one time."""
    session_id, archive = archived(session)
    host = ok(http.post("/v1/stories", content=archive, headers={"Content-Type": "application/x-ndjson"}))
    return Table.existing(http, session_id, [host["token"]])


def finished(http, game="finale", seed=0, **options):
    return imported(http, finish(MemorySession(game, **options), seed))


def finale(http, step, **options):
    """Three Facts lie on the table. Seat 1 is the Club, and the others are Diamonds."""
    table = Table(http, **options)
    table.do(0, "start")
    table.do(0, "set_problem", text="大雪")
    for seat, name in enumerate(["ミナト", "シズク", "源蔵"]):
        table.do(seat, "create_character", name=name)
        table.do(seat, "pick_handout", handout="club" if seat == 1 else "diamond")
    for seat in (1, 2, 0):
        table.do(seat, "declare_fact", text=f"事実その{seat}")
    if step != "discuss":
        proposal = propose(table, 0, "船が沈んだ")
        for seat in (1, 2):
            table.do(seat, "agree", proposal=proposal)
    if step == "commit":
        table.do(1, "pass")
    return table


def propose(table, seat, text):
    fact = moves_of(table, seat)["propose_circumstance"]["choices"]["fact"][0]
    return table.do(seat, "propose_circumstance", fact=fact, text=text)["events"][0]["seq"]


def duel(http, props=("消火器", "傘"), filler="", rulings=None, **options):
    """Seat 0 has challenged seat 1, and nothing is described yet. `filler` lengthens every text."""
    table = Table(http, "bell", **options)
    if rulings:
        table.do(0, "set_options", **rulings)
    table.do(0, "start")
    seats = range(len(table.tokens))
    for seat in seats:
        ability = {"name": f"力{seat}号", "description": f"効き目{seat}号{filler}"}
        table.do(seat, "create_fighter", name=f"闘士{seat}", trait=f"特徴{filler}", ability=ability)
    for seat in seats:
        table.do(seat, "write_wish", text=f"望み{seat}号{filler}")
    begin_battle(table, 0, 1, props)
    return table


def begin_battle(table, challenger, opponent, props=("看板",)):
    table.do(challenger, "challenge", opponent=opponent)
    table.do(challenger, "open_location", name=f"場所{challenger}")
    bystander = min({0, 1, 2} - {challenger, opponent})
    for name in props:
        table.do(bystander, "add_prop", name=name)


def end_battle(table, *duellists, filler=""):
    table.do(duellists[0], "use_ability", text=f"力を使う{filler}", stage=1)
    for seat in duellists:
        table.do(seat, "end_battle")
    for seat in duellists:
        table.do(seat, "give_backstory", text=f"過去{seat}{filler}")


def strike(table, seat, target, level, text="斬りつける"):
    return table.do(seat, "use_ability", text=text, stage=1, harm={"seat": target, "level": level})
