"""What states are worth under best play, and how options are ranked."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from gameshow_core.model.rules import Chance, Choice, Over, Rules, State
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Utility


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


class Solver(ABC, Generic[State]):
    """What states are worth under one set of rules and one utility. Cheap to construct."""

    def __init__(self, rules: Rules[State], utility: Utility) -> None:
        self.rules = rules
        self.utility = utility

    @abstractmethod
    def worth(self, state: State) -> Worth:
        """From the show's own tables, never by walking the rules."""

    def options(self, state: State) -> tuple[Option, ...]:
        """Best first; empty unless it is the player's turn."""
        turn = self.rules.turn(state)
        if not isinstance(turn, Choice):
            return ()
        return rank([(event, self.worth(self.rules.apply(state, event))) for event in turn.options])

    def payouts(self, state: State) -> dict[float, float]:
        """The chance of each final payout under best play. A show may supply a faster one."""
        paid: dict[float, float] = defaultdict(float)
        reached = {state: 1.0}
        while reached:
            following: dict[State, float] = defaultdict(float)
            for here, chance in reached.items():
                match self.rules.turn(here):
                    case Over(payout):
                        paid[payout] += chance
                    case Choice():
                        following[self.rules.apply(here, self.options(here)[0].event)] += chance
                    case Chance(outcomes):
                        for event, probability in outcomes:
                            if probability:
                                following[self.rules.apply(here, event)] += chance * probability
            reached = following
        return dict(sorted(paid.items()))


def rank(options: Sequence[tuple[str, Worth]]) -> tuple[Option, ...]:
    """By value, then by expected winnings, then in the order given."""
    left = list(options)
    ranked: list[Option] = []
    while left:
        value = max(worth.value for _, worth in left)
        equals = [option for option in left if tied(option[1].value, value)]
        expected = max(worth.expected for _, worth in equals)
        equals = [option for option in equals if tied(option[1].expected, expected)]
        best = not ranked
        ranked += [Option(event, *worth, best) for event, worth in equals]
        left = [option for option in left if option not in equals]
    return tuple(ranked)
