"""Go Big or Go Home as icepool and QuantEcon solve it."""

import warnings
from typing import Any

import icepool
import numpy as np
from quantecon.markov import DiscreteDP, backward_induction
from scipy.sparse import csr_matrix

from gameshow_core.go_big.rules import GoBig

HOME, BIG = -1, -2  # in place of a space, once a game is over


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
