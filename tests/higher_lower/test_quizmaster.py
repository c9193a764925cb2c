import pytest
from pytest import approx

from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.analyses.quizmaster import houses, typical_swaps
from gameshow_core.higher_lower.solver import HigherLowerSolver
from gameshow_core.model.utility import Win
from tests.cribs.readers import higher_lower


def test_the_usual_deck():
    table = houses(HigherLower(), 25).to_frame().set_index(["calls", "pairs_win", "swap"])
    usual = table.loc[7, False, True]
    assert typical_swaps(HigherLower()).label == "6-8"
    assert (usual.typical_chance, usual.perfect_chance) == approx((0.0863858, 0.0895264), abs=5e-8)
    assert table.loc[7, False, False].typical_chance == approx(0.0815122, abs=5e-8)
    assert table.loc[5, True, True].perfect_chance == approx(0.2784888, abs=5e-8)
    chance, wait = usual.typical_chance, usual.typical_wait
    assert (1 - chance) ** wait <= 0.5 < (1 - chance) ** (wait - 1)
    # What is paid out, over the weeks that it takes.
    weeks = range(1, 1000)
    paid = sum(chance * (1 - chance) ** (week - 1) * (500 + 25 * (week - 1)) for week in weeks)
    assert usual.typical_cost == approx(paid * chance)


@pytest.mark.parametrize(
    ("ranks", "suits", "rule"),
    [
        (7, 1, "Swap a first card of 3 to 5. Call higher on A to 3, and lower on 4 to 7."),
        (2, 2, "Swap a first card of A or 2. Call higher on A, and lower on 2."),
    ],
)
def test_a_small_deck_has_the_games_that_fit_it(ranks, suits, rule):
    found = houses(HigherLower(2, ranks=ranks, suits=suits), 0)
    assert found[0].calls == 2
    for house in found:
        rules = HigherLower(house.calls, 1, False, house.pairs_win, house.swap, ranks, suits)
        assert house.typical.chance == approx(higher_lower(rule, rules, Win()))
        assert house.perfect.chance == approx(HigherLowerSolver(rules, Win()).chance(rules.start()))
