"""Which items of a corrected list are which of the list as it was."""

from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from itertools import takewhile


def paired(
    old: Sequence[Hashable], new: Sequence[Hashable], fits: Callable[[int, int], bool]
) -> dict[int, int]:
    """Each new item's old place. One that was replaced is paired with the next that it `fits`."""
    # The ends go first: the longest match would take 1 2 2, mended to 2 2 2, for a shift.
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    pairs = {place: place for place in range(start)}
    pairs |= {len(new) - back: len(old) - back for back in range(1, end + 1)}
    middle = SequenceMatcher(None, old[start : len(old) - end], new[start : len(new) - end], False)
    for _, was_from, was_to, now_from, now_to in middle.get_opcodes():
        free = range(start + was_from, start + was_to)
        for now in range(start + now_from, start + now_to):
            if (was := next((each for each in free if fits(each, now)), None)) is not None:
                pairs[now], free = was, range(was + 1, free.stop)
    return pairs


def _alike(one: Sequence[Hashable], other: Sequence[Hashable]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))
