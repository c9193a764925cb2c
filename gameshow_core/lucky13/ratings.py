"""A viewer's confidence in each answer: Sure, Unsure, Guess, or a percent."""

import random
import re
from collections.abc import Sequence
from typing import NamedTuple

from gameshow_core.errors import quoted
from gameshow_core.text.numbers import decimal, joined, plain, split
from gameshow_core.text.query import Params

QUESTIONS = 13
NAMES = {"S": "Sure", "U": "Unsure", "G": "Guess"}

Rating = str  # a letter of NAMES, or a percent as `plain` writes it


class Mix(NamedTuple):
    """How many answers are Sure, Unsure and Guess."""

    sure: int
    unsure: int
    guess: int

    @property
    def ratings(self) -> tuple[Rating, ...]:
        return tuple("S" * self.sure + "U" * self.unsure + "G" * self.guess)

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
    if text.upper() in NAMES:
        return text.upper()
    percent = decimal(text)
    return plain(percent) if percent is not None and 0 <= percent <= 100 else None


def read_ratings(params: Params) -> tuple[Rating, ...]:
    """`q`, with a Guess in place of a bad rating so that the others keep their numbers."""
    text = params.text("q")
    items = [
        item for run in split(text) for item in (run if re.fullmatch("[sug]+", run) else [run])
    ]
    read = [read_rating(item) for item in items[:QUESTIONS]]
    ratings = tuple(rating or "G" for rating in read)
    if None in read:
        bad = read.index(None)
        cause = (
            f"Rating {bad + 1} in q is {quoted(items[bad])}: use S, U, G or a percent, 0 to 100."
        )
    elif len(items) > QUESTIONS:
        cause = f"A 14th rating, {quoted(items[QUESTIONS].upper())}: q has only 13 questions."
    elif re.search(r"(^|-)-[0-9.]", text):
        cause = f"q has a negative percent: {quoted(text)}."
    else:
        return ratings
    params.refuse("q", cause, write_ratings(ratings))
    return ratings


def read_mix(params: Params, default: Mix) -> Mix:
    """`mix=3-8-2`: the contestant that a chart or a model looks at."""
    counts = params.numbers("mix", default, length=3, high=QUESTIONS)
    if counts in MIXES:
        return Mix(*map(int, counts))
    params.refuse(
        "mix", f"mix must be three whole numbers that add up to 13, not {joined(counts)}."
    )
    return default


def write_ratings(ratings: Sequence[Rating]) -> str:
    return ("" if all(rating in NAMES for rating in ratings) else "-").join(ratings)


def rating_name(rating: Rating) -> str:
    return NAMES.get(rating, f"{rating}%")
