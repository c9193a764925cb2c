"""The show's own board, against values worked out independently, to the digits given."""

import pytest
from pytest import approx

from gameshow_core.go_big.analyses.expectation import bank_table
from gameshow_core.go_big.analyses.placements import placements
from gameshow_core.go_big.analyses.post_tables import tables
from gameshow_core.go_big.analyses.stop_map import stop_map
from gameshow_core.go_big.analyses.strategies import never_stopping, stopping_at
from gameshow_core.go_big.rules import START, GoBig
from gameshow_core.go_big.solver import GoBigSolver, rolling, solution
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Money
from tests.go_big import twin

SHOW = GoBig()


def rounded(figures, digits):
    return [round(figure, digits) for figure in figures]


@pytest.mark.parametrize(
    ("prize", "keep", "never", "best", "go_big"),
    [
        (10_000, True, 2_455.75, 3_103.16, 0.1781045),
        (10_000, False, 1_950.47, 2_685.98, 0.1728687),
        (56_000, True, 11_427.89, 11_657.63, 0.1910954),
        (56_000, False, 10_922.61, 11_175.91, 0.1904370),
    ],
)
def test_the_opening(prize, keep, never, best, go_big):
    rules = GoBig(prize, keep)
    solver = GoBigSolver(rules, Money())
    assert rounded([never_stopping(rules).expected, solver.worth(START).value], 2) == [never, best]
    assert round(solver.go_big_chance(START), 7) == go_big


@pytest.mark.parametrize(
    ("log", "space", "bank", "worth", "verdict"),
    [
        ([4], 4, 1_000, 3_424.24, "roll"),
        ([4, 6, 1, 4], 15, 4_000, 5_208.33, "roll"),
        ([1, 1, 2, 6, 5], 15, 3_750, 3_625.00, "stop"),
        ([6, 6, 6], 2, 1_750, 1_670.15, "stop"),
    ],
)
def test_positions(log, space, bank, worth, verdict):
    state = twin.after(SHOW, log)
    options = {option.event: option for option in GoBigSolver(SHOW, Money()).options(state)}
    assert (state.space, options["stop"].value) == (space, bank)
    assert round(options["roll"].value, 2) == worth
    assert next(iter(options)) == verdict


def test_the_player_stops_in_all_177_ties_among_38075_positions():
    plain, solver = twin.Twin(SHOW, Money()), GoBigSolver(SHOW, Money())
    states = list(twin.choices(SHOW))
    ties = [s for s in states if tied(SHOW.bank(s), plain.rolling(s.space, twin.won(s))[0])]
    assert (len(states) + 1, len(ties)) == (38_075, 177)
    for state in ties:
        assert [(o.event, o.best) for o in solver.options(state)] == [
            ("stop", True),
            ("roll", True),
        ]
    found = stop_map(SHOW, Money())
    assert found.positions == len(states)
    assert found.stop_positions == sum(plain.stops(s.space, twin.won(s)) for s in states)


def test_the_largest_board_is_solved_and_keeps_little():
    rules = GoBig(sides=12, board=tuple(range(100, 2_000, 100)))
    assert stop_map(rules, Money()).positions + 1 == 4_960_533
    assert solution(rules, Money()).nbytes < 50 * 2**20
    state, plain = twin.after(rules, [1] * 8 + [3, 2]), twin.Twin(rules, Money())
    assert rolling(rules, Money(), state) == approx(plain.rolling(state.space, twin.won(state)))


def test_never_stopping_by_number_of_rolls():
    found = tables(SHOW)
    assert found.overall.go_big == approx(5_094_888_383 / 26_121_388_032, rel=1e-12)
    assert (found.median_rolls, found.by_roll[-1].roll) == (4, 14)
    assert [rounded([row.going, row.go_home, row.go_big], 5) for row in found.by_roll[1:6]] == [
        [0.86111, 0.13889, 0],
        [0.68981, 0.14352, 0.02778],
        [0.49923, 0.12114, 0.06944],
        [0.32626, 0.11960, 0.05337],
        [0.19084, 0.11300, 0.02242],
    ]
    assert round(1 - found.by_roll[3].going, 5) == 0.50077
    assert rounded([row.lose_chance for row in found.by_roll[7:9]], 5) == [0.48838, 0.54543]


def test_never_stopping_by_lap():
    laps = tables(SHOW).by_lap
    assert rounded([laps[lap].go_big for lap in (1, 2, 3)], 6) == [0.178843, 0.015977, 0.000226]
    assert rounded([laps[lap].go_home for lap in (1, 2)], 6) == [0.455058, 0.323296]
    assert round(1 / sum(split.go_big for lap, split in laps.items() if lap > 2), -2) == 4_400


def test_never_stopping_by_first_roll():
    rows = tables(SHOW).by_first_roll
    wins = [0.19232, 0.16728, 0.17673, 0.19886, 0.21227, 0.22282]
    assert rounded([row.result.win_chance for row in rows], 5) == wins
    passes = [0.7464, 0.6398, 0.6912, 0.7353, 0.7731, 0.8056]
    assert rounded([row.pass_chance for row in rows], 4) == passes


def test_never_stopping_past_the_first_go_home():
    passing = tables(SHOW).passing
    assert passing.space == 8
    assert rounded([passing.caught.games, passing.passed.win_chance], 6) == [0.268094, 0.266491]


@pytest.mark.parametrize("amount", [2_400, None])
def test_banks_past_the_opening_expectation(amount):
    found = bank_table(SHOW, amount)
    assert rounded([found.over.go_big, found.over.go_home], 6) == [0.099043, 0.362299]
    assert round(found.over.win_chance, 5) == 0.21468


def test_the_posts_threshold_is_worse_than_never_stopping():
    assert round(stopping_at(SHOW, 2_400).expected, 2) == 2_404.87


def test_the_shows_board_is_among_the_easiest():
    found = placements(SHOW)
    assert (found.count, found.harder, found.own, found.tied) == (105, 89, (8, 14), ((2, 8),))
    assert (found.hardest, found.easiest) == (((5, 6), (10, 11)), ((1, 15),))
    assert rounded([found.chance((5, 6)), found.chance((1, 15))], 7) == [0.1154047, 0.2141342]


def test_even_for_the_car_it_is_sometimes_right_to_stop():
    assert stop_map(GoBig(prize=56_000), Money()).stop_positions > 0
