"""Unsure as a prior (the paper's section 9).

An Unsure answer is known with chance π and guessed otherwise, so it is right with (1 + π) / 2.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import isfinite

import numpy as np

from gameshow_core.compute.simulate import Estimate
from gameshow_core.errors import BadParameter, quoted
from gameshow_core.lucky13.models.monte_carlo import simulate_players
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.solver import score_distribution
from gameshow_core.model.fields import Reading, read_one
from gameshow_core.model.parameters import Parameter
from gameshow_core.model.utility import Floats
from gameshow_core.text.numbers import MINUS, decimal, joined, split
from gameshow_core.text.query import Query

BETA_SHAPES = (0.01, 1000.0)


@dataclass(frozen=True)
class Uniform:
    a: float = 0
    b: float = 1

    def __post_init__(self) -> None:
        if not 0 <= self.a <= self.b <= 1:
            raise BadParameter(
                "priors",
                f"A uniform prior needs 0 ≤ a ≤ b ≤ 1, but a is {self.a:g} and b is {self.b:g}.",
            )

    @property
    def mean(self) -> float:
        return (self.a + self.b) / 2

    def draw(self, generator: np.random.Generator, games: int) -> Floats:
        return generator.uniform(self.a, self.b, games)


@dataclass(frozen=True)
class Beta:
    a: float = 2
    b: float = 2

    def __post_init__(self) -> None:
        low, high = BETA_SHAPES
        if not (low <= self.a <= high and low <= self.b <= high):
            raise BadParameter("priors", f"A beta prior needs a and b from {low:g} to {high:g}.")

    @property
    def mean(self) -> float:
        return self.a / (self.a + self.b)

    def draw(self, generator: np.random.Generator, games: int) -> Floats:
        return generator.beta(self.a, self.b, games)


Prior = Uniform | Beta
FAMILIES: dict[str, type[Prior]] = {"uniform": Uniform, "beta": Beta}


@dataclass(frozen=True)
class Contestant:
    sure: int
    priors: tuple[Prior, ...]  # one for each Unsure answer
    guess: int

    def __post_init__(self) -> None:
        Mix(self.sure, len(self.priors), self.guess)  # which checks the counts

    @property
    def mean(self) -> float:
        """The paper's formula, with a prior's mean in place of (a + b) / 2."""
        known = sum(prior.mean for prior in self.priors)
        return self.sure + (self.guess + len(self.priors) + known) / 2

    @property
    def variance(self) -> float:
        return (self.guess + len(self.priors) - sum(prior.mean**2 for prior in self.priors)) / 4

    def chances(self, known: Floats) -> Floats:
        """Each answer's chance, given the π of each Unsure answer along the last axis."""
        fixed = np.array([1.0] * self.sure + [0.5] * self.guess)
        others = np.broadcast_to(fixed, (*known.shape[:-1], len(fixed)))
        return np.concatenate([(1 + known) / 2, others], axis=-1)

    def scores(self) -> Floats:
        """Exact: by the paper's Theorem 1, only each prior's mean matters."""
        return score_distribution(self.chances(np.array([prior.mean for prior in self.priors])))

    def twin(self) -> "Contestant":
        """The same means in priors of quite another shape."""
        return Contestant(self.sure, tuple(map(_same_mean, self.priors)), self.guess)


def _same_mean(prior: Prior) -> Prior:
    if isinstance(prior, Uniform) and 0.02 <= prior.mean <= 0.98:
        return Beta(prior.mean / 2, (1 - prior.mean) / 2)  # heaped at both ends
    return Uniform(prior.mean, prior.mean)


def simulate_contestant(contestant: Contestant, runs: int, seed: int) -> tuple[Estimate, ...]:
    """Every game draws a fresh π for each Unsure answer."""

    def players(generator: np.random.Generator, games: int) -> Floats:
        known = [prior.draw(generator, games) for prior in contestant.priors]
        return contestant.chances(np.reshape(known, (-1, games)).T)

    return simulate_players(players, runs, seed)


Typed = tuple[str, float, float]  # a family and its two figures, usable or not


def write_priors(priors: Iterable[Typed]) -> str:
    return "-".join(f"{family}_{joined([a])}_{joined([b])}" for family, a, b in priors)


class Priors(Parameter[tuple[Typed, ...]]):
    """Figures that no prior allows are read too, so that the fields can show what was typed."""

    allowed = "priors such as uniform_0_1 or beta_2_5, joined by -"

    def read(self, text: str) -> tuple[Typed, ...]:
        items = split(text.lower())
        found = [_typed(item) for item in items]
        priors = tuple(each or _FLAT for each in found)
        if None in found:
            bad = quoted(items[found.index(None)])
            message = f"priors takes uniform_0_1 or beta_2_5, not {bad}."
            raise BadParameter(self.name, message, self.write(priors))
        return priors

    def write(self, value: tuple[Typed, ...]) -> str:
        return write_priors(value)


PRIORS = Priors("priors", (), "Priors", "The last one serves the remaining Unsure answers.")
_FLAT = ("uniform", Uniform.a, Uniform.b)


def _typed(text: str) -> Typed | None:
    family, *shape = text.replace(MINUS, "-").split("_")
    numbers = [n for part in shape if (n := decimal(part)) is not None and isfinite(n)]
    usable = family in FAMILIES and len(numbers) == len(shape) == 2
    return (family, numbers[0], numbers[1]) if usable else None


def for_each(priors: tuple[Typed, ...], unsure: int) -> list[Typed]:
    """One for each Unsure answer."""
    return [*priors, *(priors[-1:] or (_FLAT,)) * unsure][:unsure]


def contestant_in(query: Query, mix: Mix) -> Reading[Contestant]:
    typed, problems = read_one(query, PRIORS)
    priors: list[Prior] = []
    for family, a, b in for_each(typed, mix.unsure):
        try:
            priors.append(FAMILIES[family](a, b))
        except BadParameter as problem:
            problems = problems or (problem,)
            priors.append(Uniform())
    return Reading(Contestant(mix.sure, tuple(priors), mix.guess), problems)
