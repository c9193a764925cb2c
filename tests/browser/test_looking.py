"""A kept game changes only by its owner's deliberate action."""

import pytest
from playwright.sync_api import expect

from gameshow_core.shows import SHOWS

STOPPED = "/go_big?v=1&log=4-6-1-4-stop"


@pytest.fixture
def owner(phone):
    """Who has just entered STOPPED."""
    phone.open("/go_big?log=4-6-1-4")
    phone.tap("stop")
    phone.hears("Stopping cost $1,208")
    return phone


def on(viewer, log):
    expect(viewer.page.locator("[data-log]")).to_have_attribute("data-log", log)


def test_a_prize_tapped_while_looking_back_is_a_what_if(owner):
    for _ in range(5):
        owner.press("Step back")
    owner.press("$56,000 the car")
    owner.sees("A what-if")
    owner.press("Real game")
    owner.hears("Stopping cost $1,208")
    assert owner.saved == [STOPPED]


def test_a_fourteenth_rating_is_not_saved_from_the_start_of_a_game(phone):
    phone.open("/lucky13?q=SSSUUUUUUUUGG")
    phone.tap("bet11")
    phone.press("Step back")
    phone.tap("S")
    assert phone.saved == ["/lucky13?v=1&q=SSSUUUUUUUUGG&log=bet11"]
    assert phone.query["q"] == "SSSUUUUUUUUGG"


def test_a_finished_game_that_is_opened_again_is_stepped_through(owner):
    owner.open(STOPPED)
    owner.tap("3 undo undo")
    on(owner, "4-6-1")
    assert owner.saved == [STOPPED]


def test_undo_at_the_end_of_a_real_game_steps_back(phone):
    example = SHOWS["deal"].examples[2]
    phone.open(example.link)
    phone.tap("undo")
    on(phone, example.link.partition("log=")[2].rpartition("-")[0])
    phone.sees(example.name)
    assert not phone.saved


def test_undo_at_the_end_of_playing_along_takes_back_the_last_pick(phone):
    phone.open("/go_big?log=4-6-stop&along=1&picks=1_4_roll&at=2")
    phone.hears("What would you do?")
    phone.tap("roll")
    phone.hears("You: Roll on")
    phone.catch_up()
    if "at" in phone.query:
        phone.press("Step forward")
    phone.hears("You gave up")
    phone.tap("undo")
    phone.hears("What would you do?")
    assert (phone.query["log"], phone.query["picks"]) == ("4-6-stop", "1_4_roll")
    assert not phone.saved


def test_a_new_game_leaves_a_way_back_on_the_same_screen(owner):
    owner.press("New game")
    expect(owner.page.get_by_role("button", name="Back to the last one")).to_be_in_viewport()
    owner.press("Back to the last one")
    owner.hears("Stopping cost $1,208")

    owner.open("/lucky13?q=SSSUUUUUUUUGG&log=bet11&view=strategy&mix=5-4-4")
    owner.page.get_by_text("Start a live game").first.click()
    owner.press("Back to the last one")
    on(owner, "bet11")


def test_a_game_finished_offline_is_not_offered_for_resuming(visit):
    viewer = visit()
    page = viewer.load("/higher_lower?log=7")
    viewer.tap("swap")
    viewer.menu("Go Big or Go Home")
    viewer.tap("4")
    viewer.catch_up()
    page.context.set_offline(True)
    viewer.tap("6 stop")
    page.goto("about:blank")
    page.context.set_offline(False)
    viewer.load("/")
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)
    viewer.menu("Go Big or Go Home")
    on(viewer, "")
    assert viewer.saved[-1] == "/go_big?v=1&log=4-6-stop"
