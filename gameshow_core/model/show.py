"""A show: the one object that all shared code works from."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gameshow_core.errors import BadInput
from gameshow_core.model.fields import Reading, parameters_of, read_fields, write_fields
from gameshow_core.model.parameters import Parameter
from gameshow_core.model.rules import Rules
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Money, Utility, Win, utility_names
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.text.query import Query, split_link
from gameshow_core.text.words import MoneyText

# What the link itself needs, so no rule can have these names.
RESERVED = frozenset(
    {"v", "log", "at", "view", "currency", "practice", "utility", "show", "part", "panel", "slot"}
    | {"real", "fix", "insert", "rerate", "was", "seen", "on", "ask", "from", "quiz"}
    | {"share", "sealed", "room", "along", "picks", "title"}
    | {"drill", "drilled"}
)
_METHODS = {name for name in vars(Rules) if name[0] != "_"}


@dataclass(frozen=True)
class Example:
    """A game to open."""

    name: str
    link: str  # with its events as the rules spell them
    line: str = ""  # about it, with its credit
    label: str = ""  # goes wherever the game does: "reconstructed"
    note: str = ""  # what the label means for this game


class Tally(NamedTuple):
    """A rule that a viewer enters before the first event, an item a tap."""

    name: str
    length: int
    letters: str  # items that need no `-` between them
    blank: str  # stands for one that is left out


class Dilemma(NamedTuple):
    """A position where the player has to choose."""

    rules: Rules[Any]
    log: tuple[str, ...]
    words: str
    seat: int = 1


@dataclass(frozen=True)
class Command:
    """`gameshow NAME LINK`, for one show's links."""

    name: str
    summary: str
    run: Callable[[Any, Utility, Query], str]  # from the link's rules and utility, what to print


@dataclass(frozen=True)
class Obvious:
    """What people do without thinking. Drills are the positions where it is wrong."""

    words: str  # a sentence
    choose: Callable[[Any, Any], str | None]  # from the solver and a state; None sets no drill
    # An event from outside the rules, to put before chance's turn: from the solver, a state and
    # a source of numbers between 0 and 1.
    staged: Callable[[Any, Any, Callable[[], float]], str | None] = lambda *_: None
    attitude: Utility | None = None  # in place of the averages, where those leave nothing to learn


@dataclass(frozen=True, eq=False)
class Show:
    name: str  # its path in a link
    title: str
    rules: type[Rules[Any]]
    solver: Callable[[Any, Utility], Solver[Any]] = WalkingSolver
    views: tuple[str, ...] = ("live", "strategy")
    currency: str = "usd"
    _: KW_ONLY
    for_the_win: bool = False  # it pays 1 to one seat and nothing else, so values are chances
    short: str = ""  # a long title, where all the shows' stand in a row
    line: str = ""  # what it does for a viewer, on its card
    art: str = ""  # a sign or two, on its card
    credit: str = ""  # for its rules and data, on whatever is downloaded
    drawn_by: str = ""  # the package of its own views; without one the default views draw it
    season: str = ""  # the module whose HOOK adds to a season; without one it gets ranks alone
    cribs: str = ""  # the module with its FAMILY of cribs; without one they come from a walk
    examples: Sequence[Example] = field(default=(), repr=False)
    featured: Callable[[], Sequence[Example]] | None = None  # for Home, where there are many
    same_game: Callable[[Any, Any], bool] = operator.eq  # whether rules are an example's
    currency_of: Callable[[Any], str] | None = None  # where the rules decide it
    practice_rules: Callable[[int], Mapping[str, str]] = lambda _seed: {}  # as link parameters
    practice_part: str = ""  # of the Learn page, where it has a practice of its own
    per_game: tuple[str, ...] = ()  # parameters that a new game does not inherit
    tally: Tally | None = None
    # Kinds of event, as patterns. One tapped straight after its kind takes that one's place.
    restated: tuple[str, ...] = ()
    sealed_length: int = 160  # a sealed log is padded to this, so make it no less than the longest
    obvious: Obvious | None = None  # without it, drills try the safest option and then the first
    # From the rules, by name: a clause for "assuming that …". Without it, their labels serve.
    clauses: Callable[[Any, MoneyText], Mapping[str, str]] | None = None
    # From the rules, the strategy table's rows, each quick to solve. Without it they are sought.
    dilemmas: Callable[[Any, MoneyText], Iterable[Dilemma]] | None = None
    # From the rules and a legal log: the chance that a real contestant now picks each option.
    forecast: Callable[[Any, Sequence[str]], dict[str, float] | None] = lambda *_: None
    commands: tuple[Command, ...] = ()
    # By title: from the rules and a state, text, a DataFrame or a Plotly figure.
    panels: Mapping[str, Callable[[Any, Any], object]] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        _check_names(self.rules)

    @property
    def parameters(self) -> tuple[Parameter[Any], ...]:
        return parameters_of(self.rules)

    @cached_property
    def utility(self) -> Utility:
        """Where a link names none."""
        return Win() if self.for_the_win else Money()

    @cached_property
    def rule_names(self) -> tuple[str, ...]:
        """The rules' names in a link."""
        return tuple(parameter.name for parameter in self.parameters)

    def utility_names(self, suffix: str = "") -> dict[str, str]:
        """The name in this show's links of `utility` and of each parameter of a utility."""
        return utility_names(suffix, self.rule_names)

    def read(self, query: Query) -> Reading[Rules[Any]]:
        return read_fields(query, self.rules)

    def write(self, rules: Rules[Any]) -> dict[str, str]:
        return write_fields(rules)

    def currency_for(self, rules: Rules[Any]) -> str:
        return self.currency_of(rules) if self.currency_of else self.currency

    def example(self, rules: Rules[Any], log: Sequence[str]) -> Example | None:
        """The example that a game is, so that its label goes wherever its link does."""
        for example, query in self._examples_by_log.get("-".join(log), ()):
            if self.same_game(rules, self.read(query).value):
                return example
        return None

    @cached_property
    def _examples_by_log(self) -> dict[str, list[tuple[Example, Query]]]:
        found = defaultdict(list)
        for example in self.examples:
            query = split_link(example.link)[1]
            found[query.get("log", "")].append((example, query))
        return found


def _check_names(rules: Any) -> None:
    names = [parameter.name for parameter in parameters_of(rules)]
    for name in names:
        if name in RESERVED:
            raise BadInput(f"A rule cannot be named {name}: links use that name themselves.")
        if names.count(name) > 1:
            raise BadInput(f"Two rules are named {name}: letter case does not count in a link.")
    for each in fields(rules) if is_dataclass(rules) else ():
        if each.name in _METHODS:
            raise BadInput(f"A rule cannot be named {each.name}: Rules uses that name itself.")
