"""Following a game on a phone."""

import pytest
from playwright.sync_api import expect

from tests.stored import B
from tests.support.server import Server

RATED = "/lucky13?q=SSSUUUUUUUUGG"


def test_a_whole_episode_of_lucky_13(phone):
    phone.open("/lucky13")
    phone.tap("S S S U U U U U U U U G U undo G")
    phone.hears("Bet on 10 (10-12): worth $69,616")
    phone.tap("bet11 yS yU yS yU yU yG yS yU yU")
    phone.type("The offer", "$40k")
    phone.hears("$45,156 more than the offer")
    phone.tap("take yU yG nU nU")
    phone.hears("Playing on would have paid $125,000")
    assert phone.query["log"] == "bet11-yS-yU-yS-yU-yU-yG-yS-yU-yU-offer40000-take-yU-yG-nU-nU"


def test_higher_or_lower_and_go_big_to_their_ends(phone):
    phone.open("/higher_lower?calls=2")
    phone.tap("7 swap K higher")
    phone.hears("Blunder: lower would win")
    phone.tap("undo lower 9 higher 10")
    phone.hears("Jackpot! Won £500")
    phone.open("/go_big")
    phone.tap("1 1 2 6 5")
    phone.hears("Stop: $125 better")
    phone.type("The grand prize", "56,000")
    phone.hears("Roll:")
    phone.tap("1")
    phone.hears("Go Big! Won $59,750")


def test_typed_numbers(phone):
    phone.open(f"{RATED}&log=bet11")
    for text in ("40000", "40,000", "$40k", " £ 40 000 ", "0.04M"):
        phone.type("The offer", text)
    for text in ("-5", "nan", "40.000", "4,0"):
        phone.type("The offer", text)
        expect(phone.page.locator(".gs-complaint")).to_contain_text(f"“{text}” is not an offer")
    assert phone.query["log"] == "bet11" + "-offer40000" * 5
    phone.open("/lucky13?q=SU")
    phone.type("Confidence in percent", "62,5%")
    phone.type("Confidence in percent", "120")
    phone.sees("“120” is not a percent from 0 to 100")
    phone.tap("G bet7 y3")
    assert (phone.query["q"], phone.query["log"]) == ("S-U-62.5-G", "bet7-y3")


def test_ten_quick_taps_are_all_recorded_and_the_chart_never_blanks(phone):
    page = phone.open(f"{RATED}&log=bet11")
    events = ["yS", "yU", "nU", "yS", "yG", "yU", "nG", "yU", "yS", "nU"]
    spots = [phone.key(event).bounding_box() for event in events]
    entries = page.evaluate("history.length")
    page.evaluate("""() => {
        const plot = document.querySelector('.gs-plot');
        window.blanks = 0;
        (function watch() {
            blanks += !plot.isConnected || !plot.querySelector('.point');
            requestAnimationFrame(watch);
        })();
    }""")
    for spot in spots:
        page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
        page.wait_for_timeout(50)
    phone.hears("7 right, 3 wrong")
    assert phone.query["log"] == "-".join(["bet11", *events])
    assert page.evaluate("[blanks, history.length]") == [0, entries]
    expect(page.locator(".barlayer .point")).to_have_count(10)


@pytest.mark.parametrize(
    "link",
    [
        "/lucky13",
        f"/lucky13?{B}",
        f"/lucky13?{B}&keys=number",
        "/higher_lower?calls=12&log=7",
        "/go_big?log=4&slot=chart&sides=12",
    ],
)
def test_verdict_chart_and_keys_share_a_phones_first_screen(phone, link):
    page = phone.open(link)
    for part in (".gs-verdict", ".gs-plot .main-svg >> nth=0", ".gs-pad"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator(".gs-plot").bounding_box()["height"] > 200
    assert page.locator(".gs-pad .gs-keys").count() <= 4
    sizes = page.locator(".gs-pad .gs-key").evaluate_all(
        "keys => keys.map(k => k.getBoundingClientRect())"
    )
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44
    expect(phone.key("undo")).to_be_in_viewport()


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
        return phone.page.locator(".gs-plot .trace path").evaluate_all(
            "all => all.map(p => [p.getAttribute('d'), p.getAttribute('transform'), p.style.fill])"
        )

    phone.open(link)
    for tap in taps.split():
        phone.tap(tap)
        updated = marks()
    phone.page.reload()
    phone.settle()
    assert updated == marks() != []


def test_reload_back_and_forward_lose_nothing(phone):
    page = phone.open("/")
    page.get_by_role("link", name="Follow live").last.tap()
    phone.tap("4 6")
    phone.press("Rules")
    phone.type("Grand prize", "20000")
    phone.sees("Space 10")
    page.wait_for_url("**prize=20000*")
    page.go_back()
    phone.sees("Know the right move")
    page.go_forward()
    phone.tap("1")
    page.reload()
    phone.hears("Bank $3,000")
    assert phone.query == {"v": "1", "log": "4-6-1", "panel": "rules", "prize": "20000"}


def test_back_right_after_a_tap_keeps_the_way_forward(phone):
    page = phone.open("/")
    page.get_by_role("link", name="Follow live").last.tap()
    for _ in range(3):
        phone.key("1").evaluate("key => { key.click(); history.back(); }")
        phone.sees("Know the right move")
        phone.catch_up()
        page.go_forward()
        phone.hears("Bank")
    assert phone.query["log"] == "1-1-1"


def test_fields_follow_the_link_and_change_nothing_by_themselves(desk):
    page = desk.open("/go_big?sides=8&keep=no&panel=rules")
    for _ in range(3):
        desk.press("$56,000: the car")
        page.keyboard.type("1z")
        desk.press("Strategy")
        desk.press("Live")
        expect(page.get_by_label("Grand prize", exact=True)).to_have_value("56000")
        desk.type("Grand prize", "7000")
        page.wait_for_url("**prize=7000*")
        page.get_by_role("link", name="Season").click()
        page.go_back()
        expect(page.get_by_label("Space 8")).to_have_value("H")
        desk.settle()
    assert desk.query == {"v": "1", "sides": "8", "keep": "no", "panel": "rules", "prize": "7000"}


def test_a_deep_link_to_a_fresh_server_and_a_restart_mid_game(visit):
    with Server() as server:
        viewer = visit(server.url)
        viewer.open("/Go_Big?LOG=4-6).")
        viewer.hears("Bank $2,000")
        server.kill()
        # Read in the click's own task: the mark is brief, and must not need the server.
        before, pressed = viewer.key("1").evaluate("""key => {
            const before = getComputedStyle(key).boxShadow;
            key.click();
            return [before, getComputedStyle(key).boxShadow];
        }""")
        assert pressed != before
        expect(viewer.key("1")).to_have_css("box-shadow", before)
        viewer.page.wait_for_timeout(6000)  # long enough for Streamlit to give up waiting
        viewer.tap("4")
        server.start()
        viewer.hears("Bank $4,000")
        viewer.tap("2")
        viewer.hears("Bank $4,250")
        assert viewer.query["log"] == "4-6-1-4-2"


def test_correcting_the_past(phone):
    phone.open(f"{RATED}&log=bet11-yS-yU")
    phone.press("Edit event 1")
    phone.tap("bet10")
    phone.press("Edit event 2")
    phone.press("Delete it")
    phone.tap("undo")
    assert phone.query["log"] == "bet10-yS-yU"
    phone.press("Edit event 2")
    phone.press("Add one before")
    phone.tap("nG")
    assert phone.query["log"] == "bet10-nG-yS-yU"
    phone.open(f"{RATED}&log=bet10-yU")
    phone.press("Question 13: Guess")
    phone.tap("S")
    assert (phone.query["q"], phone.query["log"]) == ("SSSUUUUUUUUGS", "bet10-yU")
    phone.tap("yG yG nS")
    phone.hears("Event 4, 'yG': no Guess answer is still hidden")
    phone.press("Remove it")
    phone.hears("2 right, 1 wrong")


def test_likely_slips_are_mended_and_undo_takes_a_correction_back(phone):
    phone.open("/higher_lower?log=7-higher-K")
    phone.tap("3 higher 9")
    phone.press("Add it")
    phone.tap("lower")
    phone.hears("to win £500")
    assert phone.query["log"] == "7-higher-K-lower-3-higher-9"

    phone.open(f"{RATED}&log=bet11-yS-offer400000")
    phone.type("The offer", "40000")
    phone.press("Typo")
    game = {"v": "1", "q": "SSSUUUUUUUUGG", "log": "bet11-yS-offer40000"}
    assert phone.query["log"] == game["log"]
    phone.press("Question 13: Guess")
    phone.tap("S undo")
    assert phone.query == game
    phone.press("Ratings")
    phone.press("Join the game")
    phone.hears("Their bet on 11: worth $4,840")
    phone.tap("undo")
    assert phone.query == game


def test_a_panel_opens_in_sight_on_a_desk(desk):
    page = desk.open("/lucky13")
    desk.press("Counts or late")
    expect(page.get_by_role("button", name="Join the game")).to_be_in_viewport(ratio=1)


def test_counts_and_tuning_in_late(phone):
    page = phone.open("/lucky13?panel=ratings")
    for label, count in {"Sure": 3, "Unsure": 8, "Guess": 3}.items():
        page.get_by_label(label, exact=True).fill(str(count))
    phone.press("Use these counts")
    phone.sees("The counts add up to 14")
    phone.type("Guess", "2")
    phone.hears("worth $69,616")
    phone.press("Ratings")
    for label, count in {"Their bet": 11, "Right so far": 9, "Unsure, still hidden": 3}.items():
        page.get_by_label(label, exact=True).fill(str(count))
    phone.press("Join the game")
    phone.hears("worth $85,156")
    expect(page.locator(".gs-verdict")).to_be_in_viewport()


def test_stepping_through_and_a_what_if_keep_the_real_game(phone):
    page = phone.open("/")
    page.get_by_role("link", name="Open Contestant B").tap()
    phone.hears("Won $125,000")
    real = phone.query
    phone.press("Step back")
    phone.hears("11 right, 1 wrong")
    phone.tap("yU")
    phone.hears("Won $100,000")
    phone.press("Real game")
    phone.hears("Won $125,000")
    assert phone.query == real

    phone.open("/go_big?log=4-6&at=1")
    phone.tap("1")
    phone.press("$56,000 the car")
    expect(page.get_by_placeholder("Grand prize $56k")).to_be_visible()
    phone.press("Real game")
    assert phone.query == {"v": "1", "log": "4-6"}


def test_a_whole_game_by_keyboard_is_announced(desk):
    page = desk.open("/lucky13")
    page.keyboard.type("sssuuuuuuuugg")
    page.keyboard.press("q")
    desk.hears("Their bet on 11")
    page.keyboard.type("susuugsuuo40k\n")
    desk.hears("Refuse")
    page.keyboard.type("rugUUzU")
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
