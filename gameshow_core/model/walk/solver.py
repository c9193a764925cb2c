"""The solver itself, and how its graphs and values are kept between taps."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.model.payouts import Payouts
from gameshow_core.model.rules import Rules, State
from gameshow_core.model.solver import Solver, Worth
from gameshow_core.model.utility import Utility
from gameshow_core.model.walk import values
from gameshow_core.model.walk.faults import ShowFault
from gameshow_core.model.walk.graph import Graph, OverBudget, unhashable, walk

_LIGHT_MOVES = 20_000  # a larger game queues with the other heavy work


class WalkingSolver(Solver[State]):
    """Exact under every utility, from `start`, `turn` and `apply` alone. Raises ShowFault."""

    def __init__(self, rules: Rules[State], utility: Utility) -> None:
        super().__init__(rules, utility)
        self._by_seat: dict[int, list[tuple[Graph, values.Values]]] = defaultdict(list)

    @property
    def _solved(self) -> list[tuple[Graph, values.Values]]:
        return self._by_seat[self.seat]

    def worth(self, state: State) -> Worth:
        _, found, number = self._find(state)
        return Worth(*found.worths[:3, number].tolist())

    def paid(self, state: State, seat: int) -> float:
        _, found, number = self._find(state)
        return float(found.paid(seat)[number])

    def payouts(self, state: State) -> Payouts:
        return Payouts(values.payouts(*self._find(state)))

    def _find(self, state: State) -> tuple[Graph, values.Values, int]:
        if not self._solved:
            self._solve_from(self.rules.start())
        self._check_hashable(state)
        for graph, found in self._solved:
            if (number := graph.numbers.get(state)) is not None:
                return graph, found, number
        # An event from outside led here, or one that had no chance.
        self._solve_from(state)
        return *self._solved[-1], 0

    def _solve_from(self, root: State) -> None:
        self._check_hashable(root)
        graph = graph_of(self.rules, root)
        game = self.rules, root, self.utility, self.seat
        found = work.solved(_values, *game, heavy=is_heavy(graph))
        self._solved.append((graph, found))

    def _check_hashable(self, state: State) -> None:
        try:
            hash(state)
        except TypeError:
            raise ShowFault(f"{type(self.rules).__name__} has {unhashable(state)}.") from None


# A graph too large for the shared cache would be walked at every tap, so the latest stays here.
_outsize: dict[tuple[Rules[Any], Hashable], Graph] = {}


def is_heavy(graph: Graph) -> bool:
    return len(graph.targets) > _LIGHT_MOVES


def graph_of(rules: Rules[Any], root: Hashable) -> Graph:
    found = _outsize.get((rules, root)) or work.solved(_light, rules, root)
    if found is None:
        found = work.solved(_heavy, rules, root, heavy=True)
    if isinstance(found, str):
        raise ShowFault(found)
    return found


def _values(rules: Rules[Any], root: Hashable, utility: Utility, seat: int) -> values.Values:
    return values.evaluate(graph_of(rules, root), utility, seat)


def _light(rules: Rules[Any], root: Hashable) -> Graph | str | None:
    try:
        return _graph_or_refusal(rules, root, _LIGHT_MOVES)
    except OverBudget:
        return None


def _heavy(rules: Rules[Any], root: Hashable) -> Graph | str:
    if (rules, root) in _outsize:
        return _outsize[rules, root]
    _outsize.clear()  # two would not fit in memory
    found = _graph_or_refusal(rules, root, None)
    if isinstance(found, Graph) and found.nbytes > limits.CACHE_BYTES // 2:
        _outsize[rules, root] = found
    return found


def _graph_or_refusal(rules: Rules[Any], root: Hashable, budget: int | None) -> Graph | str:
    """A refusal is remembered as its message: the exception would keep the whole walk alive."""
    try:
        return walk(rules, root, budget)
    except ShowFault as fault:
        return str(fault)
