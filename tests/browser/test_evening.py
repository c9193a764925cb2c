"""A host follows Lucky 13 through seeded detours, before a room and a friend.

The model is the clean game so far. After each detour, that is what the host has kept and what the
room shows.
"""

import random

from playwright.sync_api import expect

from gameshow_core import review
from tests.browser.test_rooms import on, open_room

SEED = 13
HIDDEN = "SSUUUUGG"  # when the host tunes in
START = ["bet10", "missed4.1"]
EVENTS = ["yU", "yS", "nG", "offer9000", "refuse", "yU", "yG", "nU", "yS"]


class Evening:
    def __init__(self, host, follower, friend, chance):
        self.host, self.follower, self.friend, self.chance = host, follower, friend, chance
        self.log = list(START)

    @property
    def clean(self):
        return f"/lucky13?v=1&q={HIDDEN}&log={'-'.join(self.log)}"

    def enter(self, event):
        if event.startswith("offer"):
            self.host.type("The offer", "900")
            self.host.type("The offer", event.removeprefix("offer"))
        else:
            self.host.tap(event)
        self.log.append(event)

    def is_sound(self):
        on("-".join(self.log), self.host, self.follower)
        assert [review(link) for link in self.host.saved] == [review(self.clean)]
        assert not self.follower.saved and not self.friend.saved
        verdict = self.host.page.locator(".gs-headline").inner_text()
        expect(self.follower.page.locator(".gs-headline")).to_have_text(verdict)

    def look_back(self, viewer):
        steps = self.chance.randint(1, len(self.log) - len(START) + 1)
        for _ in range(steps):
            viewer.press("Step back")
        return self.log[:-steps]

    def slip_and_undo(self):
        self.host.tap(f"{self.chance.choice(['yU', 'nU'])} undo")

    def mend_the_late_start(self):
        for right, wrong in ((3, 2), (4, 1)):
            self.host.press("Edit event 2")
            self.host.page.get_by_label("Right so far", exact=True).fill(str(right))
            self.host.type("Wrong so far", str(wrong))
            on("-".join(["bet10", f"missed{right}.{wrong}", *self.log[2:]]), self.host)

    def rerate_and_back(self):
        for rating in "GU":
            self.host.catch_up()
            self.host.page.locator(".gs-chip").nth(5).click()
            self.host.catch_up()
            self.host.tap(rating)

    def try_a_what_if(self):
        self.look_back(self.host)
        self.host.type("The offer", "77")
        on("-".join(self.log), self.follower)
        self.host.press("Real game")

    def follower_tries_one(self):
        self.follower.type("The offer", "77")
        self.follower.press("Back to the room")

    def play_along(self):
        self.host.press("Play along")
        self.host.press("Stop playing along")

    def share_an_earlier_point(self):
        seen = self.look_back(self.host)
        self.host.press("Share")
        link = self.host.page.get_by_label("Link", exact=True).input_value()
        self.host.press("Close")
        self.friend.open(link.removeprefix(self.host.root))
        assert self.friend.query["log"] == "-".join(seen)
        self.friend.hears(self.host.page.locator(".gs-headline").inner_text())
        self.host.press("Latest")


DETOURS = [
    Evening.slip_and_undo,
    Evening.mend_the_late_start,
    Evening.rerate_and_back,
    Evening.try_a_what_if,
    Evening.follower_tries_one,
    Evening.play_along,
    Evening.share_an_earlier_point,
]


def test_the_mended_game_is_the_clean_one_for_everyone(visit, desk):
    chance, host, follower = random.Random(SEED), visit(), visit(is_lean=True)
    room = open_room(host, f"/lucky13?q={HIDDEN}&log={'-'.join(START)}")
    follower.load(f"{room}&room-screen=near")
    desk.open("/")
    evening = Evening(host, follower, desk, chance)
    detours = chance.sample(DETOURS, len(DETOURS))
    for event in EVENTS:
        evening.enter(event)
        evening.is_sound()
        if detours:
            detours.pop()(evening)
            evening.is_sound()
