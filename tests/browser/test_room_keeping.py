"""A room comes back whole after a wipe, and is gone once it is closed."""

from playwright.sync_api import expect

from tests.browser.test_rooms import join, on, open_room

NAME = "Zoë <b>李</b>"
HAS_VOTE = "() => localStorage['gameshow.room.board']?.includes('\"roll\"')"


def test_the_host_restores_an_absent_players_score_and_closing_leaves_nothing(visit, server):
    host, player, guest = visit(), visit(is_lean=True), visit(is_lean=True)
    link = open_room(host, "/go_big?v=1") + "&room-delay=0"
    player.load(f"{link}&room-panel=open")
    join(player, NAME)
    host.tap("4")
    player.hears("What would you do?")
    player.tap("roll")
    host.tap("3")
    host.page.wait_for_function(HAS_VOTE)
    player.page.goto("about:blank")

    server.rooms_file.unlink()
    host.tap("1")
    guest.load(f"{link}&room-panel=open")
    on("4-3-1", guest)
    score = guest.page.get_by_role("group", name="Scoreboard").locator("tr", has_text=NAME)
    expect(score.locator("td").first).to_have_text("3")
    guest.reload()  # so that the name comes in the page's first HTML too

    host.press("Room")
    host.press("Close the room")
    host.page.get_by_role("button", name="Really close?").press("Enter")
    expect(host.page.locator('[data-room="start"]')).to_be_visible()
    guest.sees("This room is not open")
    player.load(f"{link}&room-screen=big")  # while the guest is still connected
    player.sees("This room is not open")
    for viewer in (guest, player):
        assert "Zoë" not in (page := viewer.page.content()) and "4-3-1" not in page
    assert "Zoë" not in host.page.evaluate("JSON.stringify(localStorage)")
    assert not any(each.encode() in server.rooms_file.read_bytes() for each in ("Zoë", "4-3-1"))
