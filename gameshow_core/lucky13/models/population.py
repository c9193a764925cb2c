"""The average player (the paper's section 8): an expert in a few categories, guessing the rest."""

from collections.abc import Collection
from dataclasses import dataclass
from math import comb, factorial, fsum
from typing import Any

import numpy as np

from gameshow_core.compute.simulate import Estimate
from gameshow_core.errors import BadParameter
from gameshow_core.lucky13.models.monte_carlo import simulate_players
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.lucky13.solver import SCORES, score_distribution
from gameshow_core.model.fields import Declared
from gameshow_core.model.parameters import Number, Numbers
from gameshow_core.model.utility import Floats

# Table 7 of Berger and Conus: how often each category came up in twelve contestants' games.
CATEGORIES = {
    "Celebrities": 0.12,
    "Movies/TV": 0.08,
    "Animals/Biology": 0.08,
    "History": 0.07,
    "Sports": 0.07,
    "Geography": 0.07,
    "Words": 0.05,
    "Musicians": 0.05,
    "Food": 0.04,
    "U.S. Politicians": 0.04,
    "Inventions": 0.03,
    "U.S. States": 0.03,
    "Space": 0.03,
    "U.S. Gov./Laws": 0.03,
    "Holidays": 0.02,
    "Literature/Magazines": 0.02,
    "Theater": 0.02,
    "Landmarks": 0.02,
    "Periodic Table of Elements": 0.02,
    "Business": 0.02,
    "Other": 0.10,
}


MINE = Numbers(
    "mine",
    (),
    "Tick your specialities",
    "Categories, numbered from 1.",
    low=1,
    high=len(CATEGORIES),
    whole=True,
)


class _Weights(Numbers):
    def check(self, value: Any) -> tuple[float, ...]:
        """From Python, the categories can be other than the paper's."""
        return Numbers(self.name, ()).check(value)


@dataclass(frozen=True)
class Population(Declared):
    """A player has 1 + Binomial(categories - 1, p) specialities, drawn evenly."""

    weights: tuple[float, ...] = _Weights(
        "weights",
        tuple(CATEGORIES.values()),
        "Category weights",
        "How often each category comes up.",
        length=len(CATEGORIES),
        labels=tuple(CATEGORIES),
        step=0.01,
    ).field()
    expert: float = Number(
        "expert", 85, "An expert is right (%)", "Within a speciality.", high=100, step=5
    ).field()
    specialities: float = Number(
        "specialities", 2.5, "Specialities, on average", low=1, high=len(CATEGORIES), step=0.5
    ).field()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.total > 0:
            raise BadParameter("weights", "weights are all zero: give some category a weight.")
        if not 1 <= self.specialities <= len(self.weights):
            raise BadParameter("specialities", f"specialities runs from 1 to {len(self.weights)}.")

    @property
    def total(self) -> float:
        return fsum(self.weights)

    @property
    def shares(self) -> Floats:
        return np.array([weight / self.total for weight in self.weights])

    @property
    def extra_chance(self) -> float:
        """The p of the binomial number of specialities beyond the first."""
        return (self.specialities - 1) / max(len(self.weights) - 1, 1)

    def answer_chance(self, covered: Floats) -> Floats:
        """The chance of a right answer when specialities cover this share of questions."""
        return np.asarray(np.clip(0.5 + (self.expert / 100 - 0.5) * covered, 0, 1))


def average_scores(population: Population) -> Floats:
    """The exact score distribution of a random player."""
    scores = np.zeros(QUESTIONS + 1)
    for known, chance in enumerate(known_questions(population)):
        answers = [population.expert / 100] * known + [0.5] * (QUESTIONS - known)
        scores += chance * score_distribution(answers)
    return scores


def known_questions(population: Population) -> Floats:
    """The chance that 0, 1, … 13 of a random player's questions fall in their specialities.

    `ways[s, i, j]` sums w^i (1 - w)^j / (i! j!) over the sets of s specialities, where w is a
    set's share of questions. Each category joins the set or the rest, which multiplies the
    series in i or in j by exp(share), so no set is ever listed.
    """
    categories = len(population.weights)
    ways = np.zeros((categories + 1, QUESTIONS + 1, QUESTIONS + 1))
    ways[0, 0, 0] = 1
    for share in population.shares:
        series = sum(np.eye(QUESTIONS + 1, k=-k) * share**k / factorial(k) for k in SCORES)
        joined = series @ ways[:-1]
        ways = ways @ np.transpose(series)
        ways[1:] += joined
    sizes = score_distribution([population.extra_chance] * (categories - 1))
    each_set = sizes / [comb(categories, size) for size in range(1, categories + 1)]
    return np.array([factorial(QUESTIONS) * each_set @ ways[1:, k, QUESTIONS - k] for k in SCORES])


def specialist_scores(population: Population, specialities: Collection[int]) -> Floats:
    """The score distribution of one player, whose specialities count categories from 0."""
    covered = population.shares[sorted(set(specialities))].sum(keepdims=True)
    return score_distribution(np.repeat(population.answer_chance(covered), QUESTIONS))


def simulate_population(population: Population, runs: int, seed: int) -> tuple[Estimate, ...]:
    categories = len(population.weights)

    def players(generator: np.random.Generator, games: int) -> Floats:
        wanted = 1 + generator.binomial(categories - 1, population.extra_chance, games)
        covered = np.zeros(games)
        # Taking each category with chance wanted / left draws the set evenly.
        for seen, share in enumerate(population.shares):
            taken = generator.random(games) * (categories - seen) < wanted
            covered += share * taken
            wanted -= taken
        return population.answer_chance(covered)[:, None]

    return simulate_players(players, runs, seed)
