"""Correcting the ratings of a game under way, so that it equals the one entered cleanly."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gameshow_core.errors import BadInput
from gameshow_core.lucky13.analyses.reveals import Reveals
from gameshow_core.lucky13.ratings import BLANK, NAMES, QUESTIONS, Rating
from gameshow_core.lucky13.rules import NUMBERS, Lucky13, missed_in, number_of


def rerated(rules: Lucky13, log: Sequence[str], ratings: Mapping[int, Rating]) -> tuple[str, ...]:
    """The log once these ratings have changed.

    A reveal by rating names no question, so it stays as it was said. Only where too few of its
    rating are left, and all went one way, must it have been of an answer that changed.
    """
    slots = [*rules.ratings, *[BLANK] * QUESTIONS]
    new = replace(rules, ratings=tuple(ratings.get(n, slots[n - 1]) for n in NUMBERS))
    before, after, events = Reveals.of(rules, log), Reveals.of(new, log), list(log)
    for letter, places in before.by_rating.items():
        spare = places[len(after.unnamed[letter]) :]
        if len({log[at][0] for at in places}) == 1:
            changed = (n for n in before.unnamed[letter] if new.rating(n) != letter)
            for at, question in zip(spare, changed, strict=False):
                rating = new.rating(question)
                events[at] = log[at][0] + (rating if rating in NAMES else str(question))
    return tuple(events)


def counted(rules: Lucky13, log: Sequence[str]) -> dict[Rating, int]:
    """Sure, Unsure and Guess, among the answers that the viewer did not miss."""
    ratings = [rules.rating(question) for question in _heard(log)]
    return {letter: ratings.count(letter) for letter in NAMES}


def recounted(rules: Lucky13, log: Sequence[str], *counts: int) -> dict[int, Rating]:
    """The fewest changes that give these counts. Percents stay if the counts leave them out."""
    questions = list(_heard(log))
    lettered = [question for question in questions if rules.rating(question) in NAMES]
    if sum(counts) not in (len(questions), len(lettered)):
        missed = " that you did not miss" * (len(questions) < QUESTIONS)
        raise BadInput(
            f"The counts add up to {sum(counts)}, but there are {len(questions)} answers{missed}."
        )
    left, named = Counter(dict(zip(NAMES, counts, strict=True))), Reveals.of(rules, log).named
    ratings: dict[int, Rating] = {}
    changed = []
    for question in sorted(
        lettered if sum(counts) == len(lettered) else questions, key=lambda n: n not in named
    ):
        rating = rules.rating(question)
        if left[rating] and (rules.is_rated(question) or question in named):
            left[rating] -= 1
            ratings |= {} if rules.is_rated(question) else {question: rating}
        else:
            changed.append(question)
    return ratings | dict(zip(sorted(changed), left.elements(), strict=True))


def _heard(log: Sequence[str]) -> range:
    return NUMBERS[: QUESTIONS - sum(missed_in(log))]


class LateStart(NamedTuple):
    """The game as a viewer found it. The other hidden answers are guesses."""

    bet: int
    right: int
    wrong: int
    sure: int
    unsure: int

    @classmethod
    def of(cls, rules: Lucky13, log: Sequence[str], usual_bet: int) -> "LateStart":
        bet, counts = number_of(log[0]) if _has_bet(log) else usual_bet, counted(rules, log)
        return cls(bet, *missed_in(log), counts["S"], counts["U"])

    def entered(
        self, rules: Lucky13, log: Sequence[str]
    ) -> tuple[tuple[Rating, ...], tuple[str, ...]]:
        """The ratings and the log with this start. Whatever was tapped since then stays."""
        if self.bet not in NUMBERS:
            raise BadInput(f"Lucky Numbers run from 1 to 13, not {self.bet}.")
        hidden = NUMBERS[: max(QUESTIONS - self.right - self.wrong, 0)]
        percents = sum(rules.rating(question) not in NAMES for question in hidden)
        guess = QUESTIONS - sum(self[1:]) - percents
        if guess < 0:
            raise BadInput(f"That makes {QUESTIONS - guess} answers, but there are 13.")
        missed = [f"missed{self.right}.{self.wrong}"] * bool(self.right + self.wrong)
        since = log[_has_bet(log) + any(missed_in(log)) :]
        log = (f"bet{self.bet}", *missed, *since)
        changes = recounted(rules, log, self.sure, self.unsure, guess)
        return tuple(changes.get(n, rules.rating(n)) for n in hidden), log


def _has_bet(log: Sequence[str]) -> bool:
    return bool(log) and log[0].removeprefix("bet") in map(str, NUMBERS)
