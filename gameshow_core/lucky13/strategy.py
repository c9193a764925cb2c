"""The best bet for all 105 mixes of Sure, Unsure and Guess (the paper's Figures 8 and 9)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute.memory import memo
from gameshow_core.lucky13.ratings import MIXES, QUESTIONS, Mix
from gameshow_core.lucky13.rules import NUMBERS, RANGE_NAMES, RANGES, Lucky13, range_of
from gameshow_core.lucky13.solver import bet_worths, leading_number, score_distribution
from gameshow_core.model.fields import read_one
from gameshow_core.model.parameters import Flag
from gameshow_core.model.ties import best_of, ties
from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.frames import Frame, Rows, frame
from gameshow_core.text.query import Query
from gameshow_core.text.spreadsheet import to_csv

RANGE_FIRST = Flag(
    "range_first",
    False,
    "Pick the range first",
    "The paper's way: the range as if there were no bonus, then its likeliest number.",
)

_COUNTS = np.array(MIXES)
_RANGES = np.array([range_of(number) for number in NUMBERS])


class Cell(NamedTuple):
    mix: Mix
    number: int
    ties: tuple[int, ...]  # the other numbers that are just as good
    value: float
    expected: float
    win_probability: float
    margin: float  # 0 in a tie; else over the next value, or below 0 where range-first errs
    level: tuple[str, ...] = ()  # other ranges of the same value, which pay less on average

    @property
    def range(self) -> str:
        return RANGE_NAMES[range_of(self.number)]


class Chart(tuple[Cell, ...]):
    def to_frame(self) -> Frame:
        return frame(_columns(self))


def _columns(cells: Sequence[Cell]) -> dict[str, list[Any]]:
    counts = {name: [getattr(cell.mix, name) for cell in cells] for name in Mix._fields}
    names = ("range", "number", "ties", "expected", "win_probability", "value", "margin")
    return counts | {name: [getattr(cell, name) for cell in cells] for name in names}


@dataclass(frozen=True)
class Disagreement:
    mix: Mix
    followed: int
    preferred: int
    cost: float  # in the judging utility's terms
    share: float  # of the value that the preferred bet has


@memo(64)
def mix_scores(unsure: float) -> Floats:
    """The score distribution of each of MIXES."""
    question = np.arange(QUESTIONS)
    sure, rated = _COUNTS[:, :1], _COUNTS[:, :1] + _COUNTS[:, 1:2]
    chances = np.where(question < sure, 1.0, np.where(question < rated, unsure / 100, 0.5))
    scores = score_distribution(chances)
    scores.flags.writeable = False
    return scores


def strategy_chart(rules: Lucky13, utility: Utility, range_first: bool = False) -> Chart:
    """A cell for each of MIXES. The rules' own ratings play no part."""
    scores = mix_scores(rules.unsure)
    value, expected, winning = bet_worths(rules, utility, scores)
    best = _range_first(rules, utility, scores) if range_first else best_of(value, expected)
    numbers = leading_number(best)
    leading = numbers[:, None] == NUMBERS
    lead = value[leading][:, None] - value
    lead[ties(value[leading][:, None], value)] = 0
    # Under `win`, a range's other numbers are as likely to win: the rival is another range.
    pays_less, in_range = (lead == 0) & ~best, _RANGES[numbers - 1, None] == _RANGES
    margin = np.where(leading | (pays_less & in_range), np.inf, lead).min(axis=1)
    margin[np.isinf(margin)] = 0
    others: list[tuple[int, ...]] = [()] * len(MIXES)
    for row, column in np.argwhere(best & ~leading).tolist():
        others[row] += (column + 1,)
    level: list[tuple[str, ...]] = [()] * len(MIXES)
    for row, column in np.argwhere(pays_less & ~in_range).tolist():
        if (name := RANGE_NAMES[_RANGES[column]]) not in level[row]:
            level[row] += (name,)
    figures = (
        row.tolist() for row in (value[leading], expected[leading], winning[leading], margin)
    )
    return Chart(map(Cell, MIXES, numbers.tolist(), others, *figures, level))


def _range_first(rules: Lucky13, utility: Utility, scores: Floats) -> NDArray[np.bool_]:
    """The paper's way: the range as if there were no bonus, then its likeliest number."""
    value, expected, _ = bet_worths(replace(rules, bonus=0), utility, scores)
    in_range = best_of(value, expected)
    return best_of(in_range.astype(float), scores[:, 1:])


def disagreements(rules: Lucky13, follow: Utility, judge: Utility) -> Rows[Disagreement]:
    """The mixes where the bet that `follow` leads with is not among the best for `judge`."""
    value, expected, _ = bet_worths(rules, judge, mix_scores(rules.unsure))
    best = best_of(value, expected)
    found = []
    for row, cell in enumerate(strategy_chart(rules, follow)):
        if not best[row, cell.number - 1]:
            preferred = int(leading_number(best[row]))
            most = float(value[row, preferred - 1])
            cost = max(most - float(value[row, cell.number - 1]), 0.0)
            share = cost / most if cost else 0.0
            found.append(Disagreement(cell.mix, cell.number, preferred, cost, share))
    return Rows(found)


def chart_csv(cells: Sequence[Cell]) -> str:
    """For a spreadsheet: one number to a column."""
    columns = _columns(cells)
    del columns["range"], columns["ties"]
    for name, end in (("range_from", 0), ("range_to", -1)):
        columns[name] = [RANGES[range_of(cell.number)][end] for cell in cells]
    for place, tied in enumerate(zip_longest(*(cell.ties for cell in cells)), 1):
        columns[f"tie_{place}"] = list(tied)
    return to_csv(list(columns), zip(*columns.values(), strict=True))


def chart_command(rules: Lucky13, utility: Utility, query: Query) -> str:
    """Standard output is for programs, which want a range as it is."""
    columns = _columns(strategy_chart(rules, utility, read_one(query, RANGE_FIRST).checked()))
    columns["ties"] = [" ".join(map(str, numbers)) for numbers in columns["ties"]]
    return to_csv(list(columns), zip(*columns.values(), strict=True), guard_dates=False)
