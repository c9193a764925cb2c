"""The Monty Hall problem. Try it with `gameshow --show examples/monty_hall.py`."""

from dataclasses import dataclass

from gameshow_core import Chance, Choice, Over, Rules
from gameshow_core.own import Amount, Whole


@dataclass(frozen=True)
class MontyHall(Rules):
    """Monty Hall

    One door hides a car. You pick a door, and the host, who knows where the car is, opens all
    the others but one and shows only goats. Do you stay, or switch to the door he left shut?
    """

    doors: int = Whole("doors", 3, "Doors", low=3, high=1000).field()
    car: float = Amount("car", 30_000, "Value of the car").field()

    def start(self):
        return ("picking", None)

    def turn(self, state):
        stage, mine = state
        doors = range(1, self.doors + 1)
        if stage == "picking":
            return Choice(tuple(f"pick{door}" for door in doors))
        if stage == "opening":
            share = 1 / (self.doors - 1)
            return Chance(tuple((f"shut{door}", share) for door in doors if door != mine))
        if stage == "deciding":
            return Choice(("stay", "switch"))
        if stage in ("stay", "switch"):
            # The host can always show goats, so he tells you nothing about your own door.
            car = 1 / self.doors if stage == "stay" else 1 - 1 / self.doors
            return Chance((("car", car), ("goat", 1 - car)))
        return Over(self.car if stage == "car" else 0)

    def apply(self, state, event):
        stage, mine = state
        if stage == "picking":
            return ("opening", int(event.removeprefix("pick")))
        return ("deciding" if stage == "opening" else event, mine)

    def describe(self, event, money):
        words = {"stay": "Stay", "switch": "Switch", "car": "The car", "goat": "A goat"}
        door = event[4:]
        return words.get(event) or (f"Door {door}" if "pick" in event else f"{door} stays shut")

    def decision(self, event):
        return {"stay": "Staying", "switch": "Switching"}.get(event, "The pick")

    def situation(self, state, money):
        stage, mine = state
        return {
            "picking": f"One of {self.doors} doors hides a car worth {money(self.car)}.",
            "opening": f"You hold door {mine}. Which other door does the host leave shut?",
            "deciding": f"Only door {mine} and one other are still shut.",
            "stay": f"What is behind door {mine}?",
            "switch": "What is behind the other door?",
            "car": "You won the car.",
            "goat": "You won a goat.",
        }[stage]


def why_switch(rules, state):
    return (
        f"Your first pick is right 1 time in {rules.doors}. Whenever it is wrong, the host has "
        f"to leave the car's door shut, so switching wins {rules.doors - 1} times in {rules.doors}."
    )


PANELS = {"Why switch?": why_switch}
