import os
import shutil
from contextlib import ExitStack, closing

import pytest

for module in ("starlette", "uvicorn", "websockets", "segno", "platformdirs", "idna"):
    pytest.importorskip(module, reason="network tables need the extra `web`")

from plugins.web.hosts import PATIENCE, ProcessHost, Spares, ThreadHost  # noqa: E402
from plugins.web.pages import NO_PIXELS, OLD_BROWSER  # noqa: E402

# The first builds no window around each page, and so is the quickest.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
OFFLINE = "background-networking component-update sync gpu quic"
# Each of the first three starts a process for every visitor. This list replaces Playwright's
# own, which the others are from.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,"
    "PreconnectToSearch"
)


@pytest.fixture(scope="session")
def spares():
    with closing(Spares()) as spares:
        yield spares


@pytest.fixture(scope="session")
def shared_host(tmp_path_factory, spares):
    """One for all tests, as a server loads every ruleset for the first list in each language."""
    with ThreadHost(tmp_path_factory.mktemp("host") / "tables.sqlite", spares=spares) as host:
        yield host


@pytest.fixture
def host(shared_host):
    # Bots stop playing at a table once its last socket has closed.
    with shared_host.sockets:
        yield shared_host


@pytest.fixture
def host_with(tmp_path, spares):
    db = tmp_path / "own.sqlite"
    with ExitStack() as hosts:
        yield lambda **limits: hosts.enter_context(ThreadHost(db, spares=spares, **limits))


@pytest.fixture
def process(tmp_path):
    with ProcessHost(tmp_path / "tables.sqlite") as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")
    if not CHROMIUM:
        pytest.skip("no Chromium on PATH or in $CHROMIUM")
    with playwright.sync_playwright() as driver:
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in OFFLINE.split())]
        flags.append(f"--disable-features={UNWANTED}")
        playwright.expect.set_options(timeout=1000 * PATIENCE)
        yield driver.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def visit(browser):
    """Opens a page as a new person. No page may raise, or load anything from elsewhere."""
    contexts, faults = [], []

    def open_page(url, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB", **options}
        contexts.append(browser.new_context(**options))
        context, origin = contexts[-1], "/".join(url.split("/")[:3])
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(OLD_BROWSER + NO_PIXELS)
        context.on("weberror", lambda event: faults.append(event.error.stack))
        context.on("console", lambda n: "Content Security" in n.text and faults.append(n.text))
        context.on("request", lambda sent: origin in sent.url or faults.append(sent.url))
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
