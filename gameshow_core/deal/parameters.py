"""The parameters of a Deal or No Deal link."""

from dataclasses import dataclass
from typing import Any

from gameshow_core import limits
from gameshow_core.deal.board import Amounts
from gameshow_core.deal.editions import EDITIONS, UK, Banker
from gameshow_core.errors import BadParameter, quoted
from gameshow_core.model.parameters import Numbers, OneOf, Parameter
from gameshow_core.text.numbers import decimal, joined, plain

FEWEST_CASES = 2


@dataclass(frozen=True)
class Cases(Numbers):
    """Kept in rising order, since their order changes nothing."""

    @property
    def allowed(self) -> str:
        return f"{FEWEST_CASES} to {limits.CASES} amounts joined by -"

    def read(self, text: str) -> Amounts:
        try:
            return self._counted(super().read(text))
        except BadParameter as problem:
            usable = [x for item in text.split("-") if self.holds(x := decimal(item.strip()))]
            kept = [amount or 0 for amount in usable[: limits.CASES]]
            mended = joined(kept) if len(kept) >= FEWEST_CASES else None
            raise BadParameter(self.name, str(problem), mended) from None

    def check(self, value: Any) -> Amounts:
        return self._counted(super().check(value))

    def _counted(self, amounts: Amounts) -> Amounts:
        if not FEWEST_CASES <= len(amounts) <= limits.CASES:
            message = f"{self.name} takes {self.allowed}, not {len(amounts)}."
            raise BadParameter(self.name, message)
        return tuple(sorted(map(float, amounts)))


class Percents(Parameter[Banker]):
    allowed = (
        f"rounds joined by -, each 1 to {limits.BANKER_OFFERS} percents joined by _, "
        f"from 0 to {limits.BANKER_PERCENT:,}"
    )

    def read(self, text: str) -> Banker:
        return tuple(self._round(place, part) for place, part in enumerate(text.split("-"), 1))

    def write(self, value: Banker) -> str:
        return "-".join("_".join(joined([percent]) for percent in each) for each in value)

    def _round(self, place: int, text: str) -> tuple[float, ...]:
        read = [decimal(item.strip()) for item in text.split("_")]
        percents = [each for each in read if each is not None and each <= limits.BANKER_PERCENT]
        if len(percents) < len(read) or len(read) > limits.BANKER_OFFERS:
            raise BadParameter(
                self.name,
                f"Round {place} of {self.name} is {quoted(text) if text else 'empty or negative'}: "
                f"use 1 to {limits.BANKER_OFFERS} percents joined by _, each from 0 to "
                f"{plain(limits.BANKER_PERCENT)}.",
            )
        return tuple(percents)


EDITION = OneOf(
    "edition",
    "uk",
    "Edition",
    "Sets the amounts, the rounds, the banker and the currency.",
    options={name: edition.title for name, edition in EDITIONS.items()},
)
CASES = Cases("cases", UK.cases, "Amounts in the cases", "An amount may be in several cases.")
ROUNDS = Numbers(
    "rounds",
    UK.rounds,
    "Cases opened in each round",
    "The banker calls after each round. They must leave two cases or more.",
    high=limits.CASES,
    whole=True,
)
BANKER = Percents(
    "banker",
    UK.banker,
    "The banker’s offers",
    "For each round, the percents of the average case that are equally likely to be offered.",
)
