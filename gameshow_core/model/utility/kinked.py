"""Curves with corners: at a debt, at prizes of one's own choice, or at a sum already owned."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from gameshow_core import limits
from gameshow_core.errors import BadParameter
from gameshow_core.model.parameters import Amount, Number, Numbers
from gameshow_core.model.utility.base import Floats, Utility, dot, figure
from gameshow_core.text.numbers import plain
from gameshow_core.text.words import MoneyText, listed


@dataclass(frozen=True)
class Invertible(Utility):
    """Its curve neither overflows nor flattens, so utilities can be averaged as they are."""

    def amount(self, utilities: Floats) -> Floats:
        """The inverse of `curve`."""
        raise NotImplementedError

    def _mean(self, values: Floats, chances: Floats) -> Floats:
        return self.amount(dot(self.curve(values), chances))


@dataclass(frozen=True)
class Polyline(Invertible):
    """Straight lines through some corners; the last line carries on."""

    def corners(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """Their amounts and their utilities, both rising from 0."""
        raise NotImplementedError

    def curve(self, payouts: Floats) -> Floats:
        return _polyline(payouts, *self.corners())

    def amount(self, utilities: Floats) -> Floats:
        return _polyline(utilities, *self.corners()[::-1])


@dataclass(frozen=True)
class Debt(Polyline):
    name = "debt"
    title = "Clear a debt"
    meaning = (
        "All money counts, but up to the debt it counts more. At an urgency of 3, it counts three "
        "times as much."
    )
    textbook = "Kinked (two-piece linear) utility"
    debt: float = Amount(
        "debt", 25_000, "Debt", "The sum that you need.", low=1, step=5_000
    ).field()
    urgency: float = Number(
        "urgency", 3, "Urgency", "How many times over money counts, up to it.", low=1, high=100
    ).field()

    def label(self, sign: str = "") -> str:
        urgency = f", counted {self.urgency:g} times" * (self.urgency != Debt.urgency)
        return f"Debt {sign}{self.debt:,.0f}{urgency}"

    def formula(self) -> str:
        return f"x + {figure(self.urgency - 1)} × min(x, {figure(self.debt)})"

    def aim(self, money: MoneyText) -> str:
        return f"counts money {self.urgency:g} times over, up to {money(self.debt)}"

    def corners(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        cleared = self.urgency * self.debt
        return (0, self.debt, 2 * self.debt), (0, cleared, cleared + self.debt)


@dataclass(frozen=True)
class Custom(Polyline):
    name = "custom"
    title = "My own curve"
    meaning = (
        "Give each prize a utility on any scale, where no prize has 0. Amounts in between are "
        "read off a straight line."
    )
    textbook = "Piecewise-linear utility"
    amounts: tuple[float, ...] = Numbers(
        "amounts",
        (5_000, 25_000, 100_000, 1_000_000),
        "Prize",
        "Each larger than the last.",
        step=1_000,
    ).field()
    worths: tuple[float, ...] = Numbers(
        "worths",
        (10, 35, 70, 100),
        "Utility",
        "Of each prize, on any scale; each larger than the last.",
        step=5,
    ).field()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < len(self.amounts) <= limits.CUSTOM_POINTS:
            raise BadParameter("amounts", f"amounts takes 1 to {limits.CUSTOM_POINTS} prizes.")
        if len(self.worths) != len(self.amounts):
            raise BadParameter(
                "worths", f"worths needs one number for each of the {len(self.amounts)} amounts."
            )
        for name, points in (("amounts", self.amounts), ("worths", self.worths)):
            for before, after in pairwise((0, *points)):
                # A flatter step could not be turned back into an amount accurately.
                if after - before < 1e-6 * max(after, 1):
                    raise BadParameter(
                        name,
                        f"{name} must rise from 0 at every step, "
                        f"but {plain(after)} follows {plain(before)}.",
                    )

    def formula(self) -> str:
        corners = (f"({plain(x)}, {plain(y)})" for x, y in zip(*self.corners(), strict=True))
        return f"straight lines through {', '.join(corners)}"

    def aim(self, money: MoneyText) -> str:
        pairs = zip(self.amounts, self.worths, strict=True)
        return f"rates {listed([f'{money(x)} at {figure(y)}' for x, y in pairs], 'and')}"

    def corners(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        return (0, *self.amounts), (0, *self.worths)


@dataclass(frozen=True)
class Loss(Invertible):
    name = "loss"
    title = "Hates to lose"
    meaning = (
        "Counts a sum as already yours, and feels ending below it more than ending above: bold "
        "while behind, careful when just ahead. This is loss aversion, after Tversky and Kahneman, "
        "“Advances in prospect theory” (1992)."
    )
    textbook = "Prospect theory’s value function (loss aversion)"
    reference: float = Amount(
        "reference", 25_000, "Already mine", "The reference point: less is a loss.", step=1_000
    ).field()
    aversion: float = Number(
        "aversion",
        2.25,
        "Sting of a loss",
        "Loss aversion: how many times over a loss counts.",
        low=1,
        high=10,
        step=0.25,
    ).field()
    # Under 0.5 the curve is so steep at the reference that rounding a value there would show.
    # Over 1 it is careful while behind and bold ahead, which is another attitude.
    power: float = Number(
        "curve",
        0.88,
        "Curve",
        "Diminishing sensitivity, from 0.5 to 1. At 1, twice the gain or loss counts double.",
        low=0.5,
        high=1,
        step=0.02,
    ).field()

    def label(self, sign: str = "") -> str:
        sting = f", sting {self.aversion:g}" * (self.aversion != Loss.aversion)
        curve = f", curve {self.power:g}" * (self.power != Loss.power)
        return f"{self.title} {sign}{self.reference:,.0f}{sting}{curve}"

    def formula(self) -> str:
        mine, power = figure(self.reference), figure(self.power)
        return (
            f"(x − {mine})^{power} from {mine} up, "
            f"and −{figure(self.aversion)} × ({mine} − x)^{power} below"
        )

    def aim(self, money: MoneyText) -> str:
        return (
            f"counts {money(self.reference)} as theirs, and a loss from it {self.aversion:g} times "
            f"over, on a curve of {self.power:g}"
        )

    @property
    def _stake(self) -> float:
        """How much worse nothing is than the reference."""
        return float(self.aversion * self.reference**self.power)

    def curve(self, payouts: Floats) -> Floats:
        return _s_shape(payouts, self.reference, self._stake, self.power)

    def amount(self, utilities: Floats) -> Floats:
        return _s_shape(utilities, self._stake, self.reference, 1 / self.power)


def _s_shape(x: Floats, turn: float, height: float, power: float) -> Floats:
    """From (0, 0) to (turn, height), and on: a power of the distance from there, on either side.

    It is measured from 0, or pennies would be lost beside a large reference.
    """
    beyond = np.maximum(x - turn, 0) ** power
    if not turn:
        return np.asarray(beyond)
    with np.errstate(divide="ignore"):
        short = np.log1p(np.minimum(x, turn) / -turn)
    return np.asarray(beyond - height * np.expm1(power * short))


def _polyline(x: Floats, xs: tuple[float, ...], ys: tuple[float, ...]) -> Floats:
    slope = (ys[-1] - ys[-2]) / (xs[-1] - xs[-2])
    return np.asarray(np.interp(x, xs, ys) + slope * np.maximum(x - xs[-1], 0))
