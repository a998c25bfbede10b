from marshmallow import fields, validate

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Part
from domain.table.text import NAME, PROSE
from service.games.table.fields import Members, Text, number, one_of, optional, whole
from service.games.table.specs import CommandSpec

# These three have routes of their own.
CREATE = CommandSpec(
    c.Create,
    e.SessionCreated,
    {"game": "finale", "name": "あおい", "title": "十二月の食卓"},
    game=fields.String(required=True, validate=validate.Length(max=40), metadata={"description": "From /v1/games."}),
    name=Text(NAME),
    title=optional(Text(NAME)),
    language=optional(one_of(e.Language)),
    visibility=optional(one_of(e.Visibility)),
)
JOIN = CommandSpec(c.Join, e.PlayerJoined, {"name": "べに"}, name=Text(NAME))
REISSUE = CommandSpec(c.Reissue, e.SeatReissued, target=number(), name=optional(Text(NAME)))

SPECS = (
    CommandSpec(c.Start, e.SessionStarted, {"order": [0, 2, 1]}, order=optional(Members())),
    CommandSpec(c.RemovePlayer, e.PlayerRemoved, {"target": 2}, target=number()),
    CommandSpec(c.Say, e.LineSpoken, {"text": "……来たか。"}, text=Text(PROSE), channel=optional(one_of(e.Channel))),
    CommandSpec(
        c.Amend,
        e.WordsAmended,
        {"event": 2, "field": "name", "text": "あお"},
        event=number(),
        field=fields.String(required=True, validate=whole("[a-z0-9_]{1,40}", "Must name a field, such as text.")),
        text=Text(PROSE),
    ),
    CommandSpec(c.Retract, e.WordsRetracted, {"event": 2}, event=number(), part=optional(one_of(Part))),
    CommandSpec(c.SetVisibility, e.VisibilitySet, {"visibility": "public"}, visibility=one_of(e.Visibility)),
    CommandSpec(c.Abandon, e.SessionAbandoned),
)
