"""A game of Lucky 13 reveal by reveal, for the bet that was made or any other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from gameshow_core.compute.memory import memo
from gameshow_core.lucky13.ratings import NAMES, QUESTIONS, Rating
from gameshow_core.lucky13.rules import Lucky13, Position, is_reveal, missed_in
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.model.utility import Money
from gameshow_core.play.replay import Replay


@dataclass(frozen=True)
class Course:
    bet: int
    missed: int  # reveals before a late viewer joined, of which only the score is known
    expected: tuple[float, ...]  # from playing on: before the first known reveal, then after each
    reveals: tuple[tuple[float, bool], ...]  # the confidence in each, and whether it was right
    offers: tuple[tuple[int, float], ...]  # the reveals before each, and its amount
    taken_after: int | None  # reveals


class Reveals(NamedTuple):
    """What a log says of the questions, by places in it from 0."""

    named: dict[int, int]  # by question
    by_rating: dict[Rating, list[int]]
    unnamed: dict[Rating, list[int]]  # the questions that those may have been

    @classmethod
    def of(cls, rules: Lucky13, log: Sequence[str]) -> "Reveals":
        named: dict[int, int] = {}
        by_rating: dict[Rating, list[int]] = {letter: [] for letter in NAMES}
        for place, event in enumerate(log):
            if is_reveal(event) and event[1:] in NAMES:
                by_rating[event[1:]].append(place)
            elif is_reveal(event) and event[1:].isdecimal():
                named.setdefault(int(event[1:]), place)
        heard = QUESTIONS - sum(missed_in(log))
        unnamed = {
            letter: [n for n in rules.rated[letter] if n <= heard and n not in named]
            for letter in NAMES
        }
        return cls(named, by_rating, unnamed)

    def hidden(self, letter: Rating) -> int:
        return len(self.unnamed[letter]) - len(self.by_rating[letter])


def results(rules: Lucky13, log: Sequence[str]) -> dict[int, bool]:
    """Whether each question was right, where the log leaves no doubt of it."""
    reveals = Reveals.of(rules, log)
    known = {question: log[place][0] == "y" for question, place in reveals.named.items()}
    for letter, places in reveals.by_rating.items():
        went = {log[place][0] == "y" for place in places}
        if len(went) == 1 and not reveals.hidden(letter):
            known |= dict.fromkeys(reveals.unnamed[letter], *went)
    return known


def course(game: Replay, bet: int) -> Course:
    steps = ((moment.event, moment.state) for moment in game.moments)
    return _course(cast(Lucky13, game.episode.rules), bet, *steps)


@memo(256)  # it is the same under any attitude
def _course(rules: Lucky13, bet: int, *steps: tuple[str | None, Position]) -> Course:
    states = [state for _, state in steps]
    reveals = [(event, state) for event, state in steps if event and is_reveal(event)]
    missed = states[-1].missed
    first = next(state for state in states if state.missed == missed)
    standings = (first, *(state for _, state in reveals))
    worths = Lucky13Solver(rules, Money()).playing_on_each(standings, bet)
    return Course(
        bet=bet,
        missed=missed,
        expected=tuple(worth.expected for worth in worths),
        reveals=tuple(
            (rules.chance(rules.rating_revealed(event)), event[0] == "y") for event, _ in reveals
        ),
        offers=tuple((state.revealed, state.offer) for state in states if state.offer is not None),
        taken_after=next((state.revealed for state in states if state.taken is not None), None),
    )
