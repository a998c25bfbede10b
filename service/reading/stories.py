"""From a session's moments to its story. The table's part is told here, and the rest by the game's teller."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, tzinfo

from domain.table import events as e
from domain.table.message import layout
from domain.table.refusals import Refusal
from domain.table.state import CREATED
from domain.table.viewer import Viewer
from service.games.kit import pieces
from service.games.kit.edits import cover_of, front_matter
from service.games.kit.moments import Chronicle, Moment
from service.games.kit.phrases import Phrases
from service.games.kit.referee import Remark, Voiceover
from service.games.kit.script import Script, Teller
from service.games.registry import plugin_of
from service.narrative.export import Download, render
from service.narrative.notation import embedded
from service.narrative.options import Options
from service.narrative.story import Chapter, FrontMatter, Narration, Speech, Story, ToldEvent
from service.narrative.styling import Stylist
from service.problems import ServiceError


def narrate(chronicle: Chronicle, format: str, options: Options) -> Download:
    if options.omitted and format != "json":
        options = replace(options, omitted=False)
    return render(compose(chronicle, options), format, options)


def compose(chronicle: Chronicle, options: Options) -> Story:
    viewer = chronicle.reader.viewer
    if not options.secrets:  # what the whole table saw takes in its chatter, for a viewer who heard that
        viewer = Viewer("spectator", hears_chatter=viewer.hears_chatter)
    reader = replace(chronicle.reader, viewer=viewer, hides_players=options.names == "character")
    table = chronicle.table_at(len(chronicle.events))
    plugin = plugin_of(table.game.id, table.game.rules)
    say = Phrases(plugin.files, "story", options.lang or table.language)
    script = Script(replace(chronicle, reader=reader), say, options.mechanics)
    teller = plugin.teller(script)
    _tell(script, teller, options.chatter)
    speeches = (piece for piece in script.pieces if isinstance(piece, Speech) and not piece.omitted)
    npcs = [speech.speaker for speech in speeches if speech.speaker and speech.voice == "npc"]
    title, matter = reader.text(CREATED, "title"), front_matter(reader)
    cast = script.cast.roles(teller.about, npcs)
    stylist = Stylist(options, table.language, say.lang, (role.speaker.name for role in cast))
    voiceover = Voiceover(script.pieces, say, reader, brief=options.referee == "brief")
    sheets = list(map(stylist.passage, teller.sheets())) if options.sheets and table.board else []
    secrets = (each for each in script.pieces if isinstance(each, Remark | Narration) and each.tone == "secret")
    has_secrets = any(sheets or options.omitted or not each.omitted for each in secrets)
    story = Story(
        id=chronicle.id,
        game=table.game.id,
        lang=say.lang,
        title=say.title(title),
        subtitle=say("subtitle", game=say.game_title) if title else "",
        modified=chronicle.times[-1],
        matter=stylist.matter(matter),
        notices=_notices(matter, say),
        cast=tuple(replace(role, about=stylist.text(role.about)) for role in cast),
        chapters=tuple(pieces.chapters(script.pieces, voiceover, stylist, options.omitted)),
        appendix=Chapter(say("appendix"), sheets) if sheets else None,
        colophon=(_dates(script, options.tz), _view(script, has_secrets), *_hosts_hand(script)),
        proof=(say("hash", hash=chronicle.hash),) if options.mechanics else (),
        marks=say.marks | say.entry("labels", "formats") | {"game": say.game_title},
        sources={moment.seq: _source(moment, script) for moment in script.moments} if options.omitted else {},
        has_secrets=has_secrets,
        cover=cover_of(reader),
        read_picture=chronicle.read_picture,
        game_picture=plugin.files.picture,
    )
    story = replace(story, colophon=(*_picture_credits(story, say), *story.colophon))
    return _excerpt(story, options.excerpt[0], options.excerpt[-1]) if options.excerpt else story


def _tell(script: Script, teller: Teller, chatter: bool) -> None:
    say, status = script.say, script.table.status

    def close() -> None:
        teller.close()
        script.report(f"ends_{status}")

    for moment in script.played():
        teller.tell(moment)
        match event := moment.event:
            case e.SessionCreated():
                script.chapter(say("before"))
            case e.PhaseStarted():
                script.chapter(say(f"chapter_{event.phase}"))
                script.narrate(f"lead_{event.phase}")
            case e.LineSpoken(channel="story"):
                script.speak(event.seat, event.text)
            case e.LineSpoken() if chatter:
                script.chat(event.seat, event.text)
            case e.SessionFinished() | e.SessionAbandoned():
                close()
                script.chapter(say("after"))
    if status in ("lobby", "playing"):
        close()


def _excerpt(story: Story, first: int, last: int) -> Story:
    count = sum(chapter.number is not None for chapter in story.chapters)
    if last > count:
        raise Refusal(ServiceError.invalid_query, f"chapter: The last chapter of this story is {count}.")
    chapters = tuple(chapter for chapter in story.chapters if first <= (chapter.number or 0) <= last)
    passages = (passage for chapter in chapters for passage in chapter.passages)
    has_secrets = any(isinstance(each, Narration) and each.tone == "secret" for each in passages)
    has_secrets |= story.has_secrets and last == count and story.appendix is not None
    return replace(story, chapters=chapters, opens=first == 1, closes=last == count, has_secrets=has_secrets)


def _source(moment: Moment, script: Script) -> ToldEvent:
    event, after = moment.event, moment.reader.words.edits.moved.get(moment.seq)
    words = {name: getattr(event, name) for name in layout(type(event)).words}
    return ToldEvent(moment.seq, event.name_in_log, event.seat, words, after, moment.seq in script.order.inserted)


def warnings_notice(warnings: Iterable[e.ContentWarning], say: Phrases) -> str:
    listed = say.marks["comma"].join(say.term("warnings", each) for each in warnings)
    return say("warnings", warnings=listed or say("no_warnings"))


def _notices(matter: FrontMatter, say: Phrases) -> tuple[str, ...]:
    comma, notices = say.marks["comma"], []
    if matter.warnings is not None:
        notices.append(warnings_notice(matter.warnings, say))
    if matter.tags:
        notices.append(say("tags", tags=comma.join(embedded(tag) for tag in matter.tags)))
    return tuple(notices)


def _dates(script: Script, zone: tzinfo) -> str:
    """Of the game itself, however long it was edited afterwards. An old log's clock may have been set back."""
    played = [moment for moment in script.moments if type(moment.event) not in e.EDITS]
    ending = (moment for moment in played if isinstance(moment.event, e.SessionFinished | e.SessionAbandoned))
    ends = played[0], next(ending, max(played, key=lambda moment: moment.seq))
    times = sorted(script.chronicle.times[moment.seq - 1] for moment in ends)
    first, last = (script.say("time", time=_local(at, zone)) for at in times)
    return script.say("played_at" if first == last else "played", first=first, last=last)


def _local(at: str, zone: tzinfo) -> datetime:
    time = datetime.fromisoformat(at)
    with suppress(OverflowError):  # an imported log may be dated in the year 1 or 9999
        time = time.astimezone(zone)
    return time


def _picture_credits(story: Story, say: Phrases) -> list[str]:
    credits = list(dict.fromkeys(embedded(artwork.credit) for artwork in story.artworks if artwork.credit))
    return [say("picture_credits", credits=say.marks["comma"].join(credits))] if credits else []


def _view(script: Script, has_secrets: bool) -> str:
    viewer = script.reader.viewer
    if not has_secrets:
        has_chatter = any(isinstance(each, Speech) and each.chatter and not each.omitted for each in script.pieces)
        return script.say("view_table" if has_chatter else "view_spectator")
    return script.say(f"view_{viewer.perspective}", name="" if viewer.seat is None else script.name(viewer.seat))


def _hosts_hand(script: Script) -> list[str]:
    """Only a host can amend what another seat wrote."""
    words = script.reader.words
    amended = (seq for seq, each in script.all_of(e.WordsAmended) if each.seat != words.seats[each.event])
    return [script.say("host_amended")] if any(not words.is_chatter(seq) for seq in amended) else []
