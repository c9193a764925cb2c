"""Reference values, worked out independently of this solver."""

from math import inf

import pytest
from pytest import approx

from gameshow_core import review
from gameshow_core.deal import Deal
from gameshow_core.deal.analyses.flip import taking_from
from gameshow_core.deal.real.games import GAMES
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.model.utility import Crra


@pytest.mark.parametrize(
    ("edition", "money", "value", "expected"),
    [
        ("uk", 25_712.1186, 15_259.9500, 19_377.6810),
        ("itv", 12_916.6641, 8_506.5919, 10_616.7278),
        ("us", 135_316.6830, 69_632.0005, 104_966.8264),
    ],
)
def test_the_start_of_each_edition(edition, money, value, expected):
    assert review(f"/deal?edition={edition}").steps[0].value == approx(money, abs=5e-5)
    rules = Deal(edition)
    worth = DealSolver(rules, Crra(2)).worth(rules.start())
    assert worth == approx((value, expected, 1), abs=5e-5)


@pytest.mark.parametrize(("risk", "value"), [(1, 17_715.6858), (5, 12_474.1102)])
def test_other_risks(risk, value):
    assert review(f"/deal?utility=crra&risk={risk}").steps[0].value == approx(value, abs=5e-5)


def test_game_3_at_each_offer():
    solver = DealSolver(Deal(), Crra(2))
    found = [
        (len(state.left), amount, round(state.mean, 2), round(solver.playing_on(state).value, 2))
        for amount, state, _ in GAMES[2].offers
    ]
    assert found == [
        (17, 2_900, 33_170.97, 20_263.13),
        (14, 4_000, 34_207.54, 20_607.46),
        (11, 11_500, 42_172.77, 25_109.18),
        (8, 22_000, 48_612.56, 25_931.93),
        (5, 33_000, 57_750.10, 24_441.95),
    ]


def test_the_risk_from_which_game_3_should_have_dealt():
    board = Deal().board
    found = [taking_from(board.narrowed(each.state.left), each.amount) for each in GAMES[2].offers]
    assert found == approx([inf, inf, inf, 3.3178, 1.0904], abs=5e-5)
