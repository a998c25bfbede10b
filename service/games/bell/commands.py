from typing import Any

from marshmallow import fields

from domain.bell import commands as c
from domain.bell import events as e
from domain.table.text import NAME, PROSE
from service.games.fields import Members, Shaped, Text, number, one_of, optional
from service.games.rows import Row

HARM: fields.Field[Any] = optional(Shaped(e.Harm, seat=number(), level=one_of(e.Level)))
ABILITY = Shaped(
    e.Ability,
    name=Text(NAME),
    description=Text(PROSE),
    stage1=optional(Text(PROSE)),
    stage2=optional(Text(PROSE)),
    stage3=optional(Text(PROSE)),
)

ROWS = (
    Row(
        c.CreateFighter,
        e.FighterCreated,
        {"name": "灰谷", "trait": "真冬でも裸足", "ability": {"name": "余熱", "description": "触れた金属を溶かす"}},
        name=Text(NAME),
        trait=Text(PROSE),
        ability=ABILITY,
    ),
    Row(c.WriteWish, e.WishWritten, {"text": "もう一度、雪に触れたい"}, text=Text(PROSE)),
    Row(c.Challenge, e.OpponentChallenged, {"opponent": 2}, opponent=number()),
    Row(c.OpenLocation, e.LocationOpened, {"name": "閉店後の百貨店"}, name=Text(NAME), day=optional(number())),
    Row(c.RevisitLocation, e.LocationRevisited, {"location": 21, "day": 26}, location=number(), day=optional(number())),
    Row(c.AddProp, e.PropAdded, {"name": "消火器"}, name=Text(NAME)),
    Row(
        c.Describe,
        e.ActionDescribed,
        {"text": "消火器を蹴り飛ばす。", "props": [22], "harm": {"seat": 2, "level": "wounded"}},
        text=Text(PROSE),
        props=Members(least=1),
        harm=HARM,
    ),
    Row(
        c.UseAbility,
        e.AbilityUsed,
        {"text": "消火器は空中で飴のように垂れた。", "stage": 1, "overrides": 23},
        text=Text(PROSE),
        stage=number(1, 3),
        props=optional(Members()),
        overrides=optional(number()),
        harm=HARM,
    ),
    Row(c.EndBattle, e.BattleEndOffered),
    Row(c.AcceptHarm, e.HarmAccepted),
    Row(c.GiveBackstory, e.BackstoryGiven, {"text": "鋳物工場の跡取りだった"}, text=Text(PROSE)),
    Row(c.Revive, e.FighterRevived, {"text": "始発の車内で目を覚ます。"}, text=Text(PROSE)),
    Row(c.TellWish, e.WishTold, {"text": "手のひらの雪は、溶けなかった。"}, text=optional(Text(PROSE))),
    Row(c.RingBell, e.BellRung),
)
