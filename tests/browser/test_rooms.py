"""An evening in a room. Opening the app takes seconds, so each test is a long story."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.test_hosting import in_front_of
from tests.support import ROOT
from tests.support.server import Server, streamlit_run

SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(...given) { super(...given); window.socket = this; }
}"""
ROOM = "JSON.parse(localStorage['gameshow.room'])"
CONFIRMED = f"JSON.parse(localStorage['gameshow.room.receipt']).confirmed === {ROOM}.revision"


def open_room(host, link):
    page = host.load(f"{link}&share=here")
    page.click('[data-room="start"]')
    link = page.locator("[data-room-link]").get_attribute("data-room-link")
    assert re.fullmatch(re.escape(host.root) + r"/\?room=[a-z2-7]{16}", link)
    assert page.evaluate(ROOM)["key"] not in page.content() + page.url
    host.press("Close")
    return link.removeprefix(host.root)


def on(log, *viewers):
    for viewer in viewers:
        expect(viewer.page.locator("[data-log]")).to_have_attribute("data-log", log)


def line(viewer):
    return expect(viewer.page.locator(".gs-room-strip"))


def join(viewer, name):
    viewer.type("Your name", name)
    line(viewer).to_contain_text(f"Playing as {name}")


def test_a_follower_ends_on_the_hosts_game_whatever_happens(visit, tmp_path):
    # As some hosts run it: with no routes of our own.
    script = tmp_path / "plain.py"
    script.write_text(
        f"import runpy, sys\nsys.path.insert(0, {str(ROOT)!r})\n"
        f"runpy.run_path({str(ROOT / 'app.py')!r}, run_name='__main__')"
    )
    (tmp_path / ".streamlit").symlink_to(ROOT / ".streamlit")
    with streamlit_run(script) as server:
        host, guest = visit(server.url), visit(server.url)
        link = open_room(host, "/go_big?log=4")
        host.tap("3")
        guest.page.add_init_script(SOCKETS)
        guest.load(f"{link}&utility=win")  # late, and under their own attitude
        guest.press("No, follow live")
        on("4-3", guest)
        guest.sees("Advice for “")
        host.tap("undo")
        on("4", guest)

        # What either tries out stays their own.
        guest.tap("2")
        on("4-2", guest)
        host.tap("1")
        host.press("Step back")
        host.tap("5")
        line(host).to_contain_text("does not see what-ifs")
        guest.press("Back to the room")
        on("4-1", guest)
        host.press("Real game")
        host.press("Edit event 1")
        on("", host)
        host.tap("2")
        on("2-1", host, guest)
        guest.press("New game")
        assert guest.saved == [] and "log" not in guest.query

        guest.press("Pause")
        line(guest).to_contain_text("Paused")
        host.tap("1")
        host.page.wait_for_function(CONFIRMED)
        guest.press("Room")
        guest.press("Save a copy")
        guest.type("Delay in seconds", "600")
        guest.sees("10 min behind the host")  # which is before the room began
        assert guest.saved == ["/go_big?v=1&utility=win&log=2-1"]
        guest.type("Delay in seconds", "0")
        on("2-1-1", guest)
        guest.type("Delay in seconds", "600")
        guest.sees("10 min behind the host")
        guest.press("Close")
        guest.press("Pause")
        guest.press("Catch up")
        on("2-1-1", guest)
        guest.press("Room")
        expect(guest.page.get_by_label("Delay in seconds", exact=True)).to_have_value("0")
        guest.press("Close")
        guest.catch_up()

        guest.page.context.set_offline(True)
        guest.page.evaluate("socket.close()")
        expect(guest.page.locator("html")).to_have_attribute("data-cut-off", "")
        host.tap("2")
        host.page.wait_for_function(CONFIRMED)
        guest.page.get_by_role("button", name="Room", exact=True).click()
        expect(guest.page.locator(".gs-notice")).to_contain_text("once you are connected")
        guest.page.context.set_offline(False)
        on("2-1-1-2", guest)
        guest.press("Close")

        server.kill()
        host.tap("1")
        line(host).to_contain_text("No connection")
        server.start()
        on("2-1-1-2-1", guest)

        server.rooms_file.unlink()
        host.tap("undo")
        on("2-1-1-2", guest)

        # A follower who knows the room's id, and has their browser pose as its host.
        forged = {**host.page.evaluate(ROOM), "key": "0" * 32}
        receipt = {"of": forged["key"], "id": link[-16:], "confirmed": 0}
        forged["games"][0] |= {"revision": 99, "link": "/go_big?log=6"}
        held = {"gameshow.room": json.dumps(forged), "gameshow.room.receipt": json.dumps(receipt)}
        guest.page.evaluate("(held) => { Object.assign(localStorage, held) }", held)
        guest.menu("Gameshow")
        line(guest).to_contain_text("Only the host can change the room’s game.")
        guest.page.evaluate("delete localStorage['gameshow.room']")
        guest.back()
        on("2-1-1-2", guest)

        # The room goes on to the next show, but not to practice, nor back with Back.
        host.menu("Higher or Lower")
        host.tap("7")
        on("7", guest)
        revision = host.page.evaluate(ROOM)["revision"]
        host.press("Practice")
        host.press("Deal")
        host.page.go_back()
        host.back()
        line(host).to_contain_text("Your room is on another game")
        assert host.page.evaluate(ROOM)["revision"] == revision
        host.press("Show this")
        on("2-1-1-2", guest)

        host.menu("Gameshow")
        host.page.get_by_role("link", name="Follow live").last.click()
        expect(guest.page.locator(".gs-verdict h1")).to_have_text("Final Jeopardy")

        host.press("Room")
        host.press("Close the room")
        host.page.get_by_role("button", name="Really close?").press("Enter")
        guest.sees("This room is not open")
        expect(host.page.locator('[data-room="start"]')).to_be_visible()
        assert "Traceback" not in server.output()


def test_votes_scores_and_a_big_screen_on_two_replicas_of_which_one_dies(visit, nginx, postgres):
    url, name = postgres.new_database(), "<b>$Ann$</b>"
    with Server(database=url) as one, Server(database=url) as two:
        root = in_front_of(nginx, one, two)
        host = visit(root)
        link = open_room(host, "/go_big?v=1")
        hosts, other = sorted((one, two), key=Server.viewers, reverse=True)
        ann, bob = visit(root), visit(other.url, is_lean=True, **DESK)
        for viewer, their_name in ((ann, name), (bob, "Bob")):
            viewer.load(f"{link}&room-panel=open")
            join(viewer, their_name)

        host.tap("4")
        for viewer in (ann, bob):
            viewer.hears("What would you do?")
        ann.tap("roll")
        line(ann).to_contain_text("Roll on 100%")
        bob.move(f"{link}&room-screen=big")
        screen = expect(bob.page.locator(".gs-big-side"))
        screen.to_contain_text("1 of 2 in")
        assert not re.search("better|best|100%", bob.page.locator("body").inner_text(), re.I)
        bob.back()
        line(bob).not_to_contain_text("%")
        bob.tap("stop")
        line(ann).to_contain_text("50%")

        hosts.kill()
        host.tap("3")
        on("4-3", ann, bob)
        # Bob looks at the advice, and then picks.
        playing = bob.page.url.removeprefix(other.url)
        bob.move(f"{link}&room-delay=0")
        bob.hears("better")
        bob.move(playing)
        bob.tap("roll")
        line(bob).to_contain_text("Not counted")
        ann.tap("roll")
        line(ann).to_contain_text("Roll on 100%")

        postgres.stop()
        try:
            host.tap("stop")
            on("4-3-stop", host)
            for viewer in (host, ann):
                line(viewer).to_contain_text("database cannot be reached")
        finally:
            postgres.start()
        on("4-3-stop", ann, bob)

        # The next game asks afresh, and the scoreboard goes on.
        host.press("New game")
        host.tap("4")
        on("4", ann)
        ann.hears("What would you do?")
        ann.press("Room")
        rows = ann.page.get_by_role("group", name="Scoreboard").locator("tbody tr")
        expect(rows).to_have_text([f"1{name}62 of 2$0", "2Contestant31 of 2$0", "3Bob00 of 1$0"])
        bob.move(f"{link}&room-screen=big")
        screen.to_contain_text(f"1{name}6")
        line(bob).to_be_hidden()
        bob.page.context.set_offline(True)
        line(bob).to_be_visible()
        assert "Traceback" not in one.output() + two.output()
