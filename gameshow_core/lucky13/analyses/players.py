"""How likely each of the 105 mixes is, for an ordinary player or for one with a usual mix."""

from functools import cache
from math import comb

import numpy as np

from gameshow_core.lucky13.models.population import Population, known_questions
from gameshow_core.lucky13.ratings import MIXES, QUESTIONS, Mix
from gameshow_core.model.utility import Floats

_SURE = 0.4  # of an expert's answers; the others are Unsure


@cache
def ordinary_shares() -> Floats:
    """Of the paper's average players, who guess outside their specialities."""
    known = known_questions(Population())
    return np.array(
        [known[s + u] * comb(s + u, s) * _SURE**s * (1 - _SURE) ** u for s, u, _ in MIXES]
    )


def shares_around(usual: Mix) -> Floats:
    """Each answer is rated by the usual shares, with one more spread evenly: none is ruled out."""
    chances = (np.array(usual) + 1 / len(usual)) / (QUESTIONS + 1)
    orders = [comb(QUESTIONS, mix.sure) * comb(QUESTIONS - mix.sure, mix.unsure) for mix in MIXES]
    return np.asarray(orders * (chances ** np.array(MIXES)).prod(axis=1))
