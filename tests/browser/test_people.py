"""A profile from the viewer's own taps, and a lesson from its opening to its results."""

import json

from playwright.sync_api import expect

from gameshow_core.deal.real.games import GAMES
from tests.browser.conftest import SCRIPT
from tests.people.players import DEAL

PICKS = "JSON.parse(localStorage['gameshow.picks'] ?? '{}').picks ?? []"


def picks(viewer, many):
    viewer.page.wait_for_function(f"({PICKS}).length >= {many}")
    return [(link.partition("?v=1&")[2], event) for link, event, _ in viewer.page.evaluate(PICKS)]


def test_only_the_viewers_own_first_picks_are_kept(visit):
    viewer = visit(is_lean=True)
    viewer.load("/go_big?practice=7&log=4-roll-6")  # the roll was a friend's
    viewer.tap("stop")
    assert picks(viewer, 1) == [("practice=7&log=4-roll-6", "stop")]
    viewer.tap("undo")
    viewer.hears("Your choice")
    viewer.tap("roll")
    viewer.hears("Roll on:")
    viewer.load("/go_big?log=4-6-1-stop&at=2&along=1&picks=1_4_stop")
    viewer.tap("roll")
    assert picks(viewer, 2) == [("practice=7&log=4-roll-6", "stop"), ("log=4-6", "roll")]


def test_two_devices_picks_become_one_list(phone):
    merging = phone.open("/utilities?part=own").evaluate_handle(SCRIPT, "learn/merging.js")
    mine = {"v": 1, "updated": 9, "picks": [["/a", "x", 5], ["/b", "x", 6]]}
    theirs = {"v": 1, "updated": 3, "picks": [["/b", "y", 2], 7, ["/a", "y", 8], ["/c", "y", 9]]}
    merge = "(script, both) => script.mergePicks(...both)"
    merged = merging.evaluate(merge, [mine, theirs])
    assert merged["picks"] == [["/b", "y", 2], ["/a", "x", 5], ["/c", "y", 9]]
    assert merging.evaluate(merge, [merged, theirs]) == merged


def test_a_profile_becomes_my_attitude_leads_to_a_drill_and_can_be_forgotten(phone):
    page = phone.open("/utilities?part=own")
    phone.sees("No picks yet")
    # A coin toss for 250,000 or 1, for which they would take anything over 45,000.
    game = f"{DEAL}&log=100-1000-5000-20000-50000-100000-offer"
    made = [[f"{game}{n}000", "take" if n > 45 else "refuse", n] for n in range(20, 120, 4)]
    page.evaluate("(text) => localStorage['gameshow.picks'] = text", json.dumps({"picks": made}))
    page.evaluate("dispatchEvent(new Event('storage'))")
    phone.sees("You are nearest to “Cautious”")
    phone.sees("Dealing Too timid")
    phone.press("Make it my attitude")
    phone.sees("This is your attitude now")
    assert phone.query["utility"] == "crra" and 1.5 < float(phone.query["risk"]) < 2
    assert json.loads(page.evaluate("localStorage['gameshow.attitude']"))["values"]["risk"]

    phone.open("/utilities?part=own")
    page.get_by_role("link", name="Drill it: Dealing").click()
    phone.hears("What would you do?")
    page.get_by_role("button", name="No Deal").click()
    assert picks(phone, len(made) + 1)[-1][1] == "refuse"

    phone.open("/utilities?part=own")
    phone.sees(f"your {len(made) + 1} picks")
    phone.press("Start afresh")
    page.get_by_role("button", name="Forget them").click()
    phone.sees("No picks yet")
    expect(page.get_by_text("Where you give up most")).to_have_count(0)


def test_a_lesson_from_opening_the_room_to_the_results(visit):
    teacher, student = visit(), visit(is_lean=True)
    teacher.open("/utilities?part=class")
    teacher.press("Open a room for the class")
    link = teacher.page.locator("[data-room-link]").get_attribute("data-room-link")
    page = student.load(link.removeprefix(student.root))
    expect(page.locator(".gs-lottery").first).to_be_hidden()
    student.type("Your name", "Sam")
    for row, letter in enumerate("AAAAAAAABB", 1):
        page.locator(".gs-lottery", has_text=f"{letter}, choice {row}:").click()
        if row == 3:  # scanning the code again loses nothing
            student.sees("Choice 4 of 10")
            student.load(link.removeprefix(student.root))
    page.get_by_role("button", name="Hand them in").click()
    student.sees("You: very wary")

    teacher.press("2. Contestant C’s offer")
    page.get_by_role("button", name="Play on").click()
    student.sees("Your ten choices say: Take the offer")
    student.load(f"{link.removeprefix(student.root)}&room-screen=big")
    student.sees("Asked outrightPlay on1")
    row = teacher.download("Download results").read_text().splitlines()[1]
    assert row == "Sam,A,A,A,A,A,A,A,A,B,B,8,Very wary,0.971,1.368,no,take,refuse,take,"

    teacher.menu("Go Big")  # looking around does not end the lesson
    teacher.sees("Your class is on the lesson")
    teacher.press("Show this")
    student.hears("in the bank")


def test_the_forecast_moves_no_key(visit):
    viewer, places = visit(is_lean=True), set()
    for at, said in ((25, "Banker’s call"), (26, "What will they do?")):
        page = viewer.load(f"{GAMES[2].link}&at={at}")
        viewer.sees(said)
        places.add(page.locator(".gs-pad").bounding_box()["y"])
    assert len(places) == 1
