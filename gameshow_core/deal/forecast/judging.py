"""How well the forecast does on real games that had no part in it."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gameshow_core.compute.simulate import Estimate
from gameshow_core.deal.forecast.fitting import (
    FOLDS,
    Answer,
    Flags,
    held_out,
    real_answers,
    sample_of,
)
from gameshow_core.deal.forecast.terms import GENEROSITY, SIZE
from gameshow_core.model.utility import Floats

ROUND_ALONE, ROUND_AND_OFFER, WHOLE = "The round alone", "The round and the offer", "The forecast"
_BANDS = (0, 0.02, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 1)
_SURPRISES = 5  # of each answer


class Marks(NamedTuple):
    log_likelihood: float
    called_right: float  # as a share

    @classmethod
    def of(cls, chances: Floats, took: Flags) -> "Marks":
        given = np.where(took, chances, 1 - chances)
        return cls(float(np.log(given).sum()), float((given > 0.5).mean()))


class Band(NamedTuple):
    """Offers with much the same forecast."""

    offers: int
    forecast: float
    dealt: Estimate


class Surprise(NamedTuple):
    answer: Answer
    chance: float  # of what they did


@dataclass(frozen=True)
class Judged:
    marks: dict[str, Marks]  # the simplest first
    calibration: tuple[Band, ...]
    surprises: tuple[Surprise, ...]  # the least likely deals and refusals, the least first


@cache
def judged() -> Judged:
    answers = real_answers()
    sample, folds = sample_of(answers), np.array([each.game.number % FOLDS for each in answers])
    rivals = {ROUND_ALONE: (), ROUND_AND_OFFER: (GENEROSITY, SIZE), WHOLE: None}
    forecasts = {name: held_out(sample, folds, terms) for name, terms in rivals.items()}
    chances, took = forecasts[WHOLE], sample.took
    bands = ((low < chances) & (chances <= high) for low, high in pairwise(_BANDS))
    given = np.where(took, chances, 1 - chances)
    odd = [row for side in (took, ~took) for row in np.lexsort((given, ~side))[:_SURPRISES]]
    return Judged(
        {name: Marks.of(each, took) for name, each in forecasts.items()},
        tuple(_band(chances[among], took[among]) for among in bands if among.any()),
        tuple(Surprise(answers[row], float(given[row])) for row in sorted(odd, key=given.item)),
    )


def _band(chances: Floats, took: Flags) -> Band:
    return Band(len(took), float(chances.mean()), Estimate.of_share(int(took.sum()), len(took)))
