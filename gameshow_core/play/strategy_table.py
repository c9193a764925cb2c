"""What each attitude does at each of some decisions, and the caution at which the choice flips."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.model.show import Dilemma, Show
from gameshow_core.model.utility import Crra, Money, Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play

# In tenths of caution. A choice that comes and goes between two that agree is not seen.
_TRIED = (-20, -10, 0, 10, 20, 30, 50, 70, 100)
_USUAL_SOLVES = 40


class Flip(NamedTuple):
    risk: float  # the first tenth at which `after` leads
    before: str
    after: str


def choices(show: Show, rows: Sequence[Dilemma], utility: Utility) -> list[tuple[str, ...]]:
    """The best options at each, the leading one first."""
    solver = cache(lambda rules, seat: show.solver(rules, utility).following(seat))
    ranked = (solver(row.rules, row.seat).options(play(row.rules, row.log).state) for row in rows)
    return [tuple(option.event for option in options if option.best) for options in ranked]


def has_one_prize(episode: Episode) -> bool:
    """Whether even the most cautious player, who would take any sum on the way, has no other."""
    solvers = (replace(episode, utility=each).solver() for each in (Money(), Crra(10, 1)))
    paid = {amount for each in solvers for amount in each.payouts(episode.rules.start())}
    return len(paid - {0}) == 1


def flips(show: Show, rows: Sequence[Dilemma], wealth: float) -> list[list[Flip]]:
    """For each, from bold to cautious."""
    return work.solved(_flips, show, tuple(rows), wealth)


def _flips(show: Show, rows: Sequence[Dilemma], wealth: float) -> list[list[Flip]]:
    """By halving, with one solve for all the rows that change within a stretch."""
    found: list[list[Flip]] = [[] for _ in rows]
    progress = Progress(_USUAL_SOLVES, "Finding where each choice flips")

    def leaders(tenths: int, places: Sequence[int]) -> dict[int, str]:
        with progress.part():
            best = choices(show, [rows[place] for place in places], Crra(tenths / 10, wealth))
        return {place: events[0] for place, events in zip(places, best, strict=True)}

    def narrow(low: int, before: dict[int, str], high: int, after: dict[int, str]) -> None:
        changed = [place for place in before if before[place] != after.get(place, before[place])]
        if high - low == 1:
            for place in changed:
                found[place].append(Flip(high / 10, before[place], after[place]))
        elif changed:
            between = leaders(middle := (low + high) // 2, changed)
            narrow(low, before, middle, between)
            narrow(middle, between, high, after)

    tried = [(tenths, leaders(tenths, range(len(rows)))) for tenths in _TRIED]
    for lower, higher in pairwise(tried):
        narrow(*lower, *higher)
    return found
