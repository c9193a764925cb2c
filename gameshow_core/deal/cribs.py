"""Deal or No Deal's cribs: deal at an amount, or at a share of the average case.

Which share the banker offers does not depend on the cases. So under a crib that looks only at the
share, and at whether a big case is still in play, the cases left are as random as ever, and a
few numbers for each round value it. A crib that looks at the amount takes a pass over the board.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, product
from math import ceil, comb, inf
from typing import Any

import numpy as np

from gameshow_core.compute.progress import Progress
from gameshow_core.cribs.family import SEARCHING, Crib, Family, Slip, Valued, exactly, first_best
from gameshow_core.deal.rules import Deal, Position
from gameshow_core.deal.solver.induction import is_heavy
from gameshow_core.deal.solver.lattice import Lattice, strips
from gameshow_core.deal.solver.values import values_at
from gameshow_core.model.offers import REFUSE, TAKE, offer_of, offered
from gameshow_core.model.rules import Chance
from gameshow_core.model.utility import Floats, Target
from gameshow_core.text.numbers import plain
from gameshow_core.text.words import MoneyText, listed

_DUST = 1 - 1e-12  # an offer that is just the least to take may be computed just under it
_SPLITS = 6  # of the top amounts, tried as the least that counts as big
_GAMES = 60  # dealt to look for slips

Shares = tuple[float, ...]  # by round: the least percent of the average case to take


class _Answer(Crib[Position]):
    def where(self, rules: Deal, state: Position, money: MoneyText) -> str:
        return (
            f"Offered {money(state.offer or 0)} with {len(state.left)} cases left, which average "
            f"{money(state.mean)} and go up to {money(state.left[-1])}"
        )


@dataclass(frozen=True)
class AtAmount(_Answer):
    amount: float

    def choose(self, rules: Deal, state: Position) -> str:
        return TAKE if (state.offer or 0) >= self.amount * _DUST else REFUSE

    def lines(self, money: MoneyText) -> list[str]:
        return [f"Take the first offer of {exactly(self.amount, money)} or more."]


@dataclass(frozen=True)
class AtShare(_Answer):
    shares: Shares
    big: float = inf
    while_big: Shares = ()  # in their place, while a case holds `big` or more

    def choose(self, rules: Deal, state: Position) -> str:
        shares = self.while_big if state.left[-1] >= self.big else self.shares
        least = shares[rules.round(len(state.left)) - 1]
        takes = least < inf and (state.offer or 0) >= state.mean * least / 100 * _DUST
        return TAKE if takes else REFUSE

    def lines(self, money: MoneyText) -> list[str]:
        if min(self.shares + self.while_big) == inf:
            return ["Never deal."]
        if not self.while_big:
            return [f"Take {_offers(self.shares, ' of the average case left')}."]
        big = exactly(self.big, money)
        return [
            "Judge each offer as a share of the average case left.",
            f"While {big} or more is in play, take {_offers(self.while_big)}.",
            f"After that, take {_offers(self.shares)}.",
        ]


def _offers(shares: Shares, of: str = "") -> str:
    if len(set(shares)) == 1 and 0 < shares[0] < inf:
        return f"at least {plain(shares[0])}%{of} in any round"
    parts = []
    for least, run in groupby(enumerate(shares, 1), lambda each: each[1]):
        first, *others = (number for number, _ in run)
        rounds = f"rounds {first} to {others[-1]}" if others else f"round {first}"
        if least < inf:
            offer = f"at least {plain(least)}%{of}" if least else "any offer"
            parts.append(f"{offer} in {rounds}")
            of = "" if least else of
    return listed(parts, "and") or "no offer"


class Answers(Family):
    rules: Deal
    scope = "Values take the banker’s offers to be as the rules give them."

    @property
    def is_heavy(self) -> bool:
        return is_heavy(self.rules.board)

    def search(self) -> Iterator[Valued]:
        rules, rounds = self.rules, len(self.rules.calls)
        yield AtShare((inf,) * rounds), self._playing_out(0, len(rules.cases))
        if isinstance(self.utility, Target):
            yield self._at_target(self.utility)
        flat = product(range(rounds), _thresholds([p for each in rules.banker for p in each]))
        steps = [(inf,) * first + (least,) * (rounds - first) for first, least in flat]
        yield first_best(map(self._unsplit, steps))
        yield self._unsplit()
        amounts = sorted({amount for amount in rules.cases if amount == round(amount, 2)})
        for_big = [self._split(big) for big in amounts[:0:-1][:_SPLITS]]
        if for_big:
            yield first_best(for_big)

    def slips(self, crib: Any) -> list[Slip]:
        found = []
        for game in self._games:
            for log, state, playing_on in game:
                values = {TAKE: float(self.utility.sure(state.offer or 0)), REFUSE: playing_on}
                chosen, better = crib.choose(self.rules, state), max(values, key=values.__getitem__)
                found.append(Slip(self.rules, log, chosen, better, values[chosen], values[better]))
                if chosen == TAKE:
                    break
        return sorted(found, key=lambda slip: -slip.cost)

    def _unsplit(self, given: Shares | None = None) -> Valued:
        shares, values = self._backwards(0, len(self.rules.cases), given)
        return AtShare(shares), values[0]

    def _split(self, big: float) -> Valued:
        small, cases = self.rules.cases.index(big), len(self.rules.cases)
        shares, without = self._backwards(0, small)
        while_big, values = self._backwards(small, cases, without=without)
        lefts = list(self.rules.calls)
        stays = 1 - comb(small, lefts[0]) / comb(cases, lefts[0])
        value = self.utility.mix((values[0], without[0]), (stays, 1 - stays))
        return AtShare(shares, big, while_big), float(value)

    def _backwards(
        self, low: int, high: int, given: Shares | None = None, without: Sequence[float] = ()
    ) -> tuple[Shares, list[float]]:
        """While the top case left is one of cases[low:high]: the shares to take, best unless given.

        With them, the value of awaiting each call, and at last of the own case. `without` has
        those values for when all of these cases are gone.
        """
        shares, values, after = list[float](), [self._playing_out(low, high)], 1
        for place, (left, percents) in reversed(list(enumerate(self.rules.calls.items()))):
            playing_on, least = values[0], inf
            if left <= high:
                if without:
                    gone = _gone(low, high, left, after)
                    playing_on = self._mix((playing_on, without[place + 1]), (1 - gone, gone))
                offers = self._offers_worth(low, high, left)
                better = [
                    p for p, offer in zip(percents, offers, strict=True) if offer > playing_on
                ]
                least = given[place] if given else _roundest(percents, min(better, default=inf))
                taken = np.where(np.array(percents) >= least, offers, playing_on)
                playing_on = self._mix(taken, 1 / len(percents))
            shares, values, after = [least, *shares], [playing_on, *values], left
        return tuple(shares), values

    def _mix(self, values: Any, chances: Any) -> float:
        return float(self.utility.mix(values, chances))

    def _playing_out(self, low: int, high: int) -> float:
        return float(self.utility.gamble(self.rules.cases[low:high], 1 / (high - low)))

    def _offers_worth(self, low: int, high: int, left: int) -> Floats:
        """Each percent's value, over all sets of cases whose top is one of cases[low:high]."""
        values, sets = self._by_top[left]
        return self.utility.mix(values[:, low:high], sets[low:high] / sets[low:high].sum())

    @cached_property
    def _by_top(self) -> dict[int, tuple[Floats, Floats]]:
        """By cases left: the value of each percent by top case, and the sets with each top."""
        cases, calls = self.rules.board.cases, self.rules.calls
        sets = {left: np.array([comb(n, left - 1) for n in range(len(cases))]) for left in calls}
        values = {left: np.zeros((len(calls[left]), len(cases))) for left in calls}
        progress = Progress(sum(each.sum() for each in sets.values()), SEARCHING)
        for top, amount in enumerate(cases):
            lattice = Lattice(cases[:top])
            for left in (left for left in calls if left <= top + 1):
                shares, parts, sizes = np.array(calls[left])[:, None] / (100 * left), [], []
                for block in lattice.blocks[left - 1]:
                    for rows in strips(lattice.shape(block)):
                        totals = lattice.totals(block, rows).ravel() + amount
                        offers = shares * totals / (_DUST if self.utility.is_chance else 1)
                        parts.append(self.utility.gamble(offers, 1 / len(totals)))
                        sizes.append(len(totals))
                        progress.advance(len(totals))
                chances = np.divide(sizes, sum(sizes))
                values[left][:, top] = self.utility.mix(np.transpose(parts), chances)
        return {left: (values[left], sets[left].astype(float)) for left in calls}

    def _at_target(self, utility: Target) -> Valued:
        """Such an offer makes the target certain, and no other reaches it."""
        amount, lattice = ceil(round(utility.target * 100, 6)) / 100, Lattice(self.rules.cases)
        level = {block: utility.sure(lattice.totals(block)) for block in lattice.blocks[1]}
        for left in range(2, lattice.cases + 1):
            level = lattice.averaged(level, left)
            percents = self.rules.calls.get(left, ())
            for block, chances in level.items() if percents else ():
                for rows in strips(chances.shape):
                    unit = lattice.totals(block, rows) / (100 * left)
                    deals = sum(unit * percent >= amount * _DUST for percent in percents)
                    chances[rows] += (1 - chances[rows]) * deals / len(percents)
        return AtAmount(amount), min(level.popitem()[1].item(), 1.0)

    @cached_property
    def _games(self) -> list[list[tuple[tuple[str, ...], Position, float]]]:
        """Random games, at each offer: the log, the position and the value of playing on."""
        rules, dealer = self.rules, random.Random(0)
        games = [list(_offers_in_a_game(rules, dealer)) for _ in range(_GAMES)]
        masks = [rules.board.mask(state.left) or 0 for game in games for _, state in game]
        values = iter(values_at(rules.board, self.utility, masks).tolist())
        return [[(log, state, next(values)) for log, state in game] for game in games]


def _offers_in_a_game(
    rules: Deal, dealer: random.Random
) -> Iterator[tuple[tuple[str, ...], Position]]:
    log, state = tuple[str, ...](), rules.start()
    while len(state.left) > 1:
        turn, event = rules.turn(state), REFUSE
        if isinstance(turn, Chance):
            events, chances = zip(*turn.outcomes, strict=True)
            [event] = dealer.choices(events, chances)
            if state.due and (offer := offered(event)) >= 100:
                event = offer_of(ceil(offer))  # as a banker would say it
        else:
            yield log, state
        log, state = (*log, event), rules.apply(state, event)


def _gone(low: int, high: int, left: int, after: int) -> float:
    """The chance that no case from `low` up is among `after` cases, given one among `left`."""
    none_now, none_after = (comb(low, size) / comb(high, size) for size in (left, after))
    return (none_after - none_now) / (1 - none_now)


def _thresholds(percents: Sequence[float]) -> list[float]:
    return [_roundest(percents, least) for least in sorted(set(percents), reverse=True)]


def _roundest(percents: Sequence[float], least: float) -> float:
    """The easiest number to remember that parts `least` from the lower percents."""
    below = max((each for each in percents if each < least), default=0)
    if least in (0, inf):
        return least
    return next((least // step * step for step in (10, 5) if least // step * step > below), least)


FAMILY = Answers
