"""At a sequel, what the caller wrote last time. It is read from the earlier log each time, so that no copy is kept."""

from contextlib import suppress

from domain.table.events import PlayerJoined
from domain.table.message import Event, layout
from domain.table.refusals import Refusal
from domain.table.state import Table
from service.games.registry import plugin_of, spec_of
from service.reading.prompts import PromptMove
from service.sessions.repository import SessionRepository
from service.sessions.session import Session


def is_casting(table: Table) -> bool:
    """Whether someone has yet to make their character, after which nothing is suggested."""
    return table.status == "playing" and not all(map(table.game.introductions(table.board).get, table.seats))


def suggest(repository: SessionRepository, session: Session, seat: int, moves: list[PromptMove]) -> None:
    table = session.table
    is_same_person = seat not in table.taken_over and session.words.kinds[table.names[seat]] is PlayerJoined
    if not (is_casting(table) and is_same_person and (link := repository.sequel_seat(session.id, seat))):
        return
    with suppress(Refusal):  # the earlier session may have been erased
        earlier = repository.get(link.earlier_id)
        for move in moves:
            if seq := _last_time(earlier, link.earlier_seat, spec_of(move["command"]).first_event):
                for field in move["fields"]:
                    is_held = field["name"] in layout(earlier.words.kinds[seq]).text_paths
                    if is_held and (text := earlier.words.standing(seq, field["name"])):
                        field["suggested"] = text


def _last_time(earlier: Session, seat: int, kind: type[Event]) -> int | None:
    """A character is the seat's in either game, so a name goes from one game to the other."""
    table, words = earlier.table, earlier.words
    if kind.names_seat:
        return table.game.introductions(table.board).get(seat) if table.board else None
    if kind not in (premise := plugin_of(table.game.id, table.game.rules).premise):
        return None
    own = (seq for seq, event in words.originals().items() if type(event) in premise and event.seat == seat)
    return max((seq for seq in own if not words.taken_back_by(seq)), default=None)
