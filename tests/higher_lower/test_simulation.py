import tracemalloc
from collections import Counter
from itertools import pairwise, permutations

import numpy as np
import pytest
from hypothesis import example, given
from pytest import approx

from gameshow_core.compute import work
from gameshow_core.compute.simulate import BATCH
from gameshow_core.errors import BadParameter
from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.analyses.overview import swap_chart
from gameshow_core.higher_lower.analyses.simulation import deal, simulate_chart
from gameshow_core.higher_lower.solver.induction import Run, runs_of
from tests.higher_lower import twin

COUNTING_IS_NOT_BEST = HigherLower(calls=6, ranks=5, suits=2, pairs_win=True)


def points(rules, games, seed):
    """Each estimate beside its exact value."""
    curves = zip(simulate_chart(rules, games, seed).curves, swap_chart(rules).curves, strict=True)
    return [
        point
        for simulated, exact in curves
        for point in zip(simulated.estimates, exact.chances, strict=True)
    ]


def test_the_posts_run_covers_the_exact_chart():
    assert all(estimate.covers(exact) for estimate, exact in points(HigherLower(), 2_000_000, 1))


@pytest.mark.parametrize(
    "rules",
    [
        COUNTING_IS_NOT_BEST,
        HigherLower(calls=3, suits=8, swap=False),
        HigherLower(calls=11, suits=1, aces_high=True),
    ],
)
def test_about_95_intervals_in_100_cover_the_exact_value(rules):
    covered = [
        estimate.covers(exact)
        for seed in range(100)
        for estimate, exact in points(rules, 10_000, seed)
    ]
    assert 0.9 <= np.mean(covered) <= 0.99


def wins(rules, cards, strategy, swapped):
    left = twin.take(rules.deck, cards[0]) if swapped else rules.deck
    for made, (showing, card) in enumerate(pairwise(cards[swapped:][: rules.calls + 1])):
        left = twin.take(left, showing)
        call = twin.simple_call(strategy, left, showing)
        if strategy == "Optimal":
            position = (left, showing, rules.calls - made, rules.pairs_win)
            call = max((call, "lower", "higher"), key=lambda call: twin.calling(call, *position))
        if not twin.is_right(call, showing, card, rules.pairs_win):
            return False
    return True


@given(twin.small_rules())
@example(COUNTING_IS_NOT_BEST)
def test_a_plain_loop_wins_the_same_deals(rules):
    games, seed = 300, 5
    deals = deal(np.random.default_rng(seed), runs_of(rules)[-1], games).T.tolist()
    chart = simulate_chart(rules, games, seed)
    for curve in chart.curves:
        for swapped, estimate in zip(chart.ranges, curve.estimates, strict=True):
            won = sum(
                wins(rules, cards, curve.strategy, cards[0] in swapped.ranks) for cards in deals
            )
            assert estimate.mean == won / games


def test_the_optimal_player_is_not_merely_a_counter():
    _, counting, optimal = simulate_chart(COUNTING_IS_NOT_BEST, 300, 5).curves
    assert optimal.estimates != counting.estimates


def test_every_order_of_the_cards_is_dealt_as_often_as_it_should_be():
    games = 200_000
    dealt = deal(np.random.default_rng(0), Run((2, 2, 2), 4, False), games)
    orders = Counter(permutations((0, 0, 1, 1, 2, 2), 4))
    shares = {order: ways / orders.total() for order, ways in orders.items()}
    seen = Counter(map(tuple, dealt.T.tolist()))
    assert {order: times / games for order, times in seen.items()} == approx(shares, rel=0.08)


def test_a_seed_repeats_its_run_and_reports_progress():
    rules, heard = HigherLower(), []
    first = simulate_chart(rules, 2 * BATCH, 7)
    work.forget()
    with work.reporting(lambda fraction, doing: heard.append(doing)):
        assert simulate_chart(rules, 2 * BATCH, 7) == first
    assert heard[-1] == f"Simulated {BATCH:,} of {2 * BATCH:,} games"
    assert simulate_chart(rules, 2 * BATCH, 8).curves != first.curves


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        simulate_chart(HigherLower(calls=4), games, 11)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(20 * BATCH) < 1.2 * peak(2 * BATCH)


@pytest.mark.parametrize(
    ("games", "seed", "cause"), [(10_000_001, 0, "10,000,000"), (0, 0, "runs"), (10, -1, "seed")]
)
def test_a_run_past_the_limits_is_refused(games, seed, cause):
    with pytest.raises(BadParameter, match=cause):
        simulate_chart(HigherLower(), games, seed)
