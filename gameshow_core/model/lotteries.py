"""Holt and Laury's ten paired lotteries, from "Risk aversion and incentive effects" (2002).

The risk here is Crra's, measured on the prizes alone: no wealth is added to them.
"""

import re
from dataclasses import dataclass
from functools import cache
from math import inf

import numpy as np

from gameshow_core import limits
from gameshow_core.compute.curves import root
from gameshow_core.model.payouts import Payouts

ROWS = 10
SAFE, RISKY = "a", "b"
PRIZES = {SAFE: (200, 160), RISKY: (385, 10)}  # a hundred times the paper's
PUBLISHED = 5.2  # safe choices, on average, among the paper's subjects
SOURCE = "Holt and Laury, “Risk aversion and incentive effects” (2002)"
# Each holds up to so many safe choices.
_NAMES = {2: "Very bold", 3: "Bold", 4: "Neutral", 5: "A touch wary", 6: "Wary", 8: "Very wary"}


def lottery(option: str, row: int) -> Payouts:
    return Payouts(zip(PRIZES[option], (row / ROWS, 1 - row / ROWS), strict=True))


def worth(gamble: Payouts, risk: float) -> float:
    """As a sure amount. From a risk of 1, any chance of nothing makes that nothing."""
    with np.errstate(divide="ignore"):
        if risk == 1:
            return float(np.exp(gamble.chances @ np.log(gamble.payouts)))
        return float((gamble.chances @ gamble.payouts ** (1 - risk)) ** (1 / (1 - risk)))


def turning_risk(safer: Payouts, riskier: Payouts) -> float:
    """From which the safer one is preferred."""
    low, high = limits.RISK
    return root(lambda risk: worth(safer, risk) - worth(riskier, risk), high, low, 1e-12)


@cache
def risks_for(safe_choices: int) -> tuple[float, float]:
    """Those that explain so many. No risk explains a tenth, so it adds nothing to nine."""
    turns = (turning_risk(lottery(SAFE, row), lottery(RISKY, row)) for row in range(1, ROWS))
    edges, place = (-inf, *turns, inf), min(safe_choices, ROWS - 1)
    return edges[place], edges[place + 1]


def neutral_choices() -> int:
    """The safe choices of someone who goes for the most money on average."""
    return sum(risks_for(row)[0] < 0 for row in range(1, ROWS))


def name_for(safe_choices: int) -> str:
    return next((name for most, name in _NAMES.items() if safe_choices <= most), "Safety first")


@dataclass(frozen=True)
class Sheet:
    """One person's answers."""

    letters: str

    @classmethod
    def read(cls, text: str) -> "Sheet | None":
        return cls(text) if re.fullmatch(f"[{SAFE}{RISKY}]{{{ROWS}}}", text) else None

    @property
    def safe_choices(self) -> int:
        return self.letters.count(SAFE)

    @property
    def risks(self) -> tuple[float, float]:
        return risks_for(self.safe_choices)

    @property
    def switches_back(self) -> bool:
        """The risky option only gets better down the rows, so any one attitude switches once."""
        return RISKY + SAFE in self.letters

    @property
    def spurns_a_sure_gain(self) -> bool:
        return self.letters.endswith(SAFE)
