"""Offers for the strategy table: the cases of a game dealt at random seldom tell anyone apart."""

from collections.abc import Iterator

import numpy as np

from gameshow_core.deal.rules import Deal
from gameshow_core.model.offers import offer_of
from gameshow_core.model.show import Dilemma
from gameshow_core.play.moves import play
from gameshow_core.text.numbers import plain
from gameshow_core.text.words import MoneyText

_MOST_CASES = 17  # left, up to which a solve is quick


def dilemmas(rules: Deal, money: MoneyText) -> Iterator[Dilemma]:
    """The banker's middle and best offers each round, with cases left from all over the board."""
    for left in (left for left in rules.calls if left <= _MOST_CASES):
        kept = np.linspace(0, len(rules.cases) - 1, left).round()
        opened = [plain(amount) for place, amount in enumerate(rules.cases) if place not in kept]
        state = play(rules, opened).state
        offers = sorted(float(f"{offer:.2g}") for offer in rules.offers(state))
        for offer in dict.fromkeys((offers[len(offers) // 2], offers[-1])):
            words = f"Round {rules.round(left)}: {money(offer)} for {left} cases that average"
            yield Dilemma(rules, (*opened, offer_of(offer)), f"{words} {money(round(state.mean))}")
