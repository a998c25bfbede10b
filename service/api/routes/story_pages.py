"""A finished story as a page to read and to share."""

from base64 import b64encode
from hashlib import sha256
from typing import get_args

from flask import Response, abort, request

from domain.table.events import Language
from domain.table.refusals import Refusal
from service.api.context import services, site, site_url
from service.api.openapi.operations import Routes
from service.api.server.exchange import Handling
from service.api.weighing import WHOLE_LOG
from service.games.kit.phrases import Phrases
from service.games.registry import GAMES
from service.narrative.formats import reading
from service.narrative.options import Options
from service.narrative.story import Story
from service.problems import ServiceError, status_of
from service.reading.stories import compose, warnings_notice
from service.reading.viewing import Viewing

routes = Routes("story_pages")

_SCRIPT = f"'sha256-{b64encode(sha256(reading.SCRIPT.encode()).digest()).decode()}'"
_POLICY = (
    f"default-src 'none'; script-src {_SCRIPT}; style-src 'unsafe-inline'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@routes.page("/stories/<id>", WHOLE_LOG)
def story_page(id: str) -> Response:
    try:
        viewing = Viewing.open(services().repository, id, None)
    except Refusal as refusal:
        if status_of(refusal.code) not in (401, 404, 410):
            raise
        return _absent(erased=refusal.code is ServiceError.session_erased)
    table = viewing.session.table
    if table.status != "finished":
        return _absent(erased=False)
    earlier, later = services().catalogue.episodes_beside(id)
    episodes = (
        *(reading.EpisodeLink("previous_episode", each["id"], each["title"]) for each in earlier),
        *(reading.EpisodeLink("next_episode", each["id"], each["title"]) for each in later),
    )
    publication = reading.Publication(
        site_url(), table.visibility == "public", viewing.session.source, site().settings.contact, episodes
    )
    story = compose(viewing.chronicle(), Options.styled(table.style))
    wordings = {language: _labels(story, language) for language in get_args(Language)}
    response = _page(reading.render(story, publication, wordings, _language(story)), 200, publication.listed)
    response.vary.add("Accept-Language")
    response.add_etag()
    response.make_conditional(request)
    return response


@routes.page("/stories/pictures/<id>.png", Handling("files"))
def game_picture(id: str) -> Response:
    if id not in GAMES:
        abort(404)
    return Response(GAMES[id].files.picture(), headers={"Cache-Control": "public, max-age=86400"}, mimetype="image/png")


def _language(story: Story) -> Language:
    """As the other pages choose it. A crawler names none, and gets the story's."""
    wanted = request.accept_languages.best
    if not wanted or wanted == "*":
        return story.lang
    return "ja" if wanted.lower().startswith("ja") else "en"


def _labels(story: Story, language: Language) -> dict[str, str]:
    say = Phrases(GAMES[story.game].files, "story", language)
    notices = {"warnings": warnings_notice(story.matter.warnings or (), say), "tags": say("tags", tags="")}
    return say.marks | say.entry("labels", "formats") | notices


def _absent(erased: bool) -> Response:
    return _page(reading.render_absence(erased), 410 if erased else 404, listed=False)


def _page(html: str, status: int, listed: bool) -> Response:
    headers = {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"}
    # A retraction holds at once, and going back in a browser's history reuses a stored page without asking.
    headers["Cache-Control"] = "no-cache, no-store"
    return Response(html, status, headers | ({} if listed else {"X-Robots-Tag": "noindex"}))
