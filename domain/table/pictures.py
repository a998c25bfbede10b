"""Portraits, scenes and the cover. The log holds a picture's hash among its words, so it is erased as a text is."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Event
from domain.table.refusals import Refusal, TableRule
from domain.table.revisions import may_retract
from domain.table.state import Table
from domain.table.words import Words

MOST_PICTURES = 100
LONGEST_SIDE = 1600  # pixels


def set_picture(table: Table, words: Words, seat: int, command: c.SetPicture) -> list[Event]:
    picture, standing = _picture(table, seat, command), words.pictures()
    # A log is not held to one picture a subject, since it no longer says whom an NPC's erased portrait showed.
    same = (seq for seq, each in standing.items() if each.subject == picture.subject or seq in command.lookalikes)
    replaced = list(same) if command.erase else []
    if any(may_retract(table, words, seat, seq) is TableRule.not_yours for seq in replaced):
        raise Refusal(TableRule.not_yours, "Only whoever set the picture that is there, or the host, may replace it.")
    if len(standing) - len(replaced) >= MOST_PICTURES:
        raise Refusal(TableRule.too_many_pictures, f"The most is {MOST_PICTURES}.")
    return [*(e.WordsRetracted(seq, "words", seat=seat) for seq in replaced), picture]


def _picture(table: Table, seat: int, command: c.SetPicture) -> e.PictureSet:
    target = event = speaker = None
    match command.role:
        case "cover" if seat != table.host:
            raise Refusal(TableRule.host_only)
        case "scene":
            table.require_event(event := command.event or 0)
        case "portrait" if command.target is None and command.speaker:
            speaker = command.speaker
        case "portrait":
            target = seat if command.target is None else command.target
            table.require_seat(target)
            if seat not in (target, table.host):
                raise Refusal(TableRule.not_yours, "Only that seat, or the host, may set its portrait.")
    size, texts = (command.width, command.height), (command.picture, speaker, command.alt, command.credit)
    if not all(1 <= side <= LONGEST_SIDE for side in size):
        raise Refusal(TableRule.bad_picture, f"A stored picture is 1 to {LONGEST_SIDE:,} pixels a side.")
    return e.PictureSet(command.role, target, event, *size, *texts, seat=seat)
