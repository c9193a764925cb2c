"""Deal or No Deal, cold, against plain memoised recursion on 14 cases."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import isclose
from statistics import fmean, median
from time import process_time

from benchmarks.measure import Result, peak_mib, seconds
from gameshow_core.compute import work
from gameshow_core.deal.real.games import GAMES
from gameshow_core.deal.real.records import records
from gameshow_core.deal.rules import Deal
from gameshow_core.deal.solver import lattice
from gameshow_core.deal.solver.outlook import outlook
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.deal.solver.solution import solution
from gameshow_core.model.utility import Crra, Money, Utility
from gameshow_core.play.moves import play
from gameshow_core.text.numbers import plain

CAUTIOUS = Crra(2)
UK, US = Deal(), Deal("us")
FOURTEEN = Deal(cases=UK.cases[-14:], rounds=UK.rounds[2:], banker=UK.banker[2:])
SOLVE_US = """
from gameshow_core import review
review('/deal?edition=us&utility=crra&risk=2')
"""


def recursion(rules: Deal, wealth: float) -> tuple[float, float]:
    """The value at risk 2, and expected winnings, from a function that calls itself."""

    @cache
    def worth(left: tuple[float, ...]) -> tuple[float, float]:
        if len(left) == 1:
            return -1 / (wealth + left[0]), left[0]
        after = [worth(left[:place] + left[place + 1 :]) for place in range(len(left))]
        utility, expected = (sum(figures) / len(left) for figures in zip(*after, strict=True))
        offers = [percent / 100 * fmean(left) for percent in rules.calls.get(len(left), ())]
        if not offers:
            return utility, expected
        best = [max((-1 / (wealth + offer), offer), (utility, expected)) for offer in offers]
        return fmean(each[0] for each in best), fmean(each[1] for each in best)

    utility, expected = worth(rules.cases)
    return -1 / utility - wealth, expected


def _timed(run: Callable[[], object]) -> tuple[float, float]:
    """From nothing: seconds on the clock, and of the processor, since `us` has two threads."""
    work.forget()
    lattice.part.cache_clear()
    start = process_time()
    return seconds(run), process_time() - start


def against(
    measure: str, ours: Callable[[], object], baseline: Callable[[], object], target: float
) -> Result:
    """In turns, so that both meet the same noise."""
    turns = [(*_timed(ours), *_timed(baseline)) for _ in range(7)]
    mine, my_work, theirs, their_work = map(median, zip(*turns, strict=True))
    detail = (
        f"{mine * 1e3:,.0f} ms against {theirs * 1e3:,.0f} ms; "
        f"{my_work / their_work:.2f} times in processor time"
    )
    return Result(f"Deal: {measure}", mine / theirs, "times", target, False, detail)


def run() -> Iterator[Result]:
    def solve(rules: Deal, utility: Utility = CAUTIOUS) -> Callable[[], object]:
        return partial(solution, rules.board, utility)

    plainly = partial(recursion, FOURTEEN, CAUTIOUS.wealth)
    ours = DealSolver(FOURTEEN, CAUTIOUS).worth(FOURTEEN.start())
    assert all(map(isclose, ours, plainly()))
    yield against("uk, cautious, against recursion on 14 cases", solve(UK), plainly, 1)
    yield against("us, by the averages, against the same", solve(US, Money()), plainly, 10)
    yield against("us, cautious, against the same", solve(US), plainly, 10)

    kept = f"keeps {solution(US.board, CAUTIOUS).nbytes / 2**20:.0f} MiB"
    yield Result("Deal: us, cautious, peak memory", peak_mib(SOLVE_US), "MiB", 400, False, kept)

    late = play(US, map(plain, US.cases[::2][:11])).state
    yield against(
        "joining us at 15 cases, against its whole solve",
        lambda: DealSolver(US, CAUTIOUS).worth(late),
        solve(US),
        0.1,
    )
    yield against(
        "every payout of uk, against its solve", partial(outlook, UK.board, CAUTIOUS), solve(UK), 5
    )

    def study() -> None:
        for game in GAMES:
            vars(game).pop("offers", None)  # so that the logs are played again too
        records(CAUTIOUS)

    yield against(f"the {len(GAMES)} real games, against one solve", study, solve(UK), 3)
