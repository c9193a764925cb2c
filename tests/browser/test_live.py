"""Following a game on a phone."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.stored import B

RATED = "/lucky13?q=SSSUUUUUUUUGG"


def test_ten_quick_taps_are_all_recorded_and_the_chart_never_blanks(phone):
    page = phone.open(f"{RATED}&log=bet11")
    events = ["yS", "yU", "nU", "yS", "yG", "yU", "nG", "yU", "yS", "nU"]
    spots = [phone.key(event).bounding_box() for event in events]
    entries = page.evaluate("history.length")
    page.evaluate("""() => {
        const plot = document.querySelector('.gs-plot');
        window.blanks = 0;
        (function watch() {
            blanks += !plot.isConnected || !plot.querySelector('.gs-traces circle');
            requestAnimationFrame(watch);
        })();
    }""")
    for spot in spots:
        page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
        page.wait_for_timeout(50)
    phone.hears("7 right, 3 wrong")
    assert phone.query["log"] == "-".join(["bet11", *events])
    assert page.evaluate("[blanks, history.length]") == [0, entries]
    expect(page.locator(".gs-traces rect")).to_have_count(10)


@pytest.mark.parametrize(
    "link",
    [
        "/lucky13",
        f"/lucky13?{B}",
        f"/lucky13?{B}&keys=number",
        "/higher_lower?calls=12&log=7",
        "/go_big?log=4&slot=chart&sides=12",
        "/showdown?log=70-stay-70",
        "/jeopardy?scores=14800-11000-10400",
    ],
)
def test_verdict_chart_and_keys_share_a_phones_first_screen(phone, link):
    page = phone.open(link)
    for part in (".gs-verdict", ".gs-drawing", ".gs-pad"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator(".gs-plot").bounding_box()["height"] > 200
    assert page.locator(".gs-pad .gs-keys").count() <= 4
    sizes = page.locator(".gs-pad .gs-key").evaluate_all(
        "keys => keys.map(k => k.getBoundingClientRect())"
    )
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44
    expect(phone.key("undo")).to_be_in_viewport()


def test_nothing_overlaps_on_the_smallest_phone(visit):
    viewer = visit(viewport={"width": 320, "height": 568})
    for link in (
        "/lucky13",
        f"/lucky13?{B}",
        "/higher_lower?log=7",
        "/go_big?log=4-6&at=1",
        "/jeopardy?along=1",
    ):
        page = viewer.open(link)
        parts = ".gs-verdict, .gs-strip > *, .gs-slot, .gs-caption:not(:empty), .gs-keys:has(*)"
        boxes = [part.bounding_box() for part in page.locator(".gs-screen").locator(parts).all()]
        for above, below in pairwise(boxes):
            assert above["y"] + above["height"] <= below["y"] + 0.5, link
        clipped = (
            "all => all.filter(key => key.scrollWidth > key.clientWidth).map(k => k.innerText)"
        )
        assert page.locator(".gs-key").evaluate_all(clipped) == []
        expect(viewer.key("undo")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("link", "taps"),
    [
        ("/lucky13?q=SSS", "U U U U U U"),
        (f"{RATED}&log=bet11", "yS yU nG"),
        ("/higher_lower?log=7-lower", "6 higher 7"),
        ("/go_big?log=1&slot=chart", "1 1 undo 2"),
    ],
)
def test_a_chart_updated_by_taps_is_the_chart_drawn_afresh(phone, link, taps):
    def marks():
        phone.catch_up()
        return phone.page.locator(".gs-traces *").evaluate_all(
            "all => all.map(p => [...p.attributes].map(a => a.name + a.value).sort())"
        )

    phone.open(link)
    for tap in taps.split():
        phone.tap(tap)
        updated = marks()
    phone.open(phone.page.url.removeprefix(phone.root))
    assert updated == marks() != []


def test_back_right_after_a_tap_keeps_the_way_forward(phone):
    page = phone.open("/")
    phone.menu("Go Big or Go Home")
    for _ in range(3):
        phone.key("1").evaluate("key => { key.click(); history.back(); }")
        phone.sees("Know the right move")
        phone.catch_up()
        page.go_forward()
        phone.hears("Bank")
    assert phone.query["log"] == "1-1-1"


def test_a_panel_opens_in_sight_on_a_desk(desk):
    page = desk.open("/lucky13")
    desk.press("Counts or late")
    expect(page.get_by_role("button", name="Join the game")).to_be_in_viewport(ratio=1)


def test_a_whole_game_by_keyboard_is_announced(desk):
    page = desk.open("/lucky13")
    page.keyboard.type("sssuuuuuuuugg")
    page.keyboard.press("q")
    desk.hears("Their bet on 11")
    page.keyboard.type("susuugsuuo40k\n")
    desk.hears("Refuse")
    page.keyboard.type("rUG")  # as Caps Lock types them
    for key in ("Shift+U", "Shift+U", "z", "Shift+U"):
        page.keyboard.press(key)
    expect(page.locator("[aria-live=polite]", has_text="Won $125,000")).to_be_visible()


def test_a_practice_game(phone):
    phone.open("/higher_lower?calls=1&practice=5")
    phone.press("Deal")
    phone.hears("Your choice")
    phone.tap("keep")
    phone.hears("Keep: ")
    phone.tap("lower")
    phone.press("Deal")
    phone.page.locator(".gs-pad").get_by_text("Review").tap()
    phone.sees("From the start to the result")
    assert len(phone.query["log"].split("-")) == 4
