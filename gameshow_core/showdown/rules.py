"""The Showdown's rules: each seat in turn spins once or twice, and the nearest to 100 wins."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from gameshow_core.errors import IllegalEvent, MalformedEvent
from gameshow_core.model.parameters import Whole
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn
from gameshow_core.text.words import MoneyText, listed

TOP = 100
WHEEL = range(5, TOP + 1, 5)
OPTIONS = ("stay", "spin")  # in a tie, staying leads
_SPINS = tuple(map(str, WHEEL))
_SPIN = Chance(tuple((spin, 1 / len(WHEEL)) for spin in _SPINS))
_NAMES = ("First", "Second", "Third")


class Wheel(NamedTuple):
    seat: int = 1  # at the wheel; one past the last when all have spun
    to_beat: int = 0
    leaders: tuple[int, ...] = ()  # who have that score
    first: int = 0  # the seat's first spin, once it has one
    is_choosing: bool = False
    won: int = 0  # the spin-off

    def finished(self, total: int) -> "Wheel":
        """With this seat's turn over."""
        if total > TOP or total < self.to_beat:
            return Wheel(self.seat + 1, self.to_beat, self.leaders)
        level = self.leaders if total == self.to_beat else ()
        return Wheel(self.seat + 1, total, (*level, self.seat))

    @property
    def level_with(self) -> int:
        return len(self.leaders) if self.first == self.to_beat else 0


@dataclass(frozen=True)
class Showdown(Rules[Wheel]):
    """Showcase Showdown

    The wheel has 5 to 100 cents. Each seat in turn spins once or twice, and the highest total that
    is not over 100 wins.

    A seat that is behind must spin again. Seats that end level have a spin-off.
    """

    seats: int = Whole("seats", 3, "Players", "Some days have two.", low=2, high=3).field()

    takes_unlisted = True

    def start(self) -> Wheel:
        return Wheel()

    def winner(self, state: Wheel) -> int:
        """0 until there is one."""
        return state.won or (state.seat > self.seats and len(state.leaders) == 1) * sum(
            state.leaders
        )

    def turn(self, state: Wheel) -> Turn:
        if state.seat <= self.seats:
            return Choice(OPTIONS, by=state.seat) if state.is_choosing else _SPIN
        if winner := self.winner(state):
            return Over([int(seat == winner) for seat in range(1, self.seats + 1)])
        return Chance(tuple((f"won{seat}", 1 / len(state.leaders)) for seat in state.leaders))

    def spell(self, text: str) -> str:
        if (event := text.lower()) in (*_SPINS, *OPTIONS) or re.fullmatch("won[1-3]", event):
            return event
        if re.fullmatch("[0-9.]+", event):
            raise MalformedEvent("that spin is not on the wheel, which has 5, 10 and so on to 100.")
        raise MalformedEvent(
            "unknown event; the Showdown has 5 to 100, stay, spin and won1 to won3."
        )

    def implied(self, state: Wheel, event: str) -> str | None:
        return "spin" if state.is_choosing and event.isdigit() else None

    def apply(self, state: Wheel, event: str) -> Wheel:
        if state.seat > self.seats:
            return self._spin_off(state, event)
        if event.isdigit():
            return self._spun(state, int(event))
        name = self.seat_name(state.seat)
        if event not in OPTIONS:
            raise IllegalEvent(f"there is no spin-off yet; {name} is at the wheel.")
        if state.is_choosing:
            return (
                state.finished(state.first)
                if event == "stay"
                else state._replace(is_choosing=False)
            )
        if 0 < state.first < state.to_beat:
            raise IllegalEvent(f"{name} is behind, so has no choice: their second spin comes next.")
        raise IllegalEvent(f"there is nothing to choose; a spin of {name}’s comes next.")

    def _spun(self, state: Wheel, spin: int) -> Wheel:
        has_won = state.seat == self.seats and spin > state.to_beat
        if state.first or spin == TOP or has_won:
            return state.finished(state.first + spin)
        return state._replace(first=spin, is_choosing=spin >= state.to_beat)

    def _spin_off(self, state: Wheel, event: str) -> Wheel:
        if winner := self.winner(state):
            raise IllegalEvent(f"the game is over; {self.seat_name(winner)} has won.")
        if event not in (f"won{seat}" for seat in state.leaders):
            raise IllegalEvent(f"all have spun; who won the spin-off, {self._leaders(state)}?")
        return state._replace(won=int(event[-1]))

    def _leaders(self, state: Wheel, joint: str = "or") -> str:
        return listed([*map(self.seat_name, state.leaders)], joint)

    def seat_name(self, seat: int) -> str:
        return _NAMES[seat - 1]

    def describe(self, event: str, money: MoneyText) -> str:
        if event.startswith("won"):
            return f"{self.seat_name(int(event[-1]))} wins the spin-off"
        return {"stay": "Stay", "spin": "Spin again"}.get(event, f"Spun {event}")

    def foretell(self, state: Wheel, event: str, money: MoneyText) -> str:
        if not event.isdigit():
            return self.describe(event, money)
        total, name = state.first + int(event), self.seat_name(state.seat)
        if total > TOP:
            return f"{name} goes over"
        return (
            f"{name} falls short"
            if state.first and total < state.to_beat
            else f"{name} has {total}"
        )

    def decision(self, event: str) -> str:
        return "Staying" if event == "stay" else "Spinning again"

    def situation(self, state: Wheel, money: MoneyText) -> str:
        if winner := self.winner(state):
            how = "the spin-off" if state.won else f"with {state.to_beat}"
            return f"{self.seat_name(winner)} wins {how}"
        if state.seat > self.seats:
            return f"{self._leaders(state, 'and')} are level on {state.to_beat}"
        has = f"{self.seat_name(state.seat)} {f'has {state.first}' if state.first else 'to spin'}"
        if state.level_with:
            return f"{has}, level with {self._leaders(state, 'and')}"
        return has + f", with {state.to_beat} to beat" * bool(state.to_beat)
