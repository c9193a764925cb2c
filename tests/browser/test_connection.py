"""Each of the two ways to the server may be slow or gone, apart from the other."""

from playwright.sync_api import expect

from tests.browser.conftest import DESK

# Holds back what is sent to Streamlit, until `release()`.
HOLD = """() => {
    const { send } = WebSocket.prototype, held = [];
    WebSocket.prototype.send = function (message) { held.push([this, message]); };
    window.release = () => {
        WebSocket.prototype.send = send;
        for (const [socket, message] of held) socket.send(message);
    };
}"""
PANEL = ".stElementContainer:has(.gs-table)"


def test_share_copies_only_the_link_for_what_was_chosen_last(desk):
    page = desk.open("/go_big?log=4-6-stop&utility=crra&wealth=1234&share=here&share-wealth=yes")
    page.evaluate("navigator.clipboard.writeText('before')")
    page.evaluate(HOLD)
    try:
        page.get_by_role("button", name="From the start", exact=True).click()
        page.get_by_label("Send the wealth").click()
        page.get_by_label("Title").fill("Friday")
        page.get_by_role("button", name="Copy link").click()
        assert page.evaluate("navigator.clipboard.readText()") == "before"
        expect(page.get_by_alt_text("QR code of the link")).to_have_css("opacity", "0")
    finally:
        page.evaluate("release()")
    desk.sees("Copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "sealed=" in link and "title=Friday" in link and "wealth" not in link


def test_a_game_goes_on_while_either_way_is_stalled_or_both_are(visit):
    viewer = visit(**DESK)
    page = viewer.load("/go_big?log=4&panel=why")

    page.evaluate(HOLD)
    viewer.tap("6")
    viewer.hears("Bank $2,000")
    expect(page.locator(PANEL).first).to_have_css("opacity", "0.4")  # it is for the first roll
    page.locator(".gs-bar").get_by_role("link", name="Higher or Lower").click()
    viewer.hears("Tap the first card")
    page.go_back()
    viewer.hears("Bank $2,000")
    page.evaluate("release()")
    viewer.press("Why")
    viewer.catch_up()

    page.route("**/api/**", lambda route: None)
    viewer.tap("1 1 1")
    expect(page.locator("[data-log]")).to_have_attribute("data-log", "4-6-1-1-1", timeout=9000)
    page.unroute_all()

    viewer.press("Strategy")
    viewer.catch_up()
    page.context.set_offline(True)
    page.get_by_role("button", name="Live", exact=True).click()
    viewer.tap("undo")
    assert viewer.saved == ["/go_big?v=1&log=4-6-1-1"]
    page.locator(".gs-bar").get_by_role("link", name="Lucky 13").click()
    page.locator(".gs-bar").get_by_role("link", name="Go Big").click()
    page.context.set_offline(False)
    expect(page.locator(".stMain [data-log]")).to_have_attribute("data-log", "4-6-1-1")
