"""Higher or Lower, exactly.

There is one prize, so every utility wants the best chance of it. The tables hold that chance
alone, and the utility only puts a value on it.
"""

from dataclasses import dataclass
from math import fsum

from gameshow_core.compute import work
from gameshow_core.compute.memory import memo
from gameshow_core.higher_lower.rules import CALLS, Deck, HigherLower, Position, without
from gameshow_core.higher_lower.solver.induction import (
    KEPT_LEVELS,
    Run,
    Table,
    is_heavy,
    progress_of,
    runs_of,
    solve,
)
from gameshow_core.model.payouts import Payouts
from gameshow_core.model.solver import Solver, Worth
from gameshow_core.model.utility import Utility


@dataclass(frozen=True)
class _Solution:
    tables: tuple[Table, ...]  # after keeping, and after swapping

    @property
    def nbytes(self) -> int:
        return sum(table.nbytes for table in self.tables)


def _solve_game(runs: tuple[Run, ...]) -> _Solution:
    progress = progress_of(runs, "Working through every way the cards can fall")
    return _Solution(tuple(solve(run, progress=progress) for run in runs))


def best_tables(runs: tuple[Run, ...]) -> tuple[Table, ...]:
    return work.solved(_solve_game, runs, heavy=is_heavy(runs)).tables


@memo(8192)
def _after_next_card(runs: tuple[Run, ...], swapped: bool, left: Deck) -> tuple[float, ...]:
    run = runs[swapped]
    dealt = sum(run.deck) - sum(left)
    if dealt < KEPT_LEVELS or dealt > run.deepest:
        return best_tables(runs)[swapped].after_next_card(left)
    return solve(Run(left, run.cards - dealt, run.pairs_win)).after_next_card(left)


@memo(8192)
def _worth(utility: Utility, jackpot: float, chance: float) -> Worth:
    value = float(utility.gamble((0, jackpot), (1 - chance, chance)))
    return Worth(value, jackpot * chance, chance if jackpot else 0.0)


def average(left: Deck, chances: tuple[float, ...], ranks: range | None = None) -> float:
    """The chance of winning before a card is dealt, where only one of `ranks` plays on."""
    playing_on = range(len(left)) if ranks is None else ranks
    return fsum([left[rank] * chances[rank] for rank in playing_on]) / sum(left)


@dataclass(frozen=True)
class CallOdds:
    call: str
    right_cards: int
    cards_left: int
    survival: float  # the chance that this call is right
    chance: float  # of winning the game


class HigherLowerSolver(Solver[Position]):
    rules: HigherLower

    def __init__(self, rules: HigherLower, utility: Utility) -> None:
        super().__init__(rules, utility)
        self._runs = runs_of(rules)

    def chance(self, state: Position) -> float:
        """The chance of making every call, under best play."""
        if state.over:
            return float(state.won)
        if state.showing is not None:
            if state.may_swap:
                return self._keep_or_swap(state.showing)
            calls = CALLS if state.call is None else (state.call,)
            return max(self._calling(state, state.showing, call) for call in calls)
        if state.may_swap:
            return average(state.left, tuple(map(self._keep_or_swap, range(self.rules.ranks))))
        return average(state.left, _after_next_card(self._runs, state.swapped, state.left))

    def call_odds(self, state: Position) -> tuple[CallOdds, ...]:
        """Lower, then higher, on the card showing; empty if there is none or the game is over."""
        if state.over or state.showing is None:
            return ()
        return tuple(
            CallOdds(
                call=call,
                right_cards=self.rules.right_cards(state, call),
                cards_left=sum(state.left),
                survival=self.rules.survival(state, call),
                chance=self._calling(state, state.showing, call),
            )
            for call in CALLS
        )

    def worth(self, state: Position) -> Worth:
        return _worth(self.utility, float(self.rules.jackpot), self.chance(state))

    def payouts(self, state: Position) -> Payouts:
        won = self.worth(state).win_probability
        return Payouts([(0.0, 1 - won), (float(self.rules.jackpot), won)])

    def _calling(self, state: Position, showing: int, call: str) -> float:
        chances = _after_next_card(self._runs, state.swapped, state.left)
        return average(state.left, chances, self.rules.right_ranks(showing, call))

    def _keep_or_swap(self, first: int) -> float:
        deck = self.rules.deck
        left = without(deck, first)
        keeping = _after_next_card(self._runs, False, deck)[first]
        return max(keeping, average(left, _after_next_card(self._runs, True, left)))
