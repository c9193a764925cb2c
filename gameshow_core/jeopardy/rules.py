"""Final Jeopardy's rules, and the chances of each way that the answers can fall."""

import re
from dataclasses import dataclass
from itertools import compress, product
from math import prod, sqrt
from typing import Any, NamedTuple

from gameshow_core import limits
from gameshow_core.compute.lazy import lazy
from gameshow_core.compute.memory import memo
from gameshow_core.errors import BadParameter, IllegalEvent, MalformedEvent
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.parameters import Number, Numbers, Whole
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn
from gameshow_core.text.words import MoneyText

LETTERS = "abc"
Answers = tuple[bool, ...]


def _habit(name: str, *shares: tuple[str, float]) -> Numbers:
    labels, default = zip(*((f"{name.capitalize()}: {x} (%)", n) for x, n in shares), strict=True)
    about = "Assumed shares of a rival’s wagers, scaled to add up to 100."
    label = f"{name.capitalize()}’s habits"
    return Numbers(name, default, label, about, high=100, step=5, length=len(labels), labels=labels)


SCORES = Numbers(
    "scores", (15_000, 11_000, 6_000), "Score", high=limits.SCORE, step=200, whole=True
)
RIGHT = Numbers("right", (50, 50, 50), "Chance of a right answer (%)", high=100, step=5)
ALIKE = Number("alike", 20, "Answers alike (%)", "Their correlation.", high=100, step=5)
HABITS = (
    _habit("leader", ("cover", 85), ("anything", 15)),
    _habit("second", ("everything", 25), ("mind third", 25), ("overtake", 15), ("anything", 35)),
    _habit("third", ("everything", 25), ("nothing", 25), ("overtake", 15), ("anything", 35)),
)


class Board(NamedTuple):
    """By seat, what has been shown."""

    wagers: tuple[int | None, ...]
    answers: tuple[bool | None, ...]


@dataclass(frozen=True)
class FinalJeopardy(Rules[Board]):
    """Final Jeopardy

    Each player sees the scores and the category, and secretly wagers anything up to their score. A
    right answer adds the wager, and a wrong one takes it away.

    The highest total above zero wins, and a tie goes to one more clue. The best wager leans on
    what rivals are assumed to do, which you can change under Rules.
    """

    scores: tuple[int, ...] = SCORES.field()  # type: ignore[assignment]
    right: tuple[float, ...] = RIGHT.field()
    correlation: float = ALIKE.field()
    leader: tuple[float, ...] = HABITS[0].field()
    second: tuple[float, ...] = HABITS[1].field()
    third: tuple[float, ...] = HABITS[2].field()

    takes_unlisted = True

    def __post_init__(self) -> None:
        super().__post_init__()
        scores, right = tuple(filter(None, self.scores)), self.right
        if not 2 <= len(scores) <= len(LETTERS):
            message = f"scores must have two or three players above zero, not {len(scores)}."
            raise BadParameter("scores", message)
        if not 2 <= len(right) <= len(LETTERS):
            raise BadParameter("right", f"right takes two or three percents, not {len(right)}.")
        if len(right) == len(self.scores):  # a player on nothing leaves with their percent
            right = tuple(compress(right, self.scores))
        object.__setattr__(self, "scores", scores)
        object.__setattr__(self, "right", (*right, RIGHT.default[-1])[: len(LETTERS)])
        for habit, shares in zip(HABITS, self.habits, strict=True):
            if not any(shares):
                raise BadParameter(habit.name, f"{habit.name} needs at least one share above 0.")

    @property
    def habits(self) -> tuple[tuple[float, ...], ...]:
        return self.leader, self.second, self.third

    @property
    def seats(self) -> range:
        return range(1, len(self.scores) + 1)

    @property
    def ranked(self) -> tuple[int, int, int]:
        """The scores from the highest, with 0 for a third who does not play."""
        first, second, third, *_ = sorted((*self.scores, 0), reverse=True)
        return first, second, third

    def checked_seat(self, seat: int) -> int:
        """For an argument from Python."""
        return Whole("seat", 1, low=1, high=len(self.scores)).check(seat)

    def place(self, seat: int) -> int:
        return 1 + sum(score > self.scores[seat - 1] for score in self.scores)

    def wagers(self, seat: int) -> Amounts:
        return Amounts(LETTERS[seat - 1], 0, self.scores[seat - 1])

    @lazy
    def secrets(self) -> dict[int, Choice]:
        return {seat: Choice(self.wagers(seat), seat, is_secret=True) for seat in self.seats}

    @memo(1024)
    def ways(self, shown: tuple[bool | None, ...]) -> dict[Answers, float]:
        """The chance of each way that the answers can still fall. A clue is easy or hard."""
        chances = [percent / 100 for percent in self.right[: len(shown)]]
        swings = [min(sqrt(self.correlation / 100 * p * (1 - p)), p, 1 - p) for p in chances]
        clues = [[p + way * d for p, d in zip(chances, swings, strict=True)] for way in (1, -1)]
        ways = list(product(*((True, False) if each is None else (each,) for each in shown)))
        # What was given no chance may be shown all the same, and then says nothing of the clue.
        for counted in (range(len(shown)), [at for at, x in enumerate(shown) if x is None]):
            weights = [
                sum(prod(clue[at] if way[at] else 1 - clue[at] for at in counted) for clue in clues)
                for way in ways
            ]
            if total := sum(weights):
                break
        return {way: weight / total for way, weight in zip(ways, weights, strict=True)}

    def totals(self, board: Board) -> list[int | None]:
        """None until both a seat's wager and its answer are shown."""
        return [
            None if wager is None or right is None else score + (wager if right else -wager)
            for score, wager, right in zip(self.scores, *board, strict=True)
        ]

    def winners(self, board: Board) -> list[int]:
        totals = [total or 0 for total in self.totals(board)]
        return [seat for seat in self.seats if 0 < totals[seat - 1] == max(totals)]

    def start(self) -> Board:
        return Board((None,) * len(self.scores), (None,) * len(self.scores))

    def hidden_choices(self, state: Board) -> tuple[Choice, ...]:
        return tuple(x for seat, x in self.secrets.items() if state.wagers[seat - 1] is None)

    def due(self, state: Board) -> int:
        """The seat that the show would reveal next, or 0."""
        hidden = (seat for seat, total in enumerate(self.totals(state), 1) if total is None)
        return min(hidden, key=lambda seat: self.scores[seat - 1], default=0)

    def turn(self, state: Board) -> Turn:
        if not (seat := self.due(state)):
            winners = self.winners(state)
            return Over([1 / len(winners) if each in winners else 0 for each in self.seats])
        if state.answers[seat - 1] is not None:
            return self.secrets[seat]
        right = min(sum(p for way, p in self.ways(state.answers).items() if way[seat - 1]), 1)
        return Chance(((f"y{LETTERS[seat - 1]}", right), (f"n{LETTERS[seat - 1]}", 1 - right)))

    def spell(self, text: str) -> str:
        if re.fullmatch("[yn][abc]", event := text.lower()):
            return event
        if re.fullmatch("[abc][0-9]{1,12}", event):
            return f"{event[0]}{int(event[1:])}"
        if re.fullmatch("[abc][0-9.]*", event):
            raise MalformedEvent("a wager is a whole number from 0 to the score, as in a7201.")
        raise MalformedEvent("unknown event; a7201 is a wager of seat a, and ya or na its answer.")

    def outside(self, event: str) -> bool:
        return event.startswith(("y", "n"))

    def apply(self, state: Board, event: str) -> Board:
        is_answer = self.outside(event)
        at, shown = LETTERS.index(event[is_answer]), state[is_answer]
        name, value = self.seat_name(at + 1), event[0] == "y" if is_answer else int(event[1:])
        if at >= len(self.scores):
            raise IllegalEvent(f"only two play, so there is no seat {name}.")
        if shown[at] is not None:
            raise IllegalEvent(f"{name}’s {'answer' if is_answer else 'wager'} is already shown.")
        if value > self.scores[at]:
            raise IllegalEvent(f"that wager is above {name}’s score of {self.scores[at]:,}.")
        changed: Any = (*shown[:at], value, *shown[at + 1 :])
        return state._replace(answers=changed) if is_answer else state._replace(wagers=changed)

    def seat_name(self, seat: int) -> str:
        return LETTERS[seat - 1].upper()

    def describe(self, event: str, money: MoneyText) -> str:
        if self.outside(event):
            return f"{event[1].upper()} is {'right' if event[0] == 'y' else 'wrong'}"
        return f"Wager {money(int(event[1:]))}"

    def decision(self, event: str) -> str:
        return "The wager"

    def situation(self, state: Board, money: MoneyText) -> str:
        """The scores, until there are totals to tell."""
        totals = dict(zip(self.seats, self.totals(state), strict=True))
        ended = {seat: f"ends on {money(x)}" for seat, x in totals.items() if x is not None}
        said = ended or {seat: f"has {money(x)}" for seat, x in enumerate(self.scores, 1)}
        return ", ".join(f"{self.seat_name(seat)} {words}" for seat, words in said.items())
