"""Holds `actions` to its promise: all that it lists is accepted, and all else refused."""

from itertools import product

from domain.finale.cards import DECK
from domain.table.decide import decide
from domain.table.refusals import Refusal
from service.games.registry import COMMANDS, GAMES
from service.problems import Invalid
from service.sessions.chance import Dice

FREE_TEXT = {"text": "文", "name": "名", "trait": "癖", "ability": {"name": "名", "description": "文"}}
UNLISTED = {*FREE_TEXT, "identity", "attitude", "order"}
SEATS = range(8)
VALUES = {
    "card": DECK,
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
DICE = Dice(0)


def assert_actions_are_exact(play):
    ids = [seq for seq, event in enumerate(play.events, 1) if event.name_in_log.startswith(MAKERS)]
    ids = [0, *ids[:4], *ids[-16:]]
    for seat in play.table.seats:
        actions = play.actions(seat)
        for spec in (COMMANDS["start"], *GAMES[play.table.game.id].specs):
            if spec.name in actions:
                _assert_listed(play, seat, spec, actions[spec.name], ids)
            else:
                # The seat and the step must be refused, or this would only show that the example is a bad move.
                assert "may now send" in _refusal(play, seat, spec, spec.example) or spec.name == "start"


def _assert_listed(play, seat, spec, action, ids):
    required, choices = action["required"], action["choices"]
    assert set(choices) == set(spec.schema.fields) - UNLISTED
    text = {field: FREE_TEXT[field] for field in required if field in FREE_TEXT}
    options = {field: _options(field, values, required) for field, values in choices.items()}
    bodies = [text | dict(zip(options, values, strict=True)) for values in product(*options.values())]
    assert bodies, action
    for body in bodies:
        assert not _refusal(play, seat, spec, body), (action, body)
    for field in bodies[0]:
        without = {name: value for name, value in bodies[0].items() if name != field}
        assert bool(_refusal(play, seat, spec, without)) == (field in required), (action, field)
    for field, values in choices.items():
        for value in (*VALUES.get(field, ids), None):
            if value not in values:
                body = bodies[0] | {field: [value] if field == "props" else value}
                assert _refusal(play, seat, spec, body), (action, body)


def _options(field, values, required):
    if field != "props":
        return values
    some = [values, values[:1], values[-1:]] if len(values) > 1 else [values]
    return some if field in required else [*some, [], None]


def _refusal(play, seat, spec, body):
    try:
        decide(play.table, play.words, seat, spec.load(body), DICE)
    except (Refusal, Invalid) as refusal:
        return str(refusal) or "invalid"
    return ""
