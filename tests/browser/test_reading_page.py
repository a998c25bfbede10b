"""The reading page and the `html` file, as a browser draws them."""

from playwright.sync_api import expect

from tests.browser import given
from tests.support.pictures import picture, set_picture

NARROW = {"width": 360, "height": 640}
LIGHT, DARK = "rgb(251, 248, 242)", "rgb(21, 23, 30)"
BOXES = "[...document.querySelectorAll('.art, footer')].map(each => JSON.stringify(each.getBoundingClientRect()))"


def test_the_page_follows_the_reader_from_the_list_and_nothing_moves_as_pictures_arrive(visit, http):
    table = given.finished(http, "bell", title="絵のある本", visibility="public")
    table.do(0, "describe_story", tags="絵本&C#")
    set_picture(table, 0, "cover", picture(size=(320, 512)))
    set_picture(table, 0, "portrait", picture(size=(200, 500)))
    set_picture(table, 0, "scene", picture(size=(512, 200)), event=table.state()["seq"] // 2)
    page, held = visit(viewport=NARROW).page, []
    paper = page.locator("html")

    page.route("**/v1/sessions/*/pictures/*", lambda route: held.append(route))
    page.goto(f"/stories/{table.id}", wait_until="domcontentloaded")
    expect(paper).to_have_css("background-color", LIGHT)
    before = page.evaluate(BOXES)
    page.unroute_all(behavior="ignoreErrors")
    page.evaluate("Promise.all([...document.images].map(image => (image.loading = 'eager', image.decode())))")
    assert held and page.evaluate(BOXES) == before
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]
    page.emulate_media(color_scheme="dark")
    expect(paper).to_have_css("background-color", DARK)
    page.emulate_media(color_scheme="light")

    page.get_by_role("link", name="#絵本&C#").click()
    expect(page.locator(".volume h2")).to_have_text(["絵のある本"])
    page.get_by_role("button", name="明るさを切り替える").click()
    page.get_by_role("button", name="English").click()
    page.get_by_role("link", name="Read", exact=True).click()
    expect(page.locator(".front").get_by_role("link", name="Watch in the theatre", exact=True)).to_be_visible()
    expect(paper).to_have_css("background-color", DARK)
    page.emulate_media(media="print")
    expect(paper).to_have_css("color", "rgb(38, 34, 30)")
