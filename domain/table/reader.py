from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypeVar

from domain.table.events import PlayerJoined, PlayerRenamed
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
    _remembered: dict[Hashable, Any] = field(default_factory=dict)

    def once(self, key: Hashable, work_out: Callable[[], V]) -> V:
        """What was worked out under that key for as long as this reader lives, since its words do not change."""
        if key not in self._remembered:
            self._remembered[key] = work_out()
        known: V = self._remembered[key]
        return known

    def views_of(
        self, view: Callable[[int, T, "Reader"], V], things: Mapping[int, T], owner: int | None = None
    ) -> list[V]:
        """The same views for things that are the same, so that a replay does not pay for a whole board a frame."""
        last_things, views = self._remembered.get((view, owner), ({}, {}))
        if last_things is not things:
            same = last_things.get
            views = {key: views[key] if same(key) is thing else view(key, thing, self) for key, thing in things.items()}
            self._remembered[view, owner] = things, views
        return list(views.values())

    def may_see(self, seq: int, part: Part, seat: int | None) -> bool:
        if part == "secret":
            return self.viewer.sees_secret_of(seat)
        if self.hides_players and isinstance(self.words.subject(seq), PlayerJoined | PlayerRenamed):
            return False
        return self.viewer.hears_chatter or not self.words.is_chatter(seq)

    def text(self, seq: int | None, path: str = "text", part: Part = "words") -> str | None:
        if seq is None or not self.may_see(seq, part, self.words.written[seq].seat):
            return None
        return self.words.standing(seq, path)

    def shown(self, seq: int, event: E) -> E:
        """The event with its text as it now stands, and without what this viewer may not see."""
        parts = layout(type(event))
        changes: dict[str, Any] = {name: self.text(seq, name) for name in parts.words}
        for name, kept in parts.secret.items():
            value = getattr(event, name)
            if not self.may_see(seq, "secret", event.seat):
                changes[name] = kept.default
            elif kept.metadata["text"] and is_dataclass(value) and not isinstance(value, type):
                inner = {each.name: self.text(seq, f"{name}.{each.name}", "secret") for each in fields(value)}
                changes[name] = replace(value, **inner)
            elif kept.metadata["text"] and (value is None or isinstance(value, str)):
                changes[name] = self.text(seq, name, "secret")
        return replace(event, **changes)
