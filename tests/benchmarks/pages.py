"""What a browser fetches to show a page."""

from playwright.async_api import async_playwright

from tests.benchmarks.rounds import Figure
from tests.browser.visitor import find_chromium
from tests.support.client import Table
from tests.support.server import Server

# A stream has no entry, since it never ends. A file from the cache has one, with nothing transferred.
FETCHED = """() => ["navigation", "resource"].flatMap(kind => performance.getEntriesByType(kind))
    .filter(entry => entry.transferSize).map(entry => [entry.encodedBodySize, entry.decodedBodySize])"""


async def fetched(page, path, ready):
    """The body of each answer that came from the server: its bytes as sent, and uncompressed."""
    await page.goto("about:blank")
    await page.goto(path)
    await page.wait_for_selector(ready, state="attached")
    return await page.evaluate(FETCHED)


def compressed(measure, bodies):
    sent, whole = map(sum, zip(*bodies, strict=True))
    return Figure(measure, sent / whole, f"{sent / 1000:.0f} : {whole / 1000:.0f} KB", most=0.35)


async def visits(engine, new_database):
    with Server(new_database()) as server:
        story = Table(server.http, players=4, visibility="public").play()
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=find_chromium())
            player, reader = [await browser.new_page(base_url=server.url, locale="ja-JP") for _ in range(2)]
            first, second = [await fetched(player, "/", "main.home") for _ in range(2)]
            replay = await fetched(reader, f"/s/{story.id}", ".proof[data-result=sound]")
    return [
        compressed("Bytes of a first visit to the front page, against uncompressed", first),
        compressed("Bytes of a first visit to a replay, against uncompressed", replay),
        Figure("Requests of a second visit to the front page", len(second), most=5, unit=""),
    ]
