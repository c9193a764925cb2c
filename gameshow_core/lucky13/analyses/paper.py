"""The paper's Tables 2, 3 and 5, and the mixes that its section 8 says to learn by heart."""

from dataclasses import dataclass
from math import comb

from gameshow_core.lucky13.models.population import Population, known_questions
from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.rules import RANGE_NAMES, RANGES, Lucky13
from gameshow_core.lucky13.solver import score_distribution
from gameshow_core.text.frames import Rows

BY_HEART = (6, 8)  # the least and the greatest expected score
_SURE = 0.4  # of an expert's answers; the others are Unsure


@dataclass(frozen=True)
class RangeRow:
    name: str
    numbers: range
    prize: float
    chance: float
    expected: float  # without the bonus for the number


@dataclass(frozen=True)
class UsualMix:
    mix: Mix
    mean: float  # the expected score
    share: float  # of the paper's average players, those who end up with this mix


def by_range(rules: Lucky13) -> Rows[RangeRow]:
    scores = score_distribution(rules.chances)
    chances = [min(float(scores[list(numbers)].sum()), 1.0) for numbers in RANGES]
    return Rows(
        RangeRow(name, numbers, prize, chance, prize * chance)
        for name, numbers, prize, chance in zip(
            RANGE_NAMES, RANGES, rules.prizes, chances, strict=True
        )
    )


def by_heart(rules: Lucky13) -> Rows[UsualMix]:
    """The rules' own ratings play no part."""
    known, (least, most) = known_questions(Population()), BY_HEART
    found = []
    for mix in MIXES:
        mean = mix.sure + (mix.unsure * rules.unsure + mix.guess * 50) / 100
        rated = mix.sure + mix.unsure
        split = comb(rated, mix.sure) * _SURE**mix.sure * (1 - _SURE) ** mix.unsure
        if least <= mean <= most:
            found.append(UsualMix(mix, mean, float(known[rated]) * split))
    return Rows(found)
