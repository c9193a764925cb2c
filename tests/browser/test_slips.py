"""An episode of each show on a phone, slips and all, ends as the one entered cleanly."""

from playwright.sync_api import expect

from gameshow_core import review
from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.shows import SHOWS

BOUNCE = """(key, apart) => {
    window.isHurried = true;
    for (const time of [0, apart]) {
        const click = new MouseEvent('click', { bubbles: true, detail: 1 });
        Object.defineProperty(click, 'timeStamp', { value: time, configurable: true });
        key.dispatchEvent(click);
    }
    window.isHurried = false;
}"""


def twice(viewer, event, apart):
    """With the two taps' times set, which a busy machine cannot stretch."""
    viewer.key(event).evaluate(BOUNCE, apart)


def is_kept_as(viewer, clean):
    viewer.catch_up()
    (saved,) = viewer.saved
    return review(saved) == review(clean) == review(viewer.page.url)


def refused(viewer, event, cause):
    viewer.catch_up()
    before = viewer.query, viewer.key("undo").bounding_box()
    viewer.tap(event)
    expect(viewer.page.locator(".gs-notice")).to_contain_text(cause)
    assert (viewer.query, viewer.key("undo").bounding_box()) == before


def test_contestant_b(phone):
    page = phone.open("/lucky13")
    phone.tap("S S S U G U U U U U U G G")
    refused(phone, "S", "All 13 answers are rated")
    phone.tap("bet10 undo bet11")
    phone.tap("yS yU yS nU undo yU")
    phone.press("Question 5: Guess")
    phone.tap("U")
    phone.hears("4 right")
    twice(phone, "yU", 90)
    phone.tap("yG yS yU yU")
    phone.type("The offer", "4000")
    page.get_by_label("The offer", exact=True).fill("4o000")
    phone.tap("take")
    expect(page.locator(".gs-notice")).to_contain_text("was not recorded")
    assert phone.query["log"].endswith("offer4000")
    page.get_by_label("The offer", exact=True).fill("40000")
    phone.tap("take")
    phone.hears("Took the offer: $40,000")
    phone.tap("undo")
    phone.hears("$45,156 more than the offer")
    phone.tap("refuse yU yG nU nU")
    phone.hears("Won $125,000")
    refused(phone, "yS", "The game is over")
    assert is_kept_as(phone, CONTESTANT_B.link)


def test_deal_or_no_deals_third_game(phone):
    page = phone.open("/deal")
    phone.tap("1000 500 0.1 10")
    refused(phone, "10", "already open")
    refused(phone, "take", "no offer")
    phone.tap("250")
    phone.type("The offer", "29000")
    page.get_by_label("The offer", exact=True).fill("2900")
    phone.tap("refuse")
    twice(phone, "1", 60)
    phone.tap("10000 75000")
    for offer, taps in {
        "4000": "take undo refuse 5 15000 0.01",
        "11,500": "refuse 5000 35000 undo 50000 20000",
        "£22k": "refuse 50 100 100000",
        "33000": "refuse take 250000 35000 0.5",
    }.items():
        phone.type("The offer", offer)
        phone.tap(taps)
    phone.type("The offer", "1200")
    phone.tap("3000")
    assert is_kept_as(phone, SHOWS["deal"].examples[2].link)


def test_a_made_up_game_of_higher_or_lower(phone):
    phone.open("/higher_lower?calls=2&jackpot=1250.50")
    phone.tap("7 swap K higher")
    phone.hears("(blunder): lower would win")
    phone.tap("lower")
    twice(phone, "3", 120)
    phone.tap("lower higher J")
    phone.hears("Won £1,250.50")
    assert is_kept_as(phone, "/higher_lower?calls=2&jackpot=1250.5&log=7-swap-K-lower-3-higher-J")


def test_a_made_up_game_of_go_big(phone):
    page = phone.open("/go_big")
    phone.press("$56,000 the car")
    twice(phone, "4", 60)
    phone.tap("5 undo 6")
    twice(phone, "1", 120)
    phone.tap("4 roll stop")
    refused(phone, "3", "The game is over")
    assert is_kept_as(phone, "/go_big?prize=56000&log=4-6-1-4-stop")

    phone.press("New game")
    expect(page.locator(".gs-screen").get_by_text("Grand prize $56,000")).to_be_in_viewport()
    twice(phone, "4", 400)
    assert phone.query["log"] == "4-4"


def test_a_reveal_by_rating_is_pinned_on_no_question(phone):
    phone.open("/lucky13?q=SSSUSSGGUGGGG")
    phone.tap("bet10 nU")
    phone.press("Question 4: Unsure")
    phone.tap("G")
    phone.hears("$26,758")
    assert (phone.query["q"], phone.query["log"]) == ("SSSGSSGGUGGGG", "bet10-nU")


def test_a_late_start_is_edited_and_what_came_since_stays(phone):
    page = phone.open("/lucky13?panel=ratings")
    for label, count in {"Their bet": 11, "Right so far": 7, "Unsure, still hidden": 3}.items():
        page.get_by_label(label, exact=True).fill(str(count))
    phone.press("Join the game")
    phone.tap("yU")
    phone.type("The offer", "40000")
    phone.press("Edit event 2")
    expect(page.get_by_label("Right so far", exact=True)).to_have_value("7")
    phone.type("Right so far", "8")
    expect(page.locator("[data-log]")).to_have_attribute(
        "data-log", "bet11-missed8.0-yU-offer40000"
    )
    assert phone.query["q"] == "UUUGG"
    phone.press("Ratings")
    phone.press("Use these counts")
    expect(page.locator(".has-panel")).to_have_count(0)
    assert phone.query["q"] == "UUUGG"


def test_a_retyped_offer_replaces_the_first_unless_both_were_made(phone):
    cases = "1-5-10-50-100"
    page = phone.open(f"/deal?log={cases}")
    phone.type("The offer", "70000")
    page.get_by_label("The offer", exact=True).fill("7000")
    phone.tap("take")
    assert phone.query["log"] == f"{cases}-offer7000-take"
    phone.hears("£26,265")
    phone.tap("undo undo")
    phone.type("The offer", "7000")
    phone.press("Both were made")
    assert phone.query["log"] == f"{cases}-offer70000-refuse-offer7000"
