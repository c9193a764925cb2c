"""Saved games: only the viewer's own action changes one."""

import json
import random

from playwright.sync_api import expect

from gameshow_core import review
from tests.browser.conftest import Viewer
from tests.browser.test_backup import STORE, saved_game
from tests.support.server import Server

NAME = "=1+1 <b>$5 and $6</b> **Zoë**"


def test_back_to_an_old_picture_catches_up_and_shrinks_nothing(phone):
    phone.open("/go_big")
    phone.tap("4 6")
    phone.menu("Gameshow")
    phone.page.get_by_role("link", name="Resume").click()
    phone.tap("1 4 stop")
    phone.back()
    phone.back()
    phone.hears("Stopped with $4,000")
    expect(phone.page.locator(".gs-notice")).to_contain_text("Caught up")
    assert phone.saved == ["/go_big?v=1&log=4-6-1-4-stop"]


def test_a_deleted_game_stays_deleted_and_deleting_can_be_undone(desk):
    page = desk.open("/go_big")
    desk.tap("4 6")
    desk.menu("Gameshow")
    page.get_by_role("button", name="Delete").dblclick()
    assert len(desk.saved) == 1
    desk.press("Really delete?")
    expect(page.get_by_role("link", name="Resume")).to_have_count(0)
    desk.press("Undo")
    assert desk.saved == ["/go_big?v=1&log=4-6"]
    desk.press("Delete")
    desk.press("Really delete?")
    desk.menu("Go Big or Go Home")
    desk.hears("Tap the first roll")
    desk.back()
    desk.back()
    desk.tap("1")
    desk.sees("This game was deleted")
    assert desk.saved == []
    desk.press("Save it again")
    assert desk.saved == ["/go_big?v=1&log=4-6-1"]


def test_a_what_if_is_not_saved_and_leaves_the_real_game_alone(phone):
    phone.open("/go_big")
    phone.tap("4 6 1 4 stop")
    real = ["/go_big?v=1&log=4-6-1-4-stop"]
    phone.press("Step back")
    phone.tap("2")
    phone.catch_up()
    phone.type("The grand prize", "56k")
    phone.menu("Utilities")
    phone.menu("Go Big or Go Home")
    phone.press("Keep this")
    assert phone.saved == ["/go_big?v=1&prize=56000&log=4-6-1-4-2"]
    phone.tap("undo")
    assert phone.saved == real
    phone.press("Real game")
    phone.hears("Stopping cost $1,208")
    assert phone.saved == real


def test_resuming_keeps_the_attitude(phone):
    page = phone.open("/go_big?panel=attitude")
    phone.tap("4")
    page.get_by_label("Attitude to risk").select_option("Cautious")
    phone.open("/")
    phone.menu("Go Big or Go Home")
    phone.sees("Advice for “Cautious”")


def test_games_are_named_downloaded_and_studied(desk):
    page = desk.open("/go_big")
    page.keyboard.type("46s")
    desk.open("/season?source=mine")
    page.get_by_label("Name of the game").fill(NAME)
    table = desk.download("Download all").read_bytes()
    assert table.decode("utf-8-sig") == f"name,link\n'{NAME},/go_big?v=1&log=4-6-stop\n"
    expect(page.locator(".gs-table a")).to_have_text(NAME)
    desk.press("A table")
    desk.catch_up()
    upload = {"name": "games.csv", "mimeType": "text/csv", "buffer": table + b"Bad,/go_big?log=9"}
    page.locator("input[type=file]").set_input_files(upload)
    desk.sees("has no 9")
    expect(page.locator(".gs-table a")).to_have_text(NAME)


def test_half_an_emoji_in_a_stored_game_is_studied_as_a_mark(desk):
    game = saved_game("a", "4-6-stop&title=Final", 1) | {"name": "Final"}
    text = json.dumps(game).replace("Final", r"Final \ud83c")
    desk.open("/go_big").evaluate("(text) => localStorage['gameshow.game.a'] = text", text)
    page = desk.open("/season?source=mine")
    expect(page.locator(".gs-table a")).to_have_text("Final \N{REPLACEMENT CHARACTER}")


def test_500_games_can_be_scanned_and_searched_at_320_pixels(phone):
    games = [saved_game(f"g{n}", "4", 1.7e12 + n * 864e5) | {"finished": True} for n in range(500)]
    games[7]["name"], games[9]["title"] = "Zoë’s final", "Deal or No Deal"
    page = phone.open("/go_big")
    page.evaluate(STORE, {f"gameshow.game.{game['id']}": game for game in games})
    rows, search = page.locator(".gs-saved .gs-game"), page.get_by_label("Search my games")
    page.set_viewport_size({"width": 320, "height": 664})
    try:
        phone.open("/")
        phone.sees("8 of 500")
        expect(rows.nth(5)).to_be_in_viewport(ratio=1)
        assert page.locator(".stMain").evaluate("all => all.scrollWidth <= all.clientWidth")
    finally:
        page.set_viewport_size({"width": 390, "height": 664})
    phone.press("Show more")
    expect(rows).to_have_count(58)
    for typed, count in {"deal": 1, "dec 2023": 31, "nothing": 0, "FINAL zoe": 1}.items():
        search.fill(typed)
        phone.sees(f"8 of {count}" if count > 8 else f"{count or 'None'} found")
    phone.press("Delete")
    phone.press("Really delete?")
    phone.press("Undo")
    expect(search).to_have_value("FINAL zoe")
    rows.get_by_role("link", name="Open").click()
    phone.hears("Bank $1,000")
    assert len(phone.saved) == 500


def test_a_game_stored_by_the_first_release_opens(phone):
    stored = {
        "v": 1,
        "id": "a",
        "name": "Friday",
        "show": "go_big",
        "title": "Go Big or Go Home",
        "link": "/go_big?v=1&log=4",
        "summary": "",
        "finished": False,
        "updated": 1,
    }
    phone.open("/go_big").evaluate(f"localStorage['gameshow.game.a'] = '{json.dumps(stored)}'")
    phone.open("/").get_by_role("link", name="Resume").click()
    phone.hears("rolling is worth $3,424")


def test_the_live_view_says_when_the_browser_stores_nothing(visit):
    viewer = visit()
    viewer.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    viewer.open("/go_big")
    viewer.tap("4")
    viewer.hears("Bank $1,000")
    viewer.sees("This game is not being saved")
    viewer.menu("Gameshow")
    viewer.sees("This browser is not storing anything")


def test_each_show_from_an_empty_start_to_its_payout_through_slips_and_a_restart(visit):
    with Server() as server:
        lucky = visit(server.url)
        cards, dice = (Viewer(lucky.page.context, server.url, is_lean=True) for _ in range(2))
        lucky.open("/lucky13")
        lucky.tap("S S S U U U U U U U G undo U G G bet11 yS yU nS")
        lucky.press("Edit event 4")
        lucky.tap("yS")
        lucky.catch_up()
        for offer in ("30000", "40000"):
            lucky.type("The offer", offer)
        lucky.sees("Both were made")
        cards.open("/Higher_Lower?CALLS=2).")
        cards.tap("7 swap K higher undo lower 9 4")
        cards.hears("Missed one?")
        dice.open("/go_big")
        dice.tap("4")
        dice.hears("Bank $1,000")

        server.kill()
        both = lucky.page.get_by_text("Both were made").evaluate_handle("b => b.cloneNode()")
        lucky.tap("yU yU")
        both.evaluate("late => { document.body.append(late); late.click(); late.remove() }")
        cards.page.get_by_role("button", name="Add it").click()
        cards.tap("lower")
        dice.tap("6 1 5 undo 4")
        expect(dice.page.locator(".gs-standing")).to_contain_text("No connection")
        dice.page.close()
        server.start()

        cards.hears("Jackpot! Won £500")
        lucky.hears("5 right, 0 wrong")
        lucky.reload()
        lucky.tap("yG yS yU yU yU yG nU nU")
        lucky.hears("Won $125,000")
        cards.menu("Go Big or Go Home")
        cards.tap("stop")
        cards.hears("Stopped with $4,000")
        assert sorted(cards.saved) == [
            "/go_big?v=1&log=4-6-1-4-stop",
            "/higher_lower?v=1&calls=2&log=7-swap-K-lower-9-lower-4",
            "/lucky13?v=1&q=SSSUUUUUUUUGG&log=bet11-yS-yU-yS-offer30000-refuse-offer40000-yU-yU-yG-yS-yU-yU-yU-yG-nU-nU",
        ]
        assert not cards.errors + dice.errors


def test_a_tab_that_watches_another_writes_nothing(visit):
    phone = visit()
    phone.open("/go_big")
    phone.tap("4")
    phone.catch_up()
    other = Viewer(phone.page.context, phone.root)
    other.load(phone.page.url.removeprefix(phone.root))
    other.page.evaluate("() => { writes = 0; Storage.prototype.setItem = () => writes++ }")
    # With its words lost, the game is one that the watching tab could put words to.
    phone.page.evaluate("""() => {
        const write = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            if (!JSON.parse(text).summary) write.call(this, key, text);
        };
    }""")
    phone.tap("6")
    expect(other.page.locator("[data-log]")).to_have_attribute("data-log", "4-6")
    assert other.page.evaluate("writes") == 0
    other.page.close()


def test_a_random_viewer_in_two_tabs(phone):
    """tests/browser/test_actions.py does far more of this, without the page and the server."""
    chance, link = random.Random(2), "/go_big?board=" + "-".join(["100"] * 14)
    phone.open(link)
    phone.tap("1")
    other = Viewer(phone.page.context, phone.root)
    other.load(phone.page.url.removeprefix(phone.root))

    def click(viewer, label):
        for found in viewer.page.get_by_role("button", name=label).all()[:1]:
            found.dispatch_event("click")

    looks = [
        *[lambda viewer, label=label: click(viewer, label) for label in ("Step back", "Real game")],
        lambda viewer: (viewer.menu("Gameshow"), viewer.back()),
        lambda viewer: (viewer.menu("Season"), viewer.menu("Go Big")),
    ]
    changes = [
        *[lambda viewer, face=face: viewer.key(face).dispatch_event("click") for face in "1212"],
        lambda viewer: viewer.type("The grand prize", str(chance.randrange(10**5))),
        lambda viewer: click(viewer, "Keep this"),
    ]
    for _ in range(10):
        viewer, before = chance.choice([phone, other]), phone.saved
        if chance.random() < 0.4:
            chance.choice(looks)(viewer)
            assert viewer.saved == before
        else:
            chance.choice(changes)(viewer)
            if viewer.saved != before and chance.random() < 0.4:
                viewer.key("undo").dispatch_event("click")
                assert viewer.saved == before
        phone.catch_up()
        other.catch_up()
        (saved,) = viewer.saved
        for each in (phone, other):
            drawn = each.page.locator("[data-log]").get_attribute("data-log")
            assert "real" in each.query or saved.partition("log=")[2].startswith(drawn)
    assert review(saved).steps[1].event == "1" and not other.errors
    other.page.close()


# Leaves room for so many characters.
FILL = """(free) => {
    let length = 0;
    localStorage.bulk ??= 'x'.repeat(5_200_000);
    for (let step = 2 ** 16; step >= 1; step /= 2) {
        try { localStorage.filler = 'x'.repeat(length + step); length += step; } catch {}
    }
    localStorage.filler = 'x'.repeat(length - free);
}"""


def test_saving_stops_while_the_page_can_still_start_and_room_can_be_made(visit):
    viewer = visit()
    page = viewer.load("/go_big")
    viewer.tap("4")
    viewer.press("New game")
    viewer.catch_up()
    page.evaluate(FILL, 10_180)  # the reserve, and less than a game
    viewer.tap("6")
    viewer.sees("This game is not being saved")
    assert viewer.saved == ["/go_big?v=1&log=4"]
    viewer.menu("Gameshow")
    viewer.sees("storage is full, so the latest changes last only while this tab is open")
    page.get_by_role("button", name="Delete").last.click()
    viewer.press("Really delete?")
    assert viewer.saved == ["/go_big?v=1&log=6"]

    # As an earlier release, or another app at this address, may have left it.
    page.evaluate(FILL, 20)
    viewer.load("/")
    viewer.press("Delete")
    viewer.press("Really delete?")
    assert viewer.saved == []
