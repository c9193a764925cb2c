"""Constant relative and absolute risk aversion."""

from dataclasses import dataclass

import numpy as np

from gameshow_core import limits
from gameshow_core.model.parameters import Amount, Number
from gameshow_core.model.utility.base import Floats, Utility, dot, figure
from gameshow_core.text.words import MoneyText


@dataclass(frozen=True)
class Crra(Utility):
    name = "crra"
    title = "My own caution"
    meaning = (
        "Weighs prizes against what you already have. A gamble is worth the sure amount you "
        "would swap it for (its certainty equivalent)."
    )
    textbook = "Constant relative risk aversion (CRRA)"
    risk: float = Number(
        "risk",
        1,
        "Caution",
        "Relative risk aversion: below 0 seeks risk, and 0 is neutral.",
        low=limits.RISK[0],
        high=limits.RISK[1],
        step=0.5,
    ).field()
    wealth: float = Amount(
        "wealth", 50_000, "Wealth", "What you have already.", low=1, step=10_000
    ).field()

    def label(self, sign: str = "") -> str:
        wealth = f", wealth {sign}{self.wealth:,.0f}" * (self.wealth != Crra.wealth)
        return f"Caution {self.risk:g}{wealth}"

    def formula(self) -> str:
        total = f"({figure(self.wealth)} + x)"
        if self.risk == 1:
            return f"ln{total}"
        return f"{total}^(1 − r) / (1 − r), where r = {figure(self.risk)}"

    def aim(self, money: MoneyText) -> str:
        return f"has a caution of {figure(self.risk)} and {money(self.wealth)} already"

    def curve(self, payouts: Floats) -> Floats:
        growth, power = np.log1p(payouts / self.wealth), 1 - self.risk
        return np.expm1(power * growth) / power if power else growth

    def _mean(self, values: Floats, chances: Floats) -> Floats:
        if self.risk == 0:
            return dot(values, chances)
        growth = _exponential_mean(np.log1p(values / self.wealth), chances, 1 - self.risk)
        return self.wealth * np.expm1(growth)


@dataclass(frozen=True)
class Cara(Utility):
    name = "cara"
    title = "Fixed risk tolerance"
    meaning = (
        "Equally cautious however rich you are. A gamble is worth the sure amount you would swap "
        "it for."
    )
    textbook = "Constant absolute risk aversion (CARA)"
    tolerance: float = Amount(
        "tolerance",
        50_000,
        "Tolerance",
        "You would just toss a coin to win this much or lose about half as much.",
        low=1,
        step=10_000,
    ).field()

    def label(self, sign: str = "") -> str:
        return f"Tolerance {sign}{self.tolerance:,.0f}"

    def formula(self) -> str:
        return f"1 − exp(−x / {figure(self.tolerance)})"

    def aim(self, money: MoneyText) -> str:
        return f"has a risk tolerance of {money(self.tolerance)}"

    def curve(self, payouts: Floats) -> Floats:
        return -np.expm1(-payouts / self.tolerance)

    def _mean(self, values: Floats, chances: Floats) -> Floats:
        return _exponential_mean(values, chances, -1 / self.tolerance)


def _exponential_mean(values: Floats, chances: Floats, rate: float) -> Floats:
    """log(E[exp(rate * value)]) / rate, accurate for rates next to 0 and far from it."""
    if rate == 0:
        return dot(values, chances)
    # Measured from the worst outcome, a negative rate cannot underflow every term.
    worst = values.min(axis=-1, keepdims=True)
    exponents = rate * (values - worst)
    excess = dot(np.expm1(exponents), chances)
    logarithm = np.log1p(np.maximum(excess, -0.5))
    if (excess < -0.5).any():
        logarithm = np.where(excess < -0.5, np.log(dot(np.exp(exponents), chances)), logarithm)
    return np.asarray(worst[..., 0] + logarithm / rate)
