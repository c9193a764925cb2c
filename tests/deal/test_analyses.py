"""Who should take an offer, and attitudes side by side."""

from math import inf

import pytest
from pytest import approx

from gameshow_core import limits
from gameshow_core.deal import Deal
from gameshow_core.deal.analyses import flip
from gameshow_core.deal.analyses.flip import is_at_hand, taking_from
from gameshow_core.deal.analyses.offers import offers_in
from gameshow_core.deal.analyses.plans import plan, plans
from gameshow_core.deal.board import Board
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.deal.solver.solution import solve
from gameshow_core.model.risk import PRESETS
from gameshow_core.model.utility import Crra, Target


def test_the_flip_of_a_coin_toss():
    toss = Board((0, 150_000), ())
    # With 50,000 to start, the toss's geometric mean is 100,000 and its harmonic mean 80,000.
    assert [taking_from(toss, x) for x in (75_000, 50_000, 30_000)] == approx([0, 1, 2], abs=1e-5)
    assert (taking_from(toss, 1), taking_from(toss, 150_000)) == (inf, -2)
    assert taking_from(Board((5, 5), ()), 5) == -2


@pytest.mark.parametrize("lowest", [0, 8, 13])
def test_an_offer_is_too_poor_for_anyone_only_if_the_solver_says_so(lowest):
    board = Deal().board.narrowed(Deal().cases[lowest : lowest + 9])
    least = solve(board, Crra(limits.RISK[1])).playing_on(board.cases).value
    assert 0 < flip._next_offer(board, Crra(limits.RISK[1])) <= least
    assert taking_from(board, 0.1 * least) == taking_from(board, 0.999 * least) == inf
    assert taking_from(board, 1.001 * least) < limits.RISK[1]


def test_a_large_boards_flip_is_at_hand_only_once_it_is_found():
    board = Deal().board.narrowed(Deal().cases[-11:])
    assert not is_at_hand(board, 30_001)
    taking_from(board, 30_001)
    assert is_at_hand(board, 30_001)


def test_offers_carry_their_answers():
    log = ["offer1", "5", "offer2", "offer3", "refuse", "10", "offer4", "take", "50", "offer5"]
    answers = [offer.answer for offer in offers_in(Deal(), log)]
    assert answers == ["refuse", "refuse", "refuse", "take", None]


def test_the_whole_boards_plan_pays_what_the_solver_expects():
    rules = Deal()
    for utility in (Crra(2), Target()):
        found, worth = plan(rules, utility), DealSolver(rules, utility).worth(rules.start())
        assert found.payouts.expected == approx(worth.expected, rel=1e-10)
        assert found.payouts.value(utility) == approx(worth.value, rel=1e-5)
        assert found.payouts.chances.sum() == approx(1) and len(found.payouts) < 3_000


def test_the_more_cautious_take_less():
    rules = Deal(cases=Deal().cases[-8:], rounds=(3, 2, 1), banker=((40, 70),) * 3)
    attitudes = {name: each for name, each in PRESETS.items() if not each.is_chance}
    table = plans(rules, attitudes).to_frame()
    assert list(table["attitude"].unique()) == list(attitudes)
    for _, rows in table.groupby("round"):
        assert rows["least_percent"].is_monotonic_increasing
    assert set(table.query("attitude == 'Play the averages'")["least_percent"]) == {100}
