from domain.table import events as e
from domain.table.message import layout
from service.games.kit.captioner import Captioner
from service.games.kit.edits import voice_of
from service.games.kit.phrases import Variant


class TableCaptioner(Captioner):
    """It tells the table's events, and each game's subclass adds its own."""

    def texts(self) -> dict[str, str | None]:
        if isinstance(event := self.moment.event, e.WordsAmended):  # as it now stands, which may be later wording
            return {"text": self.moment.text(event.event, event.field)}
        return {} if isinstance(event, e.SecretResealed) else super().texts()

    def details(self) -> Variant:
        say = self.say
        match event := self.moment.event:
            case e.LineSpoken():
                # As first spoken, unless a revoicing has erased the name that it was spoken under.
                is_unnamed = event.voice == "npc" and event.speaker is None
                voice, speaker = voice_of(self.moment) if is_unnamed else (event.voice, event.speaker)
                return voice or "table", {"speaker": say.brief(speaker)} if voice == "npc" else {}
            case e.SessionCreated():
                return "titled" if event.title else "", {"game": say.game_title}
            case e.PlayerRenamed() if self.moment.reader.hides_players:
                return "unnamed", {}
            case e.PlayerJoined() if event.seat in self.moment.table.bots:
                return "bot", {}
            case e.PlayerRemoved() | e.SeatReissued() | e.SeatHandedToBot() | e.HostClaimed():
                whose = "own" if event.seat == event.target else "operator" if event.seat is None else ""
                return whose, {"target": self.player(event.target)}
            case e.HostPassed() | e.HostChanged():
                return "", {"target": self.player(event.target)}
            case e.SeatsArranged() | e.SessionStarted():
                return "", {"order": self.listed(event.order), "first": self.player(event.order[0])}
            case e.OptionsSet():
                rulings = sorted(event.rulings.items())  # as a stored log has them
                chosen = [say("ruling", option=say.option(name), value=say.term(name, v)) for name, v in rulings]
                return "" if chosen else "default", {"rulings": say.marks["comma"].join(chosen)}
            case e.OptionNamed():
                return "" if event.text else "unread", {"option": say.option(event.option)}
            case e.PhaseStarted():
                return "", {"phase": say.phase(event.phase)}
            case e.MoveTakenBack():
                words = self.moment.reader.words
                move, mover = say.move(self.specs, words.kinds[event.event]), words.seats[event.event]
                assert mover is not None
                return "" if mover == event.seat else "bots", {"move": move, "bot": self.player(mover)}
            case e.VisibilitySet():
                return "", {"visibility": say.term("visibility", event.visibility).lower()}
            case e.PublicationVetoed():
                return "" if event.vetoed else "lifted", {}
        return self._revision()

    def _revision(self) -> Variant:
        match event := self.moment.event:
            case e.WordsAmended():
                return "" if self.texts()["text"] else "unread", {}
            case e.WordsRetracted():
                return "earlier" if event.part == "words" and self._standing(event.event) else event.part, {}
            case e.PassageOmitted():
                passage = self.say(f"passage_{event.tone}") if event.tone else self._passage(event.event)
                return "" if event.omitted else "restored", {"passage": passage}
            case e.PictureSet(target=int(seat)):
                return "own" if seat == event.seat else "portrait", {"target": self.character(seat)}
            case e.PictureSet():
                return "npc" if event.role == "portrait" else event.role, {}
            case e.PassageRevoiced():
                return event.voice, {"passage": self._passage(event.event), "speaker": self.say.brief(event.speaker)}
            case e.LineMoved():
                return "back" if event.after == event.event else "", {"passage": self._passage(event.event)}
            case e.HeadingSet() | e.PassageReworded():
                return "" if event.text else "unread", {}
            case e.StoryLocked():
                return "" if event.locked else "undone", {}
        return "", {}

    def _passage(self, seq: int) -> str:
        return self.say.quoted(text) if (text := self._standing(seq)) else self.say("passage")

    def _standing(self, seq: int) -> str | None:
        """The first of an earlier event's words that still stands."""
        fields = layout(self.moment.reader.words.kinds[seq]).words
        return next(filter(None, (self.moment.text(seq, field) for field in fields)), None)
