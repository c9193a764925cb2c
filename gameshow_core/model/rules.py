"""A show's rules: how it starts, whose turn it is, and what an event does."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from gameshow_core.text.query import changed
from gameshow_core.text.words import MoneyText

State = TypeVar("State", bound=Hashable)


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
    def describe(self, event: str, money: MoneyText) -> str:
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
