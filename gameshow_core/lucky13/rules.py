"""Lucky 13's rules: a bet on the score, thirteen reveals, and the producers' offers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gameshow_core import limits
from gameshow_core.compute.lazy import lazy
from gameshow_core.errors import IllegalEvent, MalformedEvent
from gameshow_core.lucky13.ratings import (
    BLANK,
    NAMES,
    QUESTIONS,
    RATINGS,
    Mix,
    Rating,
    rating_name,
)
from gameshow_core.model.offers import (
    ANSWERING,
    OFFER,
    REFUSE,
    TAKE,
    offered,
    spell_offer,
)
from gameshow_core.model.parameters import Amount, Number, Numbers
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn
from gameshow_core.text.words import MoneyText, count, listed

NUMBERS = range(1, QUESTIONS + 1)
RANGES = (range(1, 4), range(4, 7), range(7, 10), range(10, 13), range(13, 14))
RANGE_NAMES = ("1-3", "4-6", "7-9", "10-12", "13")
BETS = tuple(f"bet{number}" for number in reversed(NUMBERS))  # in a tie the higher number leads
_MISSED = r"missed([0-9]{1,2})\.([0-9]{1,2})"
_PERCENTS = {"S": 100, "G": 50}


def range_of(number: int) -> int:
    """The index of a Lucky Number's Lucky Range."""
    return (number - 1) // 3


def number_of(bet: str) -> int:
    return int(bet.removeprefix("bet"))


def is_reveal(event: str | None) -> bool:
    return event is not None and event[0] in "yn"


def _missed(event: str) -> tuple[int, int]:
    """How many of the reveals that a late viewer missed were right, and how many wrong."""
    right, wrong = event.removeprefix("missed").split(".")
    return int(right), int(wrong)


def missed_in(log: Sequence[str]) -> tuple[int, int]:
    found = (_missed(event) for event in log[:2] if re.fullmatch(_MISSED, event))
    return next(found, (0, 0))


@dataclass(frozen=True)
class Position:
    bet: int | None = None
    hidden: tuple[int, ...] = tuple(NUMBERS)  # a reveal by rating takes the lowest of that rating
    named: frozenset[int] = frozenset()  # questions revealed by number
    right: int = 0
    offer: float | None = None  # standing, not yet answered
    taken: float | None = None
    missed: int = 0  # reveals before a late viewer joined; they take the highest numbers

    @property
    def revealed(self) -> int:
        return QUESTIONS - len(self.hidden)


@dataclass(frozen=True)
class Lucky13(Rules[Position]):
    ratings: tuple[Rating, ...] = RATINGS.field()  # questions beyond these count as Guess
    unsure: float = Number(
        "unsure", 75, "Unsure is right (%)", "Sure is 100 and Guess 50.", high=100, step=5
    ).field()
    prizes: tuple[float, ...] = Numbers(
        "prizes",
        (5_000, 15_000, 25_000, 100_000, 1_000_000),
        "Prizes",
        "One for each range.",
        length=len(RANGES),
        labels=tuple(f"Prize for {name}" for name in RANGE_NAMES),
        step=5_000,
    ).field()
    bonus: float = Amount(
        "bonus", 25_000, "Lucky Number bonus", "For the exact number.", step=5_000
    ).field()

    takes_unlisted = True

    def is_rated(self, question: int) -> bool:
        return question <= len(self.ratings) and self.ratings[question - 1] != BLANK

    def rating(self, question: int) -> Rating:
        return self.ratings[question - 1] if self.is_rated(question) else "G"

    @lazy
    def rated(self) -> dict[Rating, list[int]]:
        """The questions, by their rating."""
        questions: dict[Rating, list[int]] = {letter: [] for letter in NAMES}
        for question in NUMBERS:
            questions.setdefault(self.rating(question), []).append(question)
        return questions

    @property
    def unrated(self) -> int:
        return QUESTIONS - len(self.ratings) + self.ratings.count(BLANK)

    @property
    def next_unrated(self) -> int:
        return (*self.ratings, BLANK).index(BLANK) + 1

    def chance(self, rating: Rating) -> float:
        return float(self.unsure if rating == "U" else _PERCENTS.get(rating, rating)) / 100

    @lazy
    def chances(self) -> tuple[float, ...]:
        """The chance that each answer is right, by question."""
        return tuple(self.chance(self.rating(question)) for question in NUMBERS)

    @lazy
    def mix(self) -> Mix | None:
        """None where a percent was given."""
        letters = [self.rating(question) for question in NUMBERS]
        counts = [letters.count(letter) for letter in NAMES]
        return Mix(*counts) if sum(counts) == QUESTIONS else None

    def payout(self, bet: int, score: int) -> float:
        if score not in RANGES[range_of(bet)]:
            return 0.0
        return float(self.prizes[range_of(bet)] + (self.bonus if score == bet < QUESTIONS else 0))

    def rating_revealed(self, event: str) -> Rating:
        return event[1] if event[1] in NAMES else self.rating(int(event[1:]))

    def was_rated(self, event: str) -> bool:
        """Whether a reveal is known to be of an answer that the viewer rated."""
        if event[1] in NAMES:
            return event[1] != "G" or not self.unrated
        return self.is_rated(int(event[1:]))

    def start(self) -> Position:
        return Position()

    def spell(self, text: str) -> str:
        text = text.lower()
        if text in (TAKE, REFUSE):
            return text
        if re.fullmatch("[yn][sug]", text):
            return text[0] + text[1].upper()
        if match := re.fullmatch("(bet|y|n)([0-9]{1,9})", text):
            if int(match[2]) not in NUMBERS:
                raise MalformedEvent(
                    f"{'Lucky Numbers' if match[1] == 'bet' else 'questions'} run from 1 to 13."
                )
            return f"{match[1]}{int(match[2])}"
        if match := re.fullmatch(_MISSED, text):
            if int(match[1]) + int(match[2]) not in NUMBERS:
                raise MalformedEvent("a late viewer can have missed 1 to 13 reveals.")
            return f"missed{int(match[1])}.{int(match[2])}"
        if text.startswith(OFFER):
            return spell_offer(text, limits.AMOUNT, example=40_000)
        raise MalformedEvent("unknown event; Lucky 13 has bet11, y4, nU, offer40000, take, refuse.")

    def implied(self, state: Position, event: str) -> str | None:
        carries_on = is_reveal(event) or event.startswith(OFFER)
        return REFUSE if state.offer is not None and carries_on else None

    def outside(self, event: str) -> bool:
        return event.startswith((OFFER, "missed"))

    def alike(self, event: str, other: str) -> bool:
        """A reveal by rating may be any question of that rating."""
        if is_reveal(event) and is_reveal(other) and (event[1] in NAMES or other[1] in NAMES):
            same_rating = self.rating_revealed(event) == self.rating_revealed(other)
            return same_rating and event[0] == other[0]
        return event == other

    def apply(self, state: Position, event: str) -> Position:
        if event.startswith("bet"):
            if state.bet is not None:
                raise IllegalEvent(f"a second bet; the bet is already on {state.bet}.")
            return replace(state, bet=number_of(event))
        if state.bet is None:
            raise IllegalEvent("the bet comes first.")
        if event in (TAKE, REFUSE):
            if state.offer is None:
                raise IllegalEvent(f"there is no offer to {event}.")
            return replace(state, offer=None, taken=state.offer if event == TAKE else None)
        if is_reveal(event):
            return self._reveal(state, event)
        if event.startswith("missed"):
            if state != Position(state.bet):
                raise IllegalEvent("a late start comes straight after the bet.")
            right, wrong = _missed(event)
            hidden = state.hidden[: QUESTIONS - right - wrong]
            named = frozenset(NUMBERS) - set(hidden)
            return Position(state.bet, hidden, named, right, missed=len(named))
        if isinstance(self.turn(state), Over):
            raise IllegalEvent("an offer after the game is over.")
        return replace(state, offer=offered(event))

    def _reveal(self, state: Position, event: str) -> Position:
        question = None if event[1] in NAMES else int(event[1:])
        if question in state.named:
            raise IllegalEvent(f"question {question} is revealed twice.")
        rating = self.rating_revealed(event)
        alike = [each for each in self.rated[rating] if each in state.hidden]
        if not alike:
            raise IllegalEvent(f"no {NAMES[rating]} answer is still hidden.")
        # A number that an earlier reveal by rating was assumed to be passes that place on.
        gone = question if question and question in alike else alike[0]
        place = state.hidden.index(gone)
        return Position(
            bet=state.bet,
            hidden=state.hidden[:place] + state.hidden[place + 1 :],
            named=state.named if question is None else state.named | {question},
            right=state.right + (event[0] == "y"),
            taken=state.taken,
            missed=state.missed,
        )

    def turn(self, state: Position) -> Turn:
        if state.bet is None:
            return Choice(BETS)
        if state.taken is not None:
            return Over(state.taken)
        if state.offer is not None:
            return ANSWERING
        if not state.hidden:
            return Over(self.payout(state.bet, state.right))
        question = state.hidden[0]
        chance = self.chances[question - 1]
        return Chance(((f"y{question}", chance), (f"n{question}", 1 - chance)))

    def describe(self, event: str, money: MoneyText) -> str:
        if event.startswith("bet"):
            return f"Bet on {number_of(event)}"
        if event.startswith(OFFER):
            return f"Offer of {money(offered(event))}"
        if event.startswith("missed"):
            return "Joined at {} right, {} wrong".format(*_missed(event))
        if is_reveal(event):
            subject = NAMES.get(event[1], f"Question {event[1:]}")
            return f"{subject} {'right' if event[0] == 'y' else 'wrong'}"
        return event.capitalize()

    def decision(self, event: str) -> str:
        return {TAKE: "Taking the offer", REFUSE: "Refusing the offer"}.get(event, "The bet")

    def caveat(self, event: str) -> str:
        if not (self.unrated and event.startswith("bet")):
            return ""
        answers = count(self.unrated, "unrated answer")
        return f"This counts {answers} as Guess, so the bet's cost is rough."

    def clauses(self, money: MoneyText) -> dict[str, str]:
        rated = self.mix.words if self.mix else ", ".join(map(rating_name, self.ratings))
        return {
            "q": f"the answers are rated {rated}",
            "unsure": f"an Unsure answer is right {self.unsure:g}% of the time",
            "prizes": f"the ranges pay {listed([*map(money, self.prizes)], 'and')}",
            "bonus": f"the exact number adds {money(self.bonus)}",
        }
