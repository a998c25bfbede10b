"""Who speaks in a story, and under what name."""

from collections.abc import Callable, Iterable, Sequence

from domain.table import events as e
from domain.table.state import Table
from service.games.kit.edits import artworks
from service.games.kit.moments import Moment
from service.games.kit.names import seat_names
from service.games.kit.phrases import Phrases
from service.narrative.notation import bare, embedded, likeness, told_apart
from service.narrative.story import CastMember, Speaker


class Cast:
    def __init__(self, moments: Sequence[Moment], table: Table, say: Phrases) -> None:
        """`table` is the one after the last moment."""
        self._say, self._table, reader = say, table, moments[0].reader
        self._names, self._seated = seat_names(table, reader, say, billed=True), table.seats
        introductions = table.game.introductions(table.board) if table.board else {}
        self._introductions = {seat: seq for seat, seq in introductions.items() if seq}
        self._characters = {seat: reader.text(seq, "name") for seat, seq in self._introductions.items()}
        # By seat, each person who has held it, under the seq at which they sat down. Removed seats come last.
        self._holders: dict[int, dict[int, str | None]] = {seat: {} for seat in self._seated}
        self._added_bots: set[int] = set()
        for moment in moments:
            match event := moment.event:
                case e.BotAdded():
                    self._added_bots.add(event.target)
                case e.PlayerJoined() | e.PlayerRenamed():
                    self._holders.setdefault(event.seat, {})[moment.seq] = event.name
        # In seat order, as captions number them, but one who left before the start takes no number from the rest.
        seats = sorted(self._holders, key=lambda seat: (seat not in self._seated, seat))
        people = list(dict.fromkeys((seat, name) for seat in seats for name in self._holders[seat].values() if name))
        self._players = dict(zip(people, told_apart(name for _, name in people), strict=True))
        self._numbers = {seat: number for number, seat in enumerate(self._holders)}
        self._portraits = {
            likeness(event.speaker) if event.speaker else event.target: artwork
            for event, artwork in artworks("portrait", reader)
        }
        self._npc_numbers: dict[str, int] = {}
        self._npcs: dict[str | None, Speaker] = {}

    def character(self, seat: int) -> Speaker:
        """A seat that has no character yet goes by its player's name."""
        return Speaker(self._names[seat], self._numbers[seat], self._portraits.get(seat))

    def player(self, seat: int, seq: int) -> Speaker:
        """Whoever held the seat at that event."""
        if name := self._holders[seat][max(since for since in self._holders[seat] if since <= seq)]:
            name = self._players[seat, name]
        elif self._characters.get(seat):
            name = self._say("player_of", name=embedded(bare(self._names[seat])))
        return Speaker(name or self._say("anonymous", number=seat + 1), self._numbers[seat])

    def npc(self, name: str | None) -> Speaker:
        """One name is one person, whoever voices them."""
        if name not in self._npcs:
            shown = told_apart([*self._names.values(), name])[-1] if name else self._say("someone")
            number = self._npc_numbers.setdefault(likeness(shown), len(self._numbers) + len(self._npc_numbers))
            self._npcs[name] = Speaker(shown, number, self._portraits.get(likeness(name)) if name else None)
        return self._npcs[name]

    def roles(self, about: Callable[[int], str], npcs: Iterable[Speaker]) -> tuple[CastMember, ...]:
        """Those still at the table, and then these NPCs, each under the spelling that gives a reading, if one does."""
        spellings: dict[int, Speaker] = {}
        for npc in npcs:
            known = spellings.get(npc.number)
            if npc != self._npcs.get(None) and (known is None or known.name == bare(known.name)):
                spellings[npc.number] = npc
        return (
            *(self._role(seat, about) for seat in self._seated),
            *(CastMember(None, npc) for npc in spellings.values()),
        )

    def _role(self, seat: int, about: Callable[[int], str]) -> CastMember:
        has_character, bot = seat in self._characters, seat in self._table.bot_played
        holders = list(self._holders[seat].values())[1 if seat in self._added_bots else 0 :]
        people = tuple(self._players[seat, name] for name in dict.fromkeys(holders) if name)
        billing = ""
        if people and has_character:
            players = self._say.listed([embedded(name) for name in people])
            billing = self._say("played_by_and_bot" if bot else "played_by", players=players)
        elif bot:
            billing = self._say("played_by_bot" if seat in self._table.always_bots else "played_partly_by_bot")
        events = (*([self._introductions[seat]] if has_character else []), *self._holders[seat])
        described = about(seat) if has_character else ""
        return CastMember(seat, self.character(seat), billing, described, people, bot, events)
