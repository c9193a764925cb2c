"""Darroch's rule (the paper's section 10): the mean score all but fixes the likeliest one."""

import numpy as np

from gameshow_core.compute.spans import Span
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.model.ties import TIE, no_worse
from gameshow_core.model.utility import Floats


def mode_table() -> tuple[Span[tuple[int, ...]], ...]:
    """The modes that each stretch of means allows. A stretch with two includes its ends."""
    table: list[Span[tuple[int, ...]]] = []
    low = 0.0
    for k in range(QUESTIONS):
        either = (k + 1 / (k + 2), k + 1 - 1 / (QUESTIONS - k + 1))
        table += [Span(low, either[0], (k,)), Span(*either, (k, k + 1))]
        low = either[1]
    return (*table, Span(low, float(QUESTIONS), (QUESTIONS,)))


def darroch_modes(mean: float) -> tuple[int, ...]:
    rows = [row.answer for row in mode_table() if row.low - TIE <= mean <= row.high + TIE]
    return max(rows, key=len)


def true_modes(scores: Floats) -> tuple[int, ...]:
    return tuple(np.flatnonzero(no_worse(scores, scores.max())).tolist())
