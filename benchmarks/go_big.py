"""Go Big or Go Home against icepool and QuantEcon, which the tests use as peers too."""

import warnings
from collections.abc import Iterator
from functools import partial
from math import isclose
from statistics import median
from typing import Any

import icepool
import numpy as np
from quantecon.markov import DiscreteDP, backward_induction
from scipy.sparse import csr_matrix

from benchmarks.measure import MIB, Result, faster, peak_mib, seconds
from gameshow_core import limits
from gameshow_core.go_big.placements import placements
from gameshow_core.go_big.rules import START, GoBig
from gameshow_core.go_big.solver import GoBigSolver, forget, solution
from gameshow_core.utility import Money

HOME, BIG = -1, -2  # in place of a space, once a game is over

# No two sets of these prizes need make the same bank, which is the worst case for memory.
LARGEST = GoBig(
    sides=limits.DIE_SIDES,
    board=tuple(round(1_000 * space**0.5, 2) for space in range(1, limits.BOARD_SPACES + 1)),
)
SERVE_LARGEST = f"""
import streamlit.web.bootstrap
from gameshow_core.go_big.rules import START, GoBig
from gameshow_core.go_big.solver import GoBigSolver
from gameshow_core.utility import Crra
GoBigSolver({LARGEST!r}, Crra(2)).payouts(START)
"""


def icepool_endings(rules: GoBig, with_prizes: bool = False) -> Any:
    """Never stopping: a die of (HOME or BIG, the prizes that a winner had, if asked for)."""

    def roll(state: tuple[int, int], face: int) -> tuple[int, int]:
        space, used = state
        if space < 0:
            return state
        space = (space + face) % rules.loop
        if space == 0:
            return BIG, used * with_prizes
        if rules.board[space - 1] is None or used >> space & 1:
            return HOME, 0
        return space, used | 1 << space

    rolls = len(rules.prizes()) + 1
    return icepool.map(roll, icepool.Die([(0, 0)]), icepool.d(rules.sides), repeat=rolls)


def decision_process(rules: GoBig) -> tuple[Any, list[tuple[int, int]]]:
    """Most expected winnings as a DiscreteDP, and its (space, used) states; the end comes first."""
    states = [(HOME, 0), (0, 0)]
    numbers = {state: number for number, state in enumerate(states)}
    pairs, rewards, moves = [(0, 0)], [0.0], [(0, 0, 1.0)]
    for number, (space, used) in enumerate(states):  # which grows as states are met
        if not number:
            continue
        bank = sum(prize for at, prize in rules.prizes().items() if used >> at & 1)
        if used:
            moves.append((len(pairs), 0, 1.0))
            pairs.append((number, 0))
            rewards.append(bank)
        reward = 0.0
        for face in rules.faces:
            at, after = (space + face) % rules.loop, states[0]
            if at == 0:
                reward += (rules.prize + rules.keep * bank) / rules.sides
            elif rules.board[at - 1] is not None and not used >> at & 1:
                after = (at, used | 1 << at)
            if after not in numbers:
                numbers[after] = len(states)
                states.append(after)
            moves.append((len(pairs), numbers[after], 1 / rules.sides))
        pairs.append((number, 1))
        rewards.append(reward)
    rows, columns, chances = (np.array(part) for part in zip(*moves, strict=True))
    transitions = csr_matrix((chances, (rows, columns)), shape=(len(pairs), len(states)))
    with warnings.catch_warnings(action="ignore"):  # that no discount needs a finite horizon
        return DiscreteDP(rewards, transitions, 1, *np.transpose(pairs)), states


def quantecon_values(rules: GoBig, process: Any) -> Any:
    return backward_induction(process, len(rules.prizes()) + 1)[0][0]


def run() -> Iterator[Result]:
    rules = GoBig()

    def solve() -> float:
        forget()
        return GoBigSolver(rules, Money()).worth(START).value

    def place() -> float:
        forget()
        return placements(rules).own_chance

    endings: list[Any] = []
    peer = seconds(lambda: endings.append(icepool_endings(rules)))
    assert isclose(place(), endings[0].probability((BIG, 0)))
    yield faster("Go Big: the show's board, against icepool", seconds(solve, 21), peer, 50)
    yield faster("Go Big: all 105 placements, against icepool's one", seconds(place, 5), peer, 1)

    process, _ = decision_process(rules)
    peer_solve = partial(quantecon_values, rules, process)
    assert isclose(solve(), peer_solve()[1])  # which also compiles it
    # In turns, so that both meet the same noise.
    turns = [(seconds(solve, 7), seconds(peer_solve, 7)) for _ in range(15)]
    ours, warm = map(median, zip(*turns, strict=True))
    yield faster("Go Big: the show's board, against QuantEcon warm", ours, warm, 2)

    solving = seconds(lambda: solution(LARGEST, Money()))
    detail = f"keeps {solution(LARGEST, Money()).nbytes / MIB:.0f} MiB, solved in {solving:.2f} s"
    forget()
    peak = peak_mib(SERVE_LARGEST)
    yield Result("Go Big: the largest board, Streamlit loaded", peak, "MiB", 512, False, detail)
