"""A server's places for rooms, shared fairly among its visitors.

A visitor may open more than their share only while half of the places are free. So nobody can
lock the others out, and a crowd that looks like one visitor still has half of the server.

A proxy says whom it speaks for, but so can anyone. Its word therefore wins its address no further
place: it only shares out that address's own, in the same way.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple

from gameshow_core import limits
from gameshow_core.errors import BadInput

UNKNOWN = ""  # who opened a room that was stored before visitors were told apart
_BEHIND = "/"  # between an address and whom it speaks for


class Place(NamedTuple):
    room: str
    visitor: str
    touched: float
    has_players: bool


def visitor_at(address: str, claimed: str = "") -> str:
    """`claimed` is whom that address says that it speaks for."""
    return _tag(address) + (_BEHIND + _tag(claimed) if claimed else "")


def _tag(address: str) -> str:
    """So short a hash that 65,000 addresses share it, and a stored one names nobody."""
    network = b""
    with suppress(ValueError):
        found = ip_address(address)
        if isinstance(found, IPv6Address):
            found = found.ipv4_mapped or found
        network = b"" if found.is_loopback else found.packed[:7]  # an IPv6 household has a /56
    return sha256(network).hexdigest()[:4]


def _address(visitor: str) -> str:
    return visitor.partition(_BEHIND)[0]


def _claim(visitor: str) -> str:
    return visitor if _BEHIND in visitor else UNKNOWN


def _hoard(places: Sequence[Place], holder: Callable[[str], str]) -> list[Place]:
    """The rooms of whoever is furthest past their share."""
    held = Counter(holder(each.visitor) for each in places)
    del held[UNKNOWN]
    most = max(held.values(), default=0)
    return [each for each in places if held[holder(each.visitor)] == most > limits.VISITOR_ROOMS]


def giving_way(places: Sequence[Place], visitor: str, now: float) -> str | None:
    """The room that must go before the visitor opens one, if any. Raises if none may."""
    near = [x for x in places if x.visitor != UNKNOWN and _address(x.visitor) == _address(visitor)]
    own = [each for each in near if each.visitor == visitor]
    has_share = len(near) >= limits.VISITOR_ROOMS
    if len(places) < (limits.ROOMS // 2 if has_share else limits.ROOMS):
        return None
    if len(own) >= limits.VISITOR_ROOMS:
        among, hoard = own, []
    elif has_share:
        among, hoard = near, _hoard(near, _claim)
    else:
        hoard = _hoard(places, _address)
        among, hoard = list(places), _hoard(hoard, _claim) or hoard
    since = now - limits.ROOM_ABANDONED_SECONDS
    if spare := [each for each in among if each.touched < since and not each.has_players] or hoard:
        return min(spare, key=lambda each: (each.has_players, each.touched)).room
    if among is own:
        raise BadInput(
            f"This server is busy, and your network has its share of {limits.VISITOR_ROOMS} "
            "rooms open. Close one first."
        )
    if has_share:
        raise BadInput("This server is busy, and has no place for another room.")
    raise BadInput(f"This server has its limit of {limits.ROOMS:,} rooms open.")
