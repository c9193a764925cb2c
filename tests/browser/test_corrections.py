"""A mended game equals the one entered cleanly, and what is shown is the game meant."""

from playwright.sync_api import expect

from tests.stored import B

RATED = "/lucky13?q=SSSUUUUUUUUGG"


def test_correcting_the_past(phone):
    phone.open(f"{RATED}&log=bet11-yS-yU")
    phone.press("Edit event 1")
    phone.tap("bet10")
    phone.press("Edit event 2")
    phone.press("Delete it")
    phone.tap("undo")
    assert phone.query["log"] == "bet10-yS-yU"
    phone.press("Step back")
    phone.press("Edit event 2")
    phone.press("Add one before")
    phone.tap("nG")
    assert phone.saved == ["/lucky13?v=1&q=SSSUUUUUUUUGG&log=bet10-nG-yS-yU"]

    phone.open(f"{RATED}&log=bet10-yU")
    phone.press("Question 13: Guess")
    phone.tap("S")
    assert (phone.query["q"], phone.query["log"]) == ("SSSUUUUUUUUGS", "bet10-yU")
    phone.tap("yG nS")
    phone.press("Edit event 2")
    phone.tap("yG")
    phone.hears("no Guess answer is still hidden")
    expect(phone.page.locator(".gs-console")).not_to_contain_text("yG")
    phone.press("Remove it")
    phone.hears("1 right, 1 wrong")


def test_a_corrected_rating_keeps_its_result(phone):
    phone.open("/lucky13")
    phone.tap("S U U G S U U U S U G U U bet11")
    phone.press("1–13 by number")
    phone.tap("y1 y2 n3")
    phone.press("Question 3: Unsure, wrong")
    phone.tap("G")
    phone.type("The offer", "50000")
    phone.hears("Refuse: playing on is worth $56,360")
    assert phone.query["log"] == "bet11-y1-y2-n3-offer50000"
    phone.press("Question 2: Unsure, right")
    phone.type("Confidence in percent", "90")
    expect(phone.page.get_by_label("Question 2: 90%, right")).to_be_visible()
    expect(phone.page.get_by_label("Question 3: Guess, wrong")).to_be_visible()


def test_counts_keep_the_ratings_in_their_order(phone):
    page = phone.open("/lucky13?q=GUUGSUUUSUGUS&log=bet10-n1-y5&panel=ratings")
    page.get_by_label("Guess", exact=True).fill("4")
    phone.press("Use these counts")
    phone.sees("The counts add up to 14")
    phone.type("Guess", "3")
    expect(page.locator(".has-panel")).to_have_count(0)
    phone.hears("worth $51,169")
    assert phone.query["q"] == "GUUGSUUUSUGUS"


def test_a_late_join_shows_only_what_was_entered_and_undo_takes_it_back(phone):
    page = phone.open("/lucky13?panel=ratings")
    for label, count in {"Their bet": 11, "Right so far": 9, "Unsure, still hidden": 3}.items():
        page.get_by_label(label, exact=True).fill(str(count))
    phone.press("Join the game")
    phone.hears("worth $85,156")
    expect(page.locator(".gs-verdict")).to_be_in_viewport()
    expect(page.locator(".gs-moves li")).to_have_count(2)
    expect(page.locator(".gs-console")).not_to_contain_text("Question")
    phone.tap("undo")
    assert phone.query == {"v": "1"}


def test_undo_takes_back_a_mistapped_prize_and_keeps_the_roll(phone):
    phone.open("/go_big")
    phone.press("$56,000 the car")
    before = phone.key("4").bounding_box()
    phone.tap("4")
    expect(phone.page.locator(".gs-pad input")).to_have_count(0)
    assert phone.key("4").bounding_box() == before
    phone.type("The grand prize", "7000")
    phone.tap("undo")
    assert phone.query == {"v": "1", "prize": "56000", "log": "4"}


def test_a_double_tap_counts_once_and_never_on_the_key_that_takes_its_place(phone):
    phone.open(RATED)
    # Both halves in the page's own time, which a busy machine cannot stretch.
    phone.key("bet4").evaluate("""async (key) => {
        const { x, y } = key.getBoundingClientRect(), at = { clientX: x + 9, clientY: y + 9 };
        const click = (detail) => new MouseEvent('click', { bubbles: true, detail, ...at });
        const halves = [1, 2, 2].map(click);
        key.dispatchEvent(halves[0]);
        key.dispatchEvent(halves[1]);
        while (!document.querySelector('[data-event=yS]')) await new Promise(requestAnimationFrame);
        document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(halves[2]);
    }""")
    assert phone.query["log"] == "bet4"
    phone.tap("nU")
    assert phone.query["log"] == "bet4-nU"


def test_a_game_shared_from_the_start_follows_implied_choices_and_hides_its_end(phone):
    page = phone.open("/go_big?log=4-6-1-4-stop&at=0")
    phone.tap("4 roll")
    phone.hears("Tap the roll")
    page.wait_for_url("**on=roll*")
    phone.tap("6")
    assert phone.query == {"v": "1", "log": "4-6-1-4-stop", "at": "2"}
    phone.tap("stop")
    phone.press("Real game")
    phone.hears("Bank $2,000")
    phone.press("Step back")
    phone.press("Latest")
    phone.hears("Bank $2,000")
    assert phone.query["at"] == "2" and not phone.saved

    phone.open(f"/lucky13?{B}&at=1")
    phone.tap("yS")  # the link has y1
    page.wait_for_url("**at=2*")
    assert "real" not in phone.query


def test_stepping_back_through_a_real_game_and_a_what_if(phone):
    page = phone.open("/")
    page.get_by_role("link", name="Open Contestant B").click()
    phone.hears("Won $125,000")
    real = phone.query
    phone.press("Step back")
    phone.hears("11 right, 1 wrong")
    phone.tap("yU")
    phone.hears("Won $100,000")
    phone.press("Real game")
    phone.hears("Won $125,000")
    assert phone.query == real


def test_a_link_from_a_pages_source_goes_on_as_the_game_meant(phone):
    phone.open("/go_big?v=1¤cy=eur&amp;log=4-6-1-4")
    phone.tap("stop")
    phone.hears("Stopped with €4,000")
    assert phone.page.url.endswith("?currency=eur&v=1&log=4-6-1-4-stop")
