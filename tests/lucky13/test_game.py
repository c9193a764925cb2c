from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import poisson_binom

from gameshow_core import BadInput, review
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses.advice import (
    helpful_change,
    range_chance,
    smallest_offer,
)
from gameshow_core.lucky13.analyses.attitudes import last_offer
from gameshow_core.lucky13.analyses.corrections import LateStart
from gameshow_core.lucky13.analyses.reveals import course, results
from gameshow_core.lucky13.examples import CONTESTANT_B, CONTESTANT_C
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.solver import SCORES, score_distribution
from gameshow_core.model.risk import break_even_risk
from gameshow_core.model.utility import Money, Win
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from tests.generated import UTILITIES
from tests.stored import B
from tests.support.games import after

CENT = 0.005
chances = st.lists(st.floats(0, 1), min_size=13, max_size=13)


def scores_of(*mix):
    return score_distribution(Lucky13(Mix(*mix).ratings).chances)


@given(chances)
def test_scores_agree_with_scipy_and_are_never_negative(answers):
    scores = score_distribution(answers)
    assert scores == approx(poisson_binom.pmf(SCORES, answers), abs=1e-13)
    assert scores.min() >= 0


def test_scores_agree_with_listing_every_way_to_answer():
    answers, listed = np.linspace(0.05, 0.95, 13), np.zeros(14)
    for rights in product((False, True), repeat=13):
        listed[sum(rights)] += prod(np.where(rights, answers, 1 - answers))
    assert score_distribution(answers) == approx(listed)


def test_thirteen_certain_answers_give_exactly_1():
    best = review("/lucky13?q=" + "S" * 13).options[0]
    assert (best.event, best.win_probability, best.expected) == ("bet13", 1, 1_000_000)


@pytest.mark.parametrize(
    ("mix", "mean", "variance"),
    [((0, 0, 13), 6.5, 3.25), ((3, 0, 10), 8, 2.5), ((10, 2, 1), 12, 0.625)],
)
def test_mean_and_variance(mix, mean, variance):
    scores = scores_of(*mix)
    assert (scores @ SCORES, scores @ (np.array(SCORES) - mean) ** 2) == approx((mean, variance))


def test_contestant_z():
    assert (32 * scores_of(10, 2, 1)).tolist() == [0] * 10 + [1, 7, 15, 9]


def test_contestant_b():
    game = replay(read_link(CONTESTANT_B.link))
    opening, scores = game.solver.options(game.moments[0].state), scores_of(3, 8, 2)
    assert (opening[0].event, opening[0].value) == ("bet10", approx(69_615.55, abs=CENT))
    assert game.moments[1].worth.expected == approx(68_665.41, abs=CENT)
    assert (range_chance(scores, 11), scores[11]) == approx((0.62756, 0.23638), abs=5e-6)
    offered = last_offer(game)
    assert game.solver.worth(offered) == (85_156.25, 85_156.25, 25 / 32)
    assert game.solver.scores(offered)[11] == 9 / 32
    assert course(game, 11).offers == ((9, 40_000),)
    assert game.payout == 125_000


@pytest.mark.parametrize(
    ("risk", "price"),
    [(0.5, 79_757.35), (1, 73_182.71), (2, 57_348.24), (3, 41_706.12), (5, 22_453.71)],
)
def test_contestant_bs_price_for_quitting(risk, price):
    options = review(f"/lucky13?{B}&utility=crra&risk={risk}").options
    assert {o.event: o.value for o in options} == approx(
        {"refuse": price, "take": 40_000}, abs=CENT
    )
    assert options[0].event == ("take" if risk == 5 else "refuse")


def test_contestant_b_should_take_the_offer_a_little_above_risk_3():
    risk = break_even_risk(40_000, [0, 100_000, 125_000], [7 / 32, 16 / 32, 9 / 32], 50_000)
    assert 3 < risk < 3.2
    assert review(f"/lucky13?{B}&utility=crra&risk={risk}").steps[-2].value == approx(40_000)


def test_contestant_c():
    game = replay(read_link(CONTESTANT_C.link))
    assert course(game, 9).expected[0] == approx(20_866.87, abs=CENT)
    better = course(game, 10).expected
    assert (better[0], better[-1]) == approx((37_210.18, 125_000), abs=CENT)
    offered = last_offer(game)
    worth, scores = game.solver.worth(offered), game.solver.scores(offered)
    assert worth.expected == approx(13_916.02, abs=CENT)
    assert (worth.win_probability, scores[9]) == approx((0.34033, 0.21631), abs=5e-6)
    assert (game.now.state.right, game.payout) == (10, 0)
    assert review(f"{CONTESTANT_C.link}&utility=win").steps[1].grade == "best"


def test_a_sure_answer_can_be_wrong():
    found = review("/lucky13?q=" + "S" * 13 + "&log=bet13-nS")
    assert (found.steps[-1].value, found.luck, found.skill) == (0, -1_000_000, 0)


def test_a_number_stays_legal_while_its_rating_is_hidden():
    game = replay(read_link("/lucky13?q=UU&log=bet7-yU-n1"))
    assert game.problem is None and results(game.episode.rules, game.episode.log) == {
        1: False,
        2: True,
    }
    with pytest.raises(BadInput, match="Event 4, 'y2': no Unsure"):
        review("/lucky13?q=UU&log=bet7-yU-n1-y2")


def test_a_taken_offer_is_the_payout_whatever_follows():
    game = replay(read_link(f"/lucky13?{B}-take-yU-yG-nU-nU"))
    assert (game.payout, game.now.worth.value) == (40_000, 40_000)
    assert game.judgements[-1].cost == 45_156.25
    assert (course(game, 11).expected[-1], course(game, 11).taken_after) == (125_000, 9)


def test_a_generous_offer_is_luck_and_a_new_one_refuses_it():
    steps = review(f"/lucky13?{B}-offer90000-offer10").steps[-4:]
    assert [(s.event, s.luck, s.skill) for s in steps] == [
        ("refuse", 0, 0),
        ("offer90000", 4_843.75, 0),
        ("refuse", 0, -4_843.75),
        ("offer10", 0, 0),
    ]


@pytest.mark.parametrize("utility", UTILITIES)
@pytest.mark.parametrize("log", ["bet11-yG", "bet2", "bet12-yG-nG"])
def test_the_smallest_offer_is_taken_and_a_cent_less_is_not(utility, log):
    game = replay(read_link(f"/lucky13?q=SSSSSSSSSSUGG&{utility}&log={log}"))
    least = smallest_offer(game.now.worth, game.episode.utility)
    assert after(game, f"offer{least:.2f}").options[0].event == "take"
    assert least < 0.01 or after(game, f"offer{least - 0.01:.2f}").options[0].event == "refuse"


def test_changing_an_answer():
    assert helpful_change(Lucky13(Mix(3, 8, 2).ratings), Money()) is None
    assert helpful_change(Lucky13(("S", "20", *"S" * 11)), Money()).rules.ratings[1] == "80"
    # Giving up a sure answer turns "12 or 13" into "11 or 12", which one range covers.
    change = helpful_change(Lucky13(Mix(12, 0, 1).ratings), Win())
    assert (change.question, change.bet.value) == (1, 1)


def test_tuning_in_late_gives_the_same_advice():
    ratings, log = LateStart(11, right=9, wrong=0, sure=0, unsure=3).entered(Lucky13(), ())
    late = review(f"/lucky13?q={''.join(ratings)}&log={'-'.join(log)}")
    assert late.steps[-1].value == 85_156.25
    with pytest.raises(BadInput, match="14 answers"):
        LateStart(11, 9, 2, 0, 3).entered(Lucky13(), ())
