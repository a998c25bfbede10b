from typing import Any

from marshmallow import fields

from domain.bell import commands as c
from domain.bell import events as e
from domain.table.text import NAME, PROSE
from service.games.table.fields import Members, Shaped, Text, number, one_of, optional
from service.games.table.specs import CommandSpec

HARM: fields.Field[Any] = optional(Shaped(e.Harm, seat=number(), level=one_of(e.Level)))
ABILITY = Shaped(
    e.Ability,
    name=Text(NAME),
    description=Text(PROSE),
    stage1=optional(Text(PROSE)),
    stage2=optional(Text(PROSE)),
    stage3=optional(Text(PROSE)),
)

SPECS = (
    CommandSpec(
        c.CreateFighter,
        e.FighterCreated,
        {"name": "灰谷", "trait": "真冬でも裸足", "ability": {"name": "余熱", "description": "触れた金属を溶かす"}},
        name=Text(NAME),
        trait=Text(PROSE),
        ability=ABILITY,
    ),
    CommandSpec(c.WriteWish, e.WishWritten, {"text": "もう一度、雪に触れたい"}, text=Text(PROSE)),
    CommandSpec(c.Challenge, e.OpponentChallenged, {"opponent": 2}, opponent=number()),
    CommandSpec(c.OpenLocation, e.LocationOpened, {"name": "閉店後の百貨店"}, name=Text(NAME), day=optional(number())),
    CommandSpec(
        c.RevisitLocation, e.LocationRevisited, {"location": 21, "day": 26}, location=number(), day=optional(number())
    ),
    CommandSpec(c.AddProp, e.PropAdded, {"name": "消火器"}, name=Text(NAME)),
    CommandSpec(
        c.Describe,
        e.ActionDescribed,
        {"text": "消火器を蹴り飛ばす。", "props": [22], "harm": {"seat": 2, "level": "wounded"}},
        text=Text(PROSE),
        props=Members(least=1),
        harm=HARM,
    ),
    CommandSpec(
        c.UseAbility,
        e.AbilityUsed,
        {"text": "消火器は空中で飴のように垂れた。", "stage": 1, "overrides": 23},
        text=Text(PROSE),
        stage=number(1, 3),
        props=optional(Members()),
        overrides=optional(number()),
        harm=HARM,
    ),
    CommandSpec(c.EndBattle, e.BattleEndOffered),
    CommandSpec(c.AcceptHarm, e.HarmAccepted),
    CommandSpec(c.GiveBackstory, e.BackstoryGiven, {"text": "鋳物工場の跡取りだった"}, text=Text(PROSE)),
    CommandSpec(c.Revive, e.FighterRevived, {"text": "始発の車内で目を覚ます。"}, text=Text(PROSE)),
    CommandSpec(c.TellWish, e.WishTold, {"text": "手のひらの雪は、溶けなかった。"}, text=optional(Text(PROSE))),
    CommandSpec(c.RingBell, e.BellRung),
)
