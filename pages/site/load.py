"""How busy the other viewers keep this process.

Counting the pages being drawn would not tell: a crowd's taps wait unread in their sockets.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from time import monotonic, thread_time

_LATELY = 1.0  # seconds
_CROWDED = 0.35  # of those, spent on drawing pages; Streamlit's own work comes on top
_EACH = 0.05  # at most, since one slow page is no crowd
_drawn: deque[tuple[float, str, float]] = deque()  # when, for whom, and the processor's time
_lock = Lock()


@contextmanager
def counted(viewer: str) -> Iterator[None]:
    start = thread_time()
    try:
        yield
    finally:
        with _lock:
            _drawn.append((monotonic(), viewer, thread_time() - start))
            _forget()


def is_crowded(viewer: str) -> bool:
    taken: dict[str, float] = defaultdict(float)
    with _lock:
        _forget()
        for _, each, seconds in _drawn:
            taken[each] += seconds
    taken.pop(viewer, None)
    return sum(min(seconds, _EACH) for seconds in taken.values()) > _CROWDED


def _forget() -> None:
    while _drawn and _drawn[0][0] < monotonic() - _LATELY:
        _drawn.popleft()
