"""Playing along: a viewer's own pick at each of the contestant's decisions, and what it gave up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import fsum
from statistics import fmean
from typing import Any, NamedTuple

from gameshow_core.model.rules import Choice, Rules, events_of
from gameshow_core.model.solver import Solver
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.play.moves import play
from gameshow_core.text.numbers import split

PASS = "_"  # the pick of a viewer who would rather not say
_SQUARES = {"best": "🟩", "toss-up": "🟩", "inaccuracy": "🟨", "mistake": "🟧", "blunder": "🟥"}
_ROW = 5  # squares, however many decisions there were: their number would give the length away


@dataclass(frozen=True)
class Decision:
    number: int  # from 1
    at: int  # events of the log before it
    on: str | None  # a choice after those, which the next event implies
    after: str  # the event that led to it, so that a pick does not outlive a corrected one
    state: Any
    made: str | None  # the contestant's choice, if known
    is_offer: bool = False  # whether `after` came from outside

    @property
    def key(self) -> str:
        return _key(self.number, self.after)

    def answer_in(self, picks: Mapping[str, str]) -> str | None:
        """A pick at an offer stands when a mistyped offer before it is taken out of the log."""
        if self.key in picks or not self.is_offer:
            return picks.get(self.key)
        for key, pick in picks.items():
            number, _, after = key.partition("_")
            if after == self.after.lower() and number.isdecimal() and float(number) > self.number:
                return pick
        return None

    def picks(self, rules: Rules[Any], event: str) -> dict[str, str]:
        """What naming this event would choose, by key: an option, or one that it implies and then
        an option of the next decision. Nothing, for an event that is not the player's to choose."""
        if event in events_of(rules.turn(self.state)):
            return {self.key: event}
        if implied := rules.implied(self.state, event):
            turn = rules.turn(rules.apply(self.state, implied))
            if isinstance(turn, Choice) and event in events_of(turn):
                return {self.key: implied, _key(self.number + 1, implied): event}
        return {}


def _key(number: int, after: str) -> str:
    return f"{number}_{after}".lower()


def decisions(rules: Rules[Any], log: Sequence[str]) -> tuple[Decision, ...]:
    """Those made, and the one that the log ends on."""
    moves, state, _ = play(rules, log)
    found: list[Decision] = []
    for before, move in zip((None, *moves), (*moves, None), strict=True):
        if move.decided if move else isinstance(rules.turn(state), Choice):
            found.append(
                Decision(
                    number=len(found) + 1,
                    at=before.position if before else 0,
                    on=before.event if before and before.implied else None,
                    after=before.event if before else "",
                    state=move.before if move else state,
                    made=move.event if move else None,
                    is_offer=bool(before and rules.outside(before.event)),
                )
            )
    return tuple(found)


def read_picks(text: str) -> dict[str, str]:
    """`picks=1_4_roll-2_6_stop`, by each decision's key. Only the first pick at one counts."""
    picks: dict[str, str] = {}
    for item in split(text.lower()):
        number, after, pick = (*item.split("_", 2), "", "")[:3]
        picks.setdefault(f"{number}_{after}", pick or PASS)
    return picks


@dataclass(frozen=True)
class Along:
    """How far a viewer has played."""

    picked: tuple[tuple[Decision, str], ...]
    asking: Decision | None  # the first that they have reached and not answered
    waiting: int = 0  # events that they have recorded past it

    @classmethod
    def of(cls, reached: Iterable[Decision], picks: Mapping[str, str]) -> "Along":
        picked: list[tuple[Decision, str]] = []
        for decision in reached:
            if (pick := decision.answer_in(picks)) is None:
                return cls(tuple(picked), replace(decision, made=None))
            picked.append((decision, pick))
        return cls(tuple(picked), None)


class Round(NamedTuple):
    decision: Decision
    yours: Judgement
    theirs: Judgement | None  # until the contestant has chosen


@dataclass(frozen=True)
class Score:
    """The value given up, over the decisions that the viewer answered. Luck does not count."""

    rounds: tuple[Round, ...]

    @property
    def yours(self) -> float:
        return fsum(each.yours.cost for each in self.rounds)

    @property
    def theirs(self) -> float:
        return fsum(each.theirs.cost for each in self.rounds if each.theirs)

    @property
    def kept(self) -> float:
        """The share of the best option's value that the viewer's picks kept, on average."""
        return 1 - fmean(each.yours.share for each in self.rounds) if self.rounds else 1.0

    @property
    def squares(self) -> str:
        """The viewer's grades in proportion, the best first, and never hiding the worst."""
        grades = [each.yours.grade for each in sorted(self.rounds, key=lambda r: r.yours.share)]
        places = (-(-len(grades) * place // _ROW) - 1 for place in range(1, _ROW + 1))
        return "".join(_SQUARES[grades[place]] for place in places) if grades else ""


def score(solver: Solver[Any], picked: Iterable[tuple[Decision, str]]) -> Score:
    """A pass, or a pick that is no option, counts for nobody."""
    rounds = []
    for decision, pick in picked:
        state, made = decision.state, decision.made
        for option in solver.options(state):
            if option.event.lower() == pick:
                theirs = judge(solver, state, made) if made else None
                rounds.append(Round(decision, judge(solver, state, option.event), theirs))
    return Score(tuple(rounds))
