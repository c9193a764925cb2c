"""The forecast as it ships, in fitted.json: its chance, its reasons and its footing."""

import json
from collections import defaultdict
from dataclasses import dataclass
from math import exp
from pathlib import Path
from typing import NamedTuple

from gameshow_core.deal.forecast.terms import TERMS, TOPICS, Call

FILE = Path(__file__).with_name("fitted.json")
WHOSE = "British contestants of 2005 to 2009"
_WORTH_NAMING = 0.25  # of the log-odds
_EARLY_ROUNDS = 3
_OPEN = 0.4, 0.6  # chances between which it could go either way
_RARE = 0.05
_TOPIC_OF = {name: place for place, topic in enumerate(TOPICS) for name in topic.terms}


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

    def at(self, call: Call) -> "Forecast":
        terms = {name: TERMS[name](call) for name in self.weights}
        return Forecast(call, self.rounds[call.round - 1], self.weights, terms)


class Forecast(NamedTuple):
    """Of one offer."""

    call: Call
    real: Round
    weights: dict[str, float]
    terms: dict[str, float]

    @property
    def chance(self) -> float:
        """Of a deal."""
        pushes = (self.weights[name] * term for name, term in self.terms.items())
        return 1 / (1 + exp(-self.real.constant - sum(pushes)))

    @property
    def has_footing(self) -> bool:
        """Whether real contestants had offers like it."""
        call, real = self.call, self.real
        is_usual = real.least_share <= call.share <= real.most_share
        return is_usual and call.offer <= real.most_offered and call.ends_a_round

    @property
    def why(self) -> str:
        chance, reasons = self.chance, self._reasons()
        dealing = [words for push, words in reasons if push > 0]
        refusing = ["it is still early"] * (self.call.round <= _EARLY_ROUNDS)
        refusing += [words for push, words in reasons if push < 0]
        if chance > _OPEN[1]:
            lead, said = "Most deal here", ", and ".join(dealing[:2])
        elif chance >= _OPEN[0]:
            lead, said = "It could go either way", ", but ".join(dealing[:1] + refusing[:1])
        else:
            lead = "Hardly anyone deals here" if chance < _RARE else "Most play on here"
            said = ", and ".join(refusing[:2]) or "the offer is not tempting enough"
        return f"{lead}: {said or 'it is late in the game'}."

    def _reasons(self) -> list[tuple[float, str]]:
        """What sets it apart from its round's usual offer, by how far that pushes to a deal."""
        gaps, pushes = defaultdict[int, float](float), defaultdict[int, float](float)
        for name, term in self.terms.items():
            topic = _TOPIC_OF[name]
            gap = term - (0 if TOPICS[topic].is_change else self.real.usual[name])
            gaps[topic] += abs(self.weights[name]) * gap
            pushes[topic] += self.weights[name] * gap
        found = (
            (push, TOPICS[topic].high if gaps[topic] > 0 else TOPICS[topic].low)
            for topic, push in pushes.items()
            if abs(push) >= _WORTH_NAMING
        )
        return sorted((each for each in found if each[1]), key=lambda each: -abs(each[0]))


_stored = json.loads(FILE.read_text("utf-8"))
SHIPPED = Fitted(_stored["weights"], tuple(Round(**each) for each in _stored["rounds"]))
