"""Playing along, and sealed links."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from gameshow_core import review
from gameshow_core.shows import read_link
from gameshow_core.text.seal import seal
from tests.browser.conftest import SCRIPT


def test_playing_along_live_and_then_as_the_friend_who_gets_the_result(phone):
    page = phone.open("/go_big")
    phone.press("Play along")
    phone.tap("1")
    for pick, roll in zip(("roll", "roll", "roll", "roll"), "1265", strict=True):
        phone.hears("What would you do?")
        phone.tap(pick)
        phone.hears("Roll on: best")
        phone.tap(roll)
    phone.hears("What would you do?")
    phone.tap("roll")
    phone.hears("You: Roll on (−$125). Best: Stop.")
    phone.tap("stop")
    phone.hears("You gave up $125; the contestant, nothing")
    assert phone.saved == ["/go_big?v=1&log=1-1-2-6-5-stop"]
    page.locator(".gs-verdict").get_by_role("button", name="Share").click()
    phone.sees("🟩🟩🟩🟩🟨 My choices kept 99% of best play")
    link = page.get_by_label("Link", exact=True).input_value()
    assert "stop" not in link and review(link).payout == 3_750

    phone.open(link.removeprefix(phone.root))
    phone.press("Next")
    phone.hears("What would you do?")
    phone.press("Step forward")
    phone.tap("stop")
    phone.hears("They: Roll on. Best: Roll on.")
    assert "log" not in phone.query and phone.query["at"] == "1"


def test_a_sealed_link_stays_sealed_until_its_end(phone):
    game = read_link("/higher_lower?log=7-swap-K-lower-A")
    page = phone.open(f"/higher_lower?{urlencode(game.sealed_params())}")
    phone.tap("7 swap K higher")
    phone.press("Real game")
    phone.hears("Lower:")
    phone.menu("Utilities")
    assert "lower-" not in page.url.lower()
    phone.menu("Higher or Lower")
    phone.tap("lower")
    expect(page.locator("[data-log]")).to_have_attribute("data-log", "7-swap-K-lower")
    phone.tap("A")
    phone.catch_up()
    page.wait_for_url("**log=7-swap-K-lower-A")
    assert not phone.saved


def test_the_browser_seals_as_the_server_does(phone):
    script = phone.open("/go_big").evaluate_handle(SCRIPT, "game/seal.js")
    for log in ("4", "bet11-yS-offer40000.5", "250000-0.01-" * 30 + "take"):
        both = script.evaluate("(s, log) => [s.seal(log, 160), s.unseal(s.seal(log, 160))]", log)
        assert both == [seal(log, 160), log.lower()]
