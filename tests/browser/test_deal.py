"""Deal or No Deal on a phone."""

from playwright.sync_api import expect

BOXES = """() => [...document.querySelectorAll('.gs-pad .gs-key, .gs-entry, .gs-attitude')]
    .map((key) => key.getBoundingClientRect().toJSON())"""


def test_the_largest_board_fits_and_a_game_is_played_on_it_with_slips(phone):
    opened = "0.01-1-5-10-25-50-75-100-200-300-400-500-750-1000-5000-10000-25000-50000-75000"
    banker = "-".join(["60_80"] * 9)  # never above the mean, which saves the server a long solve
    page = phone.open(f"/deal?edition=us&banker={banker}&log={opened}")
    boxes = page.evaluate(BOXES)
    assert len(boxes) == 26 + 5 + 4
    assert all(min(box["width"], box["height"]) >= 44 and box["bottom"] <= 664 for box in boxes)
    assert page.locator(".gs-plot").bounding_box()["height"] >= 130
    phone.hears("1 to open before the banker calls")

    phone.tap("1000000")
    phone.hears("Type the offer")
    phone.type("The offer", "37k")
    phone.hears("$37,000")
    phone.type("The offer", "370k")
    assert phone.query["log"].endswith("-1000000-offer370000")
    phone.hears("$370,000 is 99% of the average: generous")
    phone.hears("No Deal: $")
    phone.hears("Deal if you are at least as cautious as “A little careful”")
    pad = page.evaluate(BOXES)[4:]
    assert pad == boxes[4:]

    phone.tap("take 100000 200000 300000 400000 750000")
    phone.hears("Their own case held $500,000")
    phone.press("Wrong case?")
    phone.hears("Their own case held $750,000")
    expect(phone.key("500000")).to_have_accessible_name("$500k, opened")


def test_a_verdict_that_is_slow_to_come_is_dimmed_and_taps_are_said_to_be_kept(visit):
    viewer, held = visit(), []
    page = viewer.load("/deal?edition=uk&log=1")
    page.route("**/api/**", lambda route: held.append(route))
    page.evaluate("WebSocket.prototype.send = () => {}")
    page.get_by_role("button", name="Cautious", exact=True).click()
    expect(page.locator(".gs-stale .gs-verdict")).to_have_css("opacity", "0.4")
    expect(page.locator(".gs-standing")).to_contain_text("Keep tapping")
    viewer.key("5").click()
    expect(page.locator(".gs-saving")).to_contain_text("1 tap is recorded")
    for route in held:
        route.continue_()
    page.unroute_all()
    expect(page.locator(".gs-caption")).to_contain_text("Advice for")
    expect(page.locator(".gs-stale, .gs-behind")).to_have_count(0)
    expect(page.locator(".gs-saving")).to_be_empty()


def test_a_host_who_loses_the_network_with_share_open_plays_on(visit):
    host = visit()
    page = host.load("/deal?edition=uk&log=1")
    host.press("Share")  # so that the room's scripts load after the page is drawn
    page.click('[data-room="start"]')
    expect(page.locator(".gs-room-strip")).to_contain_text("You are live")
    page.context.set_offline(True)
    expect(page.locator(".gs-room-strip")).to_contain_text("No connection")
    page.get_by_role("button", name="Close", exact=True).click()
    host.tap("5 10 50 undo")
    for case, line in {"5": "line-through", "10": "line-through", "50": "none"}.items():
        expect(host.key(case).locator("b")).to_have_css("text-decoration-line", line)
    expect(page.locator(".gs-saving")).to_contain_text("recorded, and not yet shown")

    page.get_by_role("button", name="Share", exact=True).click()
    expect(page.locator(".gs-notice")).to_contain_text("Share needs a connection")
    page.context.set_offline(False)
    host.hears("2 to open")
    host.catch_up()
    expect(page.locator(".gs-room-strip")).to_contain_text("You are live")
    expect(page.locator("dialog[open], [data-tapped]")).to_have_count(0)
