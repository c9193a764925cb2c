"""What a viewer asks during an episode, beyond the value of each option."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from gameshow_core import limits
from gameshow_core.lucky13.ratings import BLANK, Rating
from gameshow_core.lucky13.rules import RANGES, Lucky13, Position, range_of
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.model.solver import Option, Worth, rank
from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.numbers import plain

CENT = 0.01


@dataclass(frozen=True)
class Change:
    """Changing one answer, which turns its chance p into 1 - p."""

    question: int
    rules: Lucky13  # with that rating corrected
    bet: Option  # the best bet afterwards


def range_chance(scores: Floats, number: int) -> float:
    within = RANGES[range_of(number)]
    return min(float(sum(scores[within.start : within.stop].tolist())), 1.0)


def helpful_change(rules: Lucky13, utility: Utility) -> Change | None:
    """The one answer whose change helps most, if any helps."""

    def best_bet(candidate: Lucky13) -> Option:
        return Lucky13Solver(candidate, utility).options(Position())[0]

    changes = {"keep": Change(0, rules, best_bet(rules))}
    for question, rating in enumerate(rules.ratings, 1):
        if rating not in (*changes, BLANK) and rules.chance(rating) != 0.5:
            ratings = list(rules.ratings)
            ratings[question - 1] = _opposite(rules, rating)
            changed = replace(rules, ratings=tuple(ratings))
            changes[rating] = Change(question, changed, best_bet(changed))
    leader = rank([(key, change.bet.worth) for key, change in changes.items()])[0].event
    return None if leader == "keep" else changes[leader]


def _opposite(rules: Lucky13, rating: Rating) -> Rating:
    return plain(round(100 - 100 * rules.chance(rating), 10))


def smallest_offer(playing_on: Worth, utility: Utility) -> float:
    """The least amount, in whole cents, that is best taken. A larger offer is never worse."""

    def is_taken(cents: int) -> bool:
        options = [("take", Worth.of_payout(cents / 100, utility)), ("refuse", playing_on)]
        return rank(options)[0].event == "take"

    # No bet pays more than a prize and a bonus, each within the limit.
    return bisect_left(range(200 * limits.AMOUNT), True, key=is_taken) / 100
