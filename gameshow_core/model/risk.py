"""The scale of risk aversion: its named points, break-even points, and a quiz to find one's own."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gameshow_core import limits
from gameshow_core.compute.spans import spans
from gameshow_core.model.utility import Cara, Crra, Custom, Debt, Loss, Money, Target, Utility, Win

PRESETS: dict[str, Utility] = {
    Win.title: Win(),
    "Very cautious": Crra(5),
    "Cautious": Crra(2),
    "A little careful": Crra(1),
    Money.title: Money(),
    "Thrill seeker": Crra(-1),
}
KINDS: dict[str, Utility] = {
    each.title: each for each in (Loss(), Debt(), Target(), Crra(1.5), Cara(), Custom())
}
# Post, Baltussen and van den Assem, Tinbergen Institute paper 2006-009.
DEAL_OR_NO_DEAL = (1.0, 2.0)

RISKS = np.linspace(*limits.RISK, 121)
# Where each risk costs a solve, and splines join them.
# Closest from 0 to 1.5, where the offers to come begin to be worth taking and the values bend most.
GRID = (-2, -1.5, -1, -0.5, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8.5, 10)

QUIZ_PRIZE = 100_000
QUIZ_QUESTIONS = 5


def attitude(utility: Utility) -> str:
    """The utility's name in plain words: a key of PRESETS or KINDS."""
    return next((name for name, preset in PRESETS.items() if utility == preset), utility.title)


NAMED_RISKS = {each.risk: name for name, each in PRESETS.items() if isinstance(each, Crra)}
NAMED_RISKS[0] = attitude(Money())


def nearest_preset(risk: float) -> str:
    return NAMED_RISKS[min(NAMED_RISKS, key=lambda point: abs(point - risk))]


def described(utility: Utility, sign: str = "") -> str:
    """The name, with the figure that tells one of its kind from another."""
    return attitude(utility) if utility in PRESETS.values() else utility.label(sign)


def prices(payouts: ArrayLike, chances: ArrayLike, wealth: float) -> list[float]:
    """The sure amount that a gamble is worth at each of RISKS."""
    return [float(Crra(risk, wealth).gamble(payouts, chances)) for risk in RISKS]


def break_even_risk(amount: float, payouts: ArrayLike, chances: ArrayLike, wealth: float) -> float:
    """The least risk aversion at which a sure amount is as good as a gamble.

    It is the scale's low end where the amount is always better, and infinite where it never is.
    """

    def takes(risk: float) -> bool:
        return bool(amount >= Crra(risk, wealth).gamble(payouts, chances))

    return next((span.low for span in spans(takes, limits.RISK) if span.answer), float("inf"))


@dataclass(frozen=True)
class Quiz:
    """Each question offers a sure amount against a coin toss for QUIZ_PRIZE."""

    offer: float | None  # the next question's sure amount; None once all are answered
    risk: float  # the best estimate so far


def quiz(took_sure: tuple[bool, ...], wealth: float) -> Quiz:
    """Every answer halves the range in which the viewer's price for the toss can lie."""
    toss = ((0, QUIZ_PRIZE), (0.5, 0.5))
    high, low = (float(Crra(risk, wealth).gamble(*toss)) for risk in limits.RISK)

    def halfway() -> float:
        middle = (low + high) / 2
        return next(
            x for digits in range(2, 18) if low < (x := float(f"{middle:.{digits}g}")) < high
        )

    for took in took_sure[:QUIZ_QUESTIONS]:
        low, high = (low, halfway()) if took else (halfway(), high)
    risk = break_even_risk((low + high) / 2, *toss, wealth)
    return Quiz(halfway() if len(took_sure) < QUIZ_QUESTIONS else None, risk)
