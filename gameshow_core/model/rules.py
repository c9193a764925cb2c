"""A show's rules: how it starts, whose turn it is, and what an event does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from gameshow_core.errors import MalformedEvent
from gameshow_core.model.fields import Declared
from gameshow_core.text.numbers import real
from gameshow_core.text.words import MoneyText

State = TypeVar("State", bound=Hashable)
_LISTS = (tuple, list)


@dataclass(frozen=True)
class Choice:
    """The player's turn. Among equally good options, the earlier one leads."""

    options: tuple[str, ...]


@dataclass(frozen=True)
class Chance:
    """Chance's turn: each event that can come next, with its probability."""

    outcomes: tuple[tuple[str, float], ...]

    def __post_init__(self) -> None:
        if not isinstance(self.outcomes, _LISTS):
            return
        try:
            for _, chance in self.outcomes:
                if type(chance) is not float and type(chance) is not int:
                    object.__setattr__(self, "outcomes", _in_floats(self.outcomes))
                    return
        except (TypeError, ValueError):
            pass  # not pairs of an event and a number, which the walk says with the state


def _in_floats(outcomes: Sequence[tuple[str, Any]]) -> tuple[tuple[str, float], ...]:
    pairs = [(event, real(chance)) for event, chance in outcomes]
    total = sum(chance for _, chance in pairs)
    # NumPy's shorter floats sum to 1 only within their own precision.
    slack = sum(float(np.spacing(x)) for _, x in outcomes if isinstance(x, np.floating))
    scale = total if 0 < abs(total - 1) <= 2 * slack else 1
    return tuple((event, chance / scale) for event, chance in pairs)


@dataclass(frozen=True)
class Over:
    payout: float

    def __post_init__(self) -> None:
        if type(self.payout) is not float and type(self.payout) is not int:
            object.__setattr__(self, "payout", real(self.payout))


Turn = Choice | Chance | Over


def events_of(turn: Turn) -> tuple[str, ...]:
    if isinstance(turn, Chance):
        return tuple(event for event, _ in turn.outcomes)
    return tuple(turn.options) if isinstance(turn, Choice) else ()


class Rules(Declared, ABC, Generic[State]):
    """A show's rules, as a frozen dataclass whose fields are its link's parameters."""

    # If so, `apply` also gets events that `turn` does not list, and raises IllegalEvent itself.
    takes_unlisted: ClassVar[bool] = False
    # If so, a line of play that takes very long is not taken for one without end.
    surely_ends: ClassVar[bool] = False

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def turn(self, state: State) -> Turn: ...

    @abstractmethod
    def apply(self, state: State, event: str) -> State:
        """The state after a spelled event."""

    def spell(self, text: str) -> str:
        """An event as links write it, from text in any letter case. Raises MalformedEvent."""
        if not re.fullmatch("[a-z0-9.]+", text.lower()):
            raise MalformedEvent("unknown event; events are letters, digits and full stops.")
        return text.lower()

    def implied(self, state: State, event: str) -> str | None:
        """The decision to carry on that `event` takes for granted here, if any."""
        return None

    def outside(self, event: str) -> bool:
        """Whether an event comes unlisted from outside the game, as an offer does. It is luck."""
        return False

    def alike(self, event: str, other: str) -> bool:
        """Whether two spellings can be one happening."""
        return event == other

    def describe(self, event: str, money: MoneyText) -> str:
        """A few words for a list of events: "Bet on 11"."""
        return event.capitalize()

    def foretell(self, state: State, event: str, money: MoneyText) -> str:
        """Chance's event before it happens: "A 4: Go Home". Equal ones are shown as one."""
        return self.describe(event, money)

    def decision(self, event: str) -> str:
        """An option as the subject of a sentence: "The bet", "Stopping"."""
        return f"Choosing {event}"

    def situation(self, state: State, money: MoneyText) -> str:
        """Where the game stands, in words that give no advice away."""
        return ""

    def caveat(self, event: str) -> str:
        """Why this decision cannot be graded fairly, if so."""
        return ""
