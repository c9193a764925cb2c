"""Higher or Lower's cribs: call by the card showing, swap some first cards, count on a few.

Each way of calling takes one solve, which also says exactly which first cards it should swap.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from gameshow_core.compute.progress import Progress
from gameshow_core.cribs.family import SEARCHING, Crib, Family, Valued, first_best
from gameshow_core.higher_lower.analyses.overview import Openings, chance_swapping, openings_of
from gameshow_core.higher_lower.rules import HigherLower, Position
from gameshow_core.higher_lower.solver.decks import Level
from gameshow_core.higher_lower.solver.induction import is_heavy, progress_of, runs_of, solve
from gameshow_core.higher_lower.solver.strategies import Counts, Sides, cards_either_side
from gameshow_core.model.ties import no_worse
from gameshow_core.text.words import MoneyText, count, listed

_WIDENINGS = 3  # of the cards to count on, from the middle outwards


@dataclass(frozen=True)
class CallingRule(Crib[Position]):
    labels: tuple[str, ...]
    may_swap: bool
    counted: range  # ranks on which to count; higher below them, and lower above. May be empty
    swapped: tuple[int, ...] = ()

    def choose(self, rules: HigherLower, state: Position) -> str:
        rank = state.showing
        assert rank is not None
        if state.may_swap:
            return "swap" if rank in self.swapped else "keep"
        if rank in self.counted:
            return "higher" if sum(state.left[rank + 1 :]) > sum(state.left[:rank]) else "lower"
        return "higher" if rank < self.counted.start else "lower"

    def strategy(self, level: Level, sides: Sides) -> Iterator[Counts]:
        """Its calls, for a whole level of decks."""
        both = zip(sides, cards_either_side(level), strict=True)
        for rank, ((lower, higher), (below, above)) in enumerate(both):
            if rank in self.counted:
                yield np.where(above > below, higher, lower)
            else:
                yield higher if rank < self.counted.start else lower

    def lines(self, money: MoneyText) -> list[str]:
        lines = []
        if self.swapped:
            lines.append(f"Swap a first card of {self._cards(self.swapped)}.")
        elif self.may_swap:
            lines.append("Keep the first card.")
        low, high = range(self.counted.start), range(self.counted.stop, len(self.labels))
        if low:
            lines.append(f"Call higher on {self._cards(low)}, and lower on {self._cards(high)}.")
        if self.counted:
            lines.append(
                f"On {self._cards(self.counted)}, call the side with more cards left, "
                "or lower if they are level."
            )
        return lines

    def where(self, rules: HigherLower, state: Position, money: MoneyText) -> str:
        if state.may_swap:
            return f"A first card of {rules.showing(state)}"
        gone = [
            label
            for rank, (label, left) in enumerate(rules.cards_left(state).items())
            for _ in range(rules.suits - left - (rank == state.showing))
        ]
        seen = f", with {listed(gone, 'and')} gone" if gone else ""
        return f"{rules.showing(state)} showing{seen}, and {count(state.calls_left, 'call')} to go"

    def _cards(self, ranks: Collection[int]) -> str:
        names = []
        for _, run in groupby(enumerate(ranks), lambda each: each[1] - each[0]):
            labels = [self.labels[rank] for _, rank in run]
            names += [f"{labels[0]} to {labels[-1]}"] if len(labels) > 2 else labels
        return listed(names)


class CallingRules(Family):
    rules: HigherLower
    scope = "With a single prize, every attitude to risk has the same cribs."
    minds_attitude = False

    @property
    def is_heavy(self) -> bool:
        return is_heavy(runs_of(self.rules))

    def search(self) -> Iterator[Valued]:
        rules, runs = self.rules, runs_of(self.rules)
        # The deck is the same upside down, so only the lower half need be tried as the divide.
        divides = [range(low, low) for low in range(rules.ranks // 2, 0, -1)][:2]
        middle = (rules.ranks - 1) // 2
        counts = [range(low, rules.ranks - low) for low in range(middle, -1, -1)][:_WIDENINGS]
        progress = progress_of(runs * (len(divides) + len(counts)), SEARCHING)
        plain = [self._solved(each, progress) for each in divides]
        yield first_best(self._valued(*each) for each in plain)
        yield first_best(self._swapping(*each) for each in plain)
        for counted in counts:
            yield self._swapping(*self._solved(counted, progress))

    def _solved(self, counted: range, progress: Progress) -> tuple[CallingRule, Openings]:
        crib = CallingRule(self.rules.labels, self.rules.swap, counted)
        tables = tuple(solve(run, crib.strategy, progress) for run in runs_of(self.rules))
        return crib, openings_of(tables)

    def _swapping(self, crib: CallingRule, openings: Openings) -> Valued:
        swaps = ~no_worse(np.array(openings[0]), np.array(openings[-1]))
        return self._valued(replace(crib, swapped=tuple(np.flatnonzero(swaps).tolist())), openings)

    def _valued(self, crib: CallingRule, openings: Openings) -> Valued:
        chance = chance_swapping(openings, crib.swapped)
        return crib, float(self.utility.gamble((0, self.rules.jackpot), (1 - chance, chance)))


FAMILY = CallingRules
