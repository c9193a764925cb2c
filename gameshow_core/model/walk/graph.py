"""Every state that the rules can reach, as arrays. One graph serves all utilities."""

import gc
import sys
from array import array
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from time import monotonic
from types import FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.model.rules import Chance, Choice, Rules
from gameshow_core.model.utility import Floats
from gameshow_core.model.walk.faults import (
    ShowFault,
    TurnReader,
    brief,
    checked_payout,
    log_of,
    raised,
)
from gameshow_core.model.walk.scout import Scout

Numbers = NDArray[np.int32]

_STRIDE = 1024  # states between two looks at the limits
_SCOUT_AFTER = 0.2  # seconds; most games have been walked by then
_SAMPLE = 16  # states weighed at each look
_NUMBER_BYTES = 32  # a state's number, as the Python object that the index holds
_MOVE_BYTES = 12  # its target and its chance


@dataclass(frozen=True, eq=False)
class Graph:
    """States are numbered from the root, 0. The moves of state n are first[n]:first[n + 1]."""

    numbers: dict[Hashable, int]
    first: Numbers
    targets: Numbers  # of each move
    chances: Floats  # of each move; 0 for a player's option
    payouts: Floats  # of each state that has no move: the first seat's
    depths: Numbers  # the longest way from the root, so that every move leads deeper
    nbytes: int
    rivals: "Rivals | None" = None


@dataclass(frozen=True, eq=False)
class Rivals:
    """What the graph of a show with several seats has besides."""

    payouts: Floats  # a row for each seat, a column for each state
    choosers: Numbers  # the seat whose turn each state is, if it is a choice


class OverBudget(Exception):
    """The game has more moves, or slower ones, than the caller cared to wait for."""


def walk(rules: Rules[Any], root: Hashable, budget: int | None = None) -> Graph:
    """Breadth first, so that a fault comes with the shortest way to it. Raises ShowFault."""
    return _Walk(rules, root, budget).graph()


class _Walk:
    def __init__(self, rules: Rules[Any], root: Hashable, budget: int | None) -> None:
        self.rules, self.budget = rules, budget
        self.states, self.numbers = [root], {root: 0}
        self.parents, self.first, self.targets = array("i", [0]), array("i", [0]), array("i")
        self.chances, self.payouts = array("d"), array("d")
        self.state_bytes = 0
        self.others_choices, self.others_payouts = array("i"), array("d")  # as the walk meets them

    def graph(self) -> Graph:
        self._explore()
        parts = (self.first, self.targets, self.chances, self.payouts, self._depths())
        arrays = map(np.asarray, parts)
        first, targets, chances, payouts, depths = arrays
        rivals = self._rivals(first, payouts) if self.others_payouts else None
        size = self._bytes() + (rivals.payouts.nbytes + rivals.choosers.nbytes if rivals else 0)
        return Graph(self.numbers, first, targets, chances, payouts, depths, size, rivals)

    def _rivals(self, first: Numbers, payouts: Floats) -> Rivals:
        ends = np.flatnonzero(np.diff(first) == 0)
        others = np.reshape(self.others_payouts, (len(ends), -1)).T
        paid = np.zeros((1 + len(others), len(payouts)))
        paid[0], paid[1:, ends] = payouts, others
        choosers, choices = np.ones(len(payouts), np.int32), np.asarray(self.others_choices)
        choosers[choices[::2]] = choices[1::2]
        return Rivals(paid, choosers)

    def _explore(self) -> None:
        """The one hot loop: all that it touches is a local name."""
        read, turn_of, apply = (
            TurnReader(self.rules),
            _bare(self.rules.turn),
            _bare(self.rules.apply),
        )
        states, numbers, targets, chances = self.states, self.numbers, self.targets, self.chances
        count, look_at_moves = 1, 0
        scout_at = inf if self.rules.surely_ends else monotonic() + _SCOUT_AFTER
        for here, state in enumerate(states):  # which grows meanwhile
            if monotonic() > scout_at:
                scout_at = inf
                self._refuse_if_endless(Scout(turn_of, apply))
            # Outside the `try`: whoever listens may break off, which is no fault of the rules.
            if len(targets) >= look_at_moves:
                look_at_moves = len(targets) + _STRIDE
                self._look_up(here)
            payout, event = 0.0, None
            try:
                turn = turn_of(state)
                if isinstance(turn, Choice):
                    events = read.options(turn)
                    chances.frombytes(bytes(8 * len(events)))
                    if turn.by != 1:
                        self.others_choices.extend((here, turn.by))
                elif isinstance(turn, Chance):
                    events, odds = read.outcomes(turn)
                    if not all(odds):  # what cannot happen is walked only if a log says it did
                        events = [each for each, chance in turn.outcomes if chance]
                    chances.extend(filter(None, odds))
                else:
                    events, payout = (), read.payout(turn)
                    if turn.others:
                        self.others_payouts.extend(map(checked_payout, turn.others))
                for event in events:
                    after = apply(state, event)
                    try:
                        number = numbers.setdefault(after, count)
                    except TypeError:
                        raise ShowFault(f"{event!r} leads to {unhashable(after)}") from None
                    targets.append(number)
                    if number == count:
                        count += 1
                        states.append(after)
                        self.parents.append(here)
                        if not number % _STRIDE:
                            self._weigh_latest()
                            self._check_limits()
            except OverBudget:
                raise
            except (Exception, SystemExit) as error:
                raise self._fault(here, self._cause(error, event)) from None
            self.payouts.append(payout)
            self.first.append(len(targets))
        if excess := self._excess():
            raise self._fault(here, excess)

    def _refuse_if_endless(self, scout: Scout) -> None:
        if self.budget is not None:
            raise OverBudget  # slow states are heavy work too
        if not (line := scout.search(self.states[0])):
            return
        cause = (
            "the game seems never to end. If it does end, put `surely_ends = True` in the class"
            if len(line.events) <= limits.STATES
            else f"the game goes past the limit of {limits.STATES:,} states"
        )
        if line.error:
            cause = self._cause(line.error, line.event)
        raise self._fault_in(line.state, line.events, cause)

    def _weigh_latest(self) -> None:
        """A stride of states by its last few, leaving out what they share with those before."""
        seen: set[int] = set()
        sum(_sizes(self.states[-2 * _SAMPLE : -_SAMPLE], seen))
        self.state_bytes += sum(_sizes(self.states[-_SAMPLE:], seen)) * _STRIDE // _SAMPLE

    def _bytes(self) -> int:
        each = _NUMBER_BYTES + 2 * self.first.itemsize + self.payouts.itemsize
        index = sys.getsizeof(self.numbers) + self.state_bytes
        return index + each * len(self.states) + _MOVE_BYTES * len(self.targets)

    def _check_limits(self) -> None:
        if self.budget is not None and len(self.targets) > self.budget:
            raise OverBudget
        if excess := self._excess():
            raise ShowFault(excess)

    def _look_up(self, here: int) -> None:
        try:
            self._check_limits()
        except ShowFault as excess:
            raise self._fault(here, str(excess)) from None
        # The whole is unknown until the end, so the bar shows how much of the limit is used.
        work.report(len(self.states) / limits.STATES, f"Walking the rules: {here:,} states so far")

    def _excess(self) -> str:
        for size, limit, unit in (
            (len(self.states), limits.STATES, "states"),
            (len(self.targets), limits.MOVES, "moves between states"),
            (self._bytes() / 2**20, limits.WALK_BYTES // 2**20, "MiB of states"),
        ):
            if size > limit:
                return f"the game goes past the limit of {limit:,} {unit}"
        return ""

    def _depths(self) -> "array[int]":
        """Kahn's order: a state is placed once all that lead to it are."""
        first, targets = self.first, self.targets
        counts = np.zeros(len(self.states), dtype=np.int32)
        np.add.at(counts, np.asarray(targets), np.int32(1))
        waiting, depths = counts.data, array("i", bytes(first.itemsize * len(counts)))
        placed = array("i", [] if waiting[0] else [0])
        for here in placed:  # which grows meanwhile
            for target in targets[first[here] : first[here + 1]]:
                waiting[target] = left = waiting[target] - 1
                if not left:
                    depths[target] = depths[here] + 1
                    placed.append(target)
        if len(placed) < len(counts):
            raise self._cycle(counts > 0)
        return depths

    def _cycle(self, unplaced: NDArray[np.bool_]) -> ShowFault:
        """Each unplaced state follows another, so going back from one must come round."""
        follows: dict[int, int] = {}
        for here in np.flatnonzero(unplaced).tolist():
            for target in self.targets[self.first[here] : self.first[here + 1]]:
                follows.setdefault(target, here)
        here, trail = int(unplaced.argmax()), dict[int, None]()
        while here not in trail:
            trail[here] = None
            here = follows[here]
        back = list(trail)
        ring = back[back.index(here) :][::-1]
        entry = ring.index(min(ring))
        events = log_of(self._events([*ring[entry:], *ring[: entry + 1]]))
        return self._fault(min(ring), f"a cycle: {events} leads back here, but a game must end")

    def _cause(self, error: BaseException, event: str | None) -> str:
        if isinstance(error, ShowFault):
            return str(error).removesuffix(".")
        file = getattr(sys.modules.get(type(self.rules).__module__), "__file__", None)
        doing = "turn" if event is None else f"applying {event!r}"
        return f"{doing} raised {raised(error, file)}"

    def _fault(self, here: int, cause: str) -> ShowFault:
        way = [here]
        while way[-1]:
            way.append(self.parents[way[-1]])
        return self._fault_in(self.states[here], self._events(way[::-1]), cause)

    def _fault_in(self, state: Hashable, events: list[str], cause: str) -> ShowFault:
        after = f" (after {log_of(events)})" if events else ""
        name = type(self.rules).__name__
        return ShowFault(f"{name}, in the state {brief(state)}{after}: {cause}.")

    def _events(self, way: list[int]) -> list[str]:
        """The events along a way of states, which only a fault needs, so no move keeps its own."""
        events = []
        for here, following in pairwise(way):
            turn: Any = self.rules.turn(self.states[here])
            listed = getattr(turn, "options", None) or [e for e, chance in turn.outcomes if chance]
            events.append(
                listed[self.targets.index(following, self.first[here]) - self.first[here]]
            )
        return events


def _bare(method: Any) -> Any:
    """Without the guard that a loaded file's methods have: the walk names faults itself."""
    inner = getattr(method, "unguarded", None)
    return MethodType(inner, method.__self__) if inner else method


def unhashable(state: object) -> str:
    return f"the unhashable state {brief(state)}; use tuples and frozensets, not lists and sets"


def _sizes(values: Iterable[object], seen: set[int]) -> Iterator[int]:
    """The bytes of each object within some values, once."""
    left = list(values)
    while left:
        value = left.pop()
        if id(value) not in seen and not isinstance(value, type | ModuleType | FunctionType):
            seen.add(id(value))
            parts = gc.get_referents(value)
            left += parts
            # Python does not count an instance's fields, and allots memory in steps of 16 bytes.
            fields = 8 * len(parts) + 16 if type(value).__dictoffset__ else 0
            yield -(-(sys.getsizeof(value) + fields) // 16) * 16
