import json
from datetime import datetime
from zoneinfo import ZoneInfo

from gameshow_core.compute.simulate import Estimate
from gameshow_core.lucky13.questions.setting import questions
from gameshow_core.play.drills import daily, drill
from gameshow_core.shows import SHOWS, read_link

DRILLS = "/learn?show=go_big&part=drills&drill="


def answer(viewer, is_right):
    viewer.catch_up()
    judged = drill(read_link("/go_big"), int(viewer.query["drill"])).obvious
    event = (judged.best if is_right else judged.chosen).event
    viewer.press({"stop": "Stop", "roll": "Roll on"}[event])
    viewer.sees("Next drill")  # drawn by the script that counts the answer
    viewer.sees("The working")


def kept(viewer, name):
    return json.loads(viewer.page.evaluate(f"localStorage['gameshow.{name}']"))


def test_a_streak_counts_each_drill_once_and_a_mistake_comes_back(phone):
    phone.open(f"{DRILLS}1")
    answer(phone, False)
    phone.sees("Mistakes (1)")
    for streak in (1, 2, 3):
        phone.move(f"{DRILLS}{1 + streak}")
        answer(phone, True)
        phone.sees(f"Streak {streak}")
    phone.move(f"{DRILLS}3")
    phone.sees("will not count again")
    answer(phone, False)
    phone.back()
    assert phone.query["drilled"]
    phone.press("Next drill")
    phone.sees("You missed this one before")
    answer(phone, True)
    item = kept(phone, "drills.go_big")
    assert [item[x] for x in ("v", "answered", "right", "streak", "mistakes")] == [1, 4, 3, 3, []]
    assert not phone.saved


def test_the_daily_drill_turns_at_the_viewers_midnight_and_a_streak_survives_a_flight(phone):
    page = phone.open("/go_big")
    device = page.context.new_cdp_session(page)
    try:
        # They are 25 hours apart, so never on one day, and never both on UTC's.
        for streak, zone in enumerate(("Pacific/Kiritimati", "Pacific/Pago_Pago"), 1):
            device.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
            phone.open("/learn?show=go_big&part=drills")
            day = datetime.now(ZoneInfo(zone)).date()
            phone.sees(f"Daily drill, {day.day} {day:%b}")
            best = daily(SHOWS["go_big"], day).obvious.best.event
            phone.press({"stop": "Stop", "roll": "Roll on"}[best])
            phone.sees(f"Streak {streak}")
    finally:
        device.detach()


def test_a_round_teaches_the_player_their_own_unsure(phone):
    truths = [each.is_true for each in questions(1)]
    answers = "-".join("FT"[truth != (at < 4)] + "U" for at, truth in enumerate(truths[:12]))
    phone.open(f"/learn?show=lucky13&part=practice&questions=1&answers={answers}")
    phone.page.keyboard.press("s" if truths[12] else "Shift+S")
    phone.press("10")
    phone.press("Reveal all")
    phone.sees("No prize with 9 right")
    share = Estimate.of_share(8, 12)
    phone.sees(f"8 of 12 right (67%)In the long run, very likely between {share.low:.0%} and")
    phone.sees(f"and {share.high:.0%}.")
    phone.press("Count Unsure as 67%, not 75% (rough so far)")
    phone.sees("counts Unsure as 67%")
    assert phone.query["unsure"] == "67"
    phone.back()
    assert kept(phone, "ratings.lucky13")["ratings"] == {"S": [1, 1], "U": [8, 12], "G": [0, 0]}
    for counts, words in (([1, 1], "After 10 Unsure answers"), ([3, 10], "Count Unsure as 50%")):
        item = json.dumps({"v": 1, "ratings": {"U": counts}})
        phone.page.evaluate("item => localStorage['gameshow.ratings.lucky13'] = item", item)
        phone.move(f"/learn?show=lucky13&part=practice&bonus={counts[0]}")
        phone.sees(words)


def test_a_streak_goes_on_where_storage_is_blocked(visit):
    viewer = visit()
    viewer.page.add_init_script(
        "for (const use of ['getItem', 'setItem']) { const real = Storage.prototype[use];"
        "Storage.prototype[use] = function (key, ...rest) {"
        "if (key.startsWith('gameshow')) throw new DOMException('blocked');"
        "return real.call(this, key, ...rest); }; }"
    )
    viewer.open(f"{DRILLS}1")
    answer(viewer, True)
    viewer.sees("Streak 1")
    viewer.sees("This browser is not storing your record")
