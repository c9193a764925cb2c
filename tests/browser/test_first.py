"""A link's first seconds, and a network that is slow or down."""

import gzip
import re
from html import unescape
from io import BytesIO
from itertools import cycle
from urllib.parse import quote, urlencode, urljoin
from urllib.request import ProxyHandler, Request, build_opener

import brotli
import pytest
from PIL import Image
from playwright.sync_api import expect

from gameshow_core.shows import read_link

RATED = "/lucky13?q=SSSUUUUUUUUGG"
STREAMLITS = "**/static/js/index.*"
WON = "/go_big?log=4-6-stop"
BOXES = """() => [...document.querySelectorAll('.gs-bar, [data-verdict], .gs-drawing, .gs-key')]
    .flatMap((part) => Object.values(part.getBoundingClientRect().toJSON()))"""


def get(address, **headers):
    with build_opener(ProxyHandler({})).open(Request(address, headers=headers)) as answer:
        return answer.read(), answer.headers


def first(server, link):
    html = get(server.url + link)[0].decode()
    tags = re.findall(r'<meta (?:property|name)="([^"]+)" content="([^"]*)"', html)
    return html, {name: unescape(text) for name, text in tags}


def test_a_links_preview_has_its_verdict_and_its_chart(server):
    _, tags = first(server, WON)
    assert tags["og:title"] == tags["twitter:title"] == "Go Big or Go Home: Stopped with $2,000"
    picture = get(tags["og:image"])[0]
    assert Image.open(BytesIO(picture)).size == (1200, 630)
    assert picture != get(first(server, "/go_big?log=4-6")[1]["og:image"])[0]


@pytest.mark.parametrize("hiding", ["at=0", "at=1", "along=1", "sealed"])
def test_a_link_that_hides_its_game_gives_nothing_away(server, hiding):
    def seen(link):
        query = link.partition("?")[2] + f"&{hiding}"
        if hiding == "sealed":
            query = urlencode(read_link(link).sealed_params())
        html, tags = first(server, f"/go_big?{query}")
        assert "Stopped with" not in html
        assert "data-log=" in html
        return tags, get(f"{server.url}/go_big.png?{query}")[0]

    assert seen(WON) == seen("/go_big?log=1-1-2-6-5-1")


@pytest.mark.parametrize("query", ["v=2&log=4", "sides=x", "log=4-zz", "log=%FF%00"])
def test_a_bad_link_gets_a_plain_preview(server, query):
    _, tags = first(server, f"/go_big?{query}")
    assert tags["og:title"] == "Go Big or Go Home"
    assert get(tags["og:image"])[0] == get(first(server, "/go_big?v=3")[1]["og:image"])[0]


def test_what_comes_from_the_link_stays_text(server):
    title = '"></script><i>%(bar)s'
    html, tags = first(server, f"{WON}&title={quote(title)}&{quote(title)}=1")
    assert tags["og:title"].startswith(title) and "script><i>" not in html


def test_a_long_solve_is_not_waited_for(server):
    html, tags = first(server, "/deal?edition=us&utility=crra&risk=0.77")
    assert tags["og:title"] == "Deal or No Deal" and "Working it out" in html


def test_scripts_come_compressed_as_the_browser_asks(server):
    script = re.search(r'<script type="module"[^>]* src="([^"]+)"', first(server, "/")[0])[1]
    script = urljoin(server.url, script)
    whole, _ = get(script)
    for asked, unpack in {"gzip, br": brotli.decompress, "gzip": gzip.decompress}.items():
        body, headers = get(script, **{"Accept-Encoding": asked})
        assert unpack(body) == whole and "immutable" in headers["Cache-Control"]


def test_the_first_html_needs_no_script_and_is_laid_out_as_the_live_page(visit, phone, desk):
    link = f"{RATED}&log=bet11-yS-nU-offer40000"
    still = visit(java_script_enabled=False)
    for live in (phone, desk):
        still.page.set_viewport_size(live.page.viewport_size)
        still.page.goto(still.root + link)
        expect(still.page.locator("[data-verdict]")).to_contain_text("more than the offer")
        assert still.page.evaluate(BOXES) == pytest.approx(live.open(link).evaluate(BOXES), abs=1)


def held_back(page, pattern):
    """Gives a function that lets these files arrive."""
    held, released = [], []
    page.route(pattern, lambda route: route.continue_() if released else held.append(route))

    def release():
        released.append(True)
        for route in held:
            route.continue_()

    return release


def test_keys_work_before_streamlit_through_a_dropped_script_and_then_offline(visit):
    viewer, ours, lines = visit(), [], []
    page = viewer.page
    page.route("**/game/link.js", lambda route: route.continue_() if ours else ours.append(route))
    theirs = held_back(page, STREAMLITS)

    def connect(line):
        line.connect_to_server().on_message(lambda frame: lines or line.send(frame))

    page.route_web_socket("**/stream", connect)
    page.goto(f"{viewer.root}/lucky13?q=SSS", wait_until="commit")
    viewer.tap("U")  # with none of our scripts there
    ours[0].abort()
    viewer.hears("Question 5")
    viewer.tap("U U U")
    viewer.hears("Question 8")
    page.get_by_label("Confidence in percent", exact=True).fill("7")
    theirs()
    viewer.settle()
    viewer.catch_up()
    page.keyboard.type("5\n")
    viewer.hears("Question 9")
    assert viewer.query["q"] == "S-S-S-U-U-U-U-75"
    assert page.locator("[data-verdict]").count() == 1 and not page.evaluate("window.Plotly")

    viewer.catch_up()
    lines.append("cut")  # silently, as a train in a tunnel does it
    page.route("**/api/screen/**", lambda route: lines or route.continue_())
    viewer.tap("U")
    viewer.hears("Question 10")
    page.route("**/api/ahead/**", lambda route: route.abort())
    viewer.tap("undo")
    viewer.hears("Question 9")
    viewer.tap("U U U G G bet11 y1 n4")
    expect(page.locator(".gs-standing")).to_contain_text("Keep tapping")
    viewer.tap("undo undo undo bet10 y1 y2 y3")
    expect(page.locator("[data-log]")).to_have_attribute("data-log", "")
    lines.clear()
    viewer.hears("3 right, 0 wrong")
    assert viewer.query["log"] == "bet10-y1-y2-y3"
    expect(page.locator(".gs-standing")).to_be_empty()


def before_any_script(viewer, link):
    """Gives two functions, which let our scripts arrive and then Streamlit's."""
    releases = [held_back(viewer.page, each) for each in ("**/game/link.js", STREAMLITS)]
    viewer.page.goto(viewer.root + link, wait_until="commit")
    return releases


def test_numbers_typed_before_any_script_keep_their_place_among_the_taps(visit):
    viewer = visit()
    ours, theirs = before_any_script(viewer, f"{RATED}&log=bet11-yS")
    page = viewer.page
    viewer.tap("yU")
    viewer.type("The offer", "30000")
    viewer.tap("nU")
    page.get_by_label("The offer", exact=True).fill("45")
    ours()
    page.wait_for_function("location.search.endsWith('nU')")
    page.keyboard.type("000\n")
    viewer.hears("45,000")
    assert viewer.query["log"] == "bet11-yS-yU-offer30000-nU-offer45000"

    viewer.tap("refuse")
    page.get_by_role("button", name="Why?").click()
    expect(page.locator(".gs-notice")).to_contain_text("as soon as the page has loaded")
    theirs()
    viewer.settle()
    expect(page.locator(".gs-table").first).to_be_in_viewport(ratio=0.5)


def test_an_early_tap_is_the_key_that_was_seen_and_is_kept_on_leaving(visit):
    viewer = visit()
    ours, _ = before_any_script(viewer, "/higher_lower?log=7")
    viewer.tap("higher higher")  # as nothing happened the first time
    viewer.page.locator(".gs-menu summary").click()
    viewer.page.get_by_role("link", name="Deal or No Deal").click()
    ours()
    viewer.page.wait_for_function("location.pathname === '/deal'")
    assert viewer.saved == ["/higher_lower?v=1&log=7-higher"]


def test_a_bar_with_no_room_for_its_pages_folds_them_after_the_handover(visit):
    page = visit(viewport={"width": 900, "height": 700}).load("/deal")
    expect(page.locator(".gs-menu")).to_be_visible()
    page.set_viewport_size({"width": 1280, "height": 700})
    expect(page.locator(".gs-menu")).to_be_hidden()


@pytest.mark.parametrize("is_held", [True, False], ids=["across each step", "between the steps"])
def test_no_tap_is_lost_at_any_point_of_the_handover(visit, is_held):
    viewer, frames = visit(viewport={"width": 390, "height": 664}), []
    page = viewer.page

    def hold(line):
        def heard(frame):
            frames.append(lambda: line.send(frame))

        line.connect_to_server().on_message(heard)

    page.route_web_socket("**/stream", hold)
    steps = before_any_script(viewer, "/lucky13?v=1&q=SSS")
    steps.pop(0)()
    page.wait_for_function("!window.early")
    spots = {name: viewer.key(name).bounding_box() for name in ("U", "undo")}
    for name, ratings in cycle([("U", "SSSU"), ("undo", "SSS")]):
        is_last = not page.locator(".gs-first").count()
        page.mouse.move(spots[name]["x"] + 9, spots[name]["y"] + 9)
        if is_held:
            page.mouse.down()
        if waiting := steps or frames:
            waiting.pop(0)()
        page.wait_for_timeout(40)
        if not is_held:
            page.mouse.down()
        page.mouse.up()
        assert viewer.query["q"] == ratings
        if is_last:
            break
    assert {name: viewer.key(name).bounding_box() for name in spots} == spots


def test_a_tap_shows_at_once_that_it_was_taken_on_a_slow_network(visit):
    viewer = visit()
    page = viewer.load("/go_big?v=1")
    page.context.set_offline(True)
    viewer.tap("4 6 1")
    expect(page.locator(".gs-taken")).to_contain_text(re.compile("Recorded: .*1$"))
    page.context.set_offline(False)
    expect(page.locator("[data-log]")).to_have_attribute("data-log", "4-6-1")
    expect(page.locator(".gs-taken")).to_be_empty()
