from collections import defaultdict
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import PATIENCE, Visitor, find_chromium

DESK = {"width": 1280, "height": 800}
# Every context is a window, and drawing a window's own toolbar takes longer than loading our page.
TOOLBAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"
# Playwright turns these off itself, but only the last `--disable-features` counts.
UNWANTED = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "DialMediaRouteProvider,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,ThirdPartyStoragePartitioning,Translate"
)
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # without a real one, Chromium would emulate it
    "--disable-software-rasterizer",
    "--disable-sync",
    f"--disable-features={TOOLBAR},{UNWANTED},SpareRendererForSitePerProcess",
]


# For this folder and not the session: Playwright's event loop would still run under later tests that start one.
@pytest.fixture(scope="package")
def browser():
    chromium = find_chromium()
    if not chromium:
        pytest.skip("Chromium is not on PATH (Debian's package is `chromium`)")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=FLAGS) as launched:
        yield launched


@pytest.fixture(scope="package")
def idle(browser):
    """By their settings, contexts that a test has finished with. Their cache saves a quarter of a page's loading."""
    return defaultdict(list)


def put_away(context, url, pool):
    """Closes its pages and empties its storage. A fake clock cannot be taken out, so a context with one is closed."""
    for page in context.pages:
        origins = {url, "{0.scheme}://{0.netloc}".format(urlsplit(page.url))}
        page.goto("about:blank")  # a page that is still open could write again
        if not page.evaluate("String(setTimeout).includes('[native code]') && setTimeout.name === 'setTimeout'"):
            context.close()
            return
        for origin in origins:
            wipe = {"origin": origin, "storageTypes": "all"}
            context.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
        page.close()
    pool.append(context)


@pytest.fixture
def visit(browser, running, idle):
    """Gives a person with a browser context of their own. Their pages must end the test with no error."""
    visitors = []
    with ExitStack() as leaving:

        def arrive(server=None, viewport=DESK, **options):
            url = (server or running()).url
            options = {"base_url": url, "locale": "ja-JP", "reduced_motion": "reduce", **options}
            options.setdefault("device_scale_factor", 0.25)  # the same layout, with far fewer pixels to paint
            pool = idle[repr((options, viewport))]
            visitors.append(Visitor(pool.pop() if pool else browser.new_context(viewport=viewport, **options)))
            leaving.callback(put_away, visitors[-1].context, url, pool)
            return visitors[-1]

        yield arrive
    assert [error for visitor in visitors for error in visitor.errors] == []
