"""A host in Chromium and 100 followers on one process: how soon they see a tap, and their cost."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from benchmarks.measure import Result
from gameshow_core.rooms.database import Database
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.room import Change
from gameshow_core.rooms.store import Store
from tests.support import chromium
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.viewer import Viewer, viewer

FOLLOWERS = 100
ATTITUDES = ("money", "money", "win", "crra")
GAMES = {
    "go_big?slot=chart": "1 1 2 6 1 2 2 1",
    "higher_lower?": "7 swap K lower 3 higher J lower 2 higher Q",
    "lucky13?q=SSUSUUGUUUGUU": "bet11 yS yU yS yU yU yG yS yU yU",
}
PAUSE = 2.0  # seconds between a host's taps
IDLE = 15.0
_TAP = (Path(__file__).parent / "rooms_tap.js").read_text(encoding="utf-8")

Seen = list[tuple[str, float]]  # each log that any follower was sent, and when


@contextmanager
def _following(server: Server, rooms: list[str], alike: bool = True) -> Iterator[Seen]:
    """A follower for each of `rooms`. They have no browser, so their own painting is not timed."""
    seen: Seen = []
    seated, done = threading.Event(), threading.Event()

    async def listen(one: Viewer) -> None:
        while True:
            seen.append((await one.next_log(), time.time()))

    async def crowd() -> None:
        async with AsyncExitStack() as stack:
            tasks = []
            for number, room in enumerate(rooms):
                one = await stack.enter_async_context(viewer(server))
                link = f"/?room={room}&utility={ATTITUDES[number % len(ATTITUDES)]}"
                await one.open(link if alike else f"{link}&follower={number}")
                tasks.append(asyncio.create_task(listen(one)))
            seated.set()
            await asyncio.to_thread(done.wait)
            for task in tasks:
                task.cancel()

    thread = threading.Thread(target=lambda: asyncio.run(crowd()))
    thread.start()
    try:
        if not seated.wait(300):
            raise RuntimeError("The followers could not join.")
        yield seen
    finally:
        done.set()
        thread.join()


def _host(browser: Browser, address: str) -> Page:
    page = chromium.phone(browser).new_page()
    page.goto(address)
    page.wait_for_selector(".stApp .gs-traces", state="attached")
    return page


def _tap(page: Page, event: str) -> list[float]:
    page.wait_for_timeout(PAUSE * 1000 / 2)
    return list(page.evaluate(_TAP, event))


def _game(browser: Browser, link: str, events: list[str], alike: bool = True) -> Iterator[Result]:
    with Server() as quiet, Server() as server:
        alone, host = (_host(browser, f"{each.url}/{link}") for each in (quiet, server))
        host.get_by_role("button", name="Share").click()
        host.click('[data-room="start"]')
        room = (host.get_attribute("[data-room-link]", "data-room-link") or "").partition("=")[2]
        host.get_by_role("button", name="Close", exact=True).click()
        ours, theirs, waits = [], [], []
        with _following(server, [room] * FOLLOWERS, alike) as seen:
            for _ in range(2):
                for played, event in enumerate(events, 1):
                    theirs.append(_tap(alone, event)[1:])  # in turns, so both meet the same noise
                    seen.clear()
                    clicked, *took = _tap(host, event)
                    ours.append(took)
                    waits += _waits(seen, events[:played], clicked)
                for page in (alone, host):
                    page.get_by_role("button", name="New game").click()
                _waits(seen, [], time.time())
        for page in (alone, host):
            page.context.close()
    name = link.partition("?")[0] + ", links all differ" * (not alike)
    detail = f"median {median(waits):.2f} s, over {len(ours)} taps"
    p95 = quantiles(waits, n=20)[-1]
    yield Result(f"Rooms, {name}: 95% see a tap in", p95, "s", 1, False, detail)
    (shown, confirmed), (alone_shown, alone_confirmed) = (
        map(median, zip(*each, strict=True)) for each in (ours, theirs)
    )
    detail = (
        f"{shown:.0f} ms against {alone_shown:.0f} ms alone; "
        f"the server confirms it in {confirmed / alone_confirmed:.2f} times ({confirmed:.0f} ms)"
    )
    yield Result(f"Rooms, {name}: host's tap", shown / alone_shown, "times", 1.2, False, detail)


def _waits(seen: Seen, log: list[str], since: float) -> list[float]:
    wanted = "-".join(log).lower()
    while len(waits := [at - since for each, at in seen if each.lower() == wanted]) < FOLLOWERS:
        if time.time() > since + 60:
            raise RuntimeError(f"Only {len(waits)} followers saw {wanted}.")
        time.sleep(0.1)
    return waits


def _idle(postgres: Postgres) -> Iterator[Result]:
    url, keys = postgres.new_database(), [f"{number:032x}" for number in range(10)]
    database, rooms = Database(url), [id_of(key) for key in keys]
    revision = 0

    def tap() -> None:
        """In every room, through another replica."""
        nonlocal revision
        revision += 1
        for room, key in zip(rooms, keys, strict=True):
            link = f"/go_big?log={revision % 6 + 1}"
            Store(database).publish(room, key, [Change(revision, "a", link)])

    def cost(followed: list[str]) -> tuple[float, float, int]:
        """Idle, the share of a core and the memory; then the reads in ten taps."""
        logged = f"{url}?options=-c%20log_statement%3Dall"
        with Server(database=logged) as server, _following(server, followed):
            time.sleep(PAUSE)
            busy = server.cpu_seconds()
            time.sleep(IDLE)
            busy, megabytes = server.cpu_seconds() - busy, server.megabytes()
            reads = postgres.log().count("SELECT")
            for _ in range(10):
                tap()
                time.sleep(1)
            return busy / IDLE, megabytes, postgres.log().count("SELECT") - reads

    tap()
    one, many, spread = cost(rooms[:1]), cost(rooms[:1] * FOLLOWERS), cost(rooms * 10)
    database.engine.dispose()
    core, megabytes = ((many[index] - one[index]) / (FOLLOWERS - 1) for index in (0, 1))
    detail = (
        f"{many[0]:.1%} of a core for {FOLLOWERS}, {one[0]:.1%} for one; {megabytes:.2f} MB each"
    )
    yield Result(
        "Rooms: an idle follower's time, each second", core * 1e3, "ms", 0.1, False, detail
    )
    detail = f"{many[2]} against {one[2]} in ten taps; {spread[2]} with as many in ten rooms"
    ratio = many[2] / one[2]
    yield Result(
        f"Rooms: reads for {FOLLOWERS} followers, against one", ratio, "times", 1.1, False, detail
    )


def run() -> Iterator[Result]:
    with chromium.launched() as browser:
        for link, events in GAMES.items():
            yield from _game(browser, link, events.split())
        # The worst case: as if no two players had made the same picks.
        link, events = next(iter(GAMES.items()))
        yield from _game(browser, link, events.split(), alike=False)
    with Postgres() as postgres:
        yield from _idle(postgres)
