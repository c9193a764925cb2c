"""Work that is wanted only if it is quick."""

from contextlib import AbstractContextManager
from time import monotonic

from gameshow_core.compute import work


def patience(seconds: float) -> AbstractContextManager[None]:
    """Raises TimeoutError when work next reports, once the time is up.

    A heavy solve that has begun runs on, and is there for whoever asks next.
    """
    deadline = monotonic() + seconds

    def listen(_fraction: float, _doing: str) -> None:
        if monotonic() > deadline:
            raise TimeoutError

    return work.reporting(listen)
