"""What states are worth under best play, and how options are ranked."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Generic, NamedTuple

from gameshow_core.model.payouts import Gamble, Payouts
from gameshow_core.model.rules import Chance, Choice, Over, Rules, State
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Utility, checked_utility
from gameshow_core.text.words import MoneyText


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
    """What states are worth under one set of rules and one utility. Cheap to construct."""

    def __init__(self, rules: Rules[State], utility: Utility) -> None:
        self.rules = rules
        self.utility = checked_utility(utility)

    @abstractmethod
    def worth(self, state: State) -> Worth:
        """From the show's own tables, never by walking the rules."""

    def is_quick(self, state: State) -> bool:
        """Whether `worth` has it at hand or nearly. A replay leaves the others until asked."""
        return True

    def options(self, state: State) -> tuple[Option, ...]:
        """Best first; empty unless it is the player's turn."""
        turn = self.rules.turn(state)
        if not isinstance(turn, Choice):
            return ()
        return rank([(event, self.worth(self.rules.apply(state, event))) for event in turn.options])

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
                    case Over(payout):
                        paid.append((payout, chance))
                    case Choice():
                        following[self.rules.apply(here, self.options(here)[0].event)] += chance
                    case Chance(outcomes):
                        for event, probability in outcomes:
                            if probability:
                                following[self.rules.apply(here, event)] += chance * probability
            reached = following
        return Payouts(paid)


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
