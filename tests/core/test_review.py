from dataclasses import FrozenInstanceError

import pytest
from pytest import approx

from gameshow_core import review
from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.model.solver import Option, Worth, rank
from gameshow_core.play.grading import Judgement
from gameshow_core.text.words import at_least, money, percent, short_money
from tests.stored import STORED


@pytest.mark.parametrize("stored", [each for each in STORED if each.value], ids=lambda s: s.link)
def test_stored_links_keep_their_values_and_spelling(stored):
    found = review(stored.link)
    assert found.steps[-1].value == approx(stored.value, abs=0.005)
    assert found.link == stored.link


def test_contestant_bs_story():
    found = review(CONTESTANT_B.link)
    assert found.story == "The bet cost $950; luck added $56,334."
    assert [(s.event, s.grade, s.better) for s in found.steps if s.grade] == [
        ("bet11", "toss-up", "bet10"),
        ("refuse", "best", None),
    ]
    with pytest.raises(FrozenInstanceError):
        found.luck = 0


def test_a_decision_is_not_judged_by_how_it_turned_out():
    won, lost = (review(f"/go_big?log=1-1-2-6-5-{face}") for face in (1, 2))
    assert (won.payout, lost.payout) == (13_750, 0)
    assert won.steps[-2] == lost.steps[-2]
    assert (won.steps[-2].event, won.steps[-2].implied, won.steps[-2].skill) == (
        "roll",
        True,
        approx(-125),
    )


@pytest.mark.parametrize(
    ("value", "grade"),
    [(99, "toss-up"), (98, "inaccuracy"), (91, "inaccuracy"), (90, "mistake"), (75, "blunder")],
)
def test_grades_go_by_the_share_given_up(value, grade):
    best, chosen = Option("a", 100, 0, 0, True), Option("b", value, 0, 0, False)
    assert Judgement(chosen, best).grade == grade


def test_ties_go_to_expected_winnings_and_then_to_the_first_listed():
    worths = {
        "a": Worth(1, 5, 0),
        "b": Worth(1 - 1e-12, 7, 0),
        "c": Worth(1, 7, 0),
        "d": Worth(0.9, 9, 0),
    }
    ranked = rank(list(worths.items()))
    assert [(o.event, o.best) for o in ranked] == [
        ("b", True),
        ("c", True),
        ("a", False),
        ("d", False),
    ]


def test_numbers_never_round_an_open_question_shut():
    assert [percent(p) for p in (0, 1e-6, 0.5, 0.99999, 1)] == [
        "0%",
        "<0.1%",
        "50.0%",
        ">99.9%",
        "100%",
    ]
    assert [money(x) for x in (-950.1, 41.3, -0.001)] == ["−$950", "$41.30", "$0"]
    assert [at_least(x) for x in (75_517.28, 41.3, 200)] == ["$75,518", "$41.30", "$200"]
    assert [short_money(x) for x in (999_999, 85_156, 250)] == ["$1M", "$85.2k", "$250"]
