"""What each moment of a game was worth: found at once, or when it is first asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, overload

from gameshow_core.model.rules import Choice
from gameshow_core.model.solver import Solver, Worth
from gameshow_core.model.ties import tied
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.play.moves import Move


@dataclass(frozen=True)
class Moment:
    """The game just after an event, or at its start."""

    event: str | None
    position: int  # events of the log played so far; an implied one adds none
    state: Any
    worth: Worth
    luck: float = 0.0
    judgement: Judgement | None = None  # where the event was a decision, of any seat's
    implied: bool = False
    skill: float = 0.0
    rivals: float = 0.0  # what another seat's choice gave or took
    choice: Choice | None = None

    @property
    def by(self) -> int:
        """The seat that decided, or 0."""
        return self.judgement.by if self.judgement else 0


def moment_after(solver: Solver[Any], move: Move, before: Worth | None = None) -> Moment:
    worth = solver.worth(move.after)
    before = before or solver.worth(move.before)
    change, choice, now = worth.value - before.value, move.choice, (move.event, move.position)
    if not choice:
        return Moment(*now, move.after, worth, change, None, move.implied)
    judged, luck, skill, rivals = judge(solver, move.before, move.event, choice), 0.0, 0.0, 0.0
    change = 0.0 if tied(worth.value, before.value) else change
    if choice.by != solver.seat:
        rivals = change
    elif choice.is_secret:  # what has been shown since it was made is luck
        skill, luck = 0.0 - judged.cost, 0.0 if tied(change, -judged.cost) else change + judged.cost
    else:  # Only a choice that beats all that `turn` lists can gain. The solver did not foresee it.
        skill, luck = 0.0 - judged.cost, max(change, 0.0)
    return Moment(*now, move.after, worth, luck, judged, move.implied, skill, rivals, choice)


class Pending(Sequence[Moment]):
    """Moments of which some take a long solve, so that the latest need not wait for the first."""

    def __init__(self, solver: Solver[Any], steps: Sequence[Moment | Move | None]) -> None:
        self._solver = solver
        self.steps = list(steps)  # a move, or None for the start, until it is valued

    def __len__(self) -> int:
        return len(self.steps)

    @overload
    def __getitem__(self, index: int) -> Moment: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Moment, ...]: ...
    def __getitem__(self, index: int | slice) -> Moment | tuple[Moment, ...]:
        if isinstance(index, slice):
            return tuple(self[each] for each in range(len(self))[index])
        step = self.steps[index]
        if not isinstance(step, Moment):
            step = moment_after(self._solver, step) if step else _start(self._solver)
            self.steps[index] = step
        return step

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def at_hand(self) -> tuple[Moment, ...]:
        """The last moment, and those before it as far back as they are quick."""
        now, earlier = self[-1], reversed(self.steps[:-1])
        quick = takewhile(lambda step: _is_quick(self._solver, step), earlier)
        return (*self[-1 - len(list(quick)) : -1], now)


def valued(
    solver: Solver[Any], steps: Sequence[Moment | Move | None], earlier: Sequence[Moment] = ()
) -> Sequence[Moment]:
    if not all(_is_quick(solver, step) for step in steps):
        return Pending(solver, [*earlier, *steps])
    moments = list(earlier)
    for step in steps:
        if not isinstance(step, Moment):
            step = moment_after(solver, step, moments[-1].worth) if step else _start(solver)
        moments.append(step)
    return tuple(moments)


def _start(solver: Solver[Any]) -> Moment:
    start = solver.rules.start()
    return Moment(None, 0, start, solver.worth(start))


def _is_quick(solver: Solver[Any], step: Moment | Move | None) -> bool:
    if isinstance(step, Move):
        return solver.is_quick(step.before) and solver.is_quick(step.after)
    return step is not None or solver.is_quick(solver.rules.start())
