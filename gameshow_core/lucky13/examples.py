"""The paper's two case studies. It fixes only part of each reveal order; the rest is filled in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from gameshow_core.lucky13.ratings import QUESTIONS, Mix
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.model.offers import REFUSE
from gameshow_core.model.show import Dilemma, Example
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play
from gameshow_core.text.words import MoneyText


@dataclass(frozen=True)
class CaseStudy:
    name: str
    mix: Mix
    log: str
    known: str  # the part of the order that the paper gives
    known_reveals: int  # how many, from the first, have a rating and result that the paper gives

    @property
    def link(self) -> str:
        return f"/lucky13?v=1&q={''.join(self.mix.ratings)}&log={self.log}"

    @property
    def example(self) -> Example:
        line = f"A real game, rated {self.mix}, from Berger and Conus’s paper."
        return Example(self.name, self.link, line, "reconstructed", self.known)


CONTESTANT_B = CaseStudy(
    "Contestant B",
    Mix(3, 8, 2),
    "bet11-yS-yU-yS-yU-yU-yG-yS-yU-yU-offer40000-refuse-yU-yG-nU-nU",
    "The paper gives a Sure answer first, nine right before the offer, then an Unsure and a "
    "Guess right in some order, and two Unsure wrong.",
    known_reveals=13,
)
CONTESTANT_C = CaseStudy(
    "Contestant C",
    Mix(1, 7, 5),
    "bet9-yU-yU-yG-yU-offer5000-refuse-yS-yU-nG-yU-yG-nU-yG-nG-yU",
    "The paper gives three Unsure and a Guess right before the offer, and six of the last nine "
    "right, but not which or in what order.",
    known_reveals=4,
)
EXAMPLES = (CONTESTANT_B, CONTESTANT_C)

# The paper's made-up contestants, and the size of its simulations.
CONTESTANT_X, CONTESTANT_Y, CONTESTANT_Z = Mix(0, 0, 13), Mix(3, 0, 10), Mix(10, 2, 1)
FIGURE_7 = Mix(9, 2, 2)
PAPER_RUNS = 10_000
BY_LETTER = {
    "B": CONTESTANT_B.mix,
    "C": CONTESTANT_C.mix,
    "X": CONTESTANT_X,
    "Y": CONTESTANT_Y,
    "Z": CONTESTANT_Z,
}
# The rows that it picks for Table 6: by the count of Sure, the counts of Unsure.
_SELECTED = {0: (0, 1), 1: (1,), 3: (8,), 5: (6, 7, 8), 6: (5, 6, 7), 7: range(7), 8: (2, 3)}
_SELECTED |= {9: (4,), 10: (3, 2), 11: (1,), 12: (1,)}
TABLE_6 = tuple(
    Mix(sure, unsure, QUESTIONS - sure - unsure)
    for sure, unsures in _SELECTED.items()
    for unsure in unsures
)


def example_of(episode: Episode) -> CaseStudy | None:
    """The case study that an episode is."""
    example = episode.example
    return next((each for each in EXAMPLES if example and each.link == example.link), None)


def dilemmas(rules: Lucky13, money: MoneyText) -> Iterator[Dilemma]:
    """The bet of each of the paper's contestants, and its two real offers."""
    for letter, mix in sorted(BY_LETTER.items(), key=lambda each: each[1]):
        yield Dilemma(replace(rules, ratings=mix.ratings), (), f"{mix.words} ({letter})")
    for each in EXAMPLES:
        rated = replace(rules, ratings=each.mix.ratings)
        log = tuple(takewhile(REFUSE.__ne__, each.log.split("-")))
        state = play(rated, log).state
        words = f"Offered {money(state.offer)} on {state.bet}, with {state.right} of"
        yield Dilemma(rated, log, f"{words} {state.revealed} right ({each.name})")
