"""Attitudes to risk.

A utility gives every gamble a value in its own terms: expected winnings, a probability or a
certainty equivalent. Values compose, so a solver needs only `sure` at the end of a game and
`mix` at each chance event, and never handles raw utilities, which overflow or cancel.

Each class also holds all that the pages say of its kind. A new one goes into UTILITIES, and into
`risk.KINDS` for the picker.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gameshow_core import limits
from gameshow_core.errors import BadParameter, quoted
from gameshow_core.model.fields import (
    Declared,
    Reading,
    parameters_of,
    read_fields,
    read_one,
    write_fields,
)
from gameshow_core.model.parameters import Amount, Number, Numbers, OneOf
from gameshow_core.text.numbers import MINUS, plain
from gameshow_core.text.query import Query
from gameshow_core.text.words import MoneyText, listed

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
        return _dot(values, chances)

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
        return f"1 if x ≥ {_figure(self.target)}, else 0"

    def aim(self, money: MoneyText) -> str:
        return f"goes for the best chance of at least {money(self.target)}"

    def sure(self, payouts: ArrayLike) -> Floats:
        return np.asarray(np.asarray(payouts) >= self.target, dtype=float)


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
        total = f"({_figure(self.wealth)} + x)"
        if self.risk == 1:
            return f"ln{total}"
        return f"{total}^(1 − r) / (1 − r), where r = {_figure(self.risk)}"

    def aim(self, money: MoneyText) -> str:
        return f"has a caution of {_figure(self.risk)} and {money(self.wealth)} already"

    def curve(self, payouts: Floats) -> Floats:
        growth, power = np.log1p(payouts / self.wealth), 1 - self.risk
        return np.expm1(power * growth) / power if power else growth

    def _mean(self, values: Floats, chances: Floats) -> Floats:
        if self.risk == 0:
            return _dot(values, chances)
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
        return f"1 − exp(−x / {_figure(self.tolerance)})"

    def aim(self, money: MoneyText) -> str:
        return f"has a risk tolerance of {money(self.tolerance)}"

    def curve(self, payouts: Floats) -> Floats:
        return -np.expm1(-payouts / self.tolerance)

    def _mean(self, values: Floats, chances: Floats) -> Floats:
        return _exponential_mean(values, chances, -1 / self.tolerance)


@dataclass(frozen=True)
class Invertible(Utility):
    """Its curve neither overflows nor flattens, so utilities can be averaged as they are."""

    def amount(self, utilities: Floats) -> Floats:
        """The inverse of `curve`."""
        raise NotImplementedError

    def _mean(self, values: Floats, chances: Floats) -> Floats:
        return self.amount(_dot(self.curve(values), chances))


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
        return f"x + {_figure(self.urgency - 1)} × min(x, {_figure(self.debt)})"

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
        return f"rates {listed([f'{money(x)} at {_figure(y)}' for x, y in pairs], 'and')}"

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
        mine, power = _figure(self.reference), _figure(self.power)
        return (
            f"(x − {mine})^{power} from {mine} up, "
            f"and −{_figure(self.aversion)} × ({mine} − x)^{power} below"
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


UTILITIES: dict[str, type[Utility]] = {
    kind.name: kind for kind in (Money, Win, Target, Crra, Cara, Custom, Debt, Loss)
}
NAMES = tuple(UTILITIES)
PARAMETERS = (
    "utility",
    *(each.name for kind in UTILITIES.values() for each in parameters_of(kind)),
)


def wealth_in(utility: Utility, usual: float = Crra.wealth) -> float:
    """For trying other cautions on the same person."""
    return utility.wealth if isinstance(utility, Crra) else usual


def checked_utility(utility: object) -> Utility:
    """For an argument from Python, where its name or its class is an easy slip."""
    if not isinstance(utility, Utility):
        given = f"the class {utility.__name__}" if isinstance(utility, type) else quoted(utility)
        message = f"utility must be one such as Money() or Crra(risk=2), not {given}."
        raise BadParameter("utility", message)
    return utility


def utility_names(suffix: str = "", taken: Collection[str] = ()) -> dict[str, str]:
    """Each of PARAMETERS as a link spells it.

    A page that compares several utilities numbers them: `utility2`, `risk2`. Where a show's rule
    has taken a name, the utility's is `utility_risk`.
    """

    def free(name: str) -> str:
        return free(f"utility_{name}") if name in taken else name

    return {name: free(name + suffix) for name in PARAMETERS}


def read_utility(query: Query, suffix: str = "", taken: Collection[str] = ()) -> Reading[Utility]:
    names = utility_names(suffix, taken)
    kinds = OneOf(names["utility"], Money.name, options=dict.fromkeys(NAMES, ""))
    kind, unknown = read_one(query, kinds)
    utility, problems = read_fields(query, UTILITIES[kind], names)
    return Reading(utility, unknown + problems)


def write_utility(
    utility: Utility, suffix: str = "", taken: Collection[str] = ()
) -> dict[str, str]:
    names = utility_names(suffix, taken)
    return {names[name]: text for name, text in utility.params().items()}


def _figure(number: float) -> str:
    return f"{number:,.12g}".replace("-", MINUS)


def _dot(values: Floats, chances: Floats) -> Floats:
    return np.asarray(np.einsum("...i,...i->...", values, chances))


def _exponential_mean(values: Floats, chances: Floats, rate: float) -> Floats:
    """log(E[exp(rate * value)]) / rate, accurate for rates next to 0 and far from it."""
    if rate == 0:
        return _dot(values, chances)
    # Measured from the worst outcome, a negative rate cannot underflow every term.
    worst = values.min(axis=-1, keepdims=True)
    exponents = rate * (values - worst)
    excess = _dot(np.expm1(exponents), chances)
    logarithm = np.log1p(np.maximum(excess, -0.5))
    if (excess < -0.5).any():
        logarithm = np.where(excess < -0.5, np.log(_dot(np.exp(exponents), chances)), logarithm)
    return np.asarray(worst[..., 0] + logarithm / rate)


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
