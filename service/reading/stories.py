"""From a session's moments to its story. The table's part is told here, and the rest by the game's teller."""

from datetime import datetime

from domain.table import events as e
from service.games.registry import GAMES
from service.games.table.moments import Chronicle, Moment
from service.games.table.phrases import Phrases
from service.games.table.script import Script, Teller
from service.narrative.export import Download, render
from service.narrative.options import Options
from service.narrative.story import Role, Speaker, Speech, Story


def narrate(chronicle: Chronicle, format: str, options: Options) -> Download:
    return render(compose(chronicle, options), format, options)


def compose(chronicle: Chronicle, options: Options) -> Story:
    last = chronicle.moments[-1]
    say = Phrases(last.game, "story", options.lang or chronicle.language)
    script = Script(chronicle.moments, say, options.mechanics)
    teller = GAMES[last.game].teller(script)
    cast = _cast(script, teller, options)
    _tell(script, teller, options)
    title = last.state["title"]
    return Story(
        id=last.session_id,
        lang=say.lang,
        title=title or say("untitled", game=say.game_title),
        subtitle=say("subtitle", game=say.game_title) if title else "",
        modified=last.at,
        cast=cast,
        chapters=tuple(chapter for chapter in script.chapters if chapter.passages),
        colophon=_colophon(script, chronicle.hash),
        marks=say.marks | {heading: say(heading) for heading in ("cast", "contents", "colophon")},
    )


def _cast(script: Script, teller: Teller, options: Options) -> tuple[Role, ...]:
    """Gives every seat its speaker, a removed one too, and lists those still at the table."""
    say, named = script.say, options.names == "both"
    seated = [player["seat"] for player in script.moments[-1].state["players"]]
    players: dict[int, list[str]] = {seat: [] for seat in seated}
    for moment in script.moments:
        if isinstance(event := moment.event, e.PlayerJoined | e.PlayerRenamed):
            players.setdefault(event.seat, []).append(say.marked(event.name))
    roles = {}
    for voice, (seat, names) in enumerate(players.items()):
        if seat in teller.characters:
            billing = say("played_by", players=say.listed(list(dict.fromkeys(names)))) if named else ""
            roles[seat] = Role(Speaker(say.marked(teller.characters[seat]), voice), billing, teller.about(seat))
        else:
            roles[seat] = Role(Speaker(names[-1] if named else say("anonymous", number=seat + 1), voice), "", "")
        script.speakers[seat] = roles[seat].speaker
    return tuple(roles[seat] for seat in seated)


def _tell(script: Script, teller: Teller, options: Options) -> None:
    say, status = script.say, script.moments[-1].state["status"]

    def close() -> None:
        teller.close()
        script.narrate(f"ends_{status}")
        script.chapter(say("after"))

    script.chapter(say("before"))
    for moment in script.moments:
        teller.tell(moment)
        match event := moment.event:
            case e.PhaseStarted():
                script.chapter(say(f"chapter_{event.phase}"))
                script.narrate(f"lead_{event.phase}")
            case e.LineSpoken(channel="story"):
                script.speak(event.seat, event.text)
            case e.LineSpoken() if options.chatter:
                script.add(_chatter(script, moment, event, options))
            case e.SessionFinished() | e.SessionAbandoned():
                close()
    if status in ("lobby", "playing"):
        close()


def _chatter(script: Script, moment: Moment, line: e.LineSpoken, options: Options) -> Speech:
    say, speaker = script.say, script.speakers[line.seat]
    if options.names == "both":
        speaker = Speaker(say.marked(moment.player(line.seat)), speaker.voice)
    return Speech(speaker, say.marked(line.text), say("cue", cue=say("chatter")), chatter=True)


def _colophon(script: Script, log_hash: str) -> tuple[str, ...]:
    say, viewer = script.say, script.moments[-1].viewer
    first, last = (say("time", time=datetime.fromisoformat(script.moments[n].at)) for n in (0, -1))
    name = "" if viewer.seat is None else script.name(viewer.seat)
    when = say("played_at" if first == last else "played", first=first, last=last)
    lines = when, say(f"view_{viewer.perspective}", name=name)
    return (*lines, say("hash", hash=log_hash)) if script.mechanics else lines
