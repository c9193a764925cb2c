from dataclasses import replace
from math import inf

import pytest
from hypothesis import given
from pytest import approx

from gameshow_core.errors import BadParameter
from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.analyses.overview import call_map, first_cards, swap_chart
from gameshow_core.higher_lower.analyses.waiting import wait_for_win
from gameshow_core.higher_lower.solver.strategies import swap_ranges
from tests.higher_lower import twin

CHART = {
    "Current card": ".0815122 .0834917 .0863858 .0881777 .0887389 .0879256 .0855768 .0815122",
    "Card count": ".0821201 .0841005 .0870655 .0889174 .0895258 .0887449 .0864115 .0823428",
    "Optimal": ".0821205 .0841009 .0870660 .0889179 .0895264 .0887457 .0864124 .0823437",
}
BEST = {
    "Current card": 524695433 / 5912799750,
    "Card count": 5558155003 / 62084397375,
    "Optimal": 38907361642 / 434590781625,
}


def test_the_posts_chart():
    chart = swap_chart(HigherLower())
    assert [curve.strategy for curve in chart.curves] == list(CHART)
    for curve in chart.curves:
        assert curve.chances == approx(list(map(float, CHART[curve.strategy].split())), abs=5e-8)
        assert chart.ranges[curve.best].label == "4-10"
        assert curve.chances[curve.best] == approx(BEST[curve.strategy], rel=1e-14, abs=0)


@pytest.mark.parametrize(
    ("rules", "labels"),
    [
        (HigherLower(), "none 7 6-8 5-9 4-10 3-J 2-Q all"),
        (HigherLower(aces_high=True), "none 8 7-9 6-10 5-J 4-Q 3-K all"),
        (HigherLower(ranks=6), "none 3-4 2-5 all"),
        (HigherLower(swap=False), "none"),
    ],
)
def test_swap_ranges_widen_from_the_middle(rules, labels):
    assert " ".join(swapped.label for swapped in swap_ranges(rules)) == labels


def test_keep_against_swap():
    cards = first_cards(HigherLower())
    keeping = [0.10877, 0.09749, 0.08740, 0.07837, 0.07029, 0.06305, 0.05685]
    assert [card.keep for card in cards] == approx(keeping + keeping[-2::-1], abs=5e-6)
    assert [card.swap for card in cards if card.label != "7"] == approx([0.08232] * 12, abs=5e-6)
    # From plain recursion in whole numbers. It rounds to 0.08259, not 0.08260.
    assert cards[6].swap == approx(552230843 / 6686012025, rel=1e-14, abs=0)
    assert " ".join(card.label for card in cards if card.best == "swap") == "4 5 6 7 8 9 10"


@given(twin.small_rules())
def test_the_chart_and_first_cards_agree_with_plain_recursion(rules):
    chart = swap_chart(rules)
    for curve in chart.curves:
        for swapped, chance in zip(chart.ranges, curve.chances, strict=True):
            total = sum(
                (twin.swapping if first in swapped.ranks else twin.keeping)(
                    rules, first, curve.strategy
                )
                for first in range(rules.ranks)
            )
            assert chance == approx(total / rules.ranks, rel=1e-12, abs=0)
    for first, card in enumerate(first_cards(rules)):
        keep, swap = twin.keeping(rules, first), twin.swapping(rules, first) if rules.swap else None
        assert (card.label, card.keep, card.swap) == approx((rules.labels[first], keep, swap))
        assert card.best == ("swap" if rules.swap and swap > keep else "keep")


@given(twin.small_rules())
def test_the_call_map_agrees_with_plain_recursion(rules):
    calls = call_map(rules)
    assert calls.calls_left == tuple(range(1, rules.calls + 1))
    for row, calls_left in enumerate(calls.calls_left):
        for showing in range(rules.ranks):
            position = (twin.take(rules.deck, showing), showing, calls_left, rules.pairs_win)
            lower, higher = (twin.calling(call, *position) for call in ("lower", "higher"))
            cell = row, showing
            assert (calls.lower[cell], calls.higher[cell]) == approx((lower, higher))
            assert calls.chance[cell] == approx(max(lower, higher))
            best = "either" if lower == higher else "lower" if lower > higher else "higher"
            assert calls.best[cell] == best


def test_the_jackpot_and_the_aces_need_no_new_solve(monkeypatch):
    rules, other = HigherLower(), replace(HigherLower(), jackpot=900, aces_high=True)
    chart, calls = swap_chart(rules), call_map(rules)
    monkeypatch.delattr("gameshow_core.higher_lower.solver.decks.levels")
    assert swap_chart(other).curves == chart.curves
    assert (call_map(other).chance == calls.chance).all()
    assert call_map(other).labels[-1] == "A"


def test_the_wait_for_a_one_in_ten_chance():
    wait = wait_for_win(0.1, weeks=3, jackpot=500, top_up=25)
    assert (wait.mean_weeks, wait.median_weeks) == (10, 7)
    assert wait.mean_jackpot == 725
    assert wait.weeks.tolist() == [1, 2, 3]
    assert wait.no_win == approx([0.9, 0.81, 0.729])
    assert wait.jackpots.tolist() == [500, 525, 550]


@pytest.mark.parametrize(("chance", "weeks", "no_win"), [(0, inf, 1), (1, 1, 0)])
def test_the_wait_for_a_sure_result(chance, weeks, no_win):
    wait = wait_for_win(chance, weeks=1, jackpot=500, top_up=0)
    assert (wait.mean_weeks, wait.median_weeks, wait.mean_jackpot) == (weeks, weeks, 500)
    assert wait.no_win.tolist() == [no_win]


@pytest.mark.parametrize(("weeks", "top_up", "cause"), [(521, 0, "1 to 520"), (5, -1, "top-up")])
def test_a_wait_past_the_limits_is_refused(weeks, top_up, cause):
    with pytest.raises(BadParameter, match=cause):
        wait_for_win(0.1, weeks, 500, top_up)
