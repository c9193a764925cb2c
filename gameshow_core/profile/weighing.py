"""What each option of each pick is worth to every attitude tried, a game's rules at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.model.risk import GRID
from gameshow_core.model.solver import Solver
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Crra, Floats, Loss, Money, Utility, Win, wealth_in
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.play.season_hook import hook_of
from gameshow_core.profile.placing import Placed

# Attitudes that no caution stands in for.
RIVALS: tuple[Utility, ...] = (Win(), *map(Loss, (1_000, 5_000, 25_000, 100_000)))
_TRIED = len(GRID) + len(RIVALS)
_TRYING = "Trying each attitude on your picks"

_Choices = Sequence[tuple[Any, Sequence[str]]]  # positions, each with its options


class Weighed(NamedTuple):
    pick: Placed
    judged: Judgement  # under the viewer's own attitude
    events: tuple[str, ...]
    values: Floats  # a row for each of GRID and then of RIVALS, and a column for each event


@dataclass(frozen=True)
class _Tried:
    values: list[Floats]  # by position

    @property
    def nbytes(self) -> int:
        return sum(each.nbytes for each in self.values)


def weigh(picks: Sequence[Placed], own: Utility) -> list[Weighed]:
    by_rules: dict[Episode, list[Placed]] = defaultdict(list)
    for pick in picks:
        by_rules[replace(pick.episode, log=(), practice=None)].append(pick)
    progress, weighed = Progress(len(picks), _TRYING), []
    for game, among in by_rules.items():
        with progress.part(len(among)):
            weighed += _weigh(game, among, own)
    return weighed


def _weigh(game: Episode, picks: Sequence[Placed], own: Utility) -> list[Weighed]:
    states = tuple(dict.fromkeys(pick.state for pick in picks))
    progress = Progress(1 + _TRIED, _TRYING)
    with progress.part():
        solver = _solver(game, replace(game, utility=own).plainly().utility, states)
        judged = [judge(solver, pick.state, pick.event) for pick in picks]
        events = {state: {option.event for option in solver.options(state)} for state in states}
    for pick in picks:  # of a wide range of amounts, not all are listed
        events[pick.state].add(pick.event)
    listed = {state: tuple(sorted(each)) for state, each in events.items()}
    with progress.part(_TRIED):
        tried = work.solved(_tried, game, tuple(listed.items()), wealth_in(own))
    values = dict(zip(states, tried.values, strict=True))
    return [
        Weighed(pick, judgement, listed[pick.state], values[pick.state])
        for pick, judgement in zip(picks, judged, strict=True)
    ]


def _solver(game: Episode, utility: Utility, states: Sequence[Any]) -> Solver[Any]:
    return hook_of(game.show).solver(replace(game, utility=utility), states)


def _tried(game: Episode, choices: _Choices, wealth: float) -> _Tried:
    attitudes = (*(Crra(risk, wealth) if risk else Money() for risk in GRID), *RIVALS)
    progress = Progress(_TRIED, _TRYING)
    values = [np.ones((_TRIED, len(events))) for _, events in choices]
    if game.show.for_the_win:  # where every attitude plays alike
        return _Tried(values)
    for row, utility in enumerate(attitudes):
        with progress.part():
            work.report(0, _TRYING)  # a small game's solve says nothing itself
            for table, found in zip(values, _values(game, utility, choices), strict=True):
                table[row] = found
    return _Tried(values)


def _values(game: Episode, utility: Utility, choices: _Choices) -> list[list[float]]:
    states, episode = [state for state, _ in choices], replace(game, utility=utility)
    if not utility.is_chance and (quick := hook_of(game.show).values(episode, states)):
        return [[each[x] for x in events] for each, (_, events) in zip(quick, choices, strict=True)]
    solver = _solver(game, utility, states)
    return [_values_at(solver, *choice) for choice in choices]


def _values_at(solver: Solver[Any], state: Any, events: Sequence[str]) -> list[float]:
    listed = {option.event: option for option in solver.options(state)}
    worths = [listed.get(x) or solver.worth(solver.rules.apply(state, x)) for x in events]
    # Where every option has the same chance of the goal, money decides.
    is_level = solver.utility.is_chance and all(tied(x.value, worths[0].value) for x in worths)
    return [each.expected if is_level else each.value for each in worths]
