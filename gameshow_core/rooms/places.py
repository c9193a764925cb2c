"""A server's places for rooms, shared fairly among its visitors.

A visitor may open more than their share only while half of the places are free. So nobody can
lock the others out, and a crowd that looks like one visitor still has half of the server.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple

from gameshow_core import limits
from gameshow_core.errors import BadInput

UNKNOWN = ""  # who opened a room that was stored before visitors were told apart


class Place(NamedTuple):
    room: str
    visitor: str
    touched: float
    has_players: bool


def visitor_at(address: str) -> str:
    """So short a hash that 65,000 addresses share it, and a stored one names nobody."""
    network = b""
    with suppress(ValueError):
        found = ip_address(address)
        if isinstance(found, IPv6Address):
            found = found.ipv4_mapped or found
        network = b"" if found.is_loopback else found.packed[:7]  # an IPv6 household has a /56
    return sha256(network).hexdigest()[:4]


def giving_way(places: Sequence[Place], visitor: str, now: float) -> str | None:
    """The room that must go before the visitor opens one, if any. Raises if none may."""
    held = Counter(each.visitor for each in places if each.visitor != UNKNOWN)
    has_share = held[visitor] >= limits.VISITOR_ROOMS
    if len(places) < (limits.ROOMS // 2 if has_share else limits.ROOMS):
        return None
    since = now - limits.ROOM_ABANDONED_SECONDS
    spare = [each for each in places if each.touched < since and not each.has_players]
    if has_share:
        spare = [each for each in spare if each.visitor == visitor]
    elif not spare and (most := max(held.values(), default=0)) > limits.VISITOR_ROOMS:
        spare = [each for each in places if held[each.visitor] == most]
    if spare:
        return min(spare, key=lambda each: (each.has_players, each.touched)).room
    if has_share:
        raise BadInput(
            f"This server is busy, and your network has its share of {limits.VISITOR_ROOMS} "
            "rooms open. Close one first."
        )
    raise BadInput(f"This server has its limit of {limits.ROOMS:,} rooms open.")
