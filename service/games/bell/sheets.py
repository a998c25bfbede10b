"""The sheets that a table would have on paper: one for each fighter, and one for each location."""

from collections.abc import Iterator

from domain.bell.state import Fighter, Royale
from domain.bell.view import FighterView, LocationView, view
from service.games.bell.fates import ordinal
from service.games.kit.script import Script
from service.games.kit.sheets import Row, sheet
from service.narrative.notation import embedded
from service.narrative.story import Passage


def sheets(script: Script, royale: Royale) -> Iterator[Passage]:
    """The view withholds what the viewer may not see, and the board says which events were omitted."""
    seen = view(royale, script.reader)
    for fighter, shown in zip(royale.fighters.values(), seen["fighters"], strict=True):
        if fighter.id:
            yield from sheet(script.cast.character(fighter.seat).name, _fighter(script, fighter, shown))
    for location in seen["locations"]:
        if not script.omits(location["id"]):
            title = script.say("sheet_location", name=embedded(script.say.marked(location["name"])))
            yield from sheet(title, _location(script, location))


def _fighter(script: Script, fighter: Fighter, shown: FighterView) -> Iterator[Row]:
    say, kept = script.say, script.unless_omitted
    yield say("sheet_trait"), kept(fighter.id, shown["trait"])
    if ability := shown["ability"]:
        told_in = fighter.ability_revealed or fighter.id
        yield say("sheet_power"), kept(told_in, ability["name"])
        yield say("sheet_description"), kept(told_in, ability["description"])
        for stage, note in enumerate((ability["stage1"], ability["stage2"], ability["stage3"]), 1):
            yield say.term("stage", stage), kept(fighter.id, note)
    for given, backstory in zip(fighter.backstories, shown["backstories"], strict=True):
        yield say("sheet_backstory", name=script.name(given.seat)), kept(given.id, backstory["text"])
    yield say("wish"), kept(fighter.wish_told or fighter.wish, shown["wish"])
    for label, rank in (("fate", shown["fate"]), ("rank", shown["rank"])):
        yield say(label), ordinal(rank, say) if rank else None


def _location(script: Script, location: LocationView) -> Iterator[Row]:
    for label, used in (("sheet_used", True), ("sheet_unused", False)):
        names = (script.unless_omitted(prop["id"], prop["name"]) for prop in location["props"] if prop["used"] == used)
        yield script.say(label), script.say.marks["comma"].join(map(embedded, filter(None, names)))
