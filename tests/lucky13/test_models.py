from dataclasses import replace
from itertools import combinations
from math import comb, log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import binom, binomtest

from gameshow_core import BadInput, limits
from gameshow_core.compute.simulate import Estimate
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses.advice import range_chance
from gameshow_core.lucky13.models.bet_map import prior_map
from gameshow_core.lucky13.models.misjudged import sensitivity
from gameshow_core.lucky13.models.modes import darroch_modes, mode_table, true_modes
from gameshow_core.lucky13.models.monte_carlo import simulate_scores
from gameshow_core.lucky13.models.population import (
    Population,
    average_scores,
    simulate_population,
    specialist_scores,
)
from gameshow_core.lucky13.models.priors import (
    Beta,
    Contestant,
    Uniform,
    contestant_in,
    simulate_contestant,
)
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.solver import SCORES, best_numbers, rank_bets, score_distribution
from gameshow_core.model.fields import read_fields
from gameshow_core.model.utility import Money, Win
from gameshow_core.text.query import Query

Z = Lucky13(Mix(10, 2, 1).ratings).chances
VARIED = Contestant(6, (Uniform(0.1, 0.5), Beta(5, 1), Uniform(0, 1)), 4)


def test_the_average_player():
    scores = average_scores(Population())
    assert scores @ SCORES == approx(7.041667, abs=5e-7)
    assert scores[6:9] == approx([0.182344, 0.214236, 0.190599], abs=5e-7)
    best = rank_bets(Lucky13(), Money(), scores)[0]
    assert (best.event, best.expected) == ("bet7", approx(18_649.74, abs=0.005))


@given(
    st.lists(st.integers(0, 9), min_size=2, max_size=6).filter(sum),
    st.integers(0, 100),
    st.floats(0, 1),
)
def test_the_average_player_is_the_mean_over_every_set_of_specialities(weights, expert, extra):
    n = len(weights)
    population = Population(tuple(weights), expert, 1 + extra * (n - 1))
    listed = sum(
        comb(n - 1, size - 1)
        * extra ** (size - 1)
        * (1 - extra) ** (n - size)
        / comb(n, size)
        * specialist_scores(population, chosen)
        for size in range(1, n + 1)
        for chosen in combinations(range(n), size)
    )
    assert average_scores(population) == approx(listed, abs=1e-12)


def test_a_specialist_has_a_binomial_score():
    chance = 0.5 + 0.35 * (0.12 + 0.08) / 1.01
    assert specialist_scores(Population(), [0, 1]) == approx(binom.pmf(SCORES, 13, chance))


@pytest.mark.parametrize(
    ("simulate", "subject", "exact"),
    [
        (simulate_scores, Z, score_distribution(Z)),
        (simulate_population, Population(), average_scores(Population())),
        (simulate_contestant, VARIED, VARIED.scores()),
        (simulate_contestant, VARIED.twin(), VARIED.scores()),
    ],
)
def test_simulations_are_repeatable_and_their_intervals_hold_95_percent(simulate, subject, exact):
    runs = [simulate(subject, 10_000, seed) for seed in range(60)]
    assert runs[0] == simulate(subject, 10_000, 0) != runs[1]
    held = [run[k].covers(exact[k]) for run in runs for k in SCORES if exact[k] > 0.005]
    assert 0.91 < np.mean(held) < 0.99


@pytest.mark.parametrize("hits", [0, 3, 20])
def test_intervals_are_wilsons(hits):
    ours, theirs = Estimate.of_share(hits, 20), binomtest(hits, 20).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == approx(tuple(theirs))


units = st.floats(0, 1)
priors = st.builds(lambda a, b: Uniform(min(a, b), max(a, b)), units, units) | st.builds(
    Beta, st.floats(0.01, 50), st.floats(0.01, 50)
)


@given(st.lists(priors, max_size=8), st.integers(0, 5))
def test_the_papers_formulas_match_the_exact_distribution(unsure, sure):
    contestant = Contestant(sure, tuple(unsure), 13 - sure - len(unsure))
    scores = contestant.scores()
    assert contestant.mean == approx(scores @ SCORES)
    assert contestant.variance == approx(
        scores @ (np.array(SCORES) - contestant.mean) ** 2, abs=1e-12
    )
    assert contestant.twin().scores() == approx(scores)


def test_figure_7_and_table_8():
    found = prior_map(Mix(9, 2, 2), Lucky13(), Win())
    first, second = found.boundary.T
    assert len(first) == len(found.first)
    assert second == approx((1 - first) / (1 + first), abs=1e-7)
    assert found.areas == approx({11: 2 * log(2) - 1, 12: 2 - 2 * log(2)}, abs=1e-5)
    assert {corner.point: str(corner.mix) for corner in found.corners} == {
        (0, 0): "9/0/4",
        (1, 0): "10/0/3",
        (0, 1): "10/0/3",
        (1, 1): "11/0/2",
    }
    assert [corner.numbers for corner in found.corners] == [(11,), (12, 11), (12, 11), (12,)]


def test_a_map_with_one_region():
    assert prior_map(Mix(11, 2, 0), Lucky13(), Money()).areas == {13: 1}


def test_table_9():
    starts = [
        5.8889,
        6.125,
        6.875,
        7.111,
        7.857,
        8.1,
        8.833,
        9.091,
        9.8,
        10.0833,
        10.75,
        11.077,
        11.667,
        12.071,
        12.5,
    ]
    rows = mode_table()[-15:]
    assert [row.low for row in rows] == approx(starts, abs=5e-4)
    assert [row.answer for row in rows[:3]] == [(6,), (6, 7), (7,)]
    assert (darroch_modes(12.5), darroch_modes(12.51)) == ((12, 13), (13,))


@given(st.lists(units | st.sampled_from([0, 0.5, 1]), min_size=13, max_size=13))
def test_darrochs_rule(answers):
    assert set(true_modes(score_distribution(answers))) <= set(darroch_modes(sum(answers)))


def test_the_mode_is_not_always_the_bet_likeliest_to_win():
    scores = score_distribution([0.94] * 13)
    assert true_modes(scores) == (13,) and best_numbers(Lucky13(), Win(), scores) == (12,)
    assert (scores[13], range_chance(scores, 12)) == approx((0.4474, 0.5467), abs=5e-5)


def test_the_advised_bet_is_best_inside_its_span_and_not_just_outside():
    rules = Lucky13(Mix(3, 8, 2).ratings)
    found = sensitivity(rules, Money())

    def best(percent):
        return best_numbers(
            rules, Money(), score_distribution(replace(rules, unsure=percent).chances)
        )

    assert best(found.low + 1e-4) == best(found.high - 1e-4) == (found.number,) == (10,)
    assert 10 not in best(found.low - 1e-4) + best(found.high + 1e-4)
    inside = (found.percents > found.low) & (found.percents < found.high)
    assert ((found.costs == 0) == inside).all()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("weights=" + "-".join("0" * 21), "all zero"),
        ("weights=-1" + "-1" * 20, "none negative"),
        ("priors=uniform_0.8_0.2", "a is 0.8 and b is 0.2"),
        ("priors=beta_0_1", "beta prior needs"),
        ("priors=normal_0_1", "'normal_0_1'"),
    ],
)
def test_bad_inputs_are_named(query, cause):
    with pytest.raises(BadInput, match=cause):
        read_fields(Query(query), Population).checked()
        contestant_in(Query(query), Mix(9, 2, 2)).checked()


def test_too_many_runs_are_refused():
    with pytest.raises(BadInput, match="10,000,000"):
        simulate_scores(Z, limits.SIMULATION_RUNS + 1, 0)
