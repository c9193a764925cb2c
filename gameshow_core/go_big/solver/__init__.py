"""What any position is worth, from one solve of the whole board that viewers share."""

from dataclasses import dataclass

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.lazy import lazy
from gameshow_core.compute.memory import memo
from gameshow_core.go_big.rules import START, GoBig, Phase, Position
from gameshow_core.go_big.solver.graph import Graph, Layer, is_heavy
from gameshow_core.go_big.solver.induction import Prospect, Prospects, backwards, rolling_from
from gameshow_core.go_big.solver.outcomes import Outcome, outcome
from gameshow_core.go_big.solver.subsets import Bools, lattice, subset_sums
from gameshow_core.model.payouts import Gamble, Payouts
from gameshow_core.model.solver import Option, Solver, Worth
from gameshow_core.model.utility import Money, Utility

_MONEY = Money()


def opening_rolls(rules: GoBig) -> int:
    """How many layers' values are kept.

    Later ones are most of the bytes, which a crowd with a grand prize each would push out of the
    cache, and what is left of a game that gets there is small enough to solve on the spot.
    """
    return 8 if is_heavy(rules) else 5


@dataclass(frozen=True, eq=False)
class Solution:
    opening: dict[int, Prospects]  # of rolling, by layer
    stops: dict[int, Bools]  # by layer

    @property
    def nbytes(self) -> int:
        tables = {id(table): table for layer in self.opening.values() for table in layer}
        return sum(table.nbytes for table in (*tables.values(), *self.stops.values()))

    def policy(self, layer: Layer) -> Bools:
        return self.stops[layer.size]


def solve(rules: GoBig, utility: Utility) -> Solution:
    """Uncached, for a study of many solves that must not push viewers' games out of the cache."""
    solution, kept = Solution({}, {}), opening_rolls(rules)
    for layer, rolling, stops in backwards(Graph(rules), utility):
        solution.stops[layer.size] = stops
        if layer.size <= kept:
            solution.opening[layer.size] = rolling
    return solution


def solution(rules: GoBig, utility: Utility) -> Solution:
    return work.solved(solve, rules, utility, heavy=is_heavy(rules))


@memo(8192)
def rolling(rules: GoBig, utility: Utility, origin: Position) -> Prospect:
    """One more roll, and best play after it."""
    size = origin.used.bit_count()
    if size > opening_rolls(rules):
        return rolling_from(Graph(rules, origin), utility)
    table = solution(rules, utility).opening[size]
    if not size:
        return table.at(0)
    spaces = list(rules.prizes())
    index = lattice(len(spaces)).index(size, spaces.index(origin.space), _won(spaces, origin))
    return table.at(int(index))


def best_outcome(rules: GoBig, utility: Utility, origin: Position = START) -> Outcome:
    """Where one more roll, and best play after it, lead."""
    return work.solved(_best_outcome, rules, utility, origin, heavy=is_heavy(rules, origin))


def _best_outcome(rules: GoBig, utility: Utility, origin: Position) -> Outcome:
    graph, whole = Graph(rules, origin), solution(rules, utility)
    if not origin.used:
        return outcome(graph, whole.policy)
    # The rest of the game numbers its prizes afresh; the solution has the whole board's numbers.
    spaces = list(rules.prizes())
    prizes = np.array([spaces.index(space) for space in graph.spaces], dtype=np.int64)
    sets = subset_sums(_won(spaces, origin), (1 << prizes).tolist())
    index = lattice(len(spaces)).index

    def policy(layer: Layer) -> Bools:
        size = origin.used.bit_count() + layer.size
        return whole.stops[size][index(size, prizes[layer.rows], sets[layer.sets][layer.columns])]

    return outcome(graph, policy)


def _won(spaces: list[int], state: Position) -> int:
    return sum(1 << prize for prize, space in enumerate(spaces) if state.used >> space & 1)


class GoBigSolver(Solver[Position]):
    rules: GoBig

    def __init__(self, rules: GoBig, utility: Utility) -> None:
        super().__init__(rules, utility)
        self._known: dict[Position, tuple[Option, ...]] = {}

    def options(self, state: Position) -> tuple[Option, ...]:
        if (options := self._known.get(state)) is None:
            options = self._known[state] = super().options(state)
        return options

    def worth(self, state: Position) -> Worth:
        return self._prospect(state).worth

    def go_big_chance(self, state: Position) -> float:
        """Under best play, so 0 where that is to stop; ask of the state after `roll` instead."""
        return self._prospect(state).go_big

    def never_stopping_chance(self, state: Position) -> float:
        """Of Go Big. Only the layout matters, so all prizes and attitudes share one solve."""
        if state.over:
            return float(state.phase is Phase.WENT_BIG)
        return rolling(self._layout, _MONEY, state).go_big

    @lazy
    def _layout(self) -> GoBig:
        rules = self.rules
        return GoBig(1, sides=rules.sides, board=tuple(held and 0 for held in rules.board))

    def payouts(self, state: Position) -> Payouts:
        return Payouts(self.ending(state))

    def ending(self, state: Position) -> Gamble:
        state = self._decided(state)
        if state.over:
            return Payouts({self.rules.payout(state): 1.0})
        return best_outcome(self.rules, self.utility, state)

    def _prospect(self, state: Position) -> Prospect:
        state = self._decided(state)
        if not state.over:
            return rolling(self.rules, self.utility, state)
        worth = Worth.of_payout(self.rules.payout(state), self.utility)
        return Prospect(*worth, go_big=float(state.phase is Phase.WENT_BIG))

    def _decided(self, state: Position) -> Position:
        if state.phase is not Phase.CHOOSING:
            return state
        return self.rules.apply(state, self.options(state)[0].event)
