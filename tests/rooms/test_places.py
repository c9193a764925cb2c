"""Nobody can take all of a server's rooms."""

from itertools import count

import pytest

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.places import visitor_at
from gameshow_core.rooms.store import Store
from pages.site.rooms.letters import visitor_of
from tests.rooms.conftest import change, secret

ONE, OTHER = "192.0.2.1", "192.0.2.2"  # for documentation: only ever read as text


@pytest.fixture
def server(database, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 8)
    monkeypatch.setattr(limits, "VISITOR_ROOMS", 2)

    class Server:
        now, keys, rooms = 1e9, map(secret, count()), ()
        store = Store(database, lambda: Server.now)

        def open(self, visitor):
            Server.now += 1
            self.rooms += (room := id_of(key := next(self.keys)),)
            self.store.publish(room, key, [change(1)], visitor=visitor)
            return room

        def closed(self, rooms):
            found = self.store.read(dict.fromkeys(rooms))
            return [room for room in rooms if room not in found]

    return Server()


def test_a_visitor_past_their_share_stops_at_half_and_gives_way_when_all_is_full(server):
    hoard = [server.open("hoarder") for _ in range(4)]
    server.store.play(hoard[0], secret(99), "Ann")
    with pytest.raises(BadInput, match="your network has its share of 2 rooms"):
        server.open("hoarder")
    others = [server.open(visitor) for visitor in "aabbcc"]
    assert server.closed(hoard + others) == hoard[1:3]  # the empty ones, and only down to a share
    with pytest.raises(BadInput, match="limit of 8 rooms"):
        server.open("d")


def test_abandoned_empty_rooms_go_first_and_only_when_their_place_is_needed(server):
    rooms = [server.open(visitor) for visitor in "abcchh"]
    server.store.play(rooms[0], secret(99), "Ann")
    type(server).now += limits.ROOM_ABANDONED_SECONDS + 1
    rooms += [server.open("h")]  # past their share, so in the place of their own
    assert server.closed(rooms) == [rooms[4]]
    rooms += [server.open(visitor) for visitor in "def"]
    assert server.closed(rooms) == [rooms[1], rooms[4]]


def test_a_visitor_is_an_address_or_an_ipv6_household():
    assert visitor_at(ONE) == visitor_at(f"::ffff:{ONE}") != visitor_at(OTHER)
    assert (
        visitor_at("2001:db8:0:1::1") == visitor_at("2001:db8:0:2::9") != visitor_at("2001:db8:1::")
    )
    assert visitor_at("127.0.0.1") == visitor_at("::1") == visitor_at("") == visitor_at("junk")


def test_a_forwarded_address_counts_only_once_the_host_has_named_the_proxy(monkeypatch):
    def forwarded():
        return {visitor_of(each, {"x-forwarded-for": each}) for each in (ONE, OTHER)}

    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    assert len(forwarded()) == 1 and visitor_of(ONE, {}) != visitor_of(OTHER, {})
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "127.0.0.1")
    assert forwarded() == {visitor_at(ONE), visitor_at(OTHER)}
