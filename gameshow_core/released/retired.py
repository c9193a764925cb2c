"""Names of release 1.0 that nothing here uses any more."""

from contextlib import AbstractContextManager

from gameshow_core.compute.progress import Progress


def part(done: int, parts: int, doing: str) -> AbstractContextManager[None]:
    return Progress(parts, doing, done).part()
