"""What a crib is, and what a show supplies to have its own: a family of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Any, ClassVar, Generic, NamedTuple

from gameshow_core.model.parameters import Parameter
from gameshow_core.model.rules import Chance, Choice, Rules, State
from gameshow_core.model.solver import Option, Solver
from gameshow_core.model.ties import no_worse, tied
from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.words import MoneyText, to_the_cent

SEARCHING = "Trying rules of thumb"
_DECISIONS = 300  # looked at for slips, the likeliest first
_STATES = 20_000  # passed on the way to them


class Crib(ABC, Generic[State]):
    """A rule of thumb, as words and as a policy. The two must say the same."""

    @abstractmethod
    def lines(self, money: MoneyText) -> Sequence[str]:
        """Whole sentences, a line of the card each."""

    def table(self, money: MoneyText) -> Sequence[tuple[str, ...]]:
        """What follows the lines, under its header."""
        return ()

    @abstractmethod
    def choose(self, rules: Any, state: State) -> str:
        """Its option, at any player's turn that following it can lead to."""

    def where(self, rules: Any, state: State, money: MoneyText) -> str:
        """A position, by what matters to this crib."""
        return str(rules.situation(state, money))


@dataclass(frozen=True)
class Slip:
    """A position that following a crib can lead to, where its option is not the best."""

    rules: Rules[Any]
    log: tuple[str, ...]
    chosen: str
    better: str
    value: float  # of the crib's option, with best play after it
    best: float

    @classmethod
    def among(
        cls, rules: Rules[Any], log: Sequence[str], chosen: str, options: Sequence[Option]
    ) -> "Slip":
        value = next(option.value for option in options if option.event == chosen)
        return cls(rules, tuple(log), chosen, options[0].event, value, options[0].value)

    @property
    def cost(self) -> float:
        return 0.0 if tied(self.best, self.value) else self.best - self.value

    @property
    def state(self) -> Any:
        state = self.rules.start()
        for event in self.log:
            state = self.rules.apply(state, event)
        return state


Valued = tuple[Crib[Any], float]


class Offers(NamedTuple):
    """A rule for offers that no value of the show's foresees, valued in a game that has them."""

    rule: Crib[Any]
    value: float
    best: float  # with the best answer to each
    scope: str  # the offers that these assume
    slips: tuple[Slip, ...]  # the worst first
    exact: dict[str, str]  # the link's parameters for the view that has every position's answer


class Family(ABC):
    """One search of a show's simple rules. The module named in `Show.cribs` has it as FAMILY."""

    player: ClassVar[Parameter[Any] | None] = None  # says whose games they are for, if that varies
    minds_attitude: ClassVar[bool] = True  # whether another utility can have other cribs
    minds_seat: ClassVar[bool] = True  # and another seat, where there are several

    def __init__(self, solver: Solver[Any], whose: Any = None) -> None:
        self.solver, self.rules, self.utility = solver, solver.rules, solver.utility
        self.whose = whose  # the value of `player`

    @property
    def scope(self) -> str:
        """What a viewer should know of these values."""
        return ""

    @property
    def is_heavy(self) -> bool:
        """Whether the search waits its turn with the large solves."""
        return False

    def best(self) -> float:
        return self.solver.worth(self.rules.start()).value

    @abstractmethod
    def search(self) -> Iterator[Valued]:
        """The best crib of each size with its exact value, simplest first.

        Nothing more is asked for after one that loses nothing.
        """

    def unweighted(self, crib: Crib[Any] | None) -> float | None:
        """Where values weigh several games: their plain mean. With no crib, that of best play."""
        return None

    def offers(self, crib: Any) -> Offers | None:
        """What goes with it on the card."""
        return None

    def slips(self, crib: Crib[Any]) -> Iterable[Slip]:
        """The worst first. By default, by chance times cost among the likeliest decisions."""
        found = []
        for chance, log, state, choice in _likeliest_decisions(self.solver, crib):
            chosen, best = crib.choose(self.rules, state), self.solver.options(state)[0]
            value = self.solver.worth_of(state, choice, chosen).value
            found.append((chance, Slip(self.rules, log, chosen, best.event, value, best.value)))
        return [slip for _, slip in sorted(found, key=lambda each: -each[0] * each[1].cost)]


def _likeliest_decisions(
    solver: Solver[Any], crib: Crib[Any]
) -> Iterator[tuple[float, tuple[str, ...], Any, Choice]]:
    rules, order, seen, decisions = solver.rules, count(), set[Any](), 0
    due: list[tuple[float, int, tuple[str, ...], Any]] = [(-1.0, next(order), (), rules.start())]
    while due and decisions < _DECISIONS and len(seen) < _STATES:
        minus_chance, _, log, before = heappop(due)
        state = rules.apply(before, log[-1]) if log else before  # most are never popped
        if state in seen:
            continue
        seen.add(state)
        turn = rules.turn(state)
        steps = turn.outcomes if isinstance(turn, Chance) else ()
        if isinstance(turn, Choice) and turn.by != solver.seat:
            steps = ((solver.best_event(state, turn), 1.0),)
        elif isinstance(turn, Choice):
            decisions += 1
            yield -minus_chance, log, state, turn
            steps = ((crib.choose(rules, state), 1.0),)
        for event, chance in steps:
            if chance:
                heappush(due, (minus_chance * chance, next(order), (*log, event), state))


def heights(utility: Utility, values: Floats) -> Floats:
    """Values on a scale where losses add up. It rounds coarsely, so it only guides a search."""
    return values if utility.is_chance else utility.curve(values)


def first_best(found: Iterable[Valued]) -> Valued:
    """The earliest of those that tie for the highest value, so list the simplest first."""
    valued = list(found)
    most = max(value for _, value in valued)
    return next((crib, value) for crib, value in valued if no_worse(value, most))


def exactly(amount: float, money: MoneyText) -> str:
    """A threshold in `money`'s currency, which must not be rounded as an average is."""
    return to_the_cent(amount, money(0).removesuffix("0"))
