"""What any position is worth, from solves that viewers share.

A solution keeps only its board's top levels. Below them, what is left of the game is solved on
the spot as a board of its own, so a game of 26 cases reads from boards of 26, 19, 15 and 8.
"""

from collections.abc import Iterable

from gameshow_core.compute import work
from gameshow_core.deal.board import Amounts, Board
from gameshow_core.deal.rules import Deal, Position
from gameshow_core.deal.solver.induction import is_heavy
from gameshow_core.deal.solver.outlook import outlook
from gameshow_core.deal.solver.scales import is_neutral
from gameshow_core.deal.solver.solution import (
    Solution,
    kept_levels,
    playing_on_each,
    solution,
    solve,
)
from gameshow_core.model.payouts import Payouts
from gameshow_core.model.rules import Chance, Over
from gameshow_core.model.solver import Solver, Worth
from gameshow_core.model.ties import TIE, leads, no_worse, tied
from gameshow_core.model.utility import Target, Utility

_PENNY = 0.01


def _keeper(cases: int, left: int) -> int:
    """The size of the board whose solution keeps positions with so many cases left."""
    lowest = kept_levels(cases).start
    return cases if left >= lowest else _keeper(lowest, left)


class DealSolver(Solver[Position]):
    rules: Deal

    def __init__(self, rules: Deal, utility: Utility) -> None:
        super().__init__(rules, utility)
        self._known: dict[Amounts, Worth] = {}
        self._latest: Solution | None = None  # which a position's siblings will be in too
        self._stopgap: Solution | None = None  # for a late viewer, until the whole is solved
        # Playing the averages, nobody takes less than the mean; so the mean is all there is.
        self.is_worth_the_mean = (
            is_neutral(utility)
            and rules.board.cases[0] > 0
            and all(max(call.percents) <= 100 for call in rules.board.calls)
        )

    def worth(self, state: Position) -> Worth:
        if state.taken is not None:
            return Worth.of_payout(state.taken, self.utility)
        if state.offer is not None:
            return self.options(state)[0].worth
        if not state.due:
            return self.playing_on(state)
        playing_on, offers = self.playing_on(state), self.rules.offers(state)
        if not no_worse(self.utility.sure(max(offers)), playing_on.value):
            return playing_on
        takings = (Worth.of_payout(offer, self.utility) for offer in offers)
        best = [each if leads(each[:2], playing_on[:2]) else playing_on for each in takings]
        values, expected, winning = zip(*best, strict=True)
        value = self.utility.mix(values, [1 / len(best)] * len(best))
        return Worth(float(value), sum(expected) / len(best), sum(winning) / len(best))

    def playing_on(self, state: Position) -> Worth:
        """Opening the next case, and best play after it; whatever is offered or was taken."""
        if state.left not in self._known:
            self._known[state.left] = self._playing_on(state)
        return self._known[state.left]

    def least_offer(self, state: Position) -> float:
        """The least that best play would take here."""
        value, expected, _ = self.playing_on(state)
        if not self.utility.is_chance:
            return value if no_worse(value, expected) else value * (1 + 2 * TIE)  # past the tie
        goal = self.utility.target if isinstance(self.utility, Target) else _PENNY
        # Where the goal is settled either way, expected winnings decide.
        return max(goal, expected) if tied(value, 1) else goal if value else min(goal, expected)

    def is_quick(self, state: Position) -> bool:
        if state.taken is not None or state.left in self._known or self.is_worth_the_mean:
            return True
        if found := self._beside_the_latest(state):
            self._known[state.left] = found
            return True
        return any(map(self._is_at_hand, self._boards(state)))

    def prepare(self, states: Iterable[Position]) -> None:
        """Values many positions, of any games on this board, in one solve, ready for `worth`."""
        board, wanted = self.rules.board, list({state.left for state in states})
        if not self.is_worth_the_mean:
            worths = playing_on_each(board, self.utility, [board.mask(x) or 0 for x in wanted])
            self._known |= zip(wanted, map(Worth._make, worths.T.tolist()), strict=True)

    def payouts(self, state: Position) -> Payouts:
        """With many cases left, offers that are nearly equal are pooled: see `outlook`."""
        turn = self.rules.turn(state)
        if isinstance(turn, Over):
            return Payouts({turn.payout: 1.0})
        if not isinstance(turn, Chance):
            return self.payouts(self.rules.apply(state, self.options(state)[0].event))
        if not state.due:
            return outlook(self.rules.board.narrowed(state.left), self.utility).payouts
        return Payouts(
            (amount, chance * then)
            for event, chance in turn.outcomes
            for amount, then in self.payouts(self.rules.apply(state, event)).items()
        )

    def _playing_on(self, state: Position) -> Worth:
        if len(state.left) == 1:
            return Worth.of_payout(state.left[0], self.utility)
        if self.is_worth_the_mean:
            return Worth(state.mean, state.mean, 1.0)
        keeper, own = self._boards(state)
        if self._is_at_hand(keeper):
            self._latest = solution(keeper, self.utility)
            found = self._latest.playing_on(state.left)
        elif not (found := self._stopgap.playing_on(state.left) if self._stopgap else None):
            self._stopgap = solution(self._begun(state, own, keeper), self.utility)
            found = self._stopgap.playing_on(state.left)
        assert found is not None
        return found

    def _begun(self, state: Position, own: Board, keeper: Board) -> Board:
        """A tap during a long solve waits for that one, where its own would queue behind it."""
        left = len(state.left)
        for size in range(left + 1, len(keeper.cases) + 1) if is_heavy(own) else ():
            board = self.rules.board.narrowed(state.back(size - left))
            if left in kept_levels(size) and work.is_begun(solve, board, self.utility):
                return board
        return own

    def _beside_the_latest(self, state: Position) -> Worth | None:
        latest, left = self._latest, len(state.left)
        size = _keeper(len(self.rules.cases), left)
        is_keeper = latest and left > 1 and len(latest.board.cases) == size
        return latest.playing_on(state.left) if latest and is_keeper else None

    def _boards(self, state: Position) -> tuple[Board, Board]:
        """The board that keeps this position; and the least that has it and the one before."""
        board, left = self.rules.board, len(state.left)
        keeper = board.narrowed(state.back(_keeper(len(board.cases), left) - left))
        return keeper, board.narrowed(state.back(1))

    def _is_at_hand(self, board: Board) -> bool:
        return not is_heavy(board) or work.is_solved(solve, board, self.utility)
