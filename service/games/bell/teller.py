"""How a game of bell is told."""

from domain.bell import events as e
from domain.table.events import PhaseStarted, SessionFinished
from service.games.bell.fates import grid, picture, place
from service.games.table.moments import Moment
from service.games.table.script import Script
from service.narrative.story import Card, Scene


class BellTeller:
    def __init__(self, script: Script) -> None:
        self.script, self.say = script, script.say
        self.sheets = {each.seat: each for each in script.all_of(e.FighterCreated)}
        self.characters = {seat: sheet.name for seat, sheet in self.sheets.items()}
        self.undone = {each.overrides for each in script.all_of(e.AbilityUsed)}
        # A scene is headed by its date and place, which are chosen only after the challenge that opens it.
        self.venues = (m for m in script.moments if isinstance(m.event, e.LocationOpened | e.LocationRevisited))
        self.pairs: set[frozenset[int]] = set()
        self.unexplained: str | None = None  # a phase whose rule has yet to be noted
        self.ranks: dict[int, int] = {}
        self.fighting = self.deadly = False

    def about(self, seat: int) -> str:
        return self.say.marked(self.sheets[seat].trait)

    def tell(self, moment: Moment) -> None:
        script, say = self.script, self.say
        match event := moment.event:
            case e.FighterCreated():
                script.gather("heard", script.name(event.seat))
            case e.FateDrawn(rank=int(rank)):
                self._confide_power(event.seat)
                script.confide("own_fate", name=script.name(event.seat), rank=place(rank, say))
                script.flush()
            case e.WishWritten() if moment.knows_secret:
                script.confide("own_wish", name=script.name(event.seat), wish=say.marked(event.text))
                script.flush()
            case PhaseStarted():
                self.unexplained = event.phase
            case e.OpponentChallenged():
                if self.unexplained:
                    script.note(f"rule_{self.unexplained}")
                    self.unexplained = None
                self._open_scene(event)
            case e.FatesRevealed():
                self.ranks = {each.seat: each.rank for each in event.fates}
                script.narrate("survivor", name=script.name(min(self.ranks, key=self.ranks.__getitem__)))
                script.add(grid(event.fates, script))
                script.add(picture(event.fates, script))
            case e.WishTold():
                script.add(Scene(say("ranked", rank=place(self.ranks[event.seat], say), name=script.name(event.seat))))
                script.add(Card(say("wish"), say.marked(event.wish)))
                script.narrate("granted" if event.granted else "denied")
                if event.granted or event.text:
                    script.speak(event.seat, event.text)
                if self.ranks[event.seat] == 1:
                    script.add(Scene(say("bell")))
            case e.BellRung():
                script.gather("rang", script.name(event.seat))
            case SessionFinished():
                script.narrate("toll")
            case _:
                self._tell_battle(moment)

    def close(self) -> None:
        """The fates and wishes are told where they fall, so nothing is left to add."""

    def _tell_battle(self, moment: Moment) -> None:
        script, say = self.script, self.say
        match event := moment.event:
            case e.PropAdded():
                script.gather("more_props" if self.fighting else "props", say.marked(event.name))
            case e.ActionDescribed() | e.AbilityUsed():
                self.fighting, undone = True, moment.seq in self.undone
                cues = [say("stage", event.stage - 1)] if isinstance(event, e.AbilityUsed) and script.mechanics else []
                script.speak(event.seat, event.text, *cues, *([say("undone")] if undone else []), undone=undone)
            case e.AbilityRevealed():
                label = say("power", name=script.name(event.seat), power=say.marked(event.name))
                script.add(Card(label, say.marked(event.description)))
            case e.HarmAccepted(level="wounded" | "dying"):
                script.narrate(event.level, name=script.name(event.seat))
            case e.FighterDied():
                self.deadly, rank = True, place(event.rank, say) if event.rank else None
                script.narrate("died_for_good" if rank else "died", name=script.name(event.seat), rank=rank)
            case e.BattleEnded():
                script.narrate("after_death" if self.deadly else "parted")
            case e.BackstoryGiven():
                script.add(Card(say("backstory", name=script.name(event.to)), say.marked(event.text)))
            case e.DayAdvanced():
                script.narrate("dawn", day=event.day)
            case e.FighterRevived():
                script.speak(event.seat, event.text, say("revival"))

    def _confide_power(self, seat: int) -> None:
        ability = self.sheets[seat].ability
        power, description = (ability.name, ability.description) if ability else (None, None)
        description = self.say.marked(description).rstrip().removesuffix("。").removesuffix(".")
        name = self.script.name(seat)
        self.script.confide("own_power", name=name, power=self.say.marked(power), description=description)

    def _open_scene(self, event: e.OpponentChallenged) -> None:
        script, say, pair = self.script, self.say, frozenset((event.seat, event.opponent))
        names = {"name": script.name(event.seat), "opponent": script.name(event.opponent)}
        venue = next(self.venues, None)
        if venue and isinstance(chosen := venue.event, e.LocationOpened | e.LocationRevisited):
            sheet = chosen.location if isinstance(chosen, e.LocationRevisited) else venue.seq
            key = "scene" if sheet == venue.seq else "scene_again"
            script.add(Scene(say(key, day=chosen.day, place=say.marked(venue.text(sheet, "name")))))
        else:
            script.add(Scene(say("scene_unplaced", **names)))
        script.narrate("met_again" if pair in self.pairs else "met", **names)
        self.pairs.add(pair)
        self.fighting = self.deadly = False
