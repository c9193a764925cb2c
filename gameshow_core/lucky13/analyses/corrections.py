"""Correcting the ratings of a game under way, so that it equals the one entered cleanly."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gameshow_core.errors import BadInput
from gameshow_core.lucky13.analyses.reveals import positions
from gameshow_core.lucky13.ratings import BLANK, NAMES, QUESTIONS, Mix, Rating
from gameshow_core.lucky13.rules import NUMBERS, Lucky13


def rerated(rules: Lucky13, log: Sequence[str], ratings: Mapping[int, Rating]) -> tuple[str, ...]:
    """The log with which each result stays with its question when these ratings change.

    A reveal by rating takes its question's new rating or, where that would move it, its number.
    """
    slots = [*rules.ratings, *[BLANK] * QUESTIONS]
    new = replace(rules, ratings=tuple(ratings.get(n, slots[n - 1]) for n in NUMBERS))
    revealed, events = positions(rules, log), list(log)
    by_rating = {n: at - 1 for n, at in revealed.items() if log[at - 1][1] in NAMES}
    for question, index in by_rating.items():
        rating = new.rating(question)
        events[index] = log[index][0] + (rating if rating in NAMES else str(question))
    found = positions(new, events)
    moved = {new.rating(n) for n in by_rating if found.get(n) != revealed[n]}
    for question, index in by_rating.items():
        if new.rating(question) in moved:
            events[index] = f"{log[index][0]}{question}"
    return tuple(events)


def recounted(rules: Lucky13, log: Sequence[str], *counts: int) -> dict[int, Rating]:
    """The fewest changes that give these counts of Sure, Unsure and Guess, hidden answers first."""
    if sum(counts) != QUESTIONS:
        raise BadInput(f"The counts add up to {sum(counts)}, but there are 13 answers.")
    left, revealed, changed = Counter(Mix(*counts).ratings), positions(rules, log), []
    ratings: dict[int, Rating] = {}
    for question in sorted(NUMBERS, key=lambda n: n not in revealed):
        rating = rules.rating(question)
        if left[rating] and (rules.is_rated(question) or question in revealed):
            left[rating] -= 1
            ratings |= {} if rules.is_rated(question) else {question: rating}
        else:
            changed.append(question)
    return ratings | dict(zip(sorted(changed), left.elements(), strict=True))


def joined_late(
    bet: int, right: int, wrong: int, sure: int, unsure: int
) -> tuple[tuple[Rating, ...], tuple[str, ...]]:
    """The ratings and log of a viewer who missed the start. Other hidden answers are guesses."""
    if bet not in NUMBERS:
        raise BadInput(f"Lucky Numbers run from 1 to 13, not {bet}.")
    guess = QUESTIONS - right - wrong - sure - unsure
    if guess < 0:
        raise BadInput(f"That makes {QUESTIONS - guess} answers, but there are 13.")
    missed = [f"missed{right}.{wrong}"] * bool(right + wrong)
    return tuple("S" * sure + "U" * unsure + "G" * guess), (f"bet{bet}", *missed)
