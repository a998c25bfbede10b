"""Unruly games, stored a command at a time."""

from functools import cache

from domain.table.events import PlayerJoined, SeatReissued
from service.history import fold
from service.sessions.credentials import new_id
from service.sessions.unit_of_work import Append
from tests.domain.unruly_games import UnrulyGame

OPTIONS = {
    "finale": {"rulings": {}, "names": dict.fromkeys(("heart_name", "diamond_name", "club_name", "spade_name"), "文1")},
    "bell": {"rulings": {"revival": "chosen"}},
}


class Recorded(UnrulyGame):
    def __init__(self, game, *arguments):
        self.commands = []
        super().__init__(game, *arguments, **OPTIONS[game])

    def run(self, seat, command):
        self.commands.append(super().run(seat, command))
        return self.commands[-1]


recorded = cache(Recorded)


def store(repository, play):
    """Yields the session after each command. A seat's token is its number."""
    history = fold.blank(new_id(), play.table.game.id)
    for number, events in enumerate(play.commands):
        with repository.unit_of_work(history.id) if number else repository.opening(history) as unit:
            seats = [e.target if isinstance(e, SeatReissued) else e.seat for e in events if _gives_token(e)]
            unit.append(Append(events, unit.session.recorded(events), token=str(seats[0]) if seats else None))
        yield repository.get(history.id)


def _gives_token(event):
    return isinstance(event, PlayerJoined | SeatReissued)
