"""Thirteen questions from a seed."""

import random
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from gameshow_core.lucky13.questions.facts import MEASURES, YEARS, figures
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.play.practice import Draw, one_of

HARD, MIDDLING, EASY = (1, 2), (2, 4), (4, inf)  # gaps, on a measure's scale
_LEVELS = (EASY,) * 4 + (MIDDLING,) * 4 + (HARD,) * 5
_AGAINST_A_MARK = 0.3


@dataclass(frozen=True)
class Question:
    statement: str
    is_true: bool
    fact: str
    countries: tuple[str, ...]


@lru_cache(maxsize=256)
def questions(seed: int) -> tuple[Question, ...]:
    """No country comes twice, so that no answer helps with another."""
    draw = random.Random(f"questions/{seed}").random
    asked: list[Question] = []
    for level in sorted(_LEVELS, key=lambda _: draw()):
        # A toss for each: with a fixed number of true ones, the last could be counted out.
        is_true, used = draw() < 0.5, {name for each in asked for name in each.countries}
        while not (question := _attempt(level, is_true, used, draw)):
            continue
        asked.append(question)
    assert len(asked) == QUESTIONS
    return tuple(asked)


def _attempt(
    level: tuple[float, float], is_true: bool, used: set[str], draw: Draw
) -> Question | None:
    measure, year = one_of(MEASURES, draw), one_of(YEARS, draw)
    known = figures(measure.column, year)
    free = [name for name in known if name not in used]
    country = one_of(free, draw)
    countries: tuple[str, ...]
    if measure.marks and draw() < _AGAINST_A_MARK:
        countries, other = (country,), one_of(measure.marks, draw)
        claim = measure.over.format(country, measure.written(other))
    else:
        countries = (country, one_of(free, draw))
        claim, other = measure.more.format(*countries), known[countries[1]]
    gap = round(measure.gap(known[country], other), 9)
    if not level[0] <= gap < level[1] or (known[country] > other) != is_true:
        return None
    fact = " ".join(
        f"{name.removeprefix('the ')}: {measure.written(known[name])}." for name in countries
    )
    return Question(f"In {year}, {claim}.", is_true, fact, countries)
