from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import PATIENCE, Visitor, find_chromium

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


@pytest.fixture
def visit(browser, running):
    """Gives a person with a browser context of their own. Their pages must end the test with no error."""
    visitors = []
    with ExitStack() as contexts:

        def arrive(server=None, **options):
            defaults = {"locale": "ja-JP", "reduced_motion": "reduce", "viewport": {"width": 1280, "height": 800}}
            defaults["device_scale_factor"] = 0.25  # the same layout, with far fewer pixels to paint
            context = browser.new_context(base_url=(server or running()).url, **defaults | options)
            visitors.append(Visitor(contexts.enter_context(context)))
            return visitors[-1]

        yield arrive
    assert [error for visitor in visitors for error in visitor.errors] == []
