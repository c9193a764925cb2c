"""What each set of house rules costs a quizmaster who runs one game a week.

A won jackpot is put back to its starting amount, and one that is not won is topped up. All that
goes in is paid out in the end, so with a chance p of a win a week costs, in the long run,

    p * jackpot + (1 - p) * top_up
"""

from dataclasses import dataclass, replace
from itertools import product

from gameshow_core.compute import work
from gameshow_core.higher_lower.analyses.overview import chance_swapping, openings_of
from gameshow_core.higher_lower.analyses.waiting import wait_for_win
from gameshow_core.higher_lower.rules import HigherLower, cards_needed
from gameshow_core.higher_lower.solver.induction import is_heavy, progress_of, runs_of, solve
from gameshow_core.higher_lower.solver.strategies import (
    SwapRange,
    current_card,
    optimal,
    swap_ranges,
)
from gameshow_core.text.frames import Rows

_CALLS = range(5, 11)  # and the link's own


@dataclass(frozen=True)
class Weekly:
    chance: float  # that the jackpot goes
    wait: float  # the first week by which a win is at least as likely as not
    cost: float


@dataclass(frozen=True)
class House:
    calls: int
    pairs_win: bool
    swap: bool
    typical: Weekly  # calls by the card showing alone, and swaps `typical_swaps`
    perfect: Weekly


def typical_swaps(rules: HigherLower) -> SwapRange:
    """The middle rank and its neighbours."""
    return swap_ranges(replace(rules, calls=1, swap=True, suits=2))[:3][-1]


def houses(rules: HigherLower, top_up: float) -> Rows[House]:
    """With the link's deck and jackpot, for each number of calls that the deck allows."""
    # Only the deck keys the solves, so the jackpot, the aces and the row marked change nothing.
    tables = tuple(
        HigherLower(calls, pairs_win=pairs_win, swap=swap, ranks=rules.ranks, suits=rules.suits)
        for calls in sorted({*_CALLS, rules.calls})
        for pairs_win, swap in product((False, True), (True, False))
        if cards_needed(calls, swap) <= sum(rules.deck)
    )
    heavy = is_heavy(run for table in tables for run in runs_of(table))

    def weekly(chance: float) -> Weekly:
        wait = wait_for_win(chance, 1, rules.jackpot, top_up).median_weeks
        return Weekly(chance, wait, chance * rules.jackpot + (1 - chance) * top_up)

    return Rows(
        House(table.calls, table.pairs_win, table.swap, weekly(typical), weekly(perfect))
        for table, (typical, perfect) in zip(
            tables, work.solved(_chances, tables, heavy=heavy), strict=True
        )
    )


def _chances(tables: tuple[HigherLower, ...]) -> list[tuple[float, float]]:
    """A run serves the game of so many calls, and the game of one fewer after a swap."""
    runs = list(dict.fromkeys(run for table in tables for run in runs_of(table)))
    progress = progress_of(runs * 2, "Working through every set of house rules")
    solved = []
    for strategy in (current_card, optimal):
        whole = (solve(run, strategy, progress) for run in runs)
        solved.append({each.run: replace(each, ways=each.ways[:2]) for each in whole})
    chances = []
    for table in tables:
        typical, perfect = (
            openings_of(tuple(map(by.__getitem__, runs_of(table)))) for by in solved
        )
        swapped = typical_swaps(table).ranks if table.swap else ()
        better = [rank for rank in range(table.ranks) if perfect[-1][rank] > perfect[0][rank]]
        chances.append((chance_swapping(typical, swapped), chance_swapping(perfect, better)))
    return chances
