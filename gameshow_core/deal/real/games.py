"""The games as they were recorded."""

import csv
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from importlib.resources import files

from gameshow_core.deal.analyses.offers import Offer, offers_in
from gameshow_core.deal.rules import Deal
from gameshow_core.model.show import Example

CREDIT = (
    "Recorded by the fan site dond.co.uk and collected by Will Sutton "
    "(github.com/wjsutton/deal_or_no_deal, MIT licence)."
)
SAMPLE = (
    "These are 755 of the 953 Channel 4 games in that record, from 2005 to 2009. Games with a "
    "twist, a swap that paid, another board or a broken record are left out, so the sample is not "
    "random."
)
RULES = Deal()


@dataclass(frozen=True)
class RealGame:
    number: int
    date: date
    log: str
    payout: float

    @property
    def name(self) -> str:
        return f"Game {self.number}, {self.date.day} {self.date:%B %Y}"

    @property
    def link(self) -> str:
        return f"/deal?v=1&log={self.log}"

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """Those that the contestant answered."""
        return tuple(offer for offer in offers_in(RULES, self.log.split("-")) if offer.answer)

    @property
    def example(self) -> Example:
        return Example(self.name, self.link, f"A real game on Channel 4. {CREDIT}")


def _read() -> tuple[RealGame, ...]:
    lines = (files(__package__) / "deal-uk.csv").read_text(encoding="utf-8").splitlines()
    return tuple(
        RealGame(
            int(row["game"]), date.fromisoformat(row["date"]), row["log"], float(row["payout"])
        )
        for row in csv.DictReader(lines)
    )


GAMES = _read()
