"""Amending and retracting what was written."""

from collections.abc import Mapping

from domain.table import commands as c
from domain.table import events as e
from domain.table.forms import limit_of
from domain.table.message import Event, Part, layout
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, Refusal, TableRule
from domain.table.state import Table
from domain.table.text import BadText
from domain.table.words import Words

Changes = Mapping[tuple[int, str], str | None]  # by event and field, the new text

_PARTS: dict[Part | None, Part] = {None: "words", "words": "words", "secret": "secret"}  # by how a command names them


def may_amend(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    if bar := bar_to_revising(table, words, seat, seq) or _bar_of_secrecy(table, words, seq, "words"):
        return bar
    if words.kinds[seq] is e.PictureSet:
        return TableRule.is_picture
    fields = list(layout(words.kinds[seq]).words)
    choices = {"field": Choice(fields, TableRule.no_such_words)}
    if is_fixed(table, words, seq) and any(words.standing(seq, name) for name in fields):
        choices["erase"] = Choice([True], TableRule.words_stand)
    return Offer(choices)


def amend(table: Table, words: Words, seat: int, command: c.Amend) -> list[Event]:
    seq, field, kind = command.event, command.field, words.kinds[command.event]
    if command.text is None and not (command.erase and field in layout(kind).optional):
        raise BadText("Is required. Only an optional field can be emptied, and only with erase.")
    text = command.text and limit_of(kind, field).clean(command.text)
    if not command.erase:
        return [e.WordsAmended(seq, field, text, seat=seat)]
    if events := rewrite(table, words, seat, seq, "words", {(seq, field): text}):
        return events
    raise Refusal(TableRule.nothing_to_retract)


def rewrite(table: Table, words: Words, seat: int, seq: int, part: Part, changes: Changes) -> list[Event]:
    """Erases every wording of that part and of its twin, and then writes what stood there again, with the changes."""

    def texts(at: int, part: Part) -> list[tuple[str, str]]:
        found = ((path, changes.get((at, path), words.standing(at, path))) for path in words.own_paths(at, part))
        return sorted((path, text) for path, text in found if text is not None)

    erases, sealed = words.left_to_erase(seq, part), seq if part == "secret" else words.twin(seq, part)
    events: list[Event] = [e.WordsRetracted(seq, part, seat=seat)] if erases else []
    if part == "words":
        events += (e.WordsAmended(seq, field, text, seat=seat) for field, text in texts(seq, part))
    if erases and sealed and words.own_paths(sealed, "secret"):
        notes, owner = tuple(e.SealedText(*each) for each in texts(sealed, "secret")), words.seats[sealed]
        assert owner is not None
        if notes or not table.is_over:  # in play, the others must not learn whether there are any
            events.append(e.SecretResealed(sealed, notes, seat=owner))
    return events


def reseal(table: Table, words: Words, seat: int, command: c.Reseal) -> list[Event]:
    """No request names it, so this only holds a log to what `rewrite` can have recorded."""
    seq = command.event
    table.require_event(seq)
    if words.seats[seq] != seat or words.kinds[seq] in e.REVISIONS:
        raise Refusal(TableRule.not_yours)
    is_erased = all((each, "secret") in words.erased for each in (seq, *words.revisions(seq, "secret")))
    if not is_erased or words.kinds[table.seq] not in e.REVISIONS:
        raise Refusal(TableRule.words_stand)
    if any(each.field not in words.own_paths(seq, "secret") for each in command.texts):
        raise Refusal(TableRule.no_such_words)
    for each in command.texts:
        limit_of(words.kinds[seq], each.field).clean(each.text)
    return [command.recorded(seat)]


def may_retract(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    bar = bar_to_revising(table, words, seat, seq)
    if bar and not (revoices_own_line(words, seat, seq) or _is_own_portrait(words, seat, seq)):
        return bar
    barred = {given: bar for given, part in _PARTS.items() if (bar := _bar_of_secrecy(table, words, seq, part))}
    left = [given for given, part in _PARTS.items() if given not in barred and words.left_to_erase(seq, part)]
    return Offer({"part": Choice(left, TableRule.nothing_to_retract, barred)})


def retract(table: Table, words: Words, seat: int, command: c.Retract) -> list[Event]:
    return [e.WordsRetracted(command.event, _PARTS[command.part], seat=seat)]


def revoices_own_line(words: Words, seat: int | None, seq: int) -> bool:
    return isinstance(event := words.written.get(seq), e.PassageRevoiced) and words.seats[event.event] == seat


def _is_own_portrait(words: Words, seat: int, seq: int) -> bool:
    return isinstance(event := words.written.get(seq), e.PictureSet) and event.target == seat


def is_fixed(table: Table, words: Words, seq: int) -> bool:
    return words.kinds[seq].fixed_in_play and not table.is_over


def bar_to_revising(table: Table, words: Words, seat: int, seq: int) -> ErrorCode | None:
    """Raises for a seq that no command may name."""
    table.require_event(seq)
    if (written := words.written.get(seq)) and seat not in (table.host, written.seat):
        return TableRule.not_yours
    if isinstance(written, e.WordsAmended | e.SecretResealed):
        raise Refusal(TableRule.is_amendment, f"That is event {written.event}.")
    return None


def _bar_of_secrecy(table: Table, words: Words, seq: int, part: Part) -> ErrorCode | None:
    held = layout(words.kinds[seq]).text_parts
    means_secret = "secret" in held and (part == "secret" or "words" not in held)
    return TableRule.words_stand if means_secret and is_closed(table, words, seq) else None


def is_closed(table: Table, words: Words, seq: int) -> bool:
    return not (table.is_over or words.twin(seq, "secret"))
