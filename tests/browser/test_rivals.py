"""Seats and amounts under a thumb."""

from playwright.sync_api import expect

FITS = "document.querySelector('.gs-pad').getBoundingClientRect().bottom <= innerHeight"
CLOSE = "/jeopardy?scores=14800-11000-10400"


def test_a_showdown_is_one_game_whichever_seat_is_followed(visit):
    phone = visit(is_lean=True)
    phone.load("/showdown")
    phone.tap("60 stay 85 stay 30 90")
    phone.hears("Second wins with 85")
    phone.page.click('[data-seat="2"]')
    phone.hears("rivals gave")
    assert phone.page.evaluate(FITS) and "real" not in phone.query
    assert phone.saved == ["/showdown?v=1&seat=2&log=60-stay-85-stay-30-90"]
    phone.tap("undo")
    phone.hears("Third must spin again")
    assert phone.query["seat"] == "2"


def test_scores_are_typed_a_wager_is_slid_and_the_reveal_is_recorded(visit):
    phone = visit(is_lean=True)
    page = phone.load("/jeopardy")
    for seat, score in zip("ABC", ("14,800", "$11k", "10400"), strict=True):
        phone.type(f"{seat}’s score", score)
    phone.hears("A: bet $7,201, 61.7% to win")
    slider, key = page.get_by_role("slider"), page.locator(".gs-slider button")
    slider.fill("14800")
    slider.fill("7150")  # near enough to an edge
    expect(key).to_have_text("Wager $7,20161.7%")
    slider.press("ArrowLeft")
    expect(key).to_contain_text("$7,200")
    assert "log" not in phone.query and page.evaluate(FITS)
    key.click()
    phone.type("C’s wager", "10401")
    phone.sees("“10401” is not a whole number from 0 to 10,400")
    phone.type("C’s wager", "400")
    phone.tap("yc nc nb ya")  # the first is a slip
    phone.type("B’s wager", "0")
    phone.hears("A wins with $22,000")
    assert phone.saved[0].endswith("log=a7200-c400-nc-nb-ya-b0") and page.evaluate(FITS)
    phone.press("New game")
    phone.type("C’s score", "0")
    expect(page.locator("[data-seat]")).to_have_count(2)


def test_a_wager_is_typed_in_playing_along_and_slid_in_practice(visit):
    phone = visit(is_lean=True)
    page = phone.load(f"{CLOSE}&log=nc-c400-yb-b9000&seat=2&along=1")
    expect(page.get_by_label("The wager", exact=True)).to_be_in_viewport(ratio=1)
    phone.type("The wager", "300")
    phone.sees("They: Wager $9,000")
    assert phone.query["picks"] == "2__b300"
    phone.load(f"{CLOSE}&practice=4")
    page.get_by_role("slider").fill("7201")
    page.click(".gs-slider button")
    phone.hears("Wager $7,201: best")
