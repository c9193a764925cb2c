"""The strategy analyses, against a list of every way that a small game can go."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate, combinations
from math import inf

import numpy as np
import pytest
from hypothesis import example, given
from pytest import approx

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import BadParameter
from gameshow_core.go_big.analyses.expectation import bank_table, over_play
from gameshow_core.go_big.analyses.journeys import finishes
from gameshow_core.go_big.analyses.monte_carlo import monte_carlo
from gameshow_core.go_big.analyses.placements import placements
from gameshow_core.go_big.analyses.post_tables import tables
from gameshow_core.go_big.analyses.stop_map import MOST_BANDS, stop_map
from gameshow_core.go_big.analyses.strategies import never_stopping, stopping_at, thresholds
from gameshow_core.go_big.analyses.sweeps import by_prize, by_risk
from gameshow_core.go_big.rules import START, GoBig
from gameshow_core.go_big.solver import GoBigSolver, best_outcome
from gameshow_core.model.utility import Crra, Money
from tests.go_big import twin

SHOW = GoBig()
small_games = twin.games.filter(lambda rules: rules.sides ** len(rules.prizes()) <= 2_000)


def with_odd_games(*others):
    def decorate(test):
        for rules in twin.ODD_GAMES:
            test = example(rules, *others)(test)
        return test

    return decorate


def chance(plays, result=None, where=lambda play: True):
    return sum(play.chance for play in plays if result in (None, play.result) and where(play))


def assert_split(split, plays, where):
    wanted = [chance(plays, "big", where), chance(plays, "home", where)]
    assert [split.go_big, split.go_home] == approx(wanted)


def spaces_won(rules, play):
    totals = list(accumulate(play.faces))
    return [total % rules.loop for total in (totals if play.result == "stop" else totals[:-1])]


@with_odd_games()
@given(small_games)
def test_tables(rules):
    plays, found = list(twin.plays(rules)), tables(rules)
    assert len(found.by_roll) == max(len(play.faces) for play in plays)
    for row in found.by_roll:
        assert_split(row, plays, lambda play, row=row: len(play.faces) == row.roll)
    assert sum(split.games for split in found.by_lap.values()) == approx(1)
    for lap, split in found.by_lap.items():
        assert_split(split, plays, lambda p, lap=lap: (sum(p.faces) - 1) // rules.loop + 1 == lap)
    for row in found.by_first_roll:
        assert_split(row.result, plays, lambda play, row=row: play.faces[0] == row.roll)
    if rules.homes:
        assert_split(found.passing.passed, plays, lambda play: sum(play.faces) > rules.homes[0])
    else:
        assert found.passing is None
    assert_split(bank_table(rules, 750).over, plays, lambda play: play.bank > 750)


@with_odd_games(Money())
@given(small_games, twin.utilities)
def test_stop_map(rules, utility):
    plain, reached, stopped = twin.Twin(rules, utility), Counter(), Counter()
    for play in twin.plays(rules):
        spaces = spaces_won(rules, play)
        for rolls, space in enumerate(spaces, 1):
            won = frozenset(spaces[:rolls])
            reached[twin.bank(rules, won), space] += play.chance
            stopped[twin.bank(rules, won), space] += play.chance * plain.stops(space, won)
    found = stop_map(rules, utility)
    rows, columns = np.nonzero(~np.isnan(found.stop_share))
    cells = list(zip(found.low[rows], columns + 1, strict=True))
    assert dict(zip(cells, found.reached[rows, columns], strict=True)) == approx(reached)
    assert found.stop_share[rows, columns] == approx([stopped[c] / reached[c] for c in cells])


def test_the_shows_map_has_mixed_cells():
    shares = stop_map(SHOW, Money()).stop_share
    assert ((shares > 0) & (shares < 1)).any()


def test_too_many_banks_to_draw_are_banded():
    rules = GoBig(board=tuple(2**power for power in range(10)))
    found, bars = stop_map(rules, Money()), never_stopping(rules).bars(20)
    assert len(found.low) <= MOST_BANDS
    assert (found.high[:-1] < found.low[1:]).all()
    assert found.reached.sum() == approx(sum(row.going for row in tables(rules).by_roll))
    assert len(bars.chance) <= 20
    assert (bars.high[0], bars.chance.sum()) == (0, approx(1))


@with_odd_games(Money())
@given(small_games, twin.utilities)
def test_best_play_and_its_expected_winnings_over_play(rules, utility):
    plays = list(twin.plays(rules, twin.Twin(rules, utility).stops))
    led = best_outcome(rules, utility)
    shares = [chance(plays, result) for result in ("big", "home", "stop")]
    assert [led.go_big, led.go_home, led.stop] == approx(shares)
    worth = GoBigSolver(rules, utility).worth(START)
    assert (led.value(utility), led.expected, led.win_probability) == approx(worth)
    if led.stop:
        below = chance(plays, "stop", lambda play: play.bank < led.typical_stop)
        up_to = chance(plays, "stop", lambda play: play.bank <= led.typical_stop)
        assert below < led.stop / 2 <= up_to + 1e-9
    for stage in over_play(rules, utility):
        there = [play for play in plays if len(spaces_won(rules, play)) >= stage.roll]
        assert stage.games == approx(chance(there))
        assert stage.mean * stage.games == approx(sum(play.chance * play.payout for play in there))
        assert stage.least <= stage.lower_decile <= stage.median <= stage.upper_decile <= stage.most


def test_never_stopping_has_a_stage_for_each_prize():
    stages = over_play(SHOW)
    assert [stage.roll for stage in stages] == list(range(14))
    assert stages[0].mean == approx(never_stopping(SHOW).expected)
    assert stages[4].before_go_big > stages[4].mean > stages[4].before_other


@with_odd_games()
@given(small_games)
def test_thresholds(rules):
    def expected(threshold):
        plays = twin.plays(rules, lambda _, won: twin.bank(rules, won) >= threshold)
        return sum(play.chance * play.payout for play in plays)

    found = thresholds(rules)
    wanted = [expected(bank) for bank in found.banks]
    assert found.expected == approx(wanted, abs=1e-9)
    assert stopping_at(rules, found.best).expected == approx(max([*wanted, expected(np.inf)]))


@with_odd_games()
@given(small_games)
def test_placements(rules):
    found, spaces = placements(rules), range(1, rules.loop)
    assert found.own_chance == approx(never_stopping(rules).go_big)
    for pair in combinations(spaces, 2):
        board = tuple(None if space in pair else 1 for space in spaces)
        assert found.chance(pair) == approx(never_stopping(replace(rules, board=board)).go_big)


def test_value_against_the_grand_prize():
    points = {point.prize: point for point in by_prize(SHOW, Money())}
    for prize in (0, 10_000, 56_000):
        rules = GoBig(prize=prize)
        assert points[prize].value == approx(GoBigSolver(rules, Money()).worth(START).value)
        assert points[prize].never_stopping == approx(never_stopping(rules).expected)


def test_more_cautious_players_stop_more_often_and_sooner():
    points = by_risk(SHOW, wealth=2_000, risks=(0, 2, 8))
    assert points[0].stop < points[1].stop < points[2].stop
    assert points[0].typical_stop > points[2].typical_stop
    assert points[1].value == approx(GoBigSolver(SHOW, Crra(2, 2_000)).worth(START).value)


@pytest.mark.parametrize("rules", [SHOW, GoBig(keep=False, sides=9), *twin.ODD_GAMES])
def test_a_simulation_lands_on_the_exact_values(rules):
    run = monte_carlo(rules, 200_000, seed=1)
    for check in run.checks:
        # The count of a rare cell is a few games off at most; the others are near normal.
        error = (check.exact * (1 - min(check.exact, 1)) / run.runs) ** 0.5
        assert check.estimate.mean == approx(check.exact, abs=4 * error + 2 / run.runs)
    exact, estimate = run.expected.exact, run.expected.estimate
    assert estimate.mean == approx(exact, abs=4 * estimate.standard_error + 1e-9)


def test_about_95_in_100_intervals_cover_the_exact_value():
    runs = [monte_carlo(SHOW, 2_000, seed) for seed in range(200)]
    assert 180 <= sum(run.go_big.covered for run in runs) < 200
    assert 180 <= sum(run.expected.covered for run in runs) < 200


def test_a_seed_repeats_its_run():
    first = monte_carlo(SHOW, seed=7)
    work.forget()
    assert monte_carlo(SHOW, seed=7) == first != monte_carlo(SHOW, seed=8)


def test_a_single_game_is_a_run():
    assert monte_carlo(SHOW, runs=1).tables.overall.games == 1


def test_too_many_runs_are_refused():
    with pytest.raises(BadParameter, match="runs must be"):
        monte_carlo(SHOW, limits.SIMULATION_RUNS + 1)


@given(small_games, twin.utilities)
def test_no_other_bank_to_stop_from_errs_less_than_a_spaces_line(rules, utility):
    found = stop_map(rules, utility)
    for line in found.lines():
        column = found.spaces.index(line.space)
        cells = zip(found.low, found.stop_share[:, column], found.reached[:, column], strict=True)
        met = [cell for cell in cells if cell[2]]
        errs = {
            start: sum(reached * abs((bank >= start) - share) for bank, share, reached in met)
            for start in (*found.low, inf)
        }
        assert line.errs == pytest.approx(errs[inf if line.bank is None else line.bank])
        assert line.errs == pytest.approx(min(errs.values()))


def test_how_games_finish_on_the_shows_board():
    every = finishes(SHOW)
    assert (every.by_total[8], every.by_total[16]) == pytest.approx((0.268094, 0.178843), abs=1e-6)
    assert 1 - every.won[4] - every.lost[4] == pytest.approx(0.49923, abs=1e-5)
    assert finishes(SHOW, 2).won[-1] == pytest.approx(0.16728, abs=1e-5)
