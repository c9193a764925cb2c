"""Games that never stop, followed by their first roll and their total rolled.

A position does not say which lap it is on, so here the total takes the place of the space.
"""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.go_big.rules import START, GoBig
from gameshow_core.go_big.solver.graph import HEAVY_PRIZES, Graph
from gameshow_core.go_big.solver.subsets import Bools
from gameshow_core.model.utility import Floats

_DOING = "Following every game"


@dataclass(frozen=True, eq=False)
class Finishes:
    by_total: Floats  # the chance that a game ends after moving so many spaces, from 0
    wins: Bools  # whether that total is Go Big
    won: Floats  # the chance of Go Big within so many rolls, from 0
    lost: Floats


def endings_shape(rules: GoBig) -> tuple[int, int, int]:
    most_rolls = len(rules.prizes()) + 1
    return rules.sides, most_rolls + 1, most_rolls * rules.sides + 1


def journeys(rules: GoBig) -> Floats:
    """The chance that a game ends, by first roll (from 1), rolls made and total rolled.

    It ends in Go Big where the total is whole laps.
    """
    # Amounts play no part, so boards that differ only in them share an answer.
    layout = tuple(None if held is None else 0 for held in rules.board)
    heavy = len(rules.prizes()) >= HEAVY_PRIZES - 1  # a pass for each first roll
    return work.solved(_journeys, GoBig(sides=rules.sides, board=layout), heavy=heavy)


def finishes(rules: GoBig, first_roll: int | None = None) -> Finishes:
    """Of all games, or of those with this first roll."""
    endings = journeys(rules)
    ends = endings.sum(axis=0) if first_roll is None else endings[first_roll - 1] * rules.sides
    wins = np.arange(ends.shape[1]) % rules.loop == 0
    return Finishes(
        ends.sum(axis=0),
        wins,
        ends[:, wins].sum(axis=1).cumsum(),
        ends[:, ~wins].sum(axis=1).cumsum(),
    )


def _journeys(rules: GoBig) -> Floats:
    endings, progress = np.zeros(endings_shape(rules)), Progress(rules.sides, _DOING)
    for index, face in enumerate(rules.faces):
        state = rules.apply(START, str(face))
        if state.over:
            progress.advance(1)
            endings[index, 1, face] = 1
            continue
        with progress.part():
            _follow(Graph(rules, state), face, endings[index])
    return endings / rules.sides


def _follow(graph: Graph, first_roll: int, endings: Floats) -> None:
    """Fills in the chances given a first roll that won a prize."""
    rules, prizes = graph.rules, len(graph.spaces)
    going: dict[int, Floats] = {first_roll: np.ones(1)}  # by total, then by set
    for layer in graph.layers(_DOING):
        rolls, following = layer.size + 2, {}
        for total in sorted({total + face for total in going for face in rules.faces}):
            row = graph.row_of[total % rules.loop]
            sources = [going[total - face] for face in rules.faces if total - face in going]
            landed = reduce(np.add, sources) / rules.sides
            going.pop(total - rules.sides, None)  # no later total comes from it
            if row >= prizes:
                endings[rolls, total] = landed.sum()
                continue
            used = layer.holds[row]
            # Not `@`: BLAS would wake its threads for each of these many small products.
            endings[rolls, total] = np.einsum("i,i", used, landed)
            if (carried := landed.compress(~used)).any():
                holds = graph.lattice.holds[layer.size + 1][row]
                following[total] = np.zeros(len(holds))
                following[total][np.flatnonzero(holds)] = carried
        going = following
