"""A show's rules: how it starts, whose turn it is, and what an event does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from gameshow_core.errors import MalformedEvent
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.fields import Declared
from gameshow_core.text.numbers import real
from gameshow_core.text.words import MoneyText

State = TypeVar("State", bound=Hashable)
_LISTS = (tuple, list)


@dataclass(frozen=True)
class Choice:
    """A seat's turn. Among equally good options, the earlier one leads."""

    options: tuple[str, ...] | Amounts
    by: int = 1  # seats count from 1
    is_secret: bool = field(default=False, kw_only=True)  # as `Rules.hidden_choices` are

    def option(self, pick: str) -> str | None:
        """As the rules spell a pick or a vote in lower case, if it is an option at all."""
        if isinstance(self.options, Amounts):
            return pick if pick in self.options else None
        return next((event for event in self.options if event.lower() == pick), None)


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


@dataclass(frozen=True, init=False)
class Over:
    """The end, with a payout for the player or for each seat."""

    payout: float  # the first seat's
    others: tuple[float, ...] = ()

    def __init__(self, payout: float | Sequence[float]) -> None:
        if isinstance(payout, _LISTS) and payout:
            object.__setattr__(self, "others", tuple(map(real, payout[1:])))
            payout = payout[0]
        object.__setattr__(self, "payout", real(payout))

    def to(self, seat: int) -> float:
        return self.payout if seat == 1 else self.others[seat - 2]


Turn = Choice | Chance | Over


def events_of(turn: Turn) -> Sequence[str]:
    if isinstance(turn, Chance):
        return tuple(event for event, _ in turn.outcomes)
    return amounts_of(turn) or (tuple(turn.options) if isinstance(turn, Choice) else ())


def amounts_of(turn: Turn | None) -> Amounts | None:
    return turn.options if isinstance(turn, Choice) and isinstance(turn.options, Amounts) else None


def some_events(turn: Turn) -> Sequence[str]:
    """All of them; but of a wide range, its ends and quarters."""
    amounts = amounts_of(turn)
    return amounts.spread(5) if amounts and amounts.is_wide else events_of(turn)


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

    def hidden_choices(self, state: State) -> tuple[Choice, ...]:
        """Those made in secret at the start, and not yet shown. Each is judged as of the start."""
        return ()

    def seat_name(self, seat: int) -> str:
        return f"Seat {seat}"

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
