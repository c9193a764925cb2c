import os
from contextlib import ExitStack
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.nginx import nginx as serving
from tests.support.server import Server

expect.set_options(timeout=int(os.environ.get("WAIT_MS", "30000")))
SCRIPT = """(name) => {
    const sheet = document.querySelector('[href$="/theme.css"]');
    return import(new URL(`../${name}`, sheet.href));
}"""
MOVE = """(link) => {
    History.prototype.pushState.call(history, {}, '', link);
    dispatchEvent(new Event('popstate'));
}"""
CAUGHT_UP = """(page) => page.isDrawn()
    && document.querySelector('.gs-first, [data-test-script-state=notRunning]')"""
# A test can click twice sooner than a hand could. Only a real double click is to count as one.
UNHURRIED = """{ let pauses = 0; addEventListener('click', (event) => {
    pauses += event.detail === 1 && !window.isHurried;
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + 1000 * pauses });
}, true); }"""
# With LATE_MS, components draw that long after each other, as they may on a busy machine.
LATE = """{ let loader, queue = Promise.resolve(), loaded = window.gameshow;
    const late = (scripts) => queue = queue.then(() => scripts)
        .then((all) => new Promise((done) => setTimeout(done, %d, all)));
    Object.defineProperty(window, 'gameshow', { get: () => loader, set(real) {
        loader = { ...real, get scripts() { return late(real.scripts); } };
    } });
    if (loaded) window.gameshow = loaded; }"""
LATE_MS = int(os.environ.get("LATE_MS", "0"))
# The worker would fetch every script again for each new profile, and answer in a route's place.
UNINSTALLED = """if (parent === window && navigator.serviceWorker) {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (script) => window.isInstalling && register(script);
}"""
PREPARED = UNHURRIED + (LATE % LATE_MS if LATE_MS else "")
SAVED = """() => Object.keys(localStorage).filter((key) => key.startsWith('gameshow.game.'))
    .map((key) => JSON.parse(localStorage[key])).sort((a, b) => a.updated - b.updated)"""
DESK = {
    "viewport": {"width": 1280, "height": 800},
    "permissions": ["clipboard-read", "clipboard-write"],
}
DRAWN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return !gameshow.waiting
        && all('.stElementContainer:is([class*=key-chart], [class*=key-mixes])')
            .every((holder) => holder.querySelector('.gs-plot'))
        && all('.gs-plot').filter((plot) => plot.offsetParent)
            .every((plot) => plot.querySelector('svg') && !plot.busy);
}"""
SETTLED = f"""() => !document.querySelector('.gs-first')
    && document.querySelectorAll('.gs:not(:empty)').length > 1
    && document.querySelector('[data-test-script-state=notRunning]')
    && ({DRAWN})()"""
POLL_MS = 20  # Playwright would poll by frames, each of which is then drawn


@pytest.fixture(scope="session")
def lacking():
    """CI skips nothing."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def browser(lacking):
    with ExitStack() as stack:
        try:
            yield stack.enter_context(chromium.launched())
        except FileNotFoundError as error:
            lacking(str(error))


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture
def nginx(lacking):
    """Starts one that lasts as long as the test."""
    with ExitStack() as stack:

        def start(*given):
            try:
                return stack.enter_context(serving(*given))
            except FileNotFoundError as error:
                lacking(str(error))

        yield start


class Viewer:
    def __init__(self, context, root, is_lean=False):
        """A lean viewer never gets Streamlit, which takes most of a page's time to load."""
        self.page, self.root, self.errors, self.is_lean = context.new_page(), root, [], is_lean
        if is_lean:
            network = context.new_cdp_session(self.page)
            network.send("Network.enable")
            network.send("Network.setBlockedURLs", {"urls": ["*/static/js/*"]})
        self.page.emulate_media(reduced_motion="reduce")  # or buttons glide from under the finger
        self.page.add_init_script(PREPARED + UNINSTALLED)
        self.page.set_default_timeout(int(os.environ.get("WAIT_MS", "30000")))
        self.page.on("pageerror", lambda error: self.errors.append(error))

    def open(self, link):
        """Loading the app takes seconds, so a page that has it only moves to the link."""
        if self.page.url.startswith(self.root):
            path = link.partition("?")[0]
            if self.page.url.partition("?")[0] == self.root + path:
                self.move(f"{path}?v=99")  # so that nothing typed or unfolded stays
            self.move(link)
            self.page.evaluate("document.querySelector('.stMain').scrollTo(0, 0)")
            return self.page
        return self.load(link)

    def load(self, link):
        self.page.goto(self.root + link)
        self.settle()
        return self.page

    def reload(self):
        self.page.reload()
        self.settle()

    def move(self, link):
        """As the site's own links do, with no reload."""
        self.page.evaluate(MOVE, self.root + link)
        self.catch_up()

    def settle(self):
        if self.is_lean:
            self.page.wait_for_function("!window.early")
            return
        self.page.wait_for_function(SETTLED, polling=POLL_MS)

    def catch_up(self):
        """Until the page shows its address, however long the server takes."""
        script = self.page.evaluate_handle(SCRIPT, "asking.js")
        self.page.wait_for_function(CAUGHT_UP, arg=script, polling=POLL_MS)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.settle()

    def key(self, name):
        return self.page.locator(f'[data-event="{name}"], [data-rating="{name}"]')

    def tap(self, names):
        for name in names.split():
            self.key(name).click()

    def press(self, label):
        """Unlike keys, these buttons move with the page, so it must have caught up first."""
        self.catch_up()
        self.page.get_by_role("button", name=label, exact=True).click()

    def menu(self, title):
        if self.page.locator(".gs-menu").is_visible():
            self.page.locator(".gs-menu summary").click()
        self.page.locator(".gs-bar").get_by_role("link", name=title).click()
        self.catch_up()

    def download(self, label):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=label).first.click()
        return download.value.path()

    def back(self):
        self.page.go_back()
        self.catch_up()

    @property
    def saved(self):
        return [game["link"] for game in self.page.evaluate(SAVED)]

    def type(self, label, text):
        box = self.page.get_by_label(label, exact=True)
        box.fill(text)
        box.press("Enter")

    def hears(self, words):
        expect(self.page.locator(".gs-verdict")).to_contain_text(words)

    def sees(self, words):
        expect(self.page.locator(".gs-first" if self.is_lean else ".stMain")).to_contain_text(words)

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).query))


@pytest.fixture(scope="session")
def spare_phones():
    """They have the app's scripts cached, which halves a load."""
    return []


def as_new(viewer):
    context = viewer.page.context
    context.set_offline(False)
    cleared = {"origin": viewer.root, "storageTypes": "local_storage,cookies"}
    context.new_cdp_session(viewer.page).send("Storage.clearDataForOrigin", cleared)
    return viewer


@pytest.fixture
def visit(browser, server, spare_phones):
    """Makes a viewer with a browser profile of their own."""
    viewers = {}

    def make(root=server.url, is_lean=False, **options):
        is_usual = root == server.url and not options
        if is_usual and spare_phones:
            viewer = as_new(Viewer(spare_phones.pop(), root, is_lean))
        else:
            context = browser.new_context(**options) if options else chromium.phone(browser)
            viewer = Viewer(context, root, is_lean)
        viewers[viewer] = is_usual
        return viewer

    yield make
    for viewer, is_usual in viewers.items():
        if is_usual:
            for page in viewer.page.context.pages:
                page.close()
            spare_phones.append(viewer.page.context)
        else:
            viewer.page.context.close()
    assert not [error for viewer in viewers for error in viewer.errors]


@pytest.fixture(scope="session")
def regulars(browser, server):
    viewers = {
        "phone": Viewer(chromium.phone(browser), server.url),
        "desk": Viewer(browser.new_context(**DESK), server.url),
    }
    yield viewers
    for viewer in viewers.values():
        viewer.page.context.close()


def with_no_games(viewer):
    """For a test that leaves the page's scripts and connection alone; others use `visit`."""
    if viewer.page.url.startswith(viewer.root):
        viewer.page.evaluate("localStorage.clear()")
    yield viewer
    errors, viewer.errors[:] = viewer.errors[:], []
    assert not errors


@pytest.fixture
def phone(regulars):
    yield from with_no_games(regulars["phone"])


@pytest.fixture
def desk(regulars):
    yield from with_no_games(regulars["desk"])
