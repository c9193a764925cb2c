"""What every utility does, and the three that only average: money, and two goals.

A utility gives every gamble a value in its own terms: expected winnings, a probability or a
certainty equivalent. Values compose, so a solver needs only `sure` at the end of a game and
`mix` at each chance event, and never handles raw utilities, which overflow or cancel.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gameshow_core.model.fields import (
    Declared,
    write_fields,
)
from gameshow_core.model.parameters import Amount
from gameshow_core.text.numbers import MINUS
from gameshow_core.text.words import MoneyText

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Utility(Declared):
    name: ClassVar[str]
    is_chance: ClassVar[bool] = False  # values are probabilities, not amounts
    title: ClassVar[str]  # in a viewer's words
    meaning: ClassVar[str]
    textbook: ClassVar[str]
    measure: ClassVar[str] = "Worth as a sure amount"  # what a value is

    def label(self, sign: str = "") -> str:
        """With the figure that tells one of its kind from another."""
        return self.title

    def formula(self) -> str:
        """Of a payout x."""
        raise NotImplementedError

    def aim(self, money: MoneyText) -> str:
        """The end of a sentence that begins "The player"."""
        raise NotImplementedError

    def sure(self, payouts: ArrayLike) -> Floats:
        """The value of being paid each amount for certain."""
        return np.asarray(payouts, dtype=float)

    def mix(self, values: ArrayLike, chances: ArrayLike) -> Floats:
        """The value of a gamble among `values`, along the last axis. The arguments broadcast."""
        outcomes, weights = np.asarray(values, dtype=float), np.asarray(chances, dtype=float)
        are_possible = weights.all()
        if outcomes.shape != weights.shape:
            outcomes, weights = np.broadcast_arrays(outcomes, weights)
        # An outcome that cannot happen must not overflow, nor rounding move a sure thing.
        if not are_possible:
            worst = np.where(weights > 0, outcomes, np.inf).min(axis=-1, keepdims=True)
            outcomes = np.where(weights > 0, outcomes, worst)
        mean = np.maximum(self._mean(outcomes, weights), outcomes.min(axis=-1))
        return np.asarray(np.minimum(mean, outcomes.max(axis=-1)))

    def gamble(self, payouts: ArrayLike, chances: ArrayLike) -> Floats:
        return self.mix(self.sure(payouts), chances)

    def curve(self, payouts: Floats) -> Floats:
        """The utility function itself, 0 at nothing, for drawing."""
        return self.sure(payouts)

    def scaled_curve(self, payouts: Floats) -> Floats:
        """The same, with the last payout worth 1, so that utilities can share a chart."""
        curve = self.curve(payouts)
        return np.asarray(curve / curve[-1]) if curve[-1] else curve

    def _mean(self, values: Floats, chances: Floats) -> Floats:
        return dot(values, chances)

    def settings(self) -> dict[str, str]:
        """Every link parameter of this utility, defaults too."""
        return {"utility": self.name, **write_fields(self, defaults=True)}

    def params(self) -> dict[str, str]:
        named = {} if self.name == Money.name else {"utility": self.name}
        return named | write_fields(self)


@dataclass(frozen=True)
class Money(Utility):
    name = "money"
    title = "Play the averages"
    meaning = "Goes for the most money on average (expected winnings)."
    textbook = "Risk-neutral (linear) utility"
    measure = "Expected winnings"

    def formula(self) -> str:
        return "x"

    def aim(self, money: MoneyText) -> str:
        return "goes for the most money on average"


@dataclass(frozen=True)
class Win(Utility):
    name = "win"
    is_chance = True
    title = "Just win something"
    meaning = "Goes for the best chance of winning anything at all."
    textbook = "Step utility, at zero"
    measure = "Chance of winning"

    def formula(self) -> str:
        return "1 if x > 0, else 0"

    def aim(self, money: MoneyText) -> str:
        return "goes for the best chance of winning anything"

    def sure(self, payouts: ArrayLike) -> Floats:
        return np.asarray(np.asarray(payouts) > 0, dtype=float)


@dataclass(frozen=True)
class Target(Utility):
    name = "target"
    is_chance = True
    title = "Reach a target"
    meaning = (
        "All or nothing: one short of the target is no better than no prize. If less would still "
        "help, pick “Clear a debt”."
    )
    textbook = "Step utility, at an aspiration level"
    measure = "Chance of reaching the target"
    target: float = Amount(
        "target", 25_000, "Target", "The least that counts as a win.", step=5_000
    ).field()

    def label(self, sign: str = "") -> str:
        return f"Target {sign}{self.target:,.0f}"

    def formula(self) -> str:
        return f"1 if x ≥ {figure(self.target)}, else 0"

    def aim(self, money: MoneyText) -> str:
        return f"goes for the best chance of at least {money(self.target)}"

    def sure(self, payouts: ArrayLike) -> Floats:
        return np.asarray(np.asarray(payouts) >= self.target, dtype=float)


def figure(number: float) -> str:
    return f"{number:,.12g}".replace("-", MINUS)


def dot(values: Floats, chances: Floats) -> Floats:
    return np.asarray(np.einsum("...i,...i->...", values, chances))
