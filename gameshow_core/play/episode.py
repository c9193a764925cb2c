"""An episode: everything that a link says."""

from dataclasses import dataclass
from typing import Any

from gameshow_core.model.rules import Rules
from gameshow_core.model.show import Show
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Utility
from gameshow_core.text import words
from gameshow_core.text.query import changed, query

VERSION = 1


@dataclass(frozen=True)
class Episode:
    show: Show
    rules: Rules[Any]
    utility: Utility
    log: tuple[str, ...]
    currency: str
    view: str = "live"
    at: int | None = None  # None shows the whole log
    practice: int | None = None  # the seed, where the app deals

    @property
    def shown(self) -> tuple[str, ...]:
        return self.log[: self.at]

    @property
    def sign(self) -> str:
        return words.CURRENCIES[self.currency]

    def solver(self) -> Solver[Any]:
        return self.show.solver(self.rules, self.utility)

    def money(self, amount: float) -> str:
        return words.money(amount, self.sign)

    def value(self, value: float) -> str:
        """A value in the utility's own terms."""
        return words.percent(value) if self.utility.is_chance else self.money(value)

    def gap(self, change: float) -> str:
        """The size of a difference of values."""
        if self.utility.is_chance:
            return words.percent(abs(change)).replace("%", " points")
        return self.money(abs(change))

    def change(self, change: float) -> str:
        """A difference of values with its sign; rounding noise is no change."""
        change = round(change, 9)
        return f"{'+' if change > 0 else '−' if change else ''}{self.gap(change)}"

    def describe(self, event: str) -> str:
        return self.rules.describe(event, self.money)

    def params(self) -> dict[str, str]:
        game = {
            "currency": self.currency,
            "practice": "" if self.practice is None else str(self.practice),
            "log": "-".join(self.log),
            "view": self.view,
            "at": "" if self.at is None else str(self.at),
        }
        defaults = dict.fromkeys(game, "") | {"currency": self.show.currency, "view": "live"}
        return {
            "v": str(VERSION),
            **self.rules.params(),
            **self.utility.params(),
            **changed(game, defaults),
        }

    @property
    def link(self) -> str:
        return f"/{self.show.name}?{query(self.params())}"
