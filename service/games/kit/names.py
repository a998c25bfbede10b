"""What seats are called, in captions, prompts and stories alike."""

from domain.table.reader import Reader
from domain.table.state import Table
from service.games.kit.phrases import Phrases
from service.narrative.notation import told_apart


def seat_names(
    table: Table,
    reader: Reader,
    say: Phrases,
    *,
    in_character: bool = True,
    most: int | None = None,
    billed: bool = False,
) -> dict[int, str]:
    """By its character if it has one, and else by its player. Given `most`, the names are brief enough for a sentence.

    Of names that look alike, later seats get a number. A character comes before a player, and one who has left last.
    Where characters are `billed` beside their players, as in a story, an erased name is marked instead of replaced.
    """
    in_character = in_character or reader.hides_players
    introductions = table.game.introductions(table.board) if in_character and table.board else {}

    def name(seat: int) -> str | None:
        character = reader.text(introductions.get(seat), "name")
        if character or (billed and introductions.get(seat)):
            return character
        return say("anonymous", number=seat + 1) if reader.hides_players else reader.text(table.names[seat], "name")

    def names() -> dict[int, str]:
        seats = sorted(range(len(table.names)), key=lambda seat: (seat not in table.seats, not introductions.get(seat)))
        written = (say.brief(name(seat), most) if most else say.marked(name(seat)) for seat in seats)
        return dict(zip(seats, told_apart(written), strict=True))

    # Telling names apart is slow, and they are the same from one event to the next.
    return reader.once((say.lang, most, billed, table.seats, table.names, *introductions.values()), names)
