"""Games that never stop, followed by their first roll and their total rolled.

A position does not say which lap it is on, so here the total takes the place of the space.
"""

from dataclasses import dataclass

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.go_big.rules import START, GoBig, Phase
from gameshow_core.go_big.solver.graph import HEAVY_PRIZES, Graph
from gameshow_core.go_big.solver.induction import go_big_landings
from gameshow_core.go_big.solver.subsets import Bools, Ints
from gameshow_core.model.utility import Floats

_DOING = "Following every game"


@dataclass(frozen=True, eq=False)
class Journeys:
    """Chances, by first roll (from 1), rolls made and total rolled (both from 0)."""

    endings: Floats  # that the game ends there: in Go Big where the total is whole laps
    steps: Floats  # then by face and result (Go Home, Go Big): that the game rolls on from there

    @property
    def nbytes(self) -> int:
        return self.endings.nbytes + self.steps.nbytes


@dataclass(frozen=True, eq=False)
class Paths:
    """Segments from (roll - 1, total_before) to (roll, total), the likeliest first."""

    first_roll: Ints
    go_big: Bools  # how the games along the segment end
    roll: Ints
    total_before: Ints
    total: Ints
    chance: Floats
    shown: float  # these segments' share of all rolls made


@dataclass(frozen=True, eq=False)
class Finishes:
    by_total: Floats  # the chance that a game ends after moving so many spaces, from 0
    wins: Bools  # whether that total is Go Big
    won: Floats  # the chance of Go Big within so many rolls, from 0
    lost: Floats


def endings_shape(rules: GoBig) -> tuple[int, int, int]:
    most_rolls = len(rules.prizes()) + 1
    return rules.sides, most_rolls + 1, most_rolls * rules.sides + 1


def journeys(rules: GoBig) -> Journeys:
    # Amounts play no part, so boards that differ only in them share an answer.
    layout = tuple(None if held is None else 0 for held in rules.board)
    heavy = len(rules.prizes()) >= HEAVY_PRIZES - 1  # a pass for each first roll
    return work.solved(_journeys, GoBig(sides=rules.sides, board=layout), heavy=heavy)


def paths(rules: GoBig, most: int = 2_000) -> Paths:
    """The post's plot of paths by first roll and result."""
    steps = journeys(rules).steps
    flat = steps.ravel()
    possible = np.flatnonzero(flat)
    kept = possible[np.argsort(-flat[possible], kind="stable")[:most]]
    first, made, total, face, result = np.unravel_index(kept, steps.shape)
    shown = 1 - float(flat[np.setdiff1d(possible, kept)].sum() / flat.sum())
    return Paths(first + 1, result == 1, made + 1, total, total + face + 1, flat[kept], shown)


def finishes(rules: GoBig, first_roll: int | None = None) -> Finishes:
    """Of all games, or of those with this first roll."""
    endings = journeys(rules).endings
    ends = endings.sum(axis=0) if first_roll is None else endings[first_roll - 1] * rules.sides
    wins = np.arange(ends.shape[1]) % rules.loop == 0
    return Finishes(
        ends.sum(axis=0),
        wins,
        ends[:, wins].sum(axis=1).cumsum(),
        ends[:, ~wins].sum(axis=1).cumsum(),
    )


def _journeys(rules: GoBig) -> Journeys:
    shape = endings_shape(rules)
    endings, steps = np.zeros(shape), np.zeros((*shape, rules.sides, 2))
    progress = Progress(rules.sides, _DOING)
    for index, face in enumerate(rules.faces):
        state = rules.apply(START, str(face))
        if state.over:
            progress.advance(1)
            endings[index, 1, face] = 1
            steps[index, 0, 0, index, int(state.phase is Phase.WENT_BIG)] = 1
            continue
        with progress.part():
            _follow(Graph(rules, state), face, endings[index], steps[index])
        steps[index, 0, 0, index] = steps[index, 1].sum(axis=(0, 1))
    return Journeys(endings / rules.sides, steps / rules.sides)


def _follow(graph: Graph, first_roll: int, endings: Floats, steps: Floats) -> None:
    """Fills in the chances given a first roll that won a prize."""
    rules, prizes = graph.rules, len(graph.spaces)
    progress = Progress(2, _DOING)
    with progress.part():
        # Only the cells that win a prize are kept: half of the table, and the rest is 0 or 1.
        onward = [table.take(layer.onward) for layer, table in go_big_landings(graph)]
    going: dict[int, Floats] = {first_roll: np.ones(1)}  # by total, then by set
    with progress.part():
        for layer in graph.layers(_DOING):
            made = layer.size + 1
            wins = graph.landings(layer, onward.pop(), 1, 0)
            results = np.stack([1 - wins, wins], axis=1)
            following = {}
            for total in sorted({total + face for total in going for face in rules.faces}):
                row = graph.row_of[total % rules.loop]
                landed = np.zeros(len(layer.sets))
                for face in rules.faces:
                    if (before := going.get(total - face)) is not None:
                        landed += before
                        steps[made, total - face, face - 1] = (
                            _dot(results[row], before) / rules.sides
                        )
                landed /= rules.sides
                going.pop(total - rules.sides, None)  # no later total comes from it
                if row >= prizes:
                    endings[made + 1, total] = landed.sum()
                    continue
                used = layer.holds[row]
                endings[made + 1, total] = _dot(used, landed)
                if (carried := landed.compress(~used)).any():
                    holds = graph.lattice.holds[layer.size + 1][row]
                    following[total] = np.zeros(len(holds))
                    following[total][np.flatnonzero(holds)] = carried
            going = following


def _dot(rows: Floats | Bools, chances: Floats) -> Floats:
    # Not `@`: BLAS would wake its threads for each of these many small products, which crawls
    # on a busy machine.
    return np.asarray(np.einsum("...i,i->...", rows, chances))
