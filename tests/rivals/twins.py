"""Both shows worked out the slow way, from their rules in words, sharing nothing with the core."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import prod, sqrt

SPINS = range(5, 101, 5)


def showdown(seats, bonus=0):
    """From the totals so far and a first spin: every seat's chance, and what it is paid."""

    def mean(results):
        return tuple(sum(column) / len(SPINS) for column in zip(*results, strict=True))

    @cache
    def before(totals):
        if len(totals) < seats:
            return mean(options(totals, first)[0][1] for first in SPINS)
        won = [Fraction(total == max(totals), totals.count(max(totals))) for total in totals]
        return (*won, *(w + bonus * (t == 100) for w, t in zip(won, totals, strict=True)))

    def after(totals, total):
        totals = (*totals, total if total <= 100 else 0)
        return before(tuple(each if each == max(totals) else 0 for each in totals))

    @cache
    def options(totals, first):
        """The best first."""
        best, stay = max(totals, default=0), ("stay", after(totals, first))
        if first == 100 or (len(totals) == seats - 1 and first > best):
            return [stay]
        spin = ("spin", mean(after(totals, first + second) for second in SPINS))
        both = sorted([stay, spin], key=lambda option: -option[1][seats + len(totals)])
        return [spin] if first < best else both

    return before, options


def habit(scores, seat, shares):
    """Each wager's chance."""
    a, b, c = sorted((*scores, 0), reverse=True)[:3]
    score, place = scores[seat], sum(each > scores[seat] for each in scores)
    if place == 0 and a > 2 * b:
        return {0: 1}
    mind_third = b - 2 * c - 1 if b > 2 * c else 2 * c - b + 1
    usual = [[2 * b - a + 1], [score, mind_third, a - b + 1], [score, 0, a - c + 1]][place]
    *named, anything = (share / sum(shares[place]) for share in shares[place])
    chances = dict.fromkeys(range(score + 1), anything / (score + 1))
    for wager, share in zip(usual, named, strict=True):
        chances[min(wager, score)] += share
    return chances


def answers(right, alike):
    swings = [min(sqrt(alike * p * (1 - p)), p, 1 - p) for p in right]
    clues = [[p + way * d for p, d in zip(right, swings, strict=True)] for way in (1, -1)]
    return {
        way: sum(prod(p if y else 1 - p for p, y in zip(c, way, strict=True)) for c in clues) / 2
        for way in product((True, False), repeat=len(right))
    }


def jeopardy(scores, seat, wagers, ways):
    """Every wager of everybody's, from a dict of chances for each, and every way to answer."""
    won = 0
    for made in product(*(each.items() for each in wagers)):
        for way, chance in ways.items():
            ends = [s + (w if y else -w) for s, (w, _), y in zip(scores, made, way, strict=True)]
            if 0 < ends[seat] == max(ends):
                won += chance * prod(p for _, p in made) / ends.count(ends[seat])
    return won / sum(ways.values())
