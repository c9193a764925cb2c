"""The game by plain recursion in exact fractions, and small games to try it on."""

from fractions import Fraction
from functools import cache
from math import perm

from hypothesis import strategies as st

from gameshow_core.higher_lower import HigherLower


@st.composite
def small_rules(draw, most_ranks=6, most_calls=10):
    ranks, suits = draw(st.integers(2, most_ranks)), draw(st.integers(1, 3))
    swap = draw(st.booleans()) and ranks * suits > 2
    return HigherLower(
        calls=draw(st.integers(1, min(most_calls, ranks * suits - 1 - swap))),
        aces_high=draw(st.booleans()),
        pairs_win=draw(st.booleans()),
        swap=swap,
        ranks=ranks,
        suits=suits,
    )


def take(left, rank):
    return (*left[:rank], left[rank] - 1, *left[rank + 1 :])


def is_right(call, showing, card, pairs_win):
    return pairs_win if card == showing else (card > showing) == (call == "higher")


def simple_call(strategy, left, showing):
    if strategy == "Current card":
        return "higher" if showing < (len(left) - 1) / 2 else "lower"
    return "higher" if sum(left[showing + 1 :]) > sum(left[:showing]) else "lower"


@cache
def ways_calling(call, left, showing, calls, pairs_win, strategy):
    """In how many of the orders that the next cards can come in this call goes on to win."""
    return sum(
        cards * ways(take(left, card), card, calls - 1, pairs_win, strategy)
        for card, cards in enumerate(left)
        if cards and is_right(call, showing, card, pairs_win)
    )


@cache
def ways(left, showing, calls, pairs_win, strategy):
    if calls == 0:
        return 1
    open_to_us = (
        ("lower", "higher") if strategy == "Optimal" else (simple_call(strategy, left, showing),)
    )
    return max(ways_calling(call, left, showing, calls, pairs_win, strategy) for call in open_to_us)


@cache
def calling(call, left, showing, calls, pairs_win, strategy="Optimal"):
    winning = ways_calling(call, left, showing, calls, pairs_win, strategy)
    return Fraction(winning, perm(sum(left), calls))


def chance(left, showing, calls, pairs_win, strategy="Optimal"):
    return Fraction(ways(left, showing, calls, pairs_win, strategy), perm(sum(left), calls))


def keeping(rules, first, strategy="Optimal"):
    return chance(take(rules.deck, first), first, rules.calls, rules.pairs_win, strategy)


def swapping(rules, first, strategy="Optimal"):
    left = take(rules.deck, first)
    return sum(
        Fraction(cards, sum(left))
        * chance(take(left, card), card, rules.calls, rules.pairs_win, strategy)
        for card, cards in enumerate(left)
        if cards
    )


def opening(rules, first):
    return max(keeping(rules, first), swapping(rules, first) if rules.swap else 0)
