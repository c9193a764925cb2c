"""Go Big or Go Home's rules: a loop of prizes, one die, and the choice to stop."""

import re
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from gameshow_core import limits
from gameshow_core.compute.lazy import lazy
from gameshow_core.compute.memory import memo
from gameshow_core.errors import BadParameter, IllegalEvent, MalformedEvent, quoted
from gameshow_core.model.parameters import Amount, Flag, Parameter, Whole
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn
from gameshow_core.text.numbers import decimal, joined
from gameshow_core.text.words import MoneyText

Board = tuple[float | None, ...]  # spaces 1 and up; None is Go Home

BOARD: Board = (250, 500, 250, 1000, 250, 750, 750, None, 500, 1000, 1000, 500, 750, None, 1000)
CASH, CAR = 10_000, 56_000  # grand prizes that the show has offered
FEWEST_SIDES = 2
# Prizes add up as whole millionths, so that a bank never depends on the order they were won in.
MILLION = 1_000_000


def millionths(amount: float) -> int:
    return round(amount * MILLION)


@memo(4096)
def _banked(board: Board, used: int) -> int:
    spaces = enumerate(board, 1)
    return sum(millionths(held) for number, held in spaces if held and used >> number & 1)


class Phase(Enum):
    START = "start"
    ROLLING = "rolling"
    CHOOSING = "choosing"
    STOPPED = "stopped"
    WENT_HOME = "went home"
    WENT_BIG = "went big"

    __hash__ = object.__hash__  # Enum's own is slow, and positions are keys


_ENDS = (Phase.STOPPED, Phase.WENT_HOME, Phase.WENT_BIG)


class Kind(Enum):
    """What a space holds."""

    GO_BIG = "Go Big"
    PRIZE = "Prize"
    GO_HOME = "Go Home"
    USED = "Used"  # a prize that has turned into Go Home

    __hash__ = object.__hash__


_PHASE_AFTER = {
    Kind.GO_BIG: Phase.WENT_BIG,
    Kind.PRIZE: Phase.CHOOSING,
    Kind.GO_HOME: Phase.WENT_HOME,
    Kind.USED: Phase.WENT_HOME,
}


class Space(NamedTuple):
    number: int
    kind: Kind
    amount: float  # the grand prize, a prize, or what a used space held


def _space(number: int, held: float | None, used: int) -> Space:
    if held is None:
        return Space(number, Kind.GO_HOME, 0)
    return Space(number, Kind.USED if used >> number & 1 else Kind.PRIZE, held)


@memo(512)
def _spaces(board: Board, used: int) -> tuple[Space, ...]:
    return tuple([_space(number, held, used) for number, held in enumerate(board, 1)])


class Landing(NamedTuple):
    face: int
    space: Space
    total: float  # the bank after a prize, otherwise the payout


@dataclass(frozen=True)
class Position:
    space: int = 0
    used: int = 0  # bit n is set once the prize on space n is in the bank
    phase: Phase = Phase.START

    @property
    def over(self) -> bool:
        return self.phase in _ENDS


START = Position()


def write_board(board: Board) -> str:
    return "-".join("H" if held is None else joined([held]) for held in board)


class Spaces(Parameter[Board]):
    allowed = f"1 to {limits.BOARD_SPACES} spaces joined by -, each an amount or H"

    def read(self, text: str) -> Board:
        """Mended with an empty prize on a bad space, so that the others keep their places."""
        items = [item.strip() for item in text.split("-")]
        if len(items) > limits.BOARD_SPACES:
            message = f"board has {len(items)} spaces; the limit is 1 to {limits.BOARD_SPACES}."
            raise BadParameter(self.name, message)
        bad = [number for number, item in enumerate(items, 1) if not _is_space(item)]
        board = tuple(0 if number in bad else decimal(item) for number, item in enumerate(items, 1))
        if bad:
            item = items[bad[0] - 1]
            raise BadParameter(
                self.name,
                f"Space {bad[0]} of board is {quoted(item) if item else 'empty or negative'}: "
                f"use H for Go Home, or an amount from 0 to {limits.AMOUNT:,}.",
                write_board(board),
            )
        return board

    def write(self, value: Board) -> str:
        return write_board(value)

    def check(self, value: Any) -> Board:
        with suppress(TypeError):  # sweeps build many boards, so a good one is not written out
            held = all(each is None or 0 <= each <= limits.AMOUNT for each in value)
            if held and 1 <= len(value) <= limits.BOARD_SPACES:
                return tuple(value)
        return super().check(value)


def _is_space(text: str) -> bool:
    amount = decimal(text)
    return text.upper() == "H" if amount is None else amount <= limits.AMOUNT


SPACES = Spaces("board", BOARD, "Spaces", "Each space takes an amount, or H for Go Home.")


@dataclass(frozen=True)
class GoBig(Rules[Position]):
    prize: float = Amount(
        "prize", CASH, "Grand prize", "One episode had a $56,000 car.", step=1_000
    ).field()
    keep: bool = Flag("keep", True, "A winner keeps the bank").field()
    sides: int = Whole(
        "sides", 6, "Sides of the die", low=FEWEST_SIDES, high=limits.DIE_SIDES
    ).field()
    board: Board = SPACES.field()

    takes_unlisted = True

    @property
    def loop(self) -> int:
        """The spaces in one lap, Go Big among them."""
        return len(self.board) + 1

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    @property
    def homes(self) -> tuple[int, ...]:
        """The spaces that are Go Home from the start."""
        return tuple(number for number, held in enumerate(self.board, 1) if held is None)

    def prizes(self, state: Position = START) -> dict[int, float]:
        """The prizes still on the board, by space."""
        return {
            number: held
            for number, held in enumerate(self.board, 1)
            if held is not None and not state.used >> number & 1
        }

    def space(self, state: Position, number: int) -> Space:
        if number == 0:
            return Space(0, Kind.GO_BIG, self.prize)
        return _space(number, self.board[number - 1], state.used)

    def spaces(self, state: Position) -> tuple[Space, ...]:
        """What each space holds now, from Go Big on."""
        return (self.space(state, 0), *_spaces(self.board, state.used))

    def within_reach(self, state: Position) -> list[Space]:
        """By face, from 1; empty once the game is over."""
        spaces, faces = self.spaces(state), () if state.over else self.faces
        return [spaces[(state.space + face) % len(spaces)] for face in faces]

    def landings(self, state: Position) -> tuple[Landing, ...]:
        """Where each face would land; empty once the game is over."""
        landings = []
        for face in () if state.over else self.faces:
            after = self._move(state, face)
            total = self.payout(after) if after.over else self.bank(after)
            landings.append(Landing(face, self.space(state, after.space), total))
        return tuple(landings)

    def go_home_chance(self, state: Position) -> float:
        """On the next roll; 0 once the game is over."""
        kinds = [space.kind for space in self.within_reach(state)]
        return (kinds.count(Kind.GO_HOME) + kinds.count(Kind.USED)) / self.sides

    def banked_millionths(self, state: Position) -> int:
        return _banked(self.board, state.used)

    def bank(self, state: Position) -> float:
        """What the player has to lose: nothing after Go Home."""
        if state.phase is Phase.WENT_HOME:
            return 0.0
        return float(self.banked_millionths(state)) / MILLION

    def payout(self, state: Position) -> float:
        """Of a game that is over."""
        if state.phase is not Phase.WENT_BIG:
            return self.bank(state)
        return float(millionths(self.prize) + self.keep * self.banked_millionths(state)) / MILLION

    def start(self) -> Position:
        return START

    def spell(self, text: str) -> str:
        text = text.lower()
        if text in ("roll", "stop"):
            return text
        if not re.fullmatch("[0-9]{1,9}", text):
            raise MalformedEvent(
                f"unknown event; Go Big or Go Home has 1 to {self.sides}, roll and stop."
            )
        if int(text) not in self.faces:
            raise MalformedEvent(f"a die with {self.sides} sides has no {int(text)}.")
        return str(int(text))

    def implied(self, state: Position, event: str) -> str | None:
        return "roll" if state.phase is Phase.CHOOSING and event.isdigit() else None

    def apply(self, state: Position, event: str) -> Position:
        if state.over:
            what = "stop" if event == "stop" else "roll"
            raise IllegalEvent(f"a {what} after the game is over: the player {state.phase.value}.")
        if event.isdigit():
            return self._move(state, int(event))
        if event == "stop" and not state.used:
            raise IllegalEvent("a stop before the first roll; there is no bank to keep yet.")
        if state.phase is Phase.ROLLING:
            raise IllegalEvent("the player has already chosen to roll; the die comes next.")
        return Position(
            state.space, state.used, Phase.STOPPED if event == "stop" else Phase.ROLLING
        )

    def _move(self, state: Position, face: int) -> Position:
        number, kind, _ = self.space(state, (state.space + face) % self.loop)
        used = state.used | 1 << number if kind is Kind.PRIZE else state.used
        return Position(number, used, _PHASE_AFTER[kind])

    def turn(self, state: Position) -> Turn:
        if state.over:
            return Over(self.payout(state))
        if state.phase is Phase.CHOOSING:
            return Choice(("stop", "roll"))
        return self._die

    @lazy
    def _die(self) -> Chance:
        return Chance(tuple((str(face), 1 / self.sides) for face in self.faces))

    def describe(self, event: str, money: MoneyText) -> str:
        return {"stop": "Stop", "roll": "Roll on"}.get(event, f"Rolled {event}")

    def foretell(self, state: Position, event: str, money: MoneyText) -> str:
        _, space, total = self.landings(state)[int(event) - 1]
        holds = {
            Kind.GO_BIG: f"Go Big, for {money(total)}",
            Kind.PRIZE: f"{money(space.amount)} more",
        }
        return f"Roll {event}: {holds.get(space.kind, 'Go Home')}"

    def situation(self, state: Position, money: MoneyText) -> str:
        if state.over:
            return ""
        return f"Space {state.space}, bank {money(self.bank(state))}"

    def decision(self, event: str) -> str:
        return "Stopping" if event == "stop" else "Rolling on"

    def clauses(self, money: MoneyText) -> dict[str, str]:
        spaces = ", ".join("Go Home" if held is None else money(held) for held in self.board)
        return {
            "board": f"the board is {'the show’s' if self.board == BOARD else spaces}",
            "sides": f"the die has {self.sides} sides",
            "prize": f"the grand prize is {money(self.prize)}",
            "keep": f"a winner {'keeps' if self.keep else 'gives up'} the bank",
        }
