"""Optimal play in a form small enough to simulate: count the cards, bar a list of exceptions."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute.progress import Progress
from gameshow_core.higher_lower.solver.decks import Level
from gameshow_core.higher_lower.solver.induction import Run, solve
from gameshow_core.higher_lower.solver.strategies import Counts, Sides, cards_either_side

Keys = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Overrules:
    """The positions of a run where the card count's call is not the best one."""

    run: Run
    keys: tuple[Keys, ...]  # sorted, by cards dealt
    widest: tuple[int, ...]  # the largest lead in cards that is overruled; -1 where none is

    @property
    def nbytes(self) -> int:
        return sum(keys.nbytes for keys in self.keys)

    def games(self, dealt: NDArray[np.int8], lead: NDArray[np.int8]) -> NDArray[np.intp]:
        """The games to overrule, from their cards (a row a deal) and the count's lead in each."""
        listed = self.keys[len(dealt)]
        close = (np.abs(lead) <= self.widest[len(dealt)]).nonzero()[0]
        cards = dealt.take(close, axis=1)
        keys = _card_codes(self.run).take(cards).sum(axis=0) + cards[-1]
        found = listed.take(listed.searchsorted(keys), mode="clip") == keys
        return np.asarray(close[found])


def _card_codes(run: Run) -> Keys:
    """A position's key is the sum of these over the cards dealt, plus the rank showing."""
    ranks = len(run.deck)
    return ranks * (max(run.deck) + 1) ** np.arange(ranks, dtype=np.int64)


def find_overrules(run: Run, progress: Progress | None = None) -> Overrules:
    codes, deck = _card_codes(run), np.array(run.deck, dtype=np.uint8)[:, None]
    found: list[list[Keys]] = [[np.empty(0, dtype=np.int64)] for _ in range(run.cards)]
    widest = [-1] * run.cards

    def optimal_with_notes(level: Level, sides: Sides) -> Iterator[Counts]:
        dealt = sum(run.deck) - int(level[:, 0].sum())
        both = zip(sides, cards_either_side(level), strict=True)
        for showing, ((lower, higher), (below, above)) in enumerate(both):
            miscalled = ((above > below) != (higher > lower)) & (higher != lower)
            places = (miscalled & (level[showing] < run.deck[showing])).nonzero()[0]
            if places.size:
                found[dealt].append(codes @ (deck - level[:, places]) + showing)
                leads = np.abs(above[places].astype(int) - below[places])
                widest[dealt] = max(widest[dealt], int(leads.max()))
            yield np.maximum(lower, higher)

    solve(run, optimal_with_notes, progress)
    return Overrules(run, tuple(np.sort(np.concatenate(keys)) for keys in found), tuple(widest))
