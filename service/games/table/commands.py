from marshmallow import fields, validate

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Part
from domain.table.text import NAME, PROSE, TAGS
from service.games.table.fields import Flag, Members, Text, number, one_of, optional, whole
from service.games.table.specs import CommandSpec


def _voice_faults(command: c.Say | c.Revoice) -> dict[str, list[str]]:
    if isinstance(command, c.Say) and command.channel == "table" and command.voice in ("narrator", "npc"):
        return {"voice": ["Chatter is always the player's own."]}
    if command.voice == "npc" and command.speaker is None:
        return {"speaker": ["Is required with the voice npc."]}
    if command.voice != "npc" and command.speaker is not None:
        return {"speaker": ["Goes only with the voice npc."]}
    return {}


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
    CommandSpec(c.ArrangeSeats, e.SeatsArranged, {"order": [0, 2, 1]}, order=Members()),
    CommandSpec(c.RemovePlayer, e.PlayerRemoved, {"target": 2}, target=number()),
    CommandSpec(
        c.Say,
        e.LineSpoken,
        {"text": "……来たか。"},
        text=Text(PROSE),
        channel=optional(one_of(e.Channel)),
        voice=optional(one_of(e.Voice)),
        speaker=optional(Text(NAME)),
        check=_voice_faults,
    ),
    CommandSpec(
        c.Amend,
        e.WordsAmended,
        {"event": 2, "field": "name", "text": "あお"},
        event=number(),
        field=fields.String(required=True, validate=whole("[a-z0-9_]{1,40}", "Must name a field, such as text.")),
        text=Text(PROSE),
        erase=optional(Flag()),
    ),
    CommandSpec(c.Retract, e.WordsRetracted, {"event": 2}, event=number(), part=optional(one_of(Part))),
    CommandSpec(c.SetVisibility, e.VisibilitySet, {"visibility": "public"}, visibility=one_of(e.Visibility)),
    CommandSpec(c.Abandon, e.SessionAbandoned),
    CommandSpec(c.TakeBack, e.MoveTakenBack),
    CommandSpec(c.AddBot, e.BotAdded),
    CommandSpec(c.HandToBot, e.SeatHandedToBot, {"target": 2}, target=number()),
    CommandSpec(c.ResumeSeat, e.SeatResumed),
    CommandSpec(c.PassHost, e.HostPassed, {"target": 1}, target=number()),
    CommandSpec(c.ClaimHost, e.HostClaimed, {"target": 1}, target=number()),
    CommandSpec(c.Omit, e.PassageOmitted, {"event": 23}, event=number(), omitted=optional(Flag())),
    CommandSpec(
        c.Revoice,
        e.PassageRevoiced,
        {"event": 23, "voice": "npc", "speaker": "駅員"},
        event=number(),
        voice=one_of(e.Voice),
        speaker=optional(Text(NAME)),
        check=_voice_faults,
    ),
    CommandSpec(c.MoveLine, e.LineMoved, {"event": 23, "after": 19}, event=number(), after=number()),
    CommandSpec(
        c.SetHeading, e.HeadingSet, {"event": 23, "text": "終電のあと"}, event=number(), text=optional(Text(NAME))
    ),
    CommandSpec(
        c.DescribeStory,
        e.StoryDescribed,
        {"summary": "灯の消えた岬の、三晩の話。", "tags": "港町 ミステリー", "warnings": []},
        summary=optional(Text(PROSE)),
        foreword=optional(Text(PROSE)),
        afterword=optional(Text(PROSE)),
        credits=optional(Text(PROSE)),
        tags=optional(Text(TAGS)),
        warnings=optional(Members(of=one_of(e.ContentWarning))),
    ),
    CommandSpec(c.LockStory, e.StoryLocked, {"locked": True}, locked=Flag(required=True)),
)
