"""The post's tables, for a player who never stops. Every figure is a share of all games."""

from dataclasses import dataclass

import numpy as np

from gameshow_core.go_big.analyses.journeys import journeys
from gameshow_core.go_big.rules import GoBig
from gameshow_core.model.ties import TIE
from gameshow_core.model.utility import Floats
from gameshow_core.text.frames import Rows


@dataclass(frozen=True)
class Split:
    """Some of the games, by how they end."""

    go_big: float
    go_home: float

    @property
    def games(self) -> float:
        return self.go_big + self.go_home

    @property
    def win_chance(self) -> float | None:
        """Among these games, if there are any."""
        return _among(self.go_big, self.games)


@dataclass(frozen=True)
class RollRow:
    roll: int
    going: float  # still, after this roll
    go_home: float
    go_big: float
    lose_chance: float  # among the games that make this roll
    win_chance: float


@dataclass(frozen=True)
class Passing:
    """Games by whether they get past the first Go Home on the first lap."""

    space: int
    caught: Split
    passed: Split


@dataclass(frozen=True)
class FirstRollRow:
    roll: int
    result: Split
    pass_chance: float | None  # given this first roll; None on a board with no Go Home
    win_chance_once_past: float | None


@dataclass(frozen=True)
class Tables:
    overall: Split
    median_rolls: int
    by_roll: Rows[RollRow]  # up to the longest game
    by_lap: dict[int, Split]  # the lap on which the game ends
    passing: Passing | None
    by_first_roll: Rows[FirstRollRow]


def tables(rules: GoBig) -> Tables:
    return tabulate(rules, journeys(rules))


def tabulate(rules: GoBig, endings: Floats) -> Tables:
    """From the share of games that end with each first roll, number of rolls and total."""
    totals = np.arange(endings.shape[2])
    wins = totals % rules.loop == 0
    laps = -(-totals // rules.loop)  # Go Big is the last space of a lap
    by_total = endings.sum(axis=(0, 1))
    # Nothing before the first Go Home can end a game, so whoever misses it gets past.
    past = totals > min(rules.homes, default=0)

    def split(shares: Floats) -> Split:
        return Split(float(shares[wins].sum()), float(shares[~wins].sum()))

    def first_roll(roll: int, shares: Floats) -> FirstRollRow:
        result, passed = split(shares), split(shares * past)
        if not rules.homes:
            return FirstRollRow(roll, result, None, None)
        return FirstRollRow(roll, result, _among(passed.games, result.games), passed.win_chance)

    by_roll = _by_roll([split(shares) for shares in endings.sum(axis=0)[1:]])
    caught, passed = split(by_total * ~past), split(by_total * past)
    return Tables(
        overall=split(by_total),
        median_rolls=next(row.roll for row in by_roll if row.going <= 0.5 + TIE),
        by_roll=by_roll,
        by_lap={
            lap: split(by_total * (laps == lap)) for lap in range(1, laps[by_total > 0].max() + 1)
        },
        passing=Passing(rules.homes[0], caught, passed) if rules.homes else None,
        by_first_roll=Rows(map(first_roll, rules.faces, endings.sum(axis=1))),
    )


def _by_roll(ends: list[Split]) -> Rows[RollRow]:
    rows, going = [], 0.0
    # Summed from the longest game, so that the tiny shares of late rolls keep their digits.
    for roll, end in reversed(list(enumerate(ends, 1))):
        if made := going + end.games:
            rows.append(
                RollRow(roll, going, end.go_home, end.go_big, end.go_home / made, end.go_big / made)
            )
        going = made
    return Rows(reversed(rows))


def _among(some: float, games: float) -> float | None:
    return some / games if games else None
