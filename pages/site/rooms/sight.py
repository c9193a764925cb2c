"""Who is in sight of a big screen, and so votes on its question and no other."""

from threading import Lock

from cachetools import TTLCache

from gameshow_core import limits
from gameshow_core.rooms.audience import Lag

_EVENING = 3 * 3600  # seconds for which a screen that has drawn nothing is taken to be on
_delays: TTLCache[str, float] = TTLCache(limits.ROOMS, _EVENING)
_lock = Lock()


def note_screen(room: str, lag: Lag) -> None:
    with _lock:
        _delays[room] = lag.delay


def screen_delay(room: str) -> float | None:
    """Of the room's big screen, if this process serves one."""
    with _lock:
        return _delays.get(room)


def in_sight(room: str, lag: Lag, has_scanned: bool) -> Lag | None:
    """How late the answers reach a follower, or None if nothing gives them away.

    Someone who came by the ordinary link and keeps behind the screen is watching elsewhere.
    """
    delay = screen_delay(room)
    if has_scanned:
        return Lag(lag.delay if delay is None else min(lag.delay, delay))
    return None if delay is None or lag.paused or lag.delay > delay else lag
