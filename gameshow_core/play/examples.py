"""Games to learn from: a show's own examples, or one that the app deals and plays."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.model.rules import Chance, Over
from gameshow_core.model.show import Example, Show
from gameshow_core.model.solver import Solver
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import Move, play
from gameshow_core.play.practice import others_event

_FEATURED = 3
_SEEDS = range(1, 13)


def featured(show: Show) -> Sequence[Example]:
    """The few to start with."""
    return show.featured() if show.featured else show.examples[:_FEATURED]


def examples_for(episode: Episode) -> Sequence[Example]:
    """Never empty: a show with no games on record gets a simulated one."""
    if own := featured(episode.show):
        return own
    line = "Dealt by the app, with the best choice each time."
    return [Example("An example", simulated(episode).link, line, "simulated")]


def simulated(episode: Episode) -> Episode:
    """A practice game under these rules, with best play: of a dozen deals, the longest."""
    blank = replace(episode, log=(), view="live", at=None, practice=None)
    return work.solved(_longest, blank)


def last_decision(episode: Episode) -> Move | None:
    """Of the followed seat."""
    moves = reversed(play(episode.rules, episode.log).moves)
    return next((move for move in moves if move.by == episode.seat), None)


def _longest(episode: Episode) -> Episode:
    solver = episode.solver()
    games = (replace(episode, practice=seed, log=_played(solver, seed)) for seed in _SEEDS)
    return max(games, key=lambda game: len(game.log))


def _played(solver: Solver[Any], seed: int) -> tuple[str, ...]:
    rules, state, dealt = solver.rules, solver.rules.start(), 0
    log: list[str] = []
    while len(log) < limits.EVENTS and not isinstance(turn := rules.turn(state), Over):
        log.append(others_event(solver, state, seed, dealt) or solver.options(state)[0].event)
        dealt += isinstance(turn, Chance)
        state = rules.apply(state, log[-1])
    return tuple(log)
