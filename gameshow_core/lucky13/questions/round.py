"""A player's answers to a seed's questions, and the game that they make."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from gameshow_core.lucky13.questions.setting import Question, questions
from gameshow_core.lucky13.ratings import NAMES, QUESTIONS, Rating
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.model.parameters import Parameter
from gameshow_core.play.episode import Episode


class Answer(NamedTuple):
    says_true: bool
    rating: Rating


class Answers(Parameter[tuple[Answer, ...]]):
    allowed = f"at most {QUESTIONS} answers joined by -, each T or F and then S, U or G"

    def read(self, text: str) -> tuple[Answer, ...]:
        items = text.upper().split("-")
        if len(items) > QUESTIONS or not all(re.fullmatch("[TF][SUG]", each) for each in items):
            raise self.refusal(text)
        return tuple(Answer(truth == "T", rating) for truth, rating in map(tuple, items))

    def write(self, value: tuple[Answer, ...]) -> str:
        return "-".join("FT"[says_true] + rating for says_true, rating in value)


@dataclass(frozen=True)
class Round:
    seed: int
    answers: tuple[Answer, ...] = ()

    @property
    def questions(self) -> tuple[Question, ...]:
        return questions(self.seed)

    @property
    def results(self) -> list[bool]:
        """Whether each answer so far is right."""
        pairs = zip(self.answers, self.questions, strict=False)
        return [answer.says_true == question.is_true for answer, question in pairs]

    def tally(self) -> dict[Rating, tuple[int, int]]:
        """By rating: how many answers were right, and how many were given."""
        rated = list(zip((answer.rating for answer in self.answers), self.results, strict=True))
        right, wrong = ({x: rated.count((x, result)) for x in NAMES} for result in (True, False))
        return {rating: (right[rating], right[rating] + wrong[rating]) for rating in NAMES}

    def episode(self, under: Episode, bet: int | None = None, revealed: int = 0) -> Episode:
        """A practice game under those rules, which holds no result that is still hidden."""
        reveals = [f"{'ny'[right]}{n}" for n, right in enumerate(self.results[:revealed], 1)]
        ratings = tuple(answer.rating for answer in self.answers)
        rules = replace(cast(Lucky13, under.rules), ratings=ratings)
        log = (f"bet{bet}", *reveals) if bet else ()
        return replace(under, rules=rules, log=log, practice=self.seed)
