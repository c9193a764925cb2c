"""Hating to lose, and loving a long shot."""

from decimal import Decimal, localcontext

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import review
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses.departures import of_attitude, of_long_shots
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.model.utility import Crra, Loss, Money, Win
from gameshow_core.model.weighting import lures, weight, weighted
from gameshow_core.play.reference import expected_sum, sum_in_hand
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from pages.widgets import long_shot
from tests.stored import GAME_3, B

MIX = "/lucky13?q=SSSUUUUUUUUGG"
PRIZES = (0, 500, 25_000, 125_000, 1_000_000)


@pytest.mark.parametrize(
    ("reference", "value", "expected"),
    [
        (0, 2_720.585921, 3_099.346443),
        (2_000, 1_844.113898, 2_969.613599),
        (5_000, 2_512.435640, 3_083.224214),
    ],
)
def test_go_big_for_someone_who_hates_to_lose(reference, value, expected):
    start = review(f"/go_big?utility=loss&reference={reference}").steps[0]
    assert (start.value, start.expected) == approx((value, expected), rel=1e-9)


@pytest.mark.parametrize(
    ("reference", "value"),
    [("&reference=0", 65_281.577789), ("", 50_569.063951), ("&reference=100000", 71_000.654457)],
)
def test_lucky_13_for_someone_who_hates_to_lose(reference, value):
    best = review(f"{MIX}&utility=loss{reference}").options[0]
    assert (best.event, best.value) == ("bet10", approx(value, rel=1e-9))


def test_it_is_bold_below_the_reference_and_careful_around_it():
    assert Loss().gamble([0, 20_000], [0.5, 0.5]) > 10_000
    assert Loss().gamble([20_000, 30_000], [0.5, 0.5]) < 24_000
    assert Loss(7, 1, 1).gamble(PRIZES, [0.2] * 5) == approx(np.mean(PRIZES))


@pytest.mark.parametrize(
    ("link", "usual", "in_hand"),
    [
        ("/go_big", 3_100, None),
        ("/go_big?log=4-6-1-4", 3_100, 4_000),
        (f"/deal?{GAME_3}", 25_000, 33_000),
        (f"/deal?{GAME_3}&at=7", 25_000, 2_900),
        (f"/lucky13?{B}", 69_000, 40_000),
        ("/higher_lower?log=7", 44, None),
        ("/higher_lower?jackpot=0", None, None),
    ],
)
def test_the_references_on_offer_suit_the_game(link, usual, in_hand):
    episode = read_link(link)
    assert (expected_sum(episode), sum_in_hand(episode)) == (usual, in_hand)


def test_the_weights_are_the_papers():
    papers = [0, 0.131625701, 0.290742934, 0.420639354, 0.568267913, 0.793195779, 1]
    assert weight([0, 0.05, 0.25, 0.5, 0.75, 0.95, 1]) == approx(papers, abs=1e-9)


def weighted_by_hand(utility, counts, gamma):
    def felt(count):
        p, g = Decimal(count) / sum(counts), Decimal(gamma)
        return p**g / (p**g + (1 - p) ** g) ** (1 / g)

    with localcontext(prec=40):
        return sum(
            float(felt(sum(counts[rank:])) - felt(sum(counts[rank + 1 :]))) * utility.curve(prize)
            for rank, prize in enumerate(np.array(PRIZES, float))
        )


@given(
    st.lists(st.integers(0, 2**40), min_size=5, max_size=5).filter(sum),
    st.sampled_from([Money(), Crra(2), Loss()]),
    st.sampled_from([0.3, 0.61, 1]),
)
def test_a_weighted_utility_follows_its_definition(counts, utility, gamma):
    ours = weighted(PRIZES, np.array(counts) / sum(counts), utility, gamma)
    assert utility.curve(ours) == approx(weighted_by_hand(utility, counts, gamma), rel=1e-9)


def test_a_lover_of_long_shots_bets_on_13():
    game = replay(read_link(MIX))
    found = {each.option.event: each for each in lures(game.solver, game.now.state)}
    assert next(iter(found)) == "bet13"
    figures = [(found[bet].weighted, found[bet].option.expected) for bet in ("bet13", "bet10")]
    assert np.ravel(figures) == approx(
        [91_541.4911, 25_028.2288, 56_560.1385, 69_615.5548], abs=5e-5
    )
    assert lures(game.solver, game.now.state, gamma=1)[0].option.event == "bet10"


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (MIX, "picks “Bet on 13” here, not “Bet on 10”. The 2.5% chance of $1,000,000 feels like"),
        (MIX, "“Play the averages”, that gives up $44,587."),
        ("/go_big?log=4-6-1-4&utility=loss&reference=4000", "4,000”, that gives up $190."),
        (f"/lucky13?{B.replace('40000', '80000')}", "$100,000 or more feels like only 59.2%"),
        (f"/deal?{GAME_3}&utility=crra&risk=2", "also picks “Deal”"),
        ("/higher_lower?log=7-keep", "costs them nothing"),
    ],
)
def test_the_pick_is_costed_under_the_viewers_own_attitude(link, said):
    assert said in long_shot.words(read_link(link))


def test_with_no_decision_in_hand_there_is_no_pick():
    assert not long_shot.words(read_link("/go_big?log=4-stop"))


@pytest.mark.parametrize("is_long_shot", [False, True])
def test_the_chart_of_departures_is_each_mix_worked_out_alone(is_long_shot):
    rules = Lucky13()
    chart = of_long_shots(rules, 0.61) if is_long_shot else of_attitude(rules, Loss())
    assert {cell.is_richest for cell in chart[::4]} == {True, False}
    for cell in chart[::4]:
        own, bet = Lucky13(cell.mix.ratings), f"bet{cell.number}"
        safest, richest, losing = (Lucky13Solver(own, x) for x in (Win(), Money(), Loss()))
        start = own.start()
        pick = lures(richest, start)[0].option if is_long_shot else losing.options(start)[0]
        agreed = [
            any(x.best and x.event == bet for x in s.options(start)) for s in (safest, richest)
        ]
        assert (bet, cell.is_safest, cell.is_richest) == (pick.event, *agreed)
        assert cell.given_up == approx(richest.worth(start).expected - pick.expected, abs=1e-6)
