"""Nobody can take all of a server's rooms."""

import os
from contextlib import suppress
from itertools import count
from unittest.mock import AsyncMock

import pytest
from starlette.datastructures import Headers
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.places import visitor_at
from gameshow_core.rooms.store import Store
from pages.site.rooms.letters import visitor_of
from tests.rooms.conftest import change, secret

ONE, OTHER = "192.0.2.1", "192.0.2.2"  # for documentation: only ever read as text
GATEWAY = "203.0.113.1"  # as a container sees a proxy on its host


@pytest.fixture
def server(database, monkeypatch):
    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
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


def arriving(peer, *forwarded):
    """As the route finds them, behind Uvicorn's own handling of the header."""
    headers = [(b"x-forwarded-for", each.encode()) for each in forwarded]
    scope = {"type": "http", "client": (peer, 1), "headers": headers}
    trusted = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1")
    with suppress(StopIteration):  # with no event loop, as a browser test may have left one running
        ProxyHeadersMiddleware(AsyncMock(), trusted)(scope, None, None).send(None)
    return visitor_of(scope["client"][0], Headers(raw=headers))


@pytest.mark.parametrize("proxy", ["127.0.0.1", GATEWAY])
def test_behind_a_proxy_that_nobody_named_a_hoarder_gives_way(server, proxy):
    hoard = [server.open(arriving(proxy, f"198.51.100.{n}, {ONE}")) for n in range(4)]
    with pytest.raises(BadInput, match="your network has its share"):
        server.open(arriving(proxy, ONE))
    others = [server.open(arriving(proxy, OTHER)) for _ in range(2)]
    assert server.closed(hoard + others) == hoard[:2]


@pytest.mark.parametrize("peer", ["127.0.0.1", ONE])
@pytest.mark.parametrize("lines", [["{}"], ["{}, 127.0.0.1"], ["x", "{}"]])
def test_forged_addresses_win_no_place_and_close_nobodys_room(server, peer, lines):
    honest = [server.open(arriving(peer)) for _ in range(3)]
    forged = [[each.format(f"198.51.100.{n}") for each in lines] for n in range(2)]
    server.open(arriving(peer, *forged[0]))
    with pytest.raises(BadInput, match="This server is busy"):
        server.open(arriving(peer, *forged[1]))
    assert not server.closed([*honest, server.open(arriving(OTHER))])


def test_a_proxy_that_the_host_has_named_is_believed(monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", GATEWAY)
    assert arriving(GATEWAY, f"{OTHER}, {ONE}") == arriving(ONE) != arriving(OTHER, ONE)
