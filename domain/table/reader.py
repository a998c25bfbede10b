from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypeVar, cast, get_args

from domain.table.differences import Revised, differences
from domain.table.events import HASH, PictureSet, PlayerJoined, PlayerRenamed
from domain.table.frozen import replace
from domain.table.message import Event, Part, layout
from domain.table.viewer import Viewer
from domain.table.words import Words

E = TypeVar("E", bound=Event)
T = TypeVar("T")
V = TypeVar("V")


@dataclass(frozen=True)
class Reader:
    """The words as one viewer may read them. Whatever is withheld, is withheld here."""

    words: Words
    viewer: Viewer
    hides_players: bool = False  # withholds the names that players gave for themselves
    hides_pictures: bool = False
    _remembered: dict[Hashable, Any] = field(default_factory=dict, init=False)

    def afresh(self) -> "Reader":
        """One that remembers nothing, so that going through the past does not displace the views of the present."""
        return Reader(self.words, self.viewer, self.hides_players, self.hides_pictures)

    def once(self, key: Hashable, work_out: Callable[[], V]) -> V:
        """What was worked out under that key for as long as this reader lives, since its words do not change."""
        return self.unless_same(key, None, work_out)

    def unless_same(self, key: Hashable, thing: object, work_out: Callable[[], V]) -> V:
        """Works it out again only if `thing` is not the one of last time, so that a frame costs what changed."""
        last: tuple[object, V] | None = self._remembered.get(key)
        if last is None or last[0] is not thing:
            last = self._remembered[key] = thing, work_out()
        return last[1]

    def views_of(self, view: Callable[[T, "Reader"], V], things: Sequence[T], owner: int | None = None) -> list[V]:
        """The same for each of many things. `owner` tells lists of one kind apart."""
        last: tuple[Sequence[T], list[V]] = self._remembered.get((view, owner), ((), []))
        before, views = last
        if before is not things:
            changes = {index: view(things[index], self) for index in differences(before, things)}
            kept = views if len(views) <= len(things) else views[: len(things)]
            views = Revised(kept, changes, [view(things[index], self) for index in range(len(views), len(things))])
            self._remembered[view, owner] = things, views
        return views

    def may_see(self, seq: int, part: Part, seat: int | None) -> bool:
        if part == "secret":
            return self.viewer.sees_secret_of(seat)
        if self.hides_players and isinstance(self.words.subject(seq), PlayerJoined | PlayerRenamed):
            return False
        return self.viewer.hears_chatter or not self.words.is_chatter(seq)

    def text(self, seq: int | None, path: str = "text", part: Part = "words") -> str | None:
        if seq is None or path == HASH or not self.may_see(seq, part, self.words.written[seq].seat):
            return None
        return self.words.standing(seq, path)

    def pictures(self) -> dict[int, PictureSet]:
        return {} if self.hides_pictures else self.once(PictureSet, self.words.pictures)

    def shown(self, seq: int, event: E) -> E:
        """The event with its text as it now stands, and without what this viewer may not see."""
        parts = layout(type(event))
        if not parts.secret and seq not in self.words.amendments and self.may_see(seq, "words", event.seat):
            return cast(E, self.words.whole(seq)) if parts.words else event
        changes: dict[str, Any] = {name: self.text(seq, name) for name in parts.words}
        for name, kept in parts.secret.items():
            if not self.may_see(seq, "secret", event.seat):
                changes[name] = kept.default
            elif kept.metadata["text"]:
                changes[name] = self._secret_text(seq, name, get_args(kept.type)[0])
        return replace(event, **changes)

    def _secret_text(self, seq: int, name: str, holds: Any) -> Any:
        if not (isinstance(holds, type) and is_dataclass(holds)):
            return self.words.standing(seq, name)
        texts = {each.name: self.words.standing(seq, f"{name}.{each.name}") for each in fields(holds)}
        return holds(**texts) if any(texts.values()) else None
