"""The row of cards on the table, as a viewer would see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from gameshow_core.higher_lower.rules import HigherLower, Position


@dataclass(frozen=True)
class Card:
    label: str
    discarded: bool  # swapped away
    call: str | None  # the call that this card answered
    lost: bool  # it proved that call wrong


def row(rules: HigherLower, states: Iterable[Position]) -> tuple[Card, ...]:
    """The cards dealt along a game's states, which run from its start."""
    played = list(states)
    return tuple(
        Card(
            label=rules.labels[after.showing],
            discarded=after.may_swap and played[-1].swapped,
            call=before.call,
            lost=after.lost,
        )
        for before, after in pairwise(played)
        if after.showing is not None and after.left != before.left
    )
