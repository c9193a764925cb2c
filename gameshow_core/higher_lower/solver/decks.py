"""Every deck that dealing can leave, in an order that needs no search or hashing.

A level holds the decks left by one number of cards dealt, a column each. They stand in
dictionary order of the sorted cards dealt. Dealing one more card of a rank keeps that order: it
maps the decks that still hold the rank, first to last, onto those of the next level that miss
one.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gameshow_core.higher_lower.rules import Deck

Level = NDArray[np.uint8]  # cards left, by rank and deck


@lru_cache(maxsize=128)
def _hands(deck: Deck, most: int) -> tuple[tuple[int, ...], ...]:
    """[rank][size]: how many different hands of that size use no lower rank."""
    rows = [(1,) + (0,) * most]
    for cards in reversed(deck):
        above = rows[-1]
        rows.append(tuple(sum(above[max(n - cards, 0) : n + 1]) for n in range(most + 1)))
    return tuple(reversed(rows))


def widths(deck: Deck, most: int) -> tuple[int, ...]:
    """How many decks each level has, from no cards dealt to `most`."""
    return _hands(deck, most)[0]


def levels(deck: Deck, most: int) -> list[Level]:
    """Each level, from no cards dealt to `most`."""
    hands = _hands(deck, most)
    built = [np.array(deck, dtype=np.uint8)[:, None]]
    for dealt in range(1, most + 1):
        level = np.empty((len(deck), hands[0][dealt]), dtype=np.uint8)
        start = 0
        for rank in range(len(deck)):
            # The hands whose lowest card is this rank: the previous level's tail, plus that card.
            if width := hands[rank][dealt] - hands[rank + 1][dealt]:
                level[:, start : start + width] = built[-1][:, -width:]
                level[rank, start : start + width] -= 1
                start += width
        built.append(level)
    return built


def column(deck: Deck, left: Deck) -> int:
    """Where the deck `left` stands in its level."""
    dealt = sum(deck) - sum(left)
    hands = _hands(deck, dealt)
    earlier = 0
    for rank, (cards, remaining) in enumerate(zip(deck, left, strict=True)):
        gone = cards - remaining
        # A hand with more of this rank, and the same of every lower one, comes earlier.
        earlier += sum(hands[rank + 1][max(dealt - cards, 0) : dealt - gone])
        dealt -= gone
    return earlier
