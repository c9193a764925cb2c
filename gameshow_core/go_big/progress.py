"""One progress bar over work that is made of several solves."""

from contextlib import AbstractContextManager
from contextvars import copy_context

from gameshow_core.compute import work


def part(done: int, parts: int, doing: str) -> AbstractContextManager[None]:
    """Within this, progress from 0 to 1 is reported as the next of so many equal parts."""
    outside = copy_context()

    def report(fraction: float, inner: str) -> None:
        outside.run(
            work.report, (done + fraction) / parts, inner if inner == work.WAITING else doing
        )

    return work.reporting(report)
