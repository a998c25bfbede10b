from marshmallow import fields, validate

from domain.table import commands as c
from service.fields import Zone, whole
from service.games.kit.specs import CommandSpec, NarrowerFields, specs_of
from service.games.table import FILES

_NARROWER: NarrowerFields = {
    "game": lambda: fields.String(
        required=True, validate=validate.Length(max=40), metadata={"description": "From /v1/games."}
    ),
    "field": lambda: fields.String(
        required=True, validate=whole("[a-z0-9_]{1,40}", "Must name a field, such as text.")
    ),
    "tz": Zone,
}

CREATE = CommandSpec(c.Create, {"game": "finale", "name": "あおい", "title": "十二月の食卓"}, _NARROWER)
JOIN = CommandSpec(c.Join, {"name": "べに"}, _NARROWER)
REISSUE = CommandSpec(c.Reissue, {}, _NARROWER)

# The fields of `set_options` come from the games.
SPECS = specs_of(FILES, (kind for kind in c.ALL if kind not in (*c.SEATING, c.SetOptions)), _NARROWER)
