"""The paper's Tables 2, 3 and 5, and the mixes that its section 8 says to learn by heart."""

from dataclasses import dataclass

from gameshow_core.lucky13.analyses.players import ordinary_shares
from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.rules import RANGE_NAMES, RANGES, Lucky13
from gameshow_core.lucky13.solver import score_distribution
from gameshow_core.text.frames import Rows

BY_HEART = (6, 8)  # the least and the greatest expected score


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
    least, most = BY_HEART
    found = []
    for mix, share in zip(MIXES, ordinary_shares().tolist(), strict=True):
        mean = mix.sure + (mix.unsure * rules.unsure + mix.guess * 50) / 100
        if least <= mean <= most:
            found.append(UsualMix(mix, mean, share))
    return Rows(found)
