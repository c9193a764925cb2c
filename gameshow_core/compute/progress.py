"""One rising progress bar over work that is made of several solves."""

from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass

from gameshow_core.compute import work


@dataclass
class Progress:
    total: float  # in any unit of work
    doing: str
    done: float = 0

    def advance(self, units: float) -> None:
        self.done += units
        work.report(self.done / self.total, self.doing)

    def part(self, units: float = 1) -> AbstractContextManager[None]:
        """Within this, what a solve reports from 0 to 1 counts as the next so many units."""
        outside, before = copy_context(), self.done
        self.done += units

        def report(fraction: float, inner: str) -> None:
            doing = inner if inner == work.WAITING else self.doing
            outside.run(work.report, (before + fraction * units) / self.total, doing)

        return work.reporting(report)
