"""A quiz ladder in the manner of Who Wants to Be a Millionaire?, with no lifelines.

The chances of knowing an answer are made up, for teaching.
"""

from dataclasses import dataclass
from typing import NamedTuple

from gameshow_core import Chance, Choice, Over, Rules
from gameshow_core.own import Number

PRIZES = (0, 100, 200, 300, 500, 1_000, 2_000, 4_000, 8_000, 16_000, 32_000)
PRIZES += (64_000, 125_000, 250_000, 500_000, 1_000_000)
TOP, NETS = len(PRIZES) - 1, (0, 5, 10)
KNOWS_FIRST, KNOWS_LAST = 0.95, 0.25


class Climb(NamedTuple):
    due: str
    rung: int  # questions answered


@dataclass(frozen=True)
class Ladder(Rules):
    """The ladder

    Fifteen questions, each harder than the last, lead to a million. When you do not know one,
    walk away with what you have, or guess: a wrong guess drops you to the last safety net.
    """

    hunch: float = Number("hunch", 40, "A guess is right (%)", high=100, step=5).field()

    def start(self):
        return Climb("asking", 0)

    def turn(self, climb):
        if climb.due == "asking" and climb.rung < TOP:
            knows = KNOWS_FIRST + (KNOWS_LAST - KNOWS_FIRST) * climb.rung / (TOP - 1)
            return Chance((("knows", knows), ("stuck", 1 - knows)))
        if climb.due == "stuck":
            return Choice(("walk", "guess"))
        if climb.due == "guess":
            return Chance((("right", self.hunch / 100), ("wrong", 1 - self.hunch / 100)))
        return Over(PRIZES[climb.rung])

    def apply(self, climb, event):
        if event in ("knows", "right"):
            return Climb("asking", climb.rung + 1)
        if event == "wrong":
            return Climb(event, max(net for net in NETS if net <= climb.rung))
        return Climb(event, climb.rung)

    def implied(self, climb, event):
        return "guess" if climb.due == "stuck" and event in ("right", "wrong") else None

    def describe(self, event, money):
        return {"knows": "Knows it"}.get(event, event.capitalize())

    def decision(self, event):
        return f"{event.capitalize()}ing"

    def situation(self, climb, money):
        if isinstance(self.turn(climb), Over):
            return f"You leave with {money(PRIZES[climb.rung])}."
        return f"Question {climb.rung + 1}, for {money(PRIZES[climb.rung + 1])}."
