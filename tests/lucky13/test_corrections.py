from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import BadInput, review
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses.corrections import LateStart, counted, recounted, rerated
from gameshow_core.lucky13.analyses.reveals import results
from gameshow_core.lucky13.ratings import MIXES


@st.composite
def under_way(draw):
    """Rules, and a log with reveals by number and by rating."""
    rules = Lucky13(tuple(draw(st.lists(st.sampled_from("SUG_"), max_size=13))))
    questions = draw(st.lists(st.integers(1, 13), unique=True))
    names = (draw(st.sampled_from([str(n), rules.rating(n)])) for n in questions)
    return rules, ("bet9", *(draw(st.sampled_from("yn")) + name for name in names))


def with_ratings(rules, ratings):
    return replace(rules, ratings=tuple(ratings.get(n, rules.rating(n)) for n in range(1, 14)))


def possible(rules, log):
    """Every way in which the questions can have gone, as {question: was it right}."""
    worlds = [{int(event[1:]): event[0] == "y" for event in log[1:] if event[1:].isdigit()}]
    for letter in "SUG":
        for mark in "yn":
            worlds = [
                world | dict.fromkeys(these, mark == "y")
                for world in worlds
                for these in combinations(
                    (n for n in rules.rated[letter] if n not in world), log.count(mark + letter)
                )
            ]
    return worlds


@given(under_way())
def test_a_question_is_marked_only_where_every_reading_of_the_log_agrees(game):
    first, *others = possible(*game)
    agreed = {n: went for n, went in first.items() if all(w.get(n) == went for w in others)}
    assert results(*game) == agreed


@given(under_way(), st.integers(1, 13), st.sampled_from(["S", "U", "G", "90"]))
def test_a_new_rating_respells_a_reveal_only_if_it_was_surely_that_answers(game, number, rating):
    rules, log = game
    new, mended = with_ratings(rules, {number: rating}), rerated(rules, log, {number: rating})
    if possible(new, log) or number not in results(rules, log):
        assert mended == log
    else:
        assert sum(old != event for old, event in zip(log, mended, strict=True)) == 1
        assert any(world in possible(rules, log) for world in possible(new, mended)[:1])


@given(under_way(), st.integers(0, 6), st.integers(0, 3))
def test_a_late_start_reopens_as_it_was_sent_and_keeps_what_came_since(game, right, sure):
    rules, log = game
    start = LateStart(11, right, 1, sure, 2)
    ratings, joined = start.entered(rules, log)
    late = Lucky13(ratings)
    assert (
        joined == ("bet11", f"missed{right}.1", *log[1:]) and LateStart.of(late, joined, 1) == start
    )
    assert start.entered(late, joined) == (ratings, joined)
    assert recounted(late, joined, *counted(late, joined).values()) == {}


@given(under_way(), st.sampled_from(MIXES))
def test_counts_change_no_more_ratings_than_they_must(game, mix):
    rules, log = game
    changes = recounted(rules, log, *mix)
    mended = with_ratings(rules, changes)
    assert mended.mix == mix and recounted(mended, log, *mix) == {}
    changed = [n for n in changes if rules.is_rated(n)]
    spare = sum(max(rules.ratings.count(r) - mix.ratings.count(r), 0) for r in "SUG")
    assert len(changed) == spare or rules.unrated


def test_a_late_start_is_worth_what_the_whole_game_is():
    late = review("/lucky13?q=UUUG&log=bet11-missed9.0-yU")
    whole = review("/lucky13?q=SSSUUUUUUUUGG&log=bet11-yS-yS-yS-yU-yU-yU-yU-yU-yG-yU")
    assert late.steps[-1].value == approx(whole.steps[-1].value)
    for log, cause in (("bet11-yU-missed1.0", "straight after"), ("bet11-missed9.5", "1 to 13")):
        with pytest.raises(BadInput, match=cause):
            review(f"/lucky13?q=UUUG&log={log}")
