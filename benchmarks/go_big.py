"""Go Big or Go Home against icepool and QuantEcon, which the tests use as peers too."""

from collections.abc import Iterator
from functools import partial
from math import isclose
from statistics import median
from typing import Any

from benchmarks.measure import Result, faster, peak_mib, seconds
from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.go_big.analyses.placements import placements
from gameshow_core.go_big.rules import START, GoBig
from gameshow_core.go_big.solver import GoBigSolver, solution
from gameshow_core.model.utility import Money
from tests.support import MIB
from tests.support.peers import BIG, decision_process, icepool_endings, quantecon_values

# No two sets of these prizes need make the same bank, which is the worst case for memory.
LARGEST = GoBig(
    sides=limits.DIE_SIDES,
    board=tuple(round(1_000 * space**0.5, 2) for space in range(1, limits.BOARD_SPACES + 1)),
)
SERVE_LARGEST = f"""
import streamlit
from gameshow_core.go_big.rules import START
from gameshow_core.go_big.rules import GoBig
from gameshow_core.go_big.solver import GoBigSolver
from gameshow_core.model.utility import Crra
GoBigSolver({LARGEST!r}, Crra(2)).payouts(START)
"""


def run() -> Iterator[Result]:
    rules = GoBig()

    def solve() -> float:
        work.forget()
        return GoBigSolver(rules, Money()).worth(START).value

    def place() -> float:
        work.forget()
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
    work.forget()
    peak = peak_mib(SERVE_LARGEST)
    yield Result("Go Big: the largest board, Streamlit loaded", peak, "MiB", 512, False, detail)
