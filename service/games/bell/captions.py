from domain.bell import events as e
from domain.bell.state import Royale
from domain.table.events import PhaseStarted
from service.games.kit.phrases import Variant
from service.games.table.captions import TableCaptioner

_MOST_PROPS = 4  # how many of an entry's are named


class BellCaptioner(TableCaptioner):
    @property
    def royale(self) -> Royale:
        royale: Royale = self.moment.table.board
        return royale

    def details(self) -> Variant:
        say, moment = self.say, self.moment
        match event := moment.event:
            case PhaseStarted(phase="preparation"):
                return "opening", {"phase": say.phase(event.phase)}
            case e.FighterCreated():
                return "" if self.player(event.seat) != self.character(event.seat) else "alone", {}
            case e.FateDrawn() | e.WishWritten() if moment.knows_secret:
                return "known", {}
            case e.OpponentChallenged():
                return "", {"opponent": self.character(event.opponent)}
            case e.LocationRevisited():
                return "", {"name": say.quoted(moment.text(event.location, "name"))}
            case e.ActionDescribed() | e.AbilityUsed():
                return "", self._entry(event)
            case e.HarmAccepted():
                still_worse = self.royale.fighters[event.seat].condition != event.level
                return "while_dying" if still_worse else event.level, {}
            case e.FighterDied():
                return "" if event.rank is None else "ranked", {}
            case e.BattleEndOffered() if self.royale.battle and len(self.royale.battle.offered_end) > 1:
                return "too", {}
            case e.BackstoryGiven():
                return "", {"to": self.character(event.to)}
            case e.FighterRevived() if self.royale.chooses_recovery:
                return "choosing", {}
            case e.RecoveryChosen():
                return event.condition, {}
            case e.FatesRevealed():
                return self._fates(event)
            case e.WishTold():
                return "granted" if event.granted else "denied", {}
        return super().details()

    def _entry(self, event: e.ActionDescribed | e.AbilityUsed) -> dict[str, str]:
        """All that it does to the game."""
        say, effects, stage = self.say, [], ""
        if isinstance(event, e.AbilityUsed):
            stage = say.term("stage", event.stage)
            if event.overrides and self.royale.battle:
                effects.append(say("undoing", other=self.character(self.royale.battle.other(event.seat))))
        if event.props:
            props = [say.quoted(self.moment.text(prop, "name"), say.short) for prop in event.props[:_MOST_PROPS]]
            more = [say("more_props", count=len(event.props) - len(props))] if len(event.props) > len(props) else []
            effects.append(say("spending", props=say.listed(props + more)))
        if harm := event.harm:
            victim = say("self") if harm.seat == event.seat else self.character(harm.seat)
            effects.append(say(f"threatening_{harm.level}", victim=victim))
        told = say("effects", effects=say.marks["comma"].join(effects)) if effects else ""
        return {"stage": stage, "effects": told}

    def _fates(self, event: e.FatesRevealed) -> Variant:
        say, by_rank = self.say, sorted(event.fates, key=lambda each: each.rank)
        ranks = [say("verdict", hero=self.character(each.seat), rank=each.rank, fate=each.fate) for each in by_rank]
        granted = [self.character(each.seat) for each in by_rank if each.granted]
        return "" if granted else "none", {"ranks": say.marks["comma"].join(ranks), "granted": say.listed(granted)}
