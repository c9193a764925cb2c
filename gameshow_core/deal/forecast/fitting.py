"""Fitting the forecast to the real games, and judging it on games that it has not seen.

    P(deal) = logistic(the round's constant + the sum of weight * term)

Terms enter one at a time, the one with the highest score statistic first, while that beats
Akaike's penalty. A fold is forecast by terms chosen, and weights fitted, on the other nine.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gameshow_core.deal.forecast.fitted import Fitted, Round
from gameshow_core.deal.forecast.terms import ROUNDS, TERMS, Call
from gameshow_core.deal.real.games import GAMES, RealGame
from gameshow_core.model.offers import ANSWERING, TAKE
from gameshow_core.model.utility import Floats

FOLDS = 10  # a game's is its number modulo this
MOST_COEFFICIENTS = 16
_PENALTY = 2.0
_RIDGE = 0.01  # nobody ever dealt in the first round, whose constant would fall without end
_SETTLED, _MOST_STEPS = 1e-8, 50
_DIGITS = 6  # that ship

Flags = NDArray[np.bool_]


class Answer(NamedTuple):
    game: RealGame
    at: int  # events before it
    call: Call
    took: bool

    @property
    def link(self) -> str:
        """To the game as the offer stood."""
        return f"{self.game.link}&at={self.at}"


@dataclass(frozen=True, eq=False)
class Sample:
    rounds: Floats  # a column of 0 and 1 for each
    terms: Floats  # a column for each of TERMS
    took: Flags

    def __getitem__(self, rows: Flags) -> "Sample":
        return Sample(self.rounds[rows], self.terms[rows], self.took[rows])

    def design(self, names: Sequence[str]) -> Floats:
        return np.hstack([self.rounds, self.terms[:, [list(TERMS).index(x) for x in names]]])


@cache
def real_answers() -> tuple[Answer, ...]:
    logs = ((game, game.log.split("-")) for game in GAMES)
    return tuple(
        Answer(game, at, Call.ending(log[:at]), event == TAKE)
        for game, log in logs
        for at, event in enumerate(log)
        if event in ANSWERING.options
    )


def sample_of(answers: Sequence[Answer]) -> Sample:
    return Sample(
        np.eye(ROUNDS)[[each.call.round - 1 for each in answers]],
        np.array([[measure(each.call) for measure in TERMS.values()] for each in answers], float),
        np.array([each.took for each in answers]),
    )


def logistic(x: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -x)))


def regress(design: Floats, took: Flags) -> Floats:
    """The likeliest coefficients, by Newton's method."""
    coefficients = np.zeros(design.shape[1])
    for _ in range(_MOST_STEPS):
        chances = logistic(design @ coefficients)
        information = design.T * (chances * (1 - chances)) @ design
        slope = design.T @ (took - chances) - _RIDGE * coefficients
        step = np.linalg.solve(information + _RIDGE * np.eye(len(slope)), slope)
        coefficients += step
        if np.abs(step).max() < _SETTLED:
            return coefficients
    raise ArithmeticError("The forecast's fit does not settle.")


def choose_terms(sample: Sample) -> list[str]:
    chosen: list[str] = []
    while ROUNDS + len(chosen) < MOST_COEFFICIENTS:
        design, others = sample.design(chosen), [name for name in TERMS if name not in chosen]
        chances = logistic(design @ regress(design, sample.took))
        variances, tried = chances * (1 - chances), sample.design(others)[:, ROUNDS:]
        # Of each, the part that the terms so far cannot stand in for.
        weighted = design.T * variances
        fresh = tried - design @ np.linalg.solve(weighted @ design, weighted @ tried)
        scores = ((sample.took - chances) @ fresh) ** 2 / (variances @ fresh**2)
        if scores.max() <= _PENALTY:
            break
        chosen.append(others[scores.argmax()])
    return chosen


def held_out(sample: Sample, folds: NDArray[np.intp], names: Sequence[str] | None = None) -> Floats:
    """The chance of each deal, from the other folds alone. They choose the terms, unless named."""
    chances = np.empty(len(folds))
    for fold in range(FOLDS):
        known, unseen = sample[folds != fold], sample[folds == fold]
        terms = choose_terms(known) if names is None else names
        coefficients = regress(known.design(terms), known.took)
        chances[folds == fold] = logistic(unseen.design(terms) @ coefficients)
    return chances


def fit(answers: Sequence[Answer]) -> Fitted:
    sample = sample_of(answers)
    names = choose_terms(sample)
    design = sample.design(names)
    coefficients = regress(design, sample.took).round(_DIGITS).tolist()
    rounds = []
    for place, constant in enumerate(coefficients[:ROUNDS]):
        calls = [each.call for each in answers if each.call.round == place + 1]
        usual = np.median(design[design[:, place] == 1, ROUNDS:], axis=0).round(_DIGITS).tolist()
        shares, most = [call.share for call in calls], max(call.offer for call in calls)
        usual_by_name = dict(zip(names, usual, strict=True))
        rounds.append(Round(constant, usual_by_name, min(shares), max(shares), most))
    return Fitted(dict(zip(names, coefficients[ROUNDS:], strict=True)), tuple(rounds))
