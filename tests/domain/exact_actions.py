"""Holds `actions` and `table_actions` to their promise: all that they list is accepted, and all else refused."""

from itertools import product

from domain.finale.cards import DECK
from domain.table.decide import decide
from domain.table.forms import Malformed, blanks, filled_in
from domain.table.refusals import Refusal
from domain.table.viewer import as_bot
from tests.domain.given import COMMANDS, Seeded

FREE_TEXT = {"text": "文", "name": "名", "trait": "癖", "ability": {"name": "名", "description": "文"}}
UNLISTED = {*FREE_TEXT, "identity", "attitude", "order"}
SEATS = range(8)
VALUES = {
    "card": DECK,
    "condition": ["well", "wounded", "dying"],
    "day": range(23, 33),
    "handout": ["heart", "diamond", "club", "spade"],
    "harm": [{"seat": seat, "level": level} for seat in SEATS for level in ("wounded", "dying", "dead")],
    "opponent": SEATS,
    "signal": ["high", "low", "reveal", "hold"],
    "source": ["table", "pool"],
    "stage": range(5),
    "target": SEATS,
}
MAKERS = ("problem_", "fact_", "circumstance_p", "solution_p", "location_o", "prop_", "action_", "ability_u")
DICE = Seeded(0)


def assert_actions_are_exact(play):
    ids = [seq for seq, event in enumerate(play.events, 1) if event.name_in_log.startswith(MAKERS)]
    ids = [0, *ids[:4], *ids[-16:]]
    for seat in play.table.seats:
        actions = {action["command"]: action for action in play.state(as_bot(seat))["actions"]}
        for kind in (COMMANDS["start"], *(move.command for move in play.table.game.moves)):
            if kind.name_in_log in actions:
                _assert_listed(play, seat, kind, actions[kind.name_in_log], ids)
            elif kind is COMMANDS["start"]:
                assert _refusal(play, seat, kind, _any_body(kind))
            else:
                # The seat and the step must be refused, or this would only show that the body is a bad move.
                assert "may now send" in _refusal(play, seat, kind, _any_body(kind))


def assert_table_actions_are_exact(play):
    for seat in play.table.seats:
        listed = play.table_actions(seat)
        for name in ("take_back", "add_bot", "resume_seat"):
            assert (name in listed) == (not _refusal(play, seat, COMMANDS[name], {})), (seat, name)
        for name in ("hand_to_bot", "pass_host", "claim_host"):
            accepted = [each for each in SEATS if not _refusal(play, seat, COMMANDS[name], {"target": each})]
            assert (name in listed, sorted(listed.get(name, []))) == (bool(accepted), accepted), (seat, name)


def _any_body(kind):
    some = FREE_TEXT | {name: values[0] for name, values in VALUES.items()} | {"props": [1]}
    return {blank.name: some.get(blank.name, 1) for blank in blanks(kind) if blank.required}


def _assert_listed(play, seat, kind, action, ids):
    required, choices = action["required"], action["choices"]
    unlisted = UNLISTED if play.table.rulings.get("revival") else {*UNLISTED, "condition"}
    assert set(choices) == {blank.name for blank in blanks(kind)} - unlisted
    text = {field: FREE_TEXT[field] for field in required if field in FREE_TEXT}
    options = {field: _options(field, values, required) for field, values in choices.items()}
    bodies = [text | dict(zip(options, values, strict=True)) for values in product(*options.values())]
    assert bodies, action
    for body in bodies:
        assert not _refusal(play, seat, kind, body), (action, body)
    for field in bodies[0]:
        without = {name: value for name, value in bodies[0].items() if name != field}
        assert bool(_refusal(play, seat, kind, without)) == (field in required), (action, field)
    for field, values in choices.items():
        for value in (*VALUES.get(field, ids), None):
            if value not in values:
                body = bodies[0] | {field: [value] if field == "props" else value}
                assert _refusal(play, seat, kind, body), (action, body)


def _options(field, values, required):
    if field != "props":
        return values
    some = [values, values[:1], values[-1:]] if len(values) > 1 else [values]
    return some if field in required else [*some, [], None]


def _refusal(play, seat, kind, body):
    try:
        decide(play.table, play.words, seat, filled_in(kind, body), DICE)
    except (Refusal, Malformed) as refusal:
        return str(refusal)
    return ""
