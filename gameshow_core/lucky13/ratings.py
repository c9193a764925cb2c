"""A viewer's confidence in each answer: Sure, Unsure, Guess, or a percent."""

import random
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from gameshow_core.errors import BadParameter, quoted
from gameshow_core.model.parameters import Numbers, Parameter
from gameshow_core.text.numbers import decimal, joined, plain, split

QUESTIONS = 13
NAMES = {"S": "Sure", "U": "Unsure", "G": "Guess"}

BLANK = "_"  # an answer left unrated while a later one has its rating
LETTERS = "".join(NAMES) + BLANK

Rating = str  # one of LETTERS, or a percent as `plain` writes it


class _Counts(NamedTuple):
    sure: int
    unsure: int
    guess: int


class Mix(_Counts):
    """How many answers are Sure, Unsure and Guess."""

    __slots__ = ()

    def __new__(cls, sure: int, unsure: int, guess: int) -> Self:
        counts = (sure, unsure, guess)
        if not all(each in range(QUESTIONS + 1) for each in counts):
            raise BadParameter("mix", "sure, unsure and guess must be whole numbers from 0 to 13.")
        if sum(counts) != QUESTIONS:
            raise BadParameter("mix", f"sure, unsure and guess add up to {sum(counts)}, not 13.")
        return super().__new__(cls, *map(int, counts))

    @property
    def ratings(self) -> tuple[Rating, ...]:
        return tuple("S" * self.sure + "U" * self.unsure + "G" * self.guess)

    @property
    def words(self) -> str:
        return f"{self.sure} Sure, {self.unsure} Unsure and {self.guess} Guess"

    def __str__(self) -> str:
        return f"{self.sure}/{self.unsure}/{self.guess}"


MIXES = tuple(
    Mix(sure, unsure, QUESTIONS - sure - unsure)
    for sure in range(QUESTIONS + 1)
    for unsure in range(QUESTIONS + 1 - sure)
)


def dealt_mix(seed: int) -> Mix:
    """A contestant to practise on."""
    return random.Random(seed).choice(MIXES)


def read_rating(text: str) -> Rating | None:
    if text.upper() in (*NAMES, BLANK):
        return text.upper()
    percent = decimal(text)
    return plain(percent) if percent is not None and 0 <= percent <= 100 else None


class Ratings(Parameter[tuple[Rating, ...]]):
    allowed = "at most 13 of S, U, G or a percent"

    def read(self, text: str) -> tuple[Rating, ...]:
        """Mended with a Guess in place of a bad rating, so that the others keep their numbers."""
        runs = split(text.lower())
        items = [item for run in runs for item in (run if re.fullmatch("[sug_]+", run) else [run])]
        read = [read_rating(item) for item in items[:QUESTIONS]]
        ratings = tuple(rating or "G" for rating in read)
        if None in read:
            bad = read.index(None)
            cause = f"Rating {bad + 1} in q is {quoted(items[bad])}"
            cause += ": use S, U, G or a percent, 0 to 100."
        elif len(items) > QUESTIONS:
            cause = f"A 14th rating, {quoted(items[QUESTIONS].upper())}: q has only 13 questions."
        elif re.search(r"(^|-)-[0-9.]", text):
            cause = f"q has a negative percent: {quoted(text)}."
        else:
            return ratings
        raise BadParameter(self.name, cause, write_ratings(ratings))

    def write(self, value: tuple[Rating, ...]) -> str:
        return write_ratings(value)

    def check(self, value: Any) -> tuple[Rating, ...]:
        if isinstance(value, tuple) and len(value) <= QUESTIONS and all(map(NAMES.get, value)):
            return value
        return super().check(tuple(map(str, value)) if isinstance(value, Iterable) else value)


RATINGS = Ratings(
    "q",
    (),
    "Ratings",
    "By question: SSSUUUUUUUUGG, or S-U-90-62.5 with percents. "
    "Unrated answers, the last or those marked _, count as Guess.",
)


class MixParameter(Parameter[Mix]):
    """`mix=3-8-2`: the contestant that a chart or a model looks at."""

    allowed = "three whole numbers that add up to 13"

    def read(self, text: str) -> Mix:
        counts = Numbers(self.name, (), length=3, high=QUESTIONS).read(text)
        if counts not in MIXES:
            raise self.refusal(text)
        return Mix(*map(int, counts))

    def write(self, value: Mix) -> str:
        return joined(value)


def write_ratings(ratings: Sequence[Rating]) -> str:
    return ("" if all(rating in (*NAMES, BLANK) for rating in ratings) else "-").join(ratings)


def rating_name(rating: Rating) -> str:
    return NAMES.get(rating, f"{rating}%")
