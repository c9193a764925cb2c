"""What states are worth under best play, and how options are ranked."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import ClassVar, Generic, NamedTuple, Self

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.lazy import lazy
from gameshow_core.model.amounts import Amounts, Curve
from gameshow_core.model.payouts import Gamble, Payouts
from gameshow_core.model.rules import Chance, Choice, Over, Rules, State, amounts_of
from gameshow_core.model.seats import choice_for, seats_in
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Utility, checked_utility
from gameshow_core.text.words import MoneyText

_CORNERS = 12  # of a wide range's curve, among its options


class Worth(NamedTuple):
    """A state under best play: its value in the utility's terms, and what that play pays."""

    value: float
    expected: float
    win_probability: float

    @classmethod
    def of_payout(cls, payout: float, utility: Utility) -> "Worth":
        return cls(float(utility.sure(payout)), float(payout), float(payout > 0))


@dataclass(frozen=True)
class Option:
    event: str
    value: float
    expected: float
    win_probability: float
    best: bool

    @property
    def worth(self) -> Worth:
        return Worth(self.value, self.expected, self.win_probability)


class Outcome(NamedTuple):
    """Something that can happen, in a viewer's words, and the value that it leads to."""

    words: str
    chance: float
    value: float


class Solver(ABC, Generic[State]):
    """What states are worth to one seat, under one set of rules and one utility. Cheap to make."""

    seat = 1
    good_within: ClassVar[float] = 0  # of the best value, where the values rest on assumptions

    def __init__(self, rules: Rules[State], utility: Utility) -> None:
        self.rules = rules
        self.utility = checked_utility(utility)

    def following(self, seat: int) -> Self:
        """The same for another seat."""
        if seat == self.seat:
            return self
        other = copy(self)
        other.seat = seat
        return other

    @lazy
    def seat_count(self) -> int:
        return seats_in(self.rules)

    @abstractmethod
    def worth(self, state: State) -> Worth:
        """From the show's own tables, never by walking the rules."""

    def is_quick(self, state: State) -> bool:
        """Whether `worth` has it at hand or nearly. A replay leaves the others until asked."""
        return True

    def options(self, state: State) -> tuple[Option, ...]:
        """Best first; empty unless the seat has a choice to make."""
        choice = choice_for(self.rules, state, self.rules.turn(state), self.seat)
        return self._ranked(state, choice) if choice else ()

    def options_of(self, state: State, choice: Choice) -> tuple[Option, ...]:
        """Of any seat's choice. A rival's are valued by their own expected payout."""
        return self.options(state) if choice.by == self.seat else self._ranked(state, choice)

    def _ranked(self, state: State, choice: Choice) -> tuple[Option, ...]:
        events: Sequence[str] = choice.options
        if (amounts := amounts_of(choice)) and amounts.is_wide:
            curve = self.curve(state, choice)
            ends = (end for run in curve.best for end in (run[0], run[-1]))
            events = [*map(amounts.event, sorted({*ends, *self.edges(curve, choice)}))]
        return rank([(event, self.worth_of(state, choice, event)) for event in events])

    def worth_of(self, state: State, choice: Choice, event: str) -> Worth:
        """Of an option, to whoever chooses it."""
        after = self.rules.apply(self.rules.start() if choice.is_secret else state, event)
        if choice.by == self.seat:
            return self.worth(after)
        paid = self.paid(after, choice.by)
        return Worth(paid, paid, 0.0)  # nothing asks how often a rival is paid

    def paid(self, state: State, seat: int) -> float:
        """Any seat's expected payout."""
        return self.following(seat).worth(state).expected

    def seats(self, state: State) -> tuple[float, ...]:
        if (key := (self.seat, state)) not in self._seats:
            seats = range(1, self.seat_count + 1)
            self._seats[key] = tuple(self.paid(state, seat) for seat in seats)
        return self._seats[key]

    @lazy
    def _seats(self) -> dict[tuple[int, State], tuple[float, ...]]:
        """Each screen that a tap may lead to charts the same earlier states."""
        return {}

    def curve(self, state: State, choice: Choice) -> Curve:
        """Of a choice of an amount."""
        return work.solved(_curve, type(self), self.rules, self.utility, self.seat, state, choice)

    def edges(self, curve: Curve, choice: Choice) -> Sequence[int]:
        """The amounts of a wide range that matter, besides the best."""
        return curve.corners[:_CORNERS]

    def best_event(self, state: State, choice: Choice) -> str:
        return self.options_of(state, choice)[0].event

    def rivals_event(self, state: State, choice: Choice, point: float) -> str:
        """What a simulated rival does, given a random point between 0 and 1."""
        return self.best_event(state, choice)

    def outcomes(self, state: State, money: MoneyText) -> list[Outcome]:
        """What the value of chance's turn is made of. A show may look further than one event."""
        rules, turn = self.rules, self.rules.turn(state)
        return [
            Outcome(
                rules.foretell(state, event, money),
                chance,
                self.worth(rules.apply(state, event)).value,
            )
            for event, chance in (turn.outcomes if isinstance(turn, Chance) else ())
            if chance
        ]

    def ending(self, state: State) -> Gamble:
        """`payouts` as bare arrays, from a solver that has too many to put in a dict."""
        return self.payouts(state)

    def payouts(self, state: State) -> Payouts:
        """The chance of each final payout under best play. A show may supply a faster one."""
        paid = []
        reached = {state: 1.0}
        while reached:
            following: dict[State, float] = defaultdict(float)
            for here, chance in reached.items():
                match self.rules.turn(here):
                    case Over() as over:
                        paid.append((over.to(self.seat), chance))
                    case Choice() as choice:
                        following[self.rules.apply(here, self.best_event(here, choice))] += chance
                    case Chance(outcomes):
                        for event, probability in outcomes:
                            if probability:
                                following[self.rules.apply(here, event)] += chance * probability
            reached = following
        return Payouts(paid)


def _curve(
    kind: type[Solver[State]],
    rules: Rules[State],
    utility: Utility,
    seat: int,
    state: State,
    choice: Choice,
) -> Curve:
    assert isinstance(choice.options, Amounts)
    solver = kind(rules, utility).following(seat)
    values, expected, _ = np.transpose([solver.worth_of(state, choice, e) for e in choice.options])
    return Curve(choice.options, values, expected)


def rank(options: Sequence[tuple[str, Worth]]) -> tuple[Option, ...]:
    """By value, then by expected winnings, then in the order given."""
    worths = [worth for _, worth in options]
    order = sorted(range(len(worths)), key=lambda index: -worths[index].value)
    ranked: dict[int, Option] = {}
    equals: list[tuple[float, int]] = []  # a heap of those tied with the best value left
    joined = 0
    for leader in order:
        while leader not in ranked:
            while joined < len(order) and tied(worths[order[joined]].value, worths[leader].value):
                heappush(equals, (-worths[order[joined]].expected, order[joined]))
                joined += 1
            group, best = [heappop(equals)], not ranked
            while equals and tied(equals[0][0], group[0][0]):
                group.append(heappop(equals))
            for index in sorted(index for _, index in group):
                ranked[index] = Option(options[index][0], *worths[index], best)
    return tuple(ranked.values())
