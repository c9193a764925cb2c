from decimal import Decimal, localcontext

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import BadInput, review
from gameshow_core.model.risk import (
    QUIZ_PRIZE,
    QUIZ_QUESTIONS,
    break_even_risk,
    nearest_preset,
    prices,
    quiz,
)
from gameshow_core.model.utility import Cara, Crra, Custom, Debt, Loss

PRIZES = [0, 5_000, 25_000, 125_000, 1_000_000]
gambles = st.lists(st.integers(0, 2**20), min_size=5, max_size=5).filter(sum)


def in_many_digits(utility, weights):
    """The certainty equivalent straight from its definition."""
    with localcontext(prec=120):
        pairs = [
            (Decimal(x), Decimal(w) / sum(weights)) for x, w in zip(PRIZES, weights, strict=True)
        ]
        if isinstance(utility, Cara):
            tolerance = Decimal(utility.tolerance)
            return float(-tolerance * sum(p * (-x / tolerance).exp() for x, p in pairs).ln())
        if isinstance(utility, Loss):
            mine, sting, power = map(Decimal, (utility.reference, utility.aversion, utility.power))
            mean = sum(p * abs(x - mine) ** power * (-sting if x < mine else 1) for x, p in pairs)
            gain = (mean if mean > 0 else -mean / sting) ** (1 / power)
            return float(mine + gain.copy_sign(mean))
        wealth, power = Decimal(utility.wealth), 1 - Decimal(utility.risk)
        if not power:
            return float(sum(p * (wealth + x).ln() for x, p in pairs).exp() - wealth)
        return float(sum(p * (wealth + x) ** power for x, p in pairs) ** (1 / power) - wealth)


@pytest.mark.parametrize(
    "utility",
    [
        *(Crra(risk, wealth) for risk in (-2, 0, 1, 10) for wealth in (1, 1_000, 1e9)),
        *(Crra(1 + step) for step in (1e-15, -1e-12, 1e-7)),
        *(Cara(tolerance) for tolerance in (1, 1_000, 50_000, 1e9)),
        *(Loss(mine, *shape) for mine in (0, 25_000, 1e9) for shape in ((), (10, 0.5))),
    ],
    ids=str,
)
@given(weights=gambles)
def test_certainty_equivalents_are_accurate_at_the_ends_of_their_range(utility, weights):
    ours = utility.gamble(PRIZES, np.array(weights) / sum(weights))
    assert ours == approx(in_many_digits(utility, weights), rel=1e-10, abs=1e-12)


@pytest.mark.parametrize("utility", [Crra(10, 1_000), Crra(1), Cara(1), Loss(), Custom()], ids=str)
def test_a_sure_prize_is_worth_exactly_itself(utility):
    assert utility.gamble([0, 1_000_000], [0, 1]) == 1_000_000


def test_a_debt_counts_more_up_to_its_sum():
    assert Debt(300, 3).gamble([0, 300], [0.5, 0.5]) == approx(150)
    assert Debt(300, 3).gamble([0, 500], [0.5, 0.5]) == approx(550 / 3)  # utilities 0 and 1,100
    assert Debt(300, 3).gamble([0, 2_000], [0.5, 0.5]) == approx(700)  # 0 and 2,600
    links = ("debt&debt=300", "custom&amounts=300-301&worths=900-901")
    for game in ("/go_big?sides=2&", "/deal?cases=1-200-900-4000&rounds=1-1&banker=60-80&"):
        ours, twins = (review(f"{game}utility={link}").steps[0].value for link in links)
        assert ours == approx(twins)


def test_custom_is_linear_between_its_points_and_beyond_them():
    utility = Custom((100, 300), (50, 70))
    assert utility.gamble([0, 300], [0.5, 0.5]) == approx(70)  # worth 35
    assert utility.gamble([100, 900], [0.5, 0.5]) == approx(500)  # worths 50 and 130


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("crra&risk=10.5", "risk must be a number from -2 to 10"),
        ("crra&wealth=0", "wealth must be"),
        ("cara&tolerance=0", "tolerance must be"),
        ("custom&amounts=1-2&worths=5-5", "worths must rise"),
        ("custom&amounts=2-1&worths=1-2", "amounts must rise"),
        ("custom&amounts=1-2", "one number for each"),
        ("loss&reference=-1", "reference must be a number from 0 to"),
        ("loss&aversion=0.5", "aversion must be a number from 1 to 10"),
        ("loss&curve=0", "curve must be a number from 0.5 to 1"),
        ("greed", "utility must be one of"),
    ],
)
def test_a_utility_out_of_range_is_refused_by_name(query, named):
    with pytest.raises(BadInput, match=named):
        review(f"/lucky13?utility={query}")


@given(gambles, st.sampled_from([1_000, 50_000]))
def test_a_more_cautious_player_never_asks_more_to_quit(weights, wealth):
    asked = prices(PRIZES, np.array(weights) / sum(weights), wealth)
    assert (np.diff(asked) <= 0).all()


def test_break_even_risk_says_always_and_never():
    toss = ([0, 100], [0.5, 0.5])
    assert break_even_risk(50, *toss, 1_000) == approx(0, abs=1e-6)
    assert break_even_risk(99, *toss, 1_000) == -2
    assert break_even_risk(1, *toss, 1_000) == float("inf")


@pytest.mark.parametrize("risk", [-1.5, 0, 1, 2, 4])
def test_the_quiz_finds_the_caution_of_someone_who_answers_by_it(risk):
    price = Crra(risk).gamble([0, QUIZ_PRIZE], [0.5, 0.5])
    answers = ()
    while (offer := quiz(answers, Crra.wealth).offer) is not None:
        answers += (bool(offer >= price),)
    assert len(answers) == QUIZ_QUESTIONS
    assert quiz(answers, Crra.wealth).risk == approx(risk, abs=0.3)


def test_the_quizs_result_has_a_name():
    names = ["Thrill seeker", "Play the averages", "Cautious", "Very cautious"]
    assert [nearest_preset(risk) for risk in (-2, 0.1, 3, 10)] == names
