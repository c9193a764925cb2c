"""Telling a what-if from the real game, spelled another way."""

from typing import NamedTuple

from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play


class Place(NamedTuple):
    at: int  # events of the log
    on: str | None = None  # a choice made after them, which the next event implies


def place_in(real: Episode, branch: Episode) -> Place | None:
    """Where the real game has gone just as the branch has, or None if they part."""
    if (branch.rules, branch.practice) != (real.rules, real.practice):
        return None
    rules = real.rules
    ours, theirs = play(rules, branch.log), play(rules, real.log).moves
    if ours.problem or len(ours.moves) > len(theirs):
        return None
    if not all(rules.alike(a.event, b.event) for a, b in zip(ours.moves, theirs, strict=False)):
        return None
    if not ours.moves:
        return Place(0)
    last = theirs[len(ours.moves) - 1]
    return Place(last.position, last.event if last.implied else None)


def implied_at(episode: Episode, at: int) -> str | None:
    """The choice that the event after the first `at` takes for granted, if any."""
    moves = play(episode.rules, episode.log[: at + 1]).moves
    return next((move.event for move in moves if move.implied and move.position == at), None)
