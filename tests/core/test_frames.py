"""Tables on their way out: DataFrames and CSV."""

import csv
import io

import pandas as pd
import pytest
from pytest import approx

from gameshow_core.go_big import GoBig
from gameshow_core.go_big.analyses import placements, post_tables, stop_map, strategies, sweeps
from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.analyses.overview import call_map, first_cards, swap_chart
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.strategy import chart_command, chart_csv, strategy_chart
from gameshow_core.text.query import Query
from gameshow_core.text.spreadsheet import to_csv, unguard
from gameshow_core.utility import Money


def test_the_charts_frame_is_what_the_command_prints():
    chart = strategy_chart(Lucky13(), Money())
    printed = pd.read_csv(io.StringIO(chart_command(Lucky13(), Money(), Query())))
    assert list(chart.to_frame()) == list(printed)
    pd.testing.assert_frame_equal(*(t.drop(columns="ties") for t in (chart.to_frame(), printed)))
    assert chart == tuple(chart) and chart_csv(chart).count(",7,9,") == 15


def test_higher_or_lowers_frames():
    rules = HigherLower(calls=3, ranks=5)
    calls = call_map(rules)
    assert calls.to_frame().set_index(["calls_left", "showing"]).lower[2, "4"] == calls.lower[1, 3]
    swaps = swap_chart(rules)
    chances = swaps.to_frame().set_index(["strategy", "swapping"]).chance
    assert chances[swaps.curves[1].strategy, "2-4"] == swaps.curves[1].chances[2]
    assert list(first_cards(rules).to_frame().label) == ["A", "2", "3", "4", "5"]


def test_go_bigs_frames():
    rules = GoBig(board=(250, None, 500, None, 1000), sides=3)
    cells = stop_map.stop_map(rules, Money()).to_frame().set_index(["space", "bank_from"])
    assert cells.reached[3, 750] == approx(1 / 9) and cells.bank_to[3, 750] == 750
    placed = placements.placements(rules)
    chances = placed.to_frame().set_index(["first", "second"]).chance
    assert (len(chances), chances[2, 4]) == (10, approx(placed.own_chance))
    never = strategies.never_stopping(rules)
    assert never.to_frame().prod(axis=1).sum() == approx(never.expected)
    by_first = post_tables.tables(rules).by_first_roll.to_frame()
    assert by_first.result_go_big.sum() == approx(never.go_big)
    assert strategies.thresholds(rules).to_frame().bank[0] == 250
    assert tuple(sweeps.by_risk(rules).to_frame().risk) == sweeps.RISKS


@pytest.mark.parametrize("text", ["7-9", "3/8/2", "1-3", "10 - 12", "1.2.3", "May 4", "'7-9"])
def test_text_that_looks_like_a_date_stays_text_and_reads_back(text):
    _, row = csv.reader(io.StringIO(to_csv("abcde", [(text, -7.5, "1.5", "13", "Bet on 7")])))
    assert row == [f"'{text}", "-7.5", "1.5", "13", "Bet on 7"]
    assert unguard(row[0]) == text
