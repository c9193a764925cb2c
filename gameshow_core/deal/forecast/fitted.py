"""The forecast as it ships, in fitted.json: its chance, its reasons and its footing."""

import json
from dataclasses import dataclass
from functools import cache
from math import exp
from pathlib import Path

from gameshow_core.deal.forecast.terms import TERMS, TOPICS, Call

FILE = Path(__file__).with_name("fitted.json")
WHOSE = "British contestants of 2005 to 2009"
_WORTH_NAMING = 0.25  # of the log-odds
_EARLY_ROUNDS = 3
_OPEN = 0.4, 0.6  # chances between which it could go either way
_RARE = 0.05


@dataclass(frozen=True)
class Round:
    constant: float
    usual: dict[str, float]  # each term's median
    least_share: float  # of the mean, among the real offers
    most_share: float
    most_offered: float


@dataclass(frozen=True)
class Fitted:
    weights: dict[str, float]  # by term
    rounds: tuple[Round, ...]

    def chance(self, call: Call) -> float:
        """Of a deal."""
        terms = (weight * TERMS[name](call) for name, weight in self.weights.items())
        return 1 / (1 + exp(-self.rounds[call.round - 1].constant - sum(terms)))

    def has_footing(self, call: Call) -> bool:
        """Whether real contestants had offers like it."""
        real = self.rounds[call.round - 1]
        is_usual = real.least_share <= call.share <= real.most_share
        return is_usual and call.offer <= real.most_offered and call.ends_a_round

    def reasons(self, call: Call) -> list[tuple[float, str]]:
        """What sets it apart from its round's usual offer, by how far that pushes to a deal."""
        usual, found = self.rounds[call.round - 1].usual, []
        for topic in TOPICS:
            gaps = {
                name: TERMS[name](call) - (0 if topic.is_change else usual[name])
                for name in topic.terms
                if name in self.weights
            }
            push = sum(self.weights[name] * gap for name, gap in gaps.items())
            if abs(push) >= _WORTH_NAMING:
                chief = max(gaps, key=lambda name: self.weights[name] * gaps[name] * push)
                found.append((push, topic.high if gaps[chief] > 0 else topic.low))
        return sorted((each for each in found if each[1]), key=lambda each: -abs(each[0]))

    def why(self, call: Call) -> str:
        chance, reasons = self.chance(call), self.reasons(call)
        dealing = [words for push, words in reasons if push > 0]
        refusing = ["it is still early"] * (call.round <= _EARLY_ROUNDS)
        refusing += [words for push, words in reasons if push < 0]
        if chance > _OPEN[1]:
            lead, said = "Most deal here", ", and ".join(dealing[:2])
        elif chance >= _OPEN[0]:
            lead, said = "It could go either way", ", but ".join(dealing[:1] + refusing[:1])
        else:
            lead = "Hardly anyone deals here" if chance < _RARE else "Most play on here"
            said = ", and ".join(refusing[:2]) or "the offer is not tempting enough"
        return f"{lead}: {said or 'it is late in the game'}."


@cache
def shipped() -> Fitted:
    stored = json.loads(FILE.read_text("utf-8"))
    return Fitted(stored["weights"], tuple(Round(**each) for each in stored["rounds"]))
