"""Lucky 13, exactly.

The score is a sum of independent answers, so its distribution is built one answer at a time:

    P'(k) = P(k) * (1 - p) + P(k - 1) * p

A bet is then a gamble over the fourteen scores.
"""

from collections.abc import Collection, Iterable, Iterator
from operator import attrgetter

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gameshow_core.compute.memory import memo
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.lucky13.rules import (
    BETS,
    NUMBERS,
    RANGE_NAMES,
    RANGES,
    Lucky13,
    Position,
    range_of,
)
from gameshow_core.model.payouts import Payouts
from gameshow_core.model.solver import Option, Outcome, Solver, Worth, rank
from gameshow_core.model.ties import best_of
from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.words import MoneyText

_STANDING = attrgetter("right", "hidden")  # all of a position that a bet's worth depends on
_STANDINGS = 128  # that are kept for a game, at some 300 bytes each
SCORES = range(QUESTIONS + 1)
# By score: which of three endings it is for each bet (a miss, the range, the number).
_ENDINGS = np.eye(3)[
    [[(score in RANGES[range_of(bet)]) + (score == bet) for bet in NUMBERS] for score in SCORES]
].reshape(len(SCORES), -1)


def score_distribution(chances: ArrayLike) -> Floats:
    """The chance of each score, from each answer's chance along the last axis."""
    answers = np.asarray(chances, dtype=float)
    scores = np.zeros((*answers.shape[:-1], answers.shape[-1] + 1))
    scores[..., 0] = 1
    for right in np.moveaxis(answers, -1, 0)[..., None]:
        gained = scores[..., :-1] * right
        scores *= 1 - right
        scores[..., 1:] += gained
    return scores


@memo(8192)
def _scores_from(right: int, hidden: tuple[float, ...]) -> Floats:
    """As `score_distribution`, from that of one answer fewer, which is often known."""
    if hidden:
        earlier = _scores_from(right, hidden[:-1])
        scores = earlier * (1 - hidden[-1])
        scores[1:] += earlier[:-1] * hidden[-1]
    else:
        scores = np.zeros(QUESTIONS + 1)
        scores[right] = 1
    scores.flags.writeable = False
    return scores


@memo(256)
def _payout_table(prizes: tuple[float, ...], bonus: float) -> Floats:
    rules = Lucky13(prizes=prizes, bonus=bonus)
    table = np.array([[rules.payout(bet, score) for score in SCORES] for bet in NUMBERS])
    table.flags.writeable = False
    return table


def payout_table(rules: Lucky13) -> Floats:
    """What each Lucky Number (rows, from 1) pays at each score (columns, from 0)."""
    return _payout_table(rules.prizes, rules.bonus)


def bet_endings(rules: Lucky13, scores: Floats) -> tuple[Floats, Floats]:
    """What each bet pays for a miss, its range and its number; and the chance of each."""
    table = payout_table(rules)
    paid = [(0, rules.prizes[range_of(bet)], table[bet - 1, bet]) for bet in NUMBERS]
    return np.array(paid), (scores @ _ENDINGS).reshape(*scores.shape[:-1], QUESTIONS, 3)


def bet_worths(rules: Lucky13, utility: Utility, scores: Floats) -> tuple[Floats, Floats, Floats]:
    """Value, expected winnings and chance of winning; the last axis of scores becomes the bet."""
    table, values = payout_table(rules), utility.gamble(*bet_endings(rules, scores))
    return values, scores @ table.T, np.minimum(scores @ (table > 0).T, 1)


def leading_number(best: NDArray[np.bool_]) -> NDArray[np.intp]:
    return np.asarray(QUESTIONS - best[..., ::-1].argmax(axis=-1))


def best_numbers(rules: Lucky13, utility: Utility, scores: Floats) -> tuple[int, ...]:
    """One player's best Lucky Numbers, the leading one first."""
    value, expected, _ = bet_worths(rules, utility, scores)
    return tuple((np.flatnonzero(best_of(value, expected))[::-1] + 1).tolist())


def rank_bets(rules: Lucky13, utility: Utility, scores: Floats) -> tuple[Option, ...]:
    worths = np.transpose(bet_worths(rules, utility, scores))[::-1].tolist()
    return rank([(bet, Worth(*worth)) for bet, worth in zip(BETS, worths, strict=True)])


@memo(1024)
def _lately(_rules: Lucky13, _utility: Utility, _bet: int) -> dict[object, Worth]:
    """By standing. A key's second line is the next tap's verdict."""
    return {}


@memo(1024)
def _opening_bets(rules: Lucky13, utility: Utility) -> tuple[Option, ...]:
    return rank_bets(rules, utility, _scores_from(0, tuple(sorted(rules.chances))))


class Lucky13Solver(Solver[Position]):
    rules: Lucky13

    def scores(self, state: Position) -> Floats:
        """The chance of each final score from here."""
        return _scores_from(state.right, self._hidden(state))

    def playing_on(self, state: Position, bet: int) -> Worth:
        """What a bet is worth from here, offers aside."""
        return self.playing_on_each([state], bet)[0]

    def playing_on_each(self, states: Collection[Position], bet: int) -> list[Worth]:
        """Several take no longer than one."""
        known, wanted = _lately(self.rules, self.utility, bet), [*map(_STANDING, states)]
        found = {each: worth for each in wanted if (worth := known.get(each))}
        if new := {_STANDING(each): each for each in states if _STANDING(each) not in found}:
            found.update(zip(new, self._worths(new.values(), bet), strict=True))
            if len(known) > _STANDINGS:
                known.clear()
            known.update(found)
        return [found[each] for each in wanted]

    def _worths(self, states: Iterable[Position], bet: int) -> Iterator[Worth]:
        scores = np.array([self.scores(state) for state in states])
        payouts = payout_table(self.rules)[bet - 1]
        values = self.utility.gamble(payouts[None].repeat(len(scores), axis=0), scores)
        wins = np.minimum(scores @ (payouts > 0), 1)
        return map(Worth, values.tolist(), (scores @ payouts).tolist(), wins.tolist())

    def options(self, state: Position) -> tuple[Option, ...]:
        if state.bet is None:
            return _opening_bets(self.rules, self.utility)
        return super().options(state)

    def worth(self, state: Position) -> Worth:
        if state.taken is not None:
            return Worth.of_payout(state.taken, self.utility)
        if state.bet is None or state.offer is not None:
            return self.options(state)[0].worth
        return self.playing_on(state, state.bet)

    def outcomes(self, state: Position, money: MoneyText) -> list[Outcome]:
        """By how the bet ends, which says more than the next reveal does."""
        bet, hidden, scores = state.bet or 1, len(state.hidden), self.scores(state)
        reached = [s for s in RANGES[range_of(bet)] if state.right <= s <= state.right + hidden]

        def needs(scores: list[int]) -> str:
            more = " or ".join(str(score - state.right) for score in scores)
            return f"needs {more}{' more' * bool(state.revealed)} of these {hidden}"

        near = [score for score in reached if score != bet]
        endings = {
            f"Exactly {bet}: {needs([bet])}": [score for score in reached if score == bet],
            f"Also in {RANGE_NAMES[range_of(bet)]}: {needs(near)}": near,
            "Any other score": [score for score in SCORES if score not in RANGES[range_of(bet)]],
        }
        return [
            Outcome(
                words,
                float(scores[ends].sum()),
                float(self.utility.sure(self.rules.payout(bet, ends[0]))),
            )
            for words, ends in endings.items()
            if ends
        ]

    def payouts(self, state: Position) -> Payouts:
        if state.taken is not None:
            return Payouts({state.taken: 1.0})
        if state.bet is None or state.offer is not None:
            return self.payouts(self.rules.apply(state, self.options(state)[0].event))
        paid = payout_table(self.rules)[state.bet - 1]
        return Payouts(zip(paid.tolist(), self.scores(state).tolist(), strict=True))

    def _hidden(self, state: Position) -> tuple[float, ...]:
        chances = self.rules.chances
        return tuple(sorted([chances[question - 1] for question in state.hidden]))
