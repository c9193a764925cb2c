"""A room as its people meet it, with no browser: links go in, and screens come out."""

import json
import re
import secrets
from html import unescape
from urllib.parse import urlencode

from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.room import Change, Vote
from pages.site.rooms import service
from tests.pages.served import Site
from tests.rooms.conftest import until

SITE = Site()


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html or "")).split())


class Seen:
    def __init__(self, link):
        self.sent = SITE.whole_screen(link)
        self.html = self.sent["bar"] + self.sent["body"]["html"]
        self.text = words(self.html)

    @property
    def room(self):
        return self.sent["room"]

    @property
    def log(self):
        return re.search('data-log="([^"]*)"', self.html)[1]

    @property
    def is_asking(self):
        return "What would you do?" in self.text

    def part(self, name):
        return words(self.room[name])

    @property
    def points(self):
        """From a big screen."""
        board = words(self.room["side"].partition("</aside>")[0]).partition("Scoreboard")[2]
        return {name: int(points) for name, points in re.findall(r"([A-Z]\w+) (\d+)", board)}


class Pub:
    def __init__(self, game, tag="a"):
        self._key = secrets.token_hex(16)
        self.id, self.game, self.tag, self.revision = id_of(self._key), game, tag, 0
        self.host("")

    def host(self, *logs):
        """The host's game has each of these logs in turn."""
        for log in logs:
            self.revision += 1
            change = Change(self.revision, self.tag, self.game + f"&log={log}" * bool(log))
            service.STORE.publish(self.id, self._key, [change])
        self._wait(lambda room: room.revision == self.revision)

    def vote(self, secret, name, votes):
        service.STORE.play(self.id, secret, name, [Vote(self.tag, *each) for each in votes])
        player = id_of(secret)
        self._wait(
            lambda room: (
                player in room.players
                and all(player in room.votes.get((self.tag, key), ()) for key, _ in votes)
            )
        )

    def letter(self, do, **words):
        """The host's, as their browser sends it."""
        return SITE.post("/api/letter", json={"do": do, "key": self._key, **words}).json()

    def _wait(self, condition):
        reader = service.AUDIENCE.reader
        reader.heard(self.id)
        reader.poke()
        until(lambda: (room := reader.heard(self.id).room) and condition(room))

    def see(self, rest=""):
        return Seen(f"/?room={self.id}&{rest}")

    def screen(self):
        return self.see("room-screen=big")

    def join(self, name, link="room-screen=near"):
        return Phone(self, name, link)


class Phone:
    def __init__(self, pub, name, link):
        self._pub, self._name, self._link = pub, name, link
        self._secret, self.picks = secrets.token_hex(16), []
        pub.vote(self._secret, name, [])

    def see(self, rest=""):
        picks = urlencode({"picks": "-".join(f"{key}_{event}" for key, event in self.picks)})
        return self._pub.see(f"{self._link}&along=1&{picks}&{rest}")

    def tap(self, event, seen=None):
        seen = seen or self.see()
        assert seen.is_asking
        key = re.search(f'<button[^>]*data-event="{event}"[^>]*>', seen.html)[0]
        action = json.loads(unescape(re.search('data-action="([^"]*)"', key)[1]))
        steps = action if isinstance(action, list) else [action]
        self.picks += [(step["key"], step["event"]) for step in steps]
        self._pub.vote(self._secret, self._name, self.picks)
