import random
import re
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import BadInput, review
from gameshow_core.crib_sheet import sheet
from gameshow_core.jeopardy import FinalJeopardy
from gameshow_core.jeopardy.equilibrium import unexploitable
from gameshow_core.jeopardy.habits import habit_of
from gameshow_core.jeopardy.reasons import edges, name_of, textbook, why_best
from gameshow_core.jeopardy.solver import curve_of
from gameshow_core.shows import read_link
from gameshow_core.text.words import money
from tests.generated import RULES
from tests.rivals import twins
from tests.rivals.test_showdown import exactly

CLOSE = "/jeopardy?scores=14800-11000-10400"


@pytest.mark.parametrize(
    ("scores", "seats"),
    [
        ("14800-11000-10400", [(0.616953029, 7201), (0.340405186, 0), (0.281145088, 0)]),
        (
            "14800-11000-10400&right=50-90-50",
            [(0.530618700, 7201), (0.462108948, 11000), (0.111800025, 10400)],
        ),
        ("16200-13400-4400", [(0.663881240, 2799), (0.487035522, 0), (0.044696808, 4400)]),
        ("20000-9000-4000", [(1, 0, 1999), (0, 0, 9000), (0, 0, 4000)]),
        ("20000-10000-3000", [(0.919989501, 1), (0.200000375, 10000), (0.003409195, 0)]),
        ("12000-12000-5000", [(0.5, 0, 1999), (0.5, 0, 1999), (0.249797445, 0)]),
        ("10000-7000", [(0.784979646, 4001), (0.477498500, 0)]),
    ],
)
def test_the_reference_wagers(scores, seats):
    for seat, (chance, *best) in enumerate(seats, 1):
        found = review(f"/jeopardy?scores={scores}&seat={seat}")
        assert (found.steps[0].value, found.options[0].value) == exactly((chance, chance))
        assert found.steps[0].seats == exactly(tuple(each[0] for each in seats))
        assert [int(each.event[1:]) for each in found.options if each.best] == best
        assert len(found.options) < 20


def test_the_reference_game_and_the_textbook_wager():
    _, rival, answer, own = review(f"{CLOSE}&seat=2&log=c0-nc-b11000").steps
    values = [each.value for each in (rival, answer, own)]
    assert [*values, own.skill] == exactly([0.480742011, 0.576890413, 0.214594622, -0.118513253])
    assert (rival.luck, rival.skill, answer.rivals, own.rivals) == (0, 0, 0, 0)
    assert own.luck == approx(values[2] - values[1] - own.skill) and rival.grade == "best"
    options = {
        each.event: each.value for each in review("/jeopardy?scores=16200-13400-4400").options
    }
    assert options["a10601"] == exactly(0.592934954)


@given(RULES["jeopardy"], st.randoms(use_true_random=False))
def test_every_wager_and_every_reveal_is_the_twins(query, chance):
    episode = read_link(f"/jeopardy?{query}")
    rules, seat = episode.rules, episode.seat - 1
    scores, seats = rules.scores, range(len(rules.scores))
    ways = twins.answers([rules.right[each] / 100 for each in seats], rules.correlation / 100)
    wagers = [twins.habit(scores, each, rules.habits) for each in seats]

    def slow(own):
        return twins.jeopardy(scores, seat, [*wagers[:seat], {own: 1}, *wagers[seat + 1 :]], ways)

    curve = [slow(own) for own in range(scores[seat] + 1)]
    assert curve_of(rules, seat + 1).values.tolist() == exactly(curve)
    own = next(wager for wager, value in enumerate(curve) if value >= max(curve) * (1 - 1e-9))
    told = chance.choice([way for way in ways if ways[way]])
    log = [f"{'abc'[n]}{chance.randint(0, scores[n])}" for n in seats]
    log += [f"{'ny'[told[n]]}{'abc'[n]}" for n in seats]
    chance.shuffle(log)
    found = review(f"{episode.link}&log={'-'.join(log)}")
    for step in found.steps[1:]:
        if step.by:
            wagers[step.by - 1] = {int(step.event[1:]): 1}
            own = int(step.event[1:]) if step.by == seat + 1 else own
        else:
            n = "abc".index(step.event[1])
            ways = {way: p for way, p in ways.items() if way[n] == told[n]}
        assert step.value == exactly(slow(own))
    assert found.skill == approx(curve[own] - max(curve), abs=1e-8)
    assert found.payout == exactly(slow(own))


def test_a_wagers_grade_does_not_depend_on_what_was_shown_before_it():
    def graded(log):
        step = next(s for s in review(f"{CLOSE}&log={log}").steps if s.event == "b9000")
        return step.grade, step.better, step.why

    assert graded("b9000") == graded("ya-a14800-nc-c10400-yb-b9000")
    assert graded("b9000")[:2] == ("blunder", "b0")
    near = review("/jeopardy?scores=16200-13400-4400&seat=3&log=c3000").steps[-1]
    assert near.grade == "toss-up" and 0.02 * 0.0447 < -near.skill < 0.01


def test_a_tie_is_shared_and_nothing_wins_nothing():
    tie = review("/jeopardy?scores=200-100&log=a0-b100-ya-yb")
    assert (tie.payout, tie.steps[-1].value, tie.steps[-1].seats) == (0.5, 0.5, (0.5, 0.5))
    assert review("/jeopardy?scores=200-100&log=a200-b100-na-nb").steps[-1].seats == (0, 0)
    assert 0 < review("/jeopardy?scores=200-150&right=100-50&log=na").steps[-1].value < 1


@pytest.mark.parametrize(
    ("second", "name"),
    [
        (5999, "a lock"),
        (6000, "a lock-tie"),
        (7999, "a crush"),
        (8000, "a two-thirds game"),
        (9000, "a three-quarters game"),
        (9600, "a four-fifths game"),
        (12000, "a tie at the top"),
    ],
)
def test_a_situation_has_its_name(second, name):
    assert name_of(FinalJeopardy((second, 12000, 100))) == name


def test_the_best_wager_has_a_fans_reason():
    def why(seat, *scores):
        rules = FinalJeopardy(scores)
        return why_best(rules, seat, curve_of(rules, seat), money)

    assert why(1, 14800, 11000, 10400) == "It covers second’s double by $1."
    assert why(1, 20000, 9000, 4000) == "$1,999 stays above second’s double."
    assert (
        why(2, 10000, 7000)
        == "Up to $1,000 stays above the leader if you both miss (they bet $4,001)."
    )
    assert why(3, 20000, 9000, 4000).startswith("No wager can win")
    close = FinalJeopardy((14800, 11000, 10400))
    assert [textbook(close, seat).wager for seat in close.seats] == [7201, 9801, 0]


def test_an_edges_words_are_true_of_it_and_not_of_the_next_dollar_and_no_step_lacks_one():
    chance, places = random.Random(2), ["the leader", "second", "third"]
    for _ in range(60):
        scores = sorted(chance.sample(range(300, 2000), 3), reverse=True)
        rules, seat = FinalJeopardy(scores), chance.randint(1, 3)
        curve, own = curve_of(rules, seat), scores[seat - 1]
        found = edges(rules, seat, curve)
        for edge in found:
            words = edge.words(lambda amount: str(amount))
            rival = next((s for s, who in zip(scores, places, strict=True) if who in words), 0)
            bet = rival if "double" in words else int(re.search(r"(bet (\d+))|$", words)[2] or 0)
            theirs = rival - bet if re.search("they miss|both miss", words) else rival + bet
            ours = own + edge.wager if edge.is_least else own - edge.wager
            assert ours == theirs + 1 or "force a tie" in words, words
        for step in (abs(curve.values[1:] - curve.values[:-1]) > 0.006).nonzero()[0]:
            assert any(abs(edge.wager - step) <= 2 for edge in found) or step in (0, own - 1)


@pytest.mark.parametrize(
    ("second", "sure"), [(6000, 4 / 5), (7000, 11 / 16), (8000, 8 / 13), (9000, 14 / 25)]
)
def test_the_reference_guarantees(second, sure):
    rules = FinalJeopardy((second, 10000))
    assert [unexploitable(rules, seat).guarantee for seat in (2, 1)] == exactly([sure, 1 - sure])


@pytest.mark.parametrize(("scores", "right"), [((40, 33), (50, 50)), ((19, 26), (80, 35))])
def test_a_guarantee_is_the_mixs_worst_case_at_any_dollar(scores, right):
    ways = twins.answers([each / 100 for each in right], 0.2)
    mixes = [unexploitable(FinalJeopardy(scores, right), seat) for seat in (1, 2)]
    for seat, mix in enumerate(mixes):
        both = ([mix.wagers, {reply: 1}][:: 1 - 2 * seat] for reply in range(scores[1 - seat] + 1))
        assert mix.guarantee == exactly(min(twins.jeopardy(scores, seat, x, ways) for x in both))
    assert sum(mix.guarantee for mix in mixes) == approx(1)


def test_a_simulated_rival_keeps_to_the_habits():
    rules = FinalJeopardy((20, 16, 5))
    for seat in rules.seats:
        drawn = Counter(habit_of(rules, seat).wager_at(n / 4000) for n in range(4000))
        slow = twins.habit(rules.scores, seat - 1, rules.habits)
        assert {wager: n / 4000 for wager, n in drawn.items()} == approx(slow, abs=1e-3)


def test_the_cribs_value_is_that_of_following_its_words():
    found, won = sheet(read_link("/jeopardy?scores=3-2")), []
    card = next(each for each in found.cribs if "twice the gap" in each.rule)
    for second in range(4500, 10000, 500):
        cover = max(2 * second - 10000 + 1, 0)
        behind = 0 if second >= 2 * (10000 - second) else second
        for scores, wager in ((f"10000-{second}", cover), (f"{second}-10000", behind)):
            won.append(review(f"/jeopardy?scores={scores}&log=a{wager}").steps[-1].value)
    assert card.value == approx(fmean(won)) and card.value < found.best


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("scores=5000--300-200", "number 2 is missing or negative"),
        ("scores=5000-lots", "number 2 is 'lots'"),
        ("scores=200001-5", "over 200,000"),
        ("scores=5000-0", "two or three players above zero, not 1"),
        ("scores=1-2-3-4", "not 4"),
        ("scores=500-300&log=ya-b301", "Event 2.*above B’s score of 300"),
        ("scores=500-300&log=yc", "no seat C"),
        ("log=a5-a6", "A’s wager is already shown"),
        ("log=a5.5", "a whole number"),
        ("right=50", "two or three percents"),
        ("second=0-0-0-0", "at least one share"),
    ],
)
def test_what_cannot_be_is_named(query, cause):
    with pytest.raises(BadInput, match=cause):
        review(f"/jeopardy?{query}")


def test_a_player_on_nothing_is_left_out():
    assert read_link("/jeopardy?scores=500-300-0") == read_link("/jeopardy?scores=500-300")
    assert read_link("/jeopardy?scores=0-500-300&right=10-90-70").rules.right[:2] == (90, 70)
    assert read_link("/jeopardy?scores=0-500-300&right=90-70").rules.right[:2] == (90, 70)
