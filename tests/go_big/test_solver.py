from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from pytest import approx

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import IllegalEvent
from gameshow_core.go_big.analyses.break_even import break_even_prize
from gameshow_core.go_big.analyses.strategies import never_stopping
from gameshow_core.go_big.rules import START, GoBig, Phase, Position
from gameshow_core.go_big.solver import GoBigSolver, opening_rolls, solve
from gameshow_core.go_big.solver.graph import HEAVY_PRIZES
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Cara, Crra, Money, Target, Win
from tests.go_big import twin
from tests.support.peers import BIG, decision_process, icepool_endings, quantecon_values

SHOW = GoBig()


def check_against_twin(rules, utility, states):
    solver, plain = GoBigSolver(rules, utility), twin.Twin(rules, utility)
    for state in states:
        best = plain.best if state.used else plain.rolling
        found = (*solver.worth(state), solver.go_big_chance(state))
        assert found == approx(best(state.space, twin.won(state)), rel=1e-9, abs=1e-9)
        if state.used:
            stops = solver.options(state)[0].event == "stop"
            assert stops == plain.stops(state.space, twin.won(state))


@given(twin.games, twin.utilities)
def test_every_position_agrees_with_plain_recursion(rules, utility):
    check_against_twin(rules, utility, [START, *twin.choices(rules)])


@pytest.mark.parametrize("rules", twin.ODD_GAMES)
def test_odd_boards_agree_with_plain_recursion(rules):
    for utility in twin.UTILITIES:
        check_against_twin(rules, utility, [START, *twin.choices(rules)])


@pytest.mark.parametrize("utility", [Money(), Target(12_000), Crra(3, 2_000)])
def test_a_long_game_agrees_on_both_sides_of_the_stored_opening(utility):
    log = [1] * 7 + [2, 1, 1, 1, 1]
    states = [
        twin.after(SHOW, log[:rolls]) for rolls in range(opening_rolls(SHOW) - 2, len(log) + 1)
    ]
    check_against_twin(SHOW, utility, states)


@given(twin.games, twin.utilities)
def test_payouts_agree_with_walking_the_rules(rules, utility):
    solver = GoBigSolver(rules, utility)
    some = list(twin.choices(rules))[::17]
    for state in [START, *some, *(rules.apply(state, "roll") for state in some)]:
        fast, slow = solver.payouts(state), Solver.payouts(solver, state)
        assert list(fast) == list(slow)
        assert fast == approx(slow)


@pytest.mark.parametrize("rules", [GoBig(board=SHOW.board[:10]), *twin.ODD_GAMES])
def test_never_stopping_agrees_with_icepool(rules):
    paid, endings = Counter(), icepool_endings(rules, with_prizes=True)
    for (end, used), chance in zip(endings.outcomes(), endings.probabilities(), strict=True):
        paid[twin.grand(rules, twin.won(Position(used=used))) if end == BIG else 0] += float(chance)
    found = never_stopping(rules)
    assert dict(zip(found.payouts, found.chances, strict=True)) == approx(paid, rel=1e-12)


@pytest.mark.parametrize("rules", [SHOW, GoBig(56_000, False, 4), *twin.ODD_GAMES])
def test_optimal_stopping_agrees_with_quantecon(rules):
    process, states = decision_process(rules)
    values, solver = quantecon_values(rules, process), GoBigSolver(rules, Money())
    for number in range(1, len(states), 1 + len(states) // 300):
        space, used = states[number]
        state = Position(space, used, Phase.CHOOSING if used else Phase.START)
        assert solver.worth(state).value == approx(values[number], rel=1e-9)


def test_a_certainty_is_exactly_one():
    assert GoBigSolver(SHOW, Win()).worth(START).value == 1


def test_a_large_board_reports_its_progress():
    seen = []
    with work.reporting(lambda fraction, _: seen.append(fraction)):
        solve(GoBig(board=(100,) * HEAVY_PRIZES), Money())
    assert seen == sorted(seen)
    assert seen[0] < 0.1 < 0.9 < seen[-1]


def test_the_break_even_prize_is_a_cent_past_the_tie():
    # Only a 1 wins from here, so each 6 of grand prize adds 1 to the 3,625 of rolling.
    assert break_even_prize(SHOW, Money(), twin.after(SHOW, [1, 1, 2, 6, 5])) == 10_750.01


def test_rolling_can_be_always_right_or_never():
    assert break_even_prize(SHOW, Money(), twin.after(SHOW, [1])) == 0
    risky = twin.after(SHOW, [6, 6, 6])
    assert break_even_prize(SHOW, Win(), risky) is None
    assert break_even_prize(SHOW, Cara(100), risky) is None


def test_there_is_no_break_even_prize_without_a_choice():
    with pytest.raises(IllegalEvent):
        break_even_prize(SHOW, Money(), START)


@given(twin.games, twin.utilities)
def test_the_verdict_turns_at_the_break_even_prize(rules, utility):
    def stops(prize, state):
        return twin.Twin(replace(rules, prize=prize), utility).stops(state.space, twin.won(state))

    for state in list(twin.choices(rules))[::41]:
        prize = break_even_prize(rules, utility, state)
        if prize is None:
            assert stops(1e9, state)
        else:
            assert not stops(prize, state)
            assert prize == 0 or stops(prize - 0.01, state)


def test_a_crowd_with_a_grand_prize_each_fits_in_the_cache():
    assert 500 * solve(SHOW, Crra(2)).nbytes < limits.CACHE_BYTES
