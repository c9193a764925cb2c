"""Higher or Lower against plain Python, cold, in one run."""

import random
from collections.abc import Iterator
from functools import cache, partial
from math import isclose
from statistics import median

from benchmarks.measure import Result, faster, peak_mib, seconds
from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.analyses.simulation import simulate_chart
from gameshow_core.higher_lower.rules import Deck, without
from gameshow_core.higher_lower.solver import HigherLowerSolver
from gameshow_core.model.utility import Money
from gameshow_core.report import replay_link

SEVEN, TWELVE = HigherLower(), HigherLower(calls=12)
TWELVE_CALL_GAME = (
    "7-swap-K-lower-2-higher-Q-lower-3-higher-J-lower-4-higher-10-lower-5-higher-9-lower-A"
    "-higher-8-lower-6-higher-K"
)
LOOP_GAMES = 100_000

SIMULATE = """
from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.analyses.simulation import simulate_chart
simulate_chart(HigherLower(), {games}, 0)
"""
SOLVE = """
import streamlit
from gameshow_core import review
review("/higher_lower?{rules}")
"""


def plain_recursion(rules: HigherLower) -> float:
    """The chance of winning, with a swap and where a pair loses."""

    @cache
    def chance(left: Deck, showing: int, calls: int) -> float:
        if calls == 1:
            return max(sum(left[:showing]), sum(left[showing + 1 :])) / sum(left)
        lower = higher = 0.0
        for rank, cards in enumerate(left):
            if cards and rank < showing:
                lower += cards * chance(without(left, rank), rank, calls - 1)
            elif cards and rank > showing:
                higher += cards * chance(without(left, rank), rank, calls - 1)
        return max(lower, higher) / sum(left)

    total = 0.0
    for first in range(rules.ranks):
        left = without(rules.deck, first)
        swapping = sum(
            cards * chance(without(left, rank), rank, rules.calls)
            for rank, cards in enumerate(left)
        )
        total += max(chance(left, first, rules.calls), swapping / sum(left))
    return total / rules.ranks


def plain_loop(rules: HigherLower, games: int) -> float:
    """One point of the chart, and the cheapest: the current-card strategy with no swap."""
    generator = random.Random(0)
    deck = [rank for rank in range(rules.ranks) for _ in range(rules.suits)]
    wins = 0
    for _ in range(games):
        showing, *cards = generator.sample(deck, rules.calls + 1)
        for card in cards:
            if card == showing or (card > showing) != (showing < rules.ranks // 2):
                break
            showing = card
        else:
            wins += 1
    return wins / games


def solve_cold(rules: HigherLower) -> float:
    work.forget()
    return HigherLowerSolver(rules, Money()).chance(rules.start())


def simulate_cold(games: int) -> None:
    work.forget()
    simulate_chart(SEVEN, games, 0)


def tap_seconds() -> list[float]:
    """Each tap of a twelve-call game after its opening solve, link and whole replay included."""
    solve_cold(TWELVE)
    events = TWELVE_CALL_GAME.split("-")
    logs = ("-".join(events[:taps]) for taps in range(1, len(events) + 1))
    return [seconds(partial(replay_link, f"/higher_lower?calls=12&log={log}")) for log in logs]


def run() -> Iterator[Result]:
    answers: list[float] = []
    baseline = seconds(lambda: answers.append(plain_recursion(SEVEN)))
    if not isclose(answers[0], solve_cold(SEVEN)):
        raise AssertionError("The baseline and the solver disagree.")
    seven, twelve = seconds(lambda: solve_cold(SEVEN), 9), seconds(lambda: solve_cold(TWELVE), 3)
    yield faster("Higher or Lower: seven calls", seven, baseline, 200)
    yield faster("Higher or Lower: twelve calls, against seven", twelve, baseline, 1)

    for name, rules in (("twelve calls", "calls=12"), ("largest game", "calls=12&suits=8")):
        peak = peak_mib(SOLVE.format(rules=rules))
        yield Result(f"Higher or Lower: {name}, memory", peak, "MiB", 512, False, "with Streamlit")

    taps = [median(tap) * 1e3 for tap in zip(*(tap_seconds() for _ in range(3)), strict=True)]
    detail = f"median {median(taps):.1f} ms"
    yield Result("Higher or Lower: slowest tap of twelve calls", max(taps), "ms", 10, False, detail)

    games = limits.SIMULATION_RUNS
    loop = seconds(lambda: plain_loop(SEVEN, LOOP_GAMES), 3) / LOOP_GAMES
    ours = seconds(lambda: simulate_cold(games)) / games
    detail = f"{ours * 1e9:,.0f} ns for every point against {loop * 1e9:,.0f} ns for one"
    yield Result("Higher or Lower: simulation, a game", loop / ours, "times", 20, True, detail)

    few, many = (peak_mib(SIMULATE.format(games=size)) for size in (games // 100, games))
    detail = f"{many:.0f} MiB against {few:.0f} MiB"
    yield Result(
        "Higher or Lower: memory, 100 times the games", many / few, "times", 1.2, False, detail
    )
