"""How a game of bell is told."""

from collections.abc import Iterator

from domain.bell import events as e
from domain.table.events import PhaseStarted, SessionFinished
from service.games.bell.fates import ordinal, tell_fates
from service.games.bell.sheets import sheets
from service.games.kit.moments import Moment
from service.games.kit.script import Script
from service.narrative.notation import embedded
from service.narrative.story import Passage, Scene


class BellTeller:
    def __init__(self, script: Script) -> None:
        self.script, self.say = script, script.say
        self.created = {sheet.seat: (seq, sheet) for seq, sheet in script.all_of(e.FighterCreated)}
        # A scene is headed by its date and place, which are chosen only after the challenge that opens it.
        self.venues = (m for m in script.moments if isinstance(m.event, e.LocationOpened | e.LocationRevisited))
        self.heading: Scene | None = None  # one that waits for its place, since the challenge is omitted
        self.pairs: set[frozenset[int]] = set()
        self.unexplained: str | None = None  # a phase whose rule has yet to be noted
        self.ranks: dict[int, int] = {}
        self.fighting = self.deadly = self.ringing = False

    def about(self, seat: int) -> str:
        seq, sheet = self.created[seat]
        return "" if self.script.omits(seq) else sheet.trait or ""

    def tell(self, moment: Moment) -> None:
        script, say = self.script, self.say
        match event := moment.event:
            case e.FighterCreated():
                script.gather("heard", script.name(event.seat))
                self._confide_power(event.seat, event.ability)
            case e.FateDrawn(rank=int(rank)):
                name = script.name(event.seat)
                script.confide(say("own_fate", script.turn("own_fate"), name=name, rank=ordinal(rank, say)))
            case e.WishWritten(text=str(wish)):
                script.confide(say("own_wish", name=script.name(event.seat), wish=embedded(wish)))
            case PhaseStarted():
                self.unexplained = event.phase
            case e.OpponentChallenged():
                if self.unexplained:
                    script.note(f"rule_{self.unexplained}")
                    self.unexplained = None
                self._open_scene(moment.seq, event)
            case e.FatesRevealed():
                self.ranks = {each.seat: each.rank for each in event.fates}
                tell_fates(event.fates, script)
            case e.WishTold():
                script.add(
                    Scene(say("ranked", rank=ordinal(self.ranks[event.seat], say), name=script.name(event.seat)))
                )
                script.lay(say("wish"), event.wish, event.seat)
                script.report("granted" if event.granted else "denied")
                script.speak(event.seat, event.text)
            case e.BellRung():
                if not self.ringing and script.can_open_scene(moment.seq):
                    script.add(Scene(say("bell")))
                    self.ringing = True
                script.gather("rang", script.name(event.seat), is_outcome=True)
            case SessionFinished():
                script.narrate("toll")
            case _:
                self._tell_battle(moment)

    def close(self) -> None:
        """The fates and wishes are told where they fall, so nothing is left to add."""

    def sheets(self) -> Iterator[Passage]:
        return sheets(self.script, self.script.table.board)

    def _tell_battle(self, moment: Moment) -> None:
        script, say = self.script, self.say
        match event := moment.event:
            case e.LocationOpened() | e.LocationRevisited() if self.heading:
                script.add(self.heading)
            case e.PropAdded():
                script.gather("more_props" if self.fighting else "props", event.name and embedded(event.name))
            case e.ActionDescribed() | e.AbilityUsed():
                self.fighting, undone = True, bool(script.reader.words.undone_by(moment.seq))
                cues = [say("stage", event.stage - 1)] if isinstance(event, e.AbilityUsed) else []
                script.speak(event.seat, event.text, *cues, *([say("undone")] if undone else []), undone=undone)
            case e.AbilityRevealed():
                power = script.quote(event.name, say("power_quotes"))
                script.lay(say("power", name=script.name(event.seat), power=power), event.description, event.seat)
            case e.HarmAccepted(level="wounded" | "dying"):
                script.report(event.level, name=script.name(event.seat))
            case e.FighterDied():
                self.deadly, rank = True, ordinal(event.rank, say) if event.rank else ""
                script.report("died_for_good" if rank else "died", name=script.name(event.seat), rank=rank)
            case e.BattleEnded():
                script.narrate("after_death" if self.deadly else "parted")
            case e.BackstoryGiven(text=str(text)):
                script.lay(say("backstory", name=script.name(event.to)), text, event.seat)
            case e.DayAdvanced():
                script.narrate("dawn", day=str(event.day))
            case e.FighterRevived():
                script.speak(event.seat, event.text, say("revival"))
            case e.RecoveryChosen(condition="wounded"):
                script.report("still_wounded", name=script.name(event.seat))

    def _confide_power(self, seat: int, ability: e.Ability | None) -> None:
        if ability is None or ability.name is None:
            return
        script, say = self.script, self.say
        power, description = script.quote(ability.name, say("power_quotes")), embedded(say.marked(ability.description))
        notes = enumerate((ability.stage1, ability.stage2, ability.stage3))
        script.confide(
            say("own_power", name=script.name(seat), power=power, description=description),
            *(say("own_stage", stage, note=embedded(note)) for stage, note in notes if note),
        )

    def _open_scene(self, seq: int, event: e.OpponentChallenged) -> None:
        script, pair = self.script, frozenset((event.seat, event.opponent))
        names = {"name": script.name(event.seat), "opponent": script.name(event.opponent)}
        self.heading = self._date_and_place() or Scene(self.say("scene_unplaced", **names))
        if script.can_open_scene(seq):
            script.add(self.heading)
            self.heading = None
        script.narrate("met_again" if pair in self.pairs else "met", **names)
        self.pairs.add(pair)
        self.fighting = self.deadly = False

    def _date_and_place(self) -> Scene | None:
        venue = next(self.venues, None)
        if not venue or not isinstance(chosen := venue.event, e.LocationOpened | e.LocationRevisited):
            return None
        sheet = chosen.location if isinstance(chosen, e.LocationRevisited) else venue.seq
        name = venue.text(sheet, "name")
        if name is None or self.script.omits(sheet) or self.script.omits(venue.seq):
            return Scene(self.say("scene_unnamed", day=chosen.day), named_in=sheet)
        key = "scene" if sheet == venue.seq else "scene_again"
        return Scene(self.say(key, day=chosen.day, location=embedded(name)), named_in=sheet)
