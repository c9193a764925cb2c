"""Gapminder's figures, and how each kind is put into words.

The extract is kept here so that a seed asks the same questions whatever Plotly is installed. It
leaves out countries whose name has changed or is disputed, and those that split or merged.
"""

import csv
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import log

CREDIT = "Based on free material from GAPMINDER.ORG, CC-BY LICENSE."
SOURCE = "https://www.gapminder.org/data/"
YEARS = (1987, 1997, 2007)
_WITH_THE = ("Netherlands", "Philippines", "United Kingdom", "United States")


@dataclass(frozen=True)
class Measure:
    column: str
    more: str  # says that one country has more of it than another
    over: str  # says that a country has more of it than a round figure
    marks: tuple[float, ...]  # those round figures
    written: Callable[[float], str]
    scale: Callable[[float], float]  # on which a gap of 1 is the least that is no near tie

    def gap(self, one: float, other: float) -> float:
        return abs(self.scale(one) - self.scale(other))


MEASURES = (
    Measure(
        "people",
        "{} had more people than {}",
        "{} had more than {}",
        (2e6, 5e6, 10e6, 20e6, 50e6, 100e6),
        lambda people: f"{float(f'{people:.3g}') / 1e6:,g} million people",
        lambda people: log(people, 1.25),
    ),
    Measure(
        "life",
        "life expectancy was higher in {} than in {}",
        "life expectancy in {} was over {}",
        (50, 55, 60, 65, 70, 75),
        lambda years: f"{years:g} years",
        lambda years: years / 4,
    ),
    Measure(
        "income",
        "{} was richer per person than {}, allowing for local prices",
        "",
        (),
        lambda dollars: f"GDP of ${round(dollars, -1):,.0f} a person",
        lambda dollars: log(dollars, 1.5),
    ),
)


@cache
def figures(column: str, year: int) -> dict[str, float]:
    """By country, named as in the middle of a sentence."""
    table = (files(__package__) / "gapminder.csv").read_text(encoding="utf-8")
    return {
        "the " * (row["country"] in _WITH_THE) + row["country"]: float(row[column])
        for row in csv.DictReader(table.splitlines())
        if int(row["year"]) == year
    }
