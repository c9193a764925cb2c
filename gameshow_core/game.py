"""The one model that every show fits: rules, a solver, and how options are ranked."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import isclose
from typing import Any, Generic, NamedTuple, TypeVar

from gameshow_core.params import Params, changed
from gameshow_core.utility import Utility
from gameshow_core.words import Money

State = TypeVar("State", bound=Hashable)

TIE = 1e-9  # relative, so that rounding never picks a winner


@dataclass(frozen=True)
class Choice:
    """The player's turn. Among equally good options, the earlier one leads."""

    options: tuple[str, ...]


@dataclass(frozen=True)
class Chance:
    """Chance's turn: each event that can come next, with its probability."""

    outcomes: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Over:
    payout: float


Turn = Choice | Chance | Over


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


class Rules(ABC, Generic[State]):
    """A show's rules, as a frozen dataclass whose defaults are the show's own."""

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def spell(self, text: str) -> str:
        """An event as links write it, from text in any letter case. Raises MalformedEvent."""

    @abstractmethod
    def implied(self, state: State, event: str) -> str | None:
        """The decision to carry on that `event` takes for granted here, if any."""

    @abstractmethod
    def apply(self, state: State, event: str) -> State:
        """The state after a spelled event. Raises IllegalEvent."""

    @abstractmethod
    def turn(self, state: State) -> Turn: ...

    @abstractmethod
    def describe(self, event: str, money: Money) -> str:
        """A few words for a list of events: "Bet on 11"."""

    @abstractmethod
    def decision(self, event: str) -> str:
        """An option as the subject of a sentence: "The bet", "Stopping"."""

    @abstractmethod
    def settings(self) -> dict[str, str]:
        """Every link parameter of these rules, defaults too."""

    def caveat(self, event: str) -> str:
        """Why this decision cannot be graded fairly, if so."""
        return ""

    def params(self) -> dict[str, str]:
        return changed(self.settings(), type(self)().settings())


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


@dataclass(frozen=True)
class Show:
    name: str  # its path in a link
    title: str
    read_rules: Callable[[Params], Rules[Any]]  # notes problems in the Params; never raises
    solver: Callable[[Any, Utility], Solver[Any]]
    views: tuple[str, ...] = ("live", "strategy")
    currency: str = "usd"


def tied(one: float, other: float) -> bool:
    return isclose(one, other, rel_tol=TIE)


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
