"""A host in control of a pub. tests/rooms/test_host.py has the breadth."""

import json
import time

from playwright.sync_api import expect

from gameshow_core.rooms.database import Database
from tests.browser.conftest import DESK
from tests.browser.test_app import WAKE_LOCK, is_awake
from tests.browser.test_quiz import scores
from tests.browser.test_rooms import ROOM, join, line, on
from tests.rooms.conftest import secret

PLAIN_HTTP = "delete Navigator.prototype.wakeLock"


def test_a_host_rules_a_room_moves_it_and_ends_on_a_podium(visit, server):
    host, ann, bob = visit(), visit(is_lean=True), visit(is_lean=True)
    screen, overlay = (visit(is_lean=True, **DESK) for _ in range(2))
    tablet = visit(is_lean=True)
    for viewer in (tablet, ann, screen):
        viewer.page.add_init_script(WAKE_LOCK)
    for viewer in (host, bob):
        viewer.page.add_init_script(PLAIN_HTTP)
    page = host.load("/?share=here")
    page.click('[data-room="start"]')
    host.sees("Which show are you watching?")
    host.press("Go Big or Go Home")
    link = page.locator("[data-room-link]").get_attribute("data-room-link").removeprefix(host.root)
    key = page.evaluate(ROOM)["key"]
    expect(page.locator(".gs-sleepy")).to_be_visible()
    host.press("Close")

    screen.load(f"{link}&room-screen=big")
    overlay.load(f"{link}&room-screen=overlay")
    for viewer in (ann, bob):
        viewer.load(f"{link}&room-panel=open")
    join(ann, "Sam")
    for name, why in {"\uff33a\u200bm": "already has that name", "\u3164": "Type a name"}.items():
        bob.type("Your name", name)
        expect(bob.page.locator(".gs-room-name")).to_contain_text(why)
    join(bob, 'Bob "<b>')
    host.tap("4")
    for viewer, pick in ((ann, "roll"), (bob, "stop")):
        viewer.hears("What would you do?")
        viewer.tap(pick)
    side = expect(screen.page.locator(".gs-big-side"))
    side.to_contain_text("2 of 2 in")
    for viewer in (ann, screen):
        is_awake(viewer, True)
    expect(screen.page.locator(".gs-sleepy")).to_be_hidden()
    host.tap("3")
    expect(screen.page.locator(".gs-votes li")).to_have_count(2)

    host.press("Room")
    page.get_by_text("Players (2)").click()
    players = page.get_by_role("list", name="Players").get_by_role("listitem")
    players.filter(has_text="Sam").get_by_role("button", name="Rename").click()
    host.type("Their new name", 'bob "<B>')
    host.sees("already has that name")
    host.type("Their new name", "Ann")
    scores(screen, Ann=3)
    players.filter(has_text="Bob").get_by_role("button", name="Remove").click()
    host.press("Really remove?")
    line(bob).to_contain_text("The host has removed you")
    expect(screen.page.locator(".gs-votes li")).to_have_text(["Roll onbestcontestant1"])
    host.press("Lock the room")
    side.to_contain_text("The room is locked")
    host.sees("Players (1), locked")

    host.press("Move to another device")
    host.sees("Secret: whoever opens this link")
    secret_link = page.locator(".gs-secret [data-copy]").get_attribute("data-copy")
    assert key not in screen.page.content() + overlay.page.content()
    asked = []
    tablet.page.on("request", lambda request: asked.append(request.url))
    tablet.page.goto(secret_link)
    tablet.page.get_by_role("button", name="Host it here").click()
    on("4-3", tablet)
    line(tablet).to_contain_text("You are live, 1 playing")
    is_awake(tablet, True)
    assert key not in tablet.page.url + "".join(asked)
    expect(page.locator('[data-room="start"]')).to_be_visible()
    assert key not in page.evaluate("JSON.stringify(localStorage)") + page.content()

    # The new host's copy has the rulings and the lock too.
    server.rooms_file.unlink()
    ann.tap("roll")
    tablet.tap("1")
    on("4-3-1", screen)
    tablet.tap("undo stop")
    for viewer in (screen, overlay):
        expect(viewer.page.locator(".gs-podium")).to_have_text("Ann16 points")
    side.to_contain_text("The room is locked")
    for viewer in (tablet, ann, screen):
        is_awake(viewer, False)
    for part in ("html", "body", ".gs-first"):
        expect(overlay.page.locator(part)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert overlay.page.evaluate("localStorage.length + sessionStorage.length") == 0

    # Back on the first device, by pasting the link into its open tab.
    host.press("Close")
    page.evaluate("(key) => { location.hash = `host=${key}` }", key)
    page.get_by_role("button", name="Host it here").click()
    host.press("Room")
    page.get_by_text("Players (1)").click()
    table = host.download("Download results").read_text("utf-8-sig")
    assert table.splitlines()[1:] == ["1,Ann,player,6,2,2", "2,Contestant,contestant,3,1,2"]
    bob.move(f"{link}&room-screen=big")
    expect(bob.page.locator(".gs-sleepy")).to_be_visible()


def test_a_forged_forwarded_address_gets_no_further_share_of_rooms(visit, server):
    page = visit(is_lean=True).load("/go_big")
    rooms = []
    for number in (1, 2):
        letter = {
            "do": "publish",
            "key": secret(number),
            "since": 0,
            "changes": [[1, "a", "/deal"]],
        }
        sent = {"method": "POST", "body": json.dumps(letter)}
        sent["headers"] = {"X-Forwarded-For": f"192.0.2.{number}"}
        rooms.append(
            page.evaluate("async (x) => (await fetch('api/letter', x)).json()", sent)["room"]
        )
    with Database(f"sqlite:///{server.rooms_file}").reading() as db:
        visitors = dict(db.exec_driver_sql("SELECT room, visitor FROM gameshow_rooms").all())
    (one, first), (other, second) = (visitors[each].split("/") for each in rooms)
    assert one == other and first != second


def test_a_device_that_slept_through_a_move_takes_the_room_back_by_its_link(visit, server):
    laptop, phone = visit(is_lean=True), visit(is_lean=True)
    page = laptop.page
    page.goto(f"{server.url}/_stcore/health")
    page.evaluate("(item) => localStorage['gameshow.room'] = item", json.dumps(hosted(secret(7))))
    laptop.load("/go_big?log=4")
    line(laptop).to_contain_text("You are live")
    page.goto("about:blank")

    link = f"{server.url}/#host={secret(7)}"
    phone.page.goto(link[:-3])
    expect(phone.page.locator(".gs-notice")).to_contain_text("cut short")
    assert "#" not in phone.page.url
    phone.page.goto(f"{link}.")
    phone.page.get_by_role("button", name="Host it here").click()
    line(phone).to_contain_text("You are live")

    page.goto(link)
    page.get_by_role("button", name="Host it here").click()
    line(laptop).to_contain_text("You are live")
    page.evaluate("(key) => { location.hash = `host=${key}` }", secret(7))
    expect(page.locator(".gs-notice")).to_contain_text("hosts that room already")


def hosted(key):
    game = {"tag": "a", "show": "go_big", "whole": {"log": "4"}, "seen": 1, "revision": 1}
    games = [game | {"link": "/go_big?v=1&log=4"}]
    return {"key": key, "revision": 1, "touched": time.time() * 1000, "games": games}
