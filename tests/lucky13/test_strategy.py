from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from pytest import approx

from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses.attitudes import bets_by_risk, efficient
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.rules import Position, number_of, range_of
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.lucky13.strategy import disagreements, strategy_chart
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Crra, Money, Win
from gameshow_core.shows import read_link
from tests.generated import UTILITIES

# The paper's numbers for the chance of winning and for expected winnings, by Sure or by mix.
TABLE_4 = (
    (7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13),
    (7, 7, 8, 10, 10, 10, 10, 10, 11, 11, 13, 13, 13, 13),
)
TABLE_6 = {
    (7, 7): "0/0/13 0/1/12 1/1/11",
    (10, 10): "3/8/2 7/0/6 7/1/5",
    (11, 11): "5/6/2 5/7/1 6/5/2 7/2/4 7/3/3 7/4/2 8/2/3",
    (11, 13): "5/8/0 6/6/1 6/7/0 7/5/1 8/3/2",
    (12, 13): "7/6/0 9/4/0 10/3/0 10/2/1 11/1/1",
    (13, 13): "12/1/0",
}


def chart(utility, range_first=False):
    return {str(cell.mix): cell for cell in strategy_chart(Lucky13(), utility, range_first)}


def bets(mix, utility, **rules):
    solver = Lucky13Solver(Lucky13(mix.ratings, **rules), utility)
    return {number_of(option.event): option for option in solver.options(Position())}


@pytest.mark.parametrize(
    ("mix", "prizes"),
    [
        (Mix(0, 0, 13), (230.10, 6_807.86, 11_346.44, 4_602.05, 122.07)),
        (Mix(3, 0, 10), (4.88, 2_563.48, 16_406.25, 17_089.84, 976.56)),
        (Mix(10, 2, 1), (0, 0, 0, 71_875, 281_250)),
    ],
)
def test_tables_2_3_and_5(mix, prizes):
    found = bets(mix, Money(), bonus=0)
    assert [found[number].expected for number in (1, 4, 7, 10, 13)] == approx(prizes, abs=0.005)


def test_range_first_reproduces_table_4():
    for utility, numbers in zip((Win(), Money()), TABLE_4, strict=True):
        cells = chart(utility, range_first=True)
        assert tuple(cells[f"{sure}/0/{13 - sure}"].number for sure in range(14)) == numbers


def test_range_first_differs_in_four_mixes():
    together, first = chart(Money()), chart(Money(), range_first=True)
    differ = {mix for mix in first if first[mix].number != together[mix].number}
    assert differ == {"1/4/8", "2/2/9", "3/0/10", "9/1/3"}
    assert (together["3/0/10"].number, together["3/0/10"].expected) == (
        8,
        approx(22_558.59, abs=0.005),
    )
    assert first["3/0/10"].margin == approx(20_019.53 - 22_558.59, abs=0.01)


@pytest.mark.parametrize("range_first", [False, True])
def test_table_6(range_first):
    charts = [chart(utility, range_first) for utility in (Win(), Money())]
    rows = [(mix, numbers) for numbers, mixes in TABLE_6.items() for mix in mixes.split()]
    assert len(rows) == 24
    for mix, numbers in rows:
        for cells, number in zip(charts, numbers, strict=True):
            assert number in (cells[mix].number, *cells[mix].ties), mix


@pytest.mark.parametrize(
    ("utility", "counts", "ties"),
    [
        (
            Win(),
            {7: 6, 8: 14, 9: 22, 10: 26, 11: 20, 12: 13, 13: 4},
            "2/0/11 2/11/0 4/0/9 6/7/0 8/0/5 10/0/3",
        ),
        (Money(), {7: 6, 8: 9, 10: 53, 11: 16, 13: 21}, "2/0/11 2/11/0 8/0/5"),
    ],
)
def test_counts_and_ties(utility, counts, ties):
    cells = chart(utility)
    assert Counter(cell.number for cell in cells.values()) == counts
    assert [mix for mix, cell in cells.items() if cell.ties] == ties.split()


def test_no_caution_is_the_money_chart():
    assert chart(Crra(0)) == chart(Money())


@pytest.mark.parametrize("query", UTILITIES)
def test_the_chart_is_each_mix_ranked_alone(query):
    episode = read_link(f"/lucky13?unsure=82&prizes=9000-0-30000-60000-200000&{query}")
    for cell in strategy_chart(episode.rules, episode.utility):
        rules = replace(episode.rules, ratings=cell.mix.ratings)
        options = Lucky13Solver(rules, episode.utility).options(Position())
        assert {number_of(o.event) for o in options if o.best} == {cell.number, *cell.ties}
        assert (cell.number, cell.value) == (number_of(options[0].event), approx(options[0].value))
        near = [o for o in options if range_of(number_of(o.event)) == range_of(cell.number)]
        alike = [o for o in near if tied(o.value, cell.value) and not o.best]
        rivals = [o for o in options[1:] if o not in alike] or options
        assert cell.margin == approx(cell.value - rivals[0].value, abs=1e-8 * cell.value)


def test_what_following_one_utility_costs_under_another():
    found = {str(each.mix): each for each in disagreements(Lucky13(), Win(), Money())}
    c = found["1/7/5"]
    assert (c.followed, c.preferred, c.cost) == (9, 10, approx(37_210.18 - 20_866.87, abs=0.01))
    assert "3/8/2" not in found and disagreements(Lucky13(), Money(), Money()) == ()


def test_efficient_bets():
    front = efficient(list(bets(Mix(1, 7, 5), Money()).values()))
    assert [bet.event for bet in front] == ["bet9", "bet10"]


def test_the_bets_on_either_side_of_a_switch_point_are_worth_the_same():
    mix = Mix(1, 7, 5)
    spans = bets_by_risk(Lucky13(mix.ratings), 50_000)
    assert [span.answer for span in spans] == [(13,), (10,), (9,)]
    assert (spans[0].low, spans[-1].high) == (-2, 10)
    for before, after in pairwise(spans):
        found = bets(mix, Crra(before.high))
        assert found[before.answer[0]].value == approx(found[after.answer[0]].value, rel=1e-7)
