from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import limits, review
from gameshow_core.compute import work
from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.solver import (
    HigherLowerSolver,
    best_tables,
    decks,
    induction,
)
from gameshow_core.model.rules import Chance, Choice, Over
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Cara, Crra, Custom, Loss, Money, Target, Win
from gameshow_core.report import replay_link
from tests.higher_lower import twin

SWAPPED_TO_A_JACK = "log=7-swap-K-lower-3-higher-J"


@pytest.mark.parametrize(
    ("query", "chance"),
    [
        ("", 0.0895264),
        ("calls=5", 0.1846933),
        ("calls=5&pairs=win", 0.2784888),
        ("calls=9", 0.0434366),
        ("calls=10", 0.0302674),
    ],
)
def test_the_chance_at_the_start(query, chance):
    start = review(f"/higher_lower?{query}").steps[0]
    assert start.win_probability == approx(chance, abs=5e-8)
    assert start.value == start.expected == approx(500 * start.win_probability)


def test_a_jack_with_five_calls_left():
    game = replay_link(f"/higher_lower?{SWAPPED_TO_A_JACK}")
    lower, higher = game.solver.call_odds(game.now.state)
    assert (lower.chance, higher.chance) == approx((0.1830967, 0.0452440), abs=5e-8)
    assert (lower.right_cards, higher.right_cards, lower.cards_left) == (38, 7, 48)
    assert (lower.survival, higher.survival) == (38 / 48, 7 / 48)
    assert [(option.event, option.win_probability, option.best) for option in game.options] == [
        ("lower", lower.chance, True),
        ("higher", higher.chance, False),
    ]


@pytest.mark.parametrize(
    ("query", "events"),
    [
        ("log=7-keep", ["lower", "higher"]),
        ("calls=3&ranks=2&pairs=win&log=A", ["keep", "swap"]),
    ],
)
def test_keep_and_lower_lead_in_a_tie(query, events):
    options = review(f"/higher_lower?{query}").options
    assert [option.event for option in options if option.best] == events


def twin_chance(rules, state):
    if state.over:
        return int(state.won)
    if state.showing is None:
        if state.may_swap:
            return sum(twin.opening(rules, first) for first in range(rules.ranks)) / rules.ranks
        return sum(
            cards * twin.chance(twin.take(state.left, card), card, rules.calls, rules.pairs_win)
            for card, cards in enumerate(state.left)
            if cards
        ) / sum(state.left)
    if state.may_swap:
        return twin.opening(rules, state.showing)
    position = (state.left, state.showing, state.calls_left, rules.pairs_win)
    return twin.calling(state.call, *position) if state.call else twin.chance(*position)


@settings(max_examples=120)
@given(twin.small_rules(), st.integers(0, 2**16))
@example(HigherLower(calls=12, ranks=5, suits=3, pairs_win=True), 0)
@example(HigherLower(calls=12, ranks=4, suits=8), 1)
@example(HigherLower(calls=4, suits=1), 2)
def test_a_game_and_every_turning_off_it_agree_with_plain_recursion(rules, seed):
    solver, state, generator = HigherLowerSolver(rules, Win()), rules.start(), Random(seed)
    assert solver.chance(state) == approx(twin_chance(rules, state), rel=1e-12, abs=0)
    while not isinstance(turn := rules.turn(state), Over):
        events = turn.options if isinstance(turn, Choice) else dict(turn.outcomes)
        following = [rules.apply(state, event) for event in events]
        for after in following:
            assert solver.chance(after) == approx(twin_chance(rules, after), rel=1e-12, abs=0)
        state = generator.choice(
            [after for after in following if solver.chance(after)] or following
        )


def test_a_level_solved_in_pieces_is_the_same(monkeypatch):
    run = induction.Run((2, 0, 3, 1, 3, 2), cards=8, pairs_win=False)
    whole = induction.solve(run)
    monkeypatch.setattr(induction, "CHUNK", 7)
    for pieces, level in zip(induction.solve(run).ways, whole.ways, strict=True):
        assert (pieces == level).all()


@given(st.lists(st.integers(0, 3), min_size=2, max_size=5), st.integers(0, 5))
def test_levels_list_every_deck_in_order(deck, dealt):
    hands = map(Counter, combinations_with_replacement(range(len(deck)), dealt))
    lefts = [tuple(cards - hand[rank] for rank, cards in enumerate(deck)) for hand in hands]
    lefts = [left for left in lefts if min(left) >= 0]
    assert list(map(tuple, decks.levels(tuple(deck), dealt)[-1].T.tolist())) == lefts
    assert [decks.column(tuple(deck), left) for left in lefts] == list(range(len(lefts)))


def test_the_largest_game_reports_progress_keeps_little_and_looks_one_step_ahead():
    rules = HigherLower(calls=limits.CALLS, suits=limits.SUITS, pairs_win=True)
    solver, state, heard = HigherLowerSolver(rules, Money()), rules.start(), []
    work.forget()
    with work.reporting(lambda fraction, doing: heard.append(fraction)):
        solver.worth(state)
    assert heard and heard == sorted(heard)
    kept = sum(table.nbytes for table in best_tables(induction.runs_of(rules)))
    assert kept < limits.CACHE_BYTES / 32
    # The look-ahead crosses from the kept levels to those solved afresh.
    log = "7-swap-K-lower-2-higher-Q-lower-3-higher-J-lower-4-higher-10-lower-5-higher-9-lower-A"
    for event in log.split("-"):
        if isinstance(turn := rules.turn(state), Chance):
            ahead = sum(p * solver.chance(rules.apply(state, card)) for card, p in turn.outcomes)
            assert solver.chance(state) == approx(ahead, rel=1e-12)
        state = rules.apply(state, event)


@pytest.mark.parametrize(
    "utility", [Win(), Target(500), Crra(3, 100), Cara(50), Custom(), Loss(40)], ids=repr
)
def test_every_utility_plays_alike(utility):
    game = replay_link(f"/higher_lower?{SWAPPED_TO_A_JACK}")
    solver = HigherLowerSolver(game.episode.rules, utility)
    for moment in game.moments:
        chance = moment.worth.win_probability
        value = float(utility.gamble([0, 500], [1 - chance, chance]))
        assert solver.worth(moment.state) == approx((value, 500 * chance, chance))
        assert [option.event for option in solver.options(moment.state)] == [
            option.event for option in game.solver.options(moment.state)
        ]


def test_a_target_above_the_jackpot_plays_for_expected_winnings():
    options = review("/higher_lower?utility=target&target=501&log=2-keep").options
    assert [(option.event, option.value, option.best) for option in options] == [
        ("higher", 0, True),
        ("lower", 0, False),
    ]


def test_with_no_jackpot_nothing_can_be_won():
    game = review("/higher_lower?jackpot=0&utility=win&log=2-keep")
    assert all(option.best and option.win_probability == 0 for option in game.options)
    assert [(payout.amount, payout.probability) for payout in game.payouts] == [(0, 1)]


@given(twin.small_rules(most_ranks=4, most_calls=4))
def test_payouts_agree_with_a_walk_through_the_rules(rules):
    solver = HigherLowerSolver(rules, Crra())
    assert solver.payouts(rules.start()) == approx(Solver.payouts(solver, rules.start()))
