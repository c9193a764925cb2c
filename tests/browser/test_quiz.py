"""A pub quiz in browsers: what only they know. tests/rooms/test_quiz.py has the breadth."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.test_rooms import CONFIRMED, join, line, on, open_room

# Notes each game that is on show, however briefly.
WATCH = """window.glimpsed = new Set();
    new MutationObserver(() => {
        const verdict = document.querySelector('[data-log] .gs-verdict');
        if (verdict?.checkVisibility({ visibilityProperty: true }))
            glimpsed.add(verdict.closest('[data-log]').dataset.log);
    }).observe(document, { subtree: true, childList: true, attributes: true });"""
FIRST = "7-swap-K-lower"


def scores(screen, **points):
    for name, each in points.items():
        row = screen.page.locator(".gs-big-scores li", has_text=name)
        expect(row.locator("b")).to_have_text(str(each))


def test_a_quiz_survives_the_hosts_slips_and_the_loss_of_its_room(visit, server):
    host, ann, bob = visit(), *(visit(is_lean=True) for _ in range(2))
    screen, sent = visit(**DESK), []
    for viewer in (ann, screen):
        viewer.page.on("response", lambda each: "/screen/" in each.url and sent.append(each))
    link = open_room(host, f"/higher_lower?utility=crra&wealth=73519&log={FIRST}-3")
    line(host).to_contain_text("You are live")
    screen.load(f"{link}&room-screen=big")
    side = expect(screen.page.locator(".gs-big-side"))
    scanned = f"{link}&room-screen=near&room-panel=join"
    ann.load(scanned)
    ann.hears("What would you do?")  # and no advice behind the dialog
    join(ann, "Ann")
    bob.load(link)
    bob.press("Another delay…")
    expect(bob.page.locator(".gs-room-panel")).to_be_visible()
    assert not re.search(r"\bAnn\b", bob.page.content())  # scores would give the game away
    bob.move(scanned)  # having seen no answer, so his vote counts
    join(bob, "Bob")
    for viewer in (ann, bob):
        viewer.tap("higher")
    side.to_contain_text("2 of 2 in")
    host.tap("higher J")
    on(f"{FIRST}-3-higher-J", host, screen)

    host.press("Edit event 5")
    on(FIRST, host)
    host.tap("4")
    log = f"{FIRST}-4-higher-J"
    on(log, screen, ann, bob)
    scores(screen, Ann=3, Bob=3)

    # Bob misses a vote, and a wrong tap closes the next before he has cast it.
    ann.tap("lower")
    side.to_contain_text("1 of 2 in")
    host.tap("lower 2")
    on(f"{log}-lower-2", screen, ann, bob)
    ann.tap("higher")
    side.to_contain_text("1 of 2 in")
    host.tap("lower")
    side.to_contain_text("How you voted")
    host.tap("undo")
    side.to_contain_text("This vote is closed")
    line(bob).to_contain_text("This vote is closed")
    host.tap("higher Q")
    log += "-lower-2-higher-Q"
    on(log, screen, ann, bob)
    bob.tap("lower")
    side.to_contain_text("1 of 2 in")
    line(bob).not_to_contain_text("Not counted")

    host.tap("lower")
    scores(screen, Ann=9, Bob=6)

    server.rooms_file.unlink()
    host.tap("5")
    on(f"{log}-lower-5", screen, ann, bob)
    scores(screen, Ann=9, Bob=6)
    assert sent and not re.search(r"(?<![\d.])73,?519", "".join(x.text() for x in sent[-9:]))

    host.move("/deal?cases=1-100-1000-10000&rounds=1-1&banker=60-80")
    host.tap("100")
    on("100", screen)
    controls = screen.page.locator(".gs-bar, [data-event=undo], .gs-strip button")
    expect(controls.locator("visible=true")).to_have_count(0)

    for viewer in (host, screen):
        viewer.page.context.set_offline(True)
    line(host).to_contain_text("No connection")
    side.to_have_css("opacity", "0.4")
    assert "Traceback" not in server.output()


def test_a_newcomer_is_asked_once_before_seeing_a_game_under_way(visit):
    host, guest = visit(), visit(is_lean=True)
    link = open_room(host, "/go_big?log=4-6")
    guest.page.add_init_script(WATCH)
    question = expect(guest.page.locator(".gs-room-arrival"))
    guest.load(link)
    guest.press("1 min behind")
    guest.sees("1 min behind the host")
    assert guest.page.evaluate("[...glimpsed]") == []

    # The invitation again, in a browser that played here under the released version.
    was = {link[-16:]: {"key": "1" * 32, "name": "Ann", "ballots": {}}}
    tag = host.page.evaluate("JSON.parse(localStorage['gameshow.room']).games[0].tag")
    was[link[-16:]]["ballots"] = {f"{tag} 1_4": "roll", f"{tag} 2_6": None}
    guest.page.evaluate("(was) => { localStorage['gameshow.player'] = was }", json.dumps(was))
    guest.load(link)
    guest.sees("1 min behind the host")
    guest.move(f"{link}&along=1&picks=1_4_roll-2_6_roll")
    line(guest).to_contain_text("Not counted")
    guest.load(link)
    expect(guest.page.locator(".gs-verdict")).to_be_visible()
    question.to_have_count(0)
    guest.press("Room")
    expect(guest.page.locator("tr.marked")).to_contain_text("Ann31 of 1")

    # A new game begun before Streamlit has loaded takes the room along.
    held = []
    host.page.route("**/static/js/index*", lambda route: held.append(route))
    host.page.reload(wait_until="commit")
    line(host).to_contain_text("You are live")
    host.page.get_by_role("button", name="New game").click()
    for route in held:
        route.continue_()
    host.page.unroute_all()
    host.page.wait_for_function(CONFIRMED)
    on("", guest)

    # A new game has votes of its own, even after one with no events.
    host.move(f"/lucky13?q={'S' * 12}")
    host.tap("S")
    guest.move(f"{link}&along=1")
    guest.hears("What would you do?")
    guest.tap("bet13")
    line(guest).to_contain_text("Bet on 13 100%")
    host.press("New game")
    guest.hears("0 of 13")
    host.tap("S " * 13)
    guest.hears("What would you do?")
