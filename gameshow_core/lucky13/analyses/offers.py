"""The least offer to take, by how the reveals stand.

A Sure answer is as good as revealed. So all that matters is the bet, how many answers were wrong,
and how many Unsure and Guess are still hidden.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from gameshow_core.compute import work
from gameshow_core.lucky13.analyses.advice import smallest_offer
from gameshow_core.lucky13.ratings import QUESTIONS, Mix
from gameshow_core.lucky13.rules import RANGES, Lucky13, Position, range_of
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.model.utility import Utility
from gameshow_core.play.moves import play
from gameshow_core.text.frames import Rows


class Standing(NamedTuple):
    wrong: int
    unsure: int  # this and the next: still hidden
    guess: int

    @classmethod
    def of(cls, rules: Lucky13, state: Position) -> "Standing":
        hidden = [rules.rating(question) for question in state.hidden]
        return cls(state.revealed - state.right, hidden.count("U"), hidden.count("G"))

    def reveals(self, mix: Mix) -> tuple[str, ...]:
        """One way to it, in which the guesses are the first to be wrong."""
        ratings = "G" * (mix.guess - self.guess) + "U" * (mix.unsure - self.unsure)
        return tuple("ny"[place >= self.wrong] + rating for place, rating in enumerate(ratings))


@dataclass(frozen=True)
class LeastOffer:
    wrong: int
    unsure: int
    guess: int
    least: float
    log: tuple[str, ...]


def least_offers(rules: Lucky13, utility: Utility, mix: Mix, bet: int) -> Rows[LeastOffer]:
    """While an answer is in doubt and not too many were wrong. The rules' ratings play no part."""
    return work.solved(_least_offers, replace(rules, ratings=mix.ratings), utility, mix, bet)


def _least_offers(rules: Lucky13, utility: Utility, mix: Mix, bet: int) -> Rows[LeastOffer]:
    solver, spare, found = Lucky13Solver(rules, utility), QUESTIONS - RANGES[range_of(bet)][0], []
    hidden = product(range(mix.unsure + 1), range(mix.guess + 1))
    for unsure, guess in sorted(filter(any, hidden), reverse=True):
        for wrong in range(min(mix.unsure + mix.guess - unsure - guess, spare) + 1):
            log = (f"bet{bet}", *Standing(wrong, unsure, guess).reveals(mix))
            least = smallest_offer(solver.worth(play(rules, log).state), utility)
            found.append(LeastOffer(wrong, unsure, guess, least, log))
    return Rows(found)
