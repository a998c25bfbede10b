"""Downloads: a session as a story or as an archive."""

from collections.abc import Mapping
from typing import Any
from unicodedata import normalize
from urllib.parse import quote

import regex
from flask import Response
from marshmallow import ValidationError, fields

from domain.table.refusals import Refusal
from domain.table.state import CREATED
from domain.table.style import Quotes, Referee
from service.api import queries
from service.api.context import bearer, query, services
from service.api.openapi.operations import Routes
from service.api.weighing import EXPORT
from service.archive import export as archives
from service.fields import Zone, one_of
from service.games.kit.phrases import Phrases
from service.games.registry import plugin_of
from service.narrative.export import FORMATS, Download, Names, NovelSite, Options, Tabs, Writing
from service.narrative.filenames import safe_stem
from service.narrative.formats.data import Narrative
from service.narrative.notation import plain
from service.problems import ServiceError
from service.reading.stories import narrate
from service.reading.viewing import Viewing

routes = Routes("exports", tag="stories")

EXPORTS = (*FORMATS, "archive")
_DOWNLOADS = tuple(
    dict.fromkeys(("application/octet-stream", *(each.media_type for each in FORMATS.values()), archives.MEDIA_TYPE))
)


class _ChapterRange(fields.String):
    _TYPED = regex.compile(r"\+?0*([1-9][0-9]{0,9})(?: *[\p{Dash}~ー] *0*([1-9][0-9]{0,9}))?")

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> Any:
        match = self._TYPED.fullmatch(normalize("NFKC", value).strip())
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise ValidationError("Must be a number from 1, or a range from the lower to the higher, such as 2-4.")
        return int(match[1]), int(match[2] or match[1])


_QUERY = queries.schema(
    **queries.AS,
    lang=queries.LANG,
    chatter=(fields.Boolean(), "Include the table's chatter, which needs a token. Only an archive does by default."),
    mechanics=(fields.Boolean(), "`false` leaves only the story."),
    sheets=(fields.Boolean(), "Add the characters' and the locations' sheets, as an appendix."),
    names=(one_of(Names), "`character` hides the players' names."),
    writing=(one_of(Writing), "For `epub` and `html`; by default vertical only for a Japanese EPUB."),
    site=(one_of(NovelSite), "For `txt`."),
    tabs=(one_of(Tabs), "For `ccfolia`: the language of the tabs' names."),
    secrets=(fields.Boolean(), "`false` tells only what the whole table saw, whoever asks."),
    chapter=(_ChapterRange(), "One chapter alone, counted from 1, or a range such as `2-4`."),
    tz=(Zone(), "The IANA time zone of dates; by default the story's style's, or else UTC."),
    tidy=(fields.Boolean(), "Follow the conventions of a manuscript: ellipses, dashes, spaces and indents."),
    quotes=(one_of(Quotes), "`add` puts quotation marks round a spoken line that has none."),
    referee=(one_of(Referee), "`brief` keeps of the referee's prose only what happened."),
    readings=(fields.Boolean(), "For `csv`: give ruby's reading in place of its base, for a voice engine."),
    omitted=(fields.Boolean(), "For `json`: include what is omitted, marked, and each passage's `sources`."),
)


@routes.get(
    "/v1/sessions/{id}/export/{format}",
    "The story as a file, or the whole log as an archive",
    (*_DOWNLOADS, Narrative),
    refusals=(409,),
    token="optional",
    query=_QUERY,
    handling=EXPORT,
)
def export_session(id: str, format: str) -> Response:
    options, repository = query(_QUERY), services().repository
    perspective = options.pop("as", None)
    viewing = Viewing.open(repository, id, bearer(), None if format == "archive" else perspective)
    if format not in EXPORTS:
        raise Refusal(ServiceError.format_not_found, f"The formats are: {', '.join(EXPORTS)}.")
    if format == "archive":
        chatter = viewing.viewer.hears_chatter and perspective != "spectator" and options.get("chatter", True)
        table = viewing.session.table
        body = archives.export(repository, id, chatter=chatter)
        edition = ".chatter" if chatter and any(map(viewing.reader.words.is_chatter, range(1, table.seq + 1))) else ""
        say = Phrases(plugin_of(table.game.id).files, "story", options.get("lang", table.language))
        title = plain(say.title(viewing.reader.text(CREATED, "title")))
        return _attachment(Download(body, archives.MEDIA_TYPE, title, "jsonl", edition), id)
    if "chapter" in options:
        options["chapter"], options["last_chapter"] = options["chapter"]
    return _attachment(narrate(viewing.chronicle(), format, Options.styled(viewing.session.table.style, **options)), id)


def _attachment(download: Download, session_id: str) -> Response:
    fallback, suffix = f"kataribe-{session_id}", f"{download.edition}.{download.extension}"
    stem = quote(safe_stem(download.stem) or fallback, safe="")
    headers = {
        "Content-Disposition": f"attachment; filename=\"{fallback}{suffix}\"; filename*=UTF-8''{stem}{suffix}",
        "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
        "Cache-Control": "no-store",
    }
    return Response(download.body, headers=headers, content_type=download.content_type)
