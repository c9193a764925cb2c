from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import BadInput, review
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses.corrections import recounted, rerated
from gameshow_core.lucky13.analyses.reveals import positions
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


def results(rules, log):
    return {question: log[at - 1][0] for question, at in positions(rules, log).items()}


@given(under_way(), st.dictionaries(st.integers(1, 13), st.sampled_from(["S", "U", "G", "90"])))
def test_every_result_stays_with_its_question(game, ratings):
    rules, log = game
    assert results(with_ratings(rules, ratings), rerated(rules, log, ratings)) == results(
        rules, log
    )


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
