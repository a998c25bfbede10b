"""One event in a line. It reads a few public facts off the board, and never pays for a view of all of it."""

from collections.abc import Iterable
from functools import cached_property

from domain.table import events as e
from domain.table.message import layout
from service.games.kit.moments import Moment
from service.games.kit.phrases import Phrases, Variant
from service.games.kit.specs import CommandSpec
from service.narrative.options import Names

_NAMINGS = (e.PlayerJoined, e.PlayerRenamed)


class Captioner:
    """It tells the table's events, and each game's subclass adds its own.

    In the wording, `{who}` is the player who acted, and `{hero}` is their character.
    """

    def __init__(self, moment: Moment, say: Phrases, specs: tuple[CommandSpec, ...], names: Names) -> None:
        self.moment, self.say, self._specs, self._hides_players = moment, say, specs, names == "character"

    def caption(self) -> str:
        event, say = self.moment.event, self.say
        variant, more = self.details()
        blanks = vars(event) | {name: say.quoted(getattr(event, name)) for name in layout(type(event)).words}
        if event.seat is not None and not isinstance(event, e.SessionCreated):  # the host is named by the next event
            blanks |= {"who": self.player(event.seat), "hero": self.character(event.seat)}
        return say(f"{event.name_in_log}_{variant}" if variant else event.name_in_log, **blanks | more)

    def introduction(self, seat: int) -> int | None:
        """The event that names this seat's character, once there is one."""
        raise NotImplementedError

    def player(self, seat: int) -> str:
        return self._characters[seat] if self._hides_players else self._players[seat]

    def character(self, seat: int) -> str:
        return self._characters[seat]

    def listed(self, seats: Iterable[int]) -> str:
        return self.say.listed([self.player(seat) for seat in seats])

    def details(self) -> Variant:
        say = self.say
        match event := self.moment.event:
            case e.SessionCreated():
                return "titled" if event.title else "", {"game": say.game_title}
            case e.PlayerRenamed() if self._hides_players:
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
            case e.PhaseStarted():
                return "", {"phase": say.phase(event.phase)}
            case e.LineSpoken(voice="narrator"):
                return "narrator", {"text": say.narration(event.text)}
            case e.LineSpoken():
                return event.voice or "table", {"speaker": say.brief(event.speaker)}
            case e.MoveTakenBack():
                return "", {"move": say.move(self._specs, self.moment.reader.words.kinds[event.event])}
            case e.VisibilitySet():
                return "", {"visibility": say.term("visibility", event.visibility).lower()}
        return self._revision()

    def _revision(self) -> Variant:
        say = self.say
        match event := self.moment.event:
            case e.WordsAmended():
                text = self._excerpt(event.event, event.field)
                return "" if text else "unread", {"text": text}
            case e.WordsRetracted():
                return "earlier" if event.part == "words" and self._standing(event.event) else event.part, {}
            case e.PassageOmitted():
                return "" if event.omitted else "restored", {"passage": self._passage(event.event)}
            case e.PassageRevoiced():
                return event.voice, {"passage": self._passage(event.event), "speaker": say.brief(event.speaker)}
            case e.LineMoved():
                return "back" if event.after == event.event else "", {"passage": self._passage(event.event)}
            case e.HeadingSet():
                return "" if event.text else "unread", {}
            case e.StoryLocked():
                return "" if event.locked else "undone", {}
        return "", {}

    def _passage(self, seq: int) -> str:
        return self._excerpt(seq) or self.say("passage")

    def _standing(self, seq: int, field: str | None = None) -> str | None:
        """An earlier event's words as they now stand, so that no superseded wording shows."""
        written = self.moment.reader.words.written.get(seq)
        fields = [field] if field else layout(type(written)).words if written else []
        return next(filter(None, (self.moment.text(seq, each) for each in fields)), None)

    def _excerpt(self, seq: int, field: str | None = None) -> str:
        text = self._standing(seq, field)
        if text is None or (self._hides_players and isinstance(self.moment.reader.words.written[seq], _NAMINGS)):
            return ""
        return self.say.quoted(text)

    @cached_property
    def _seats(self) -> set[int]:
        """Those at the table, and one that has just left it."""
        event = self.moment.event
        return {*self.moment.table.seats, *([event.target] if isinstance(event, e.PlayerRemoved) else [])}

    @cached_property
    def _players(self) -> dict[int, str]:
        return self._told_apart({seat: self.moment.player(seat) for seat in self._seats})

    @cached_property
    def _characters(self) -> dict[int, str]:
        return self._told_apart({seat: self._character_name(seat) for seat in self._seats})

    def _told_apart(self, names: dict[int, str | None]) -> dict[int, str]:
        # Most of a caption's cost, and the same from one event to the next.
        return self.moment.reader.once((self.say.lang, *names.items()), lambda: self.say.names(names))

    def _character_name(self, seat: int) -> str | None:
        if self.moment.table.board and (name := self.moment.text(self.introduction(seat), "name")):
            return name
        return self.say("anonymous", number=seat + 1) if self._hides_players else self.moment.player(seat)
