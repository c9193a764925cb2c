"""The examples' games worked out apart from their rules."""

from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np


def switching_wins(doors):
    """Counts every place of the car and first pick, with the host's choice of a door to spare."""
    wins = Fraction(0)
    for car, pick in product(range(doors), repeat=2):
        spared = [car] if car != pick else [door for door in range(doors) if door != pick]
        wins += Fraction(spared.count(car), len(spared))
    return wins / doors**2


def money_cards(bets, push=False, utility=float):
    """The best expected utility. Money is in chips of $50; a value is a vector over the card up."""
    above = np.triu(np.ones((13, 13)), 1) / 13  # [card up, next card]
    same = np.eye(13) / 13

    @cache
    def before(call, chips):
        if call < 3 and not chips:
            return before(3, 0)
        chips += 4 * (call == 3)
        if call == 7 or not chips:
            return np.full(13, utility(50 * chips))
        options = []
        for bet in bets(chips, least=-(-chips // 2) if call == 6 else 1):
            won, lost = before(call + 1, chips + bet), before(call + 1, chips - bet)
            pair = same @ (before(call + 1, chips) if push else lost)
            options += [above @ won + above.T @ lost + pair, above.T @ won + above @ lost + pair]
        best = np.max(options, axis=0)
        return np.maximum(best, best.mean()) if call in (0, 3, 6) else best

    return before(0, 4).mean()


def in_shares(shares):
    return lambda chips, least: {max(least, -(-chips * n // shares)) for n in range(shares + 1)}


def any_bet(chips, least):
    return range(least, chips + 1)
