"""Playing along: a viewer's own pick at each of the contestant's decisions, and what it gave up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import fsum
from statistics import fmean
from typing import Any, NamedTuple

from gameshow_core.compute.memory import memo
from gameshow_core.model.rules import Choice, Rules
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.play.moves import play
from gameshow_core.play.pairing import paired
from gameshow_core.text.numbers import split

PASS = "_"  # the pick of a viewer who would rather not say
_SQUARES = {"best": "🟩", "toss-up": "🟩", "inaccuracy": "🟨", "mistake": "🟧", "blunder": "🟥"}
_ROW = 5  # squares, however many decisions there were: their number would give the length away


@dataclass(frozen=True)
class Decision:
    number: int  # from 1
    at: int  # events of the log before it
    on: str | None  # a choice after those, which the next event implies
    after: str  # the event that led to it
    state: Any
    choice: Choice
    made: str | None  # the contestant's choice, if known
    keys: tuple[str, ...]  # what picks call it: a correction gives it another, which comes last
    is_put: bool = True  # to the viewer, if they have no pick at it
    then: str = ""  # marks the key of a decision that follows at once, if this one replaced another
    shown_at: int = 0  # events of the log by which a secret choice has been shown

    @property
    def key(self) -> str:
        return self.keys[-1]

    def named(self, keys: tuple[str, ...]) -> "Decision":
        return self if keys == self.keys else replace(self, keys=keys)

    def key_after(self, option: str) -> str:
        """Of the decision that this option leads straight to, if it does."""
        return key_of(f"{self.number + 1}{self.then}", option)

    def is_for(self, episode: Episode) -> bool:
        """Whether its viewer is asked. Chances add up, so there they play for every open seat."""
        is_anyones = episode.show.for_the_win and not self.choice.is_secret
        return is_anyones or self.choice.by == episode.seat

    def seen_at(self, at: int) -> "Decision":
        """With no more than someone knows who has seen so many events."""
        return replace(self, made=None) if self.shown_at > at else self

    def picked_as(self, picks: Mapping[str, str]) -> str | None:
        """The key of the pick that stands here."""
        return next((key for key in self.keys if key in picks), None)

    def picks(self, rules: Rules[Any], event: str) -> dict[str, str]:
        """What naming this event would choose, by key: an option, or one that it implies and then
        an option of the next decision. Nothing, for an event that is not the player's to choose."""
        if event in self.choice.options:
            return {self.key: event}
        if implied := rules.implied(self.state, event):
            turn = rules.turn(rules.apply(self.state, implied))
            if isinstance(turn, Choice) and event in turn.options:
                return {self.key: implied, self.key_after(implied): event}
        return {}


def key_of(number: int | str, after: str) -> str:
    return f"{number}_{after}".lower()


@memo(64)  # all who follow a game ask for its decisions
def decisions(rules: Rules[Any], log: tuple[str, ...]) -> tuple[Decision, ...]:
    """Every seat's: those made, and the one that the log ends on. Secret ones come first."""
    (moves, state, _), start = play(rules, log), rules.start()
    found: list[Decision] = []
    for number, secret in enumerate(rules.hidden_choices(start), 1):
        made, at = next(((m.event, m.position) for m in moves if m.choice == secret), (None, 0))
        keys = (key_of(number, ""),)
        found.append(Decision(number, 0, None, "", start, secret, made, keys, shown_at=at))
    for before, move in zip((None, *moves), (*moves, None), strict=True):
        choice = move.choice if move else rules.turn(state)
        if isinstance(choice, Choice) and not choice.is_secret:
            found.append(
                Decision(
                    number=len(found) + 1,
                    at=before.position if before else 0,
                    on=before.event if before and before.implied else None,
                    after=before.event if before else "",
                    state=move.before if move else state,
                    choice=choice,
                    made=move.event if move else None,
                    keys=(key_of(len(found) + 1, before.event if before else ""),),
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


def with_corrections(
    rules: Rules[Any], found: Sequence[Decision], picks: Mapping[str, str]
) -> list[Decision]:
    """With the keys of picks that were made before a correction, which their order gives away.

    A decision that is still open is asked again, unless it is the same offer with a slip before it
    taken out.
    """
    keys, exact = list(picks), {each.key for each in found} & picks.keys()
    numbers, afters = ([key.split("_")[part] for key in keys] for part in (0, 1))
    old = [key if key in exact else after for key, after in zip(keys, afters, strict=True)]
    new = [
        each.key if each.key in exact else each.after.lower()
        for each in found
        if each.made or each.key in exact or rules.outside(each.after)
    ]

    def fits(was: int, now: int) -> bool:
        is_replaced = numbers[was] == str(found[now].number) and keys[was] not in exact
        return old[was] == new[now] or is_replaced

    mended = list(found)
    for now, was in paired(old, new, fits).items():
        each = found[now]
        is_same_offer = now < was and old[was] == new[now] and rules.outside(each.after)
        if each.key not in exact and (each.made or is_same_offer):
            mended[now] = replace(each, keys=(keys[was], each.key))
    return mended


@dataclass(frozen=True)
class Along:
    """How far a viewer has played."""

    picked: tuple[tuple[Decision, str], ...]  # a decision that went by without them is a pass
    asking: Decision | None  # the first that they have reached since their last pick
    waiting: int = 0  # events that they have recorded past it
    judge: Utility | None = None  # of their picks, where that is not the page's own attitude

    @classmethod
    def of(cls, reached: Iterable[Decision], picks: Mapping[str, str]) -> "Along":
        answers = [(each, each.picked_as(picks)) for each in reached]
        last = max((each.number for each, key in answers if key), default=0)
        picked: list[tuple[Decision, str]] = []
        for decision, key in answers:
            if decision.number > last and decision.is_put:
                return cls(tuple(picked), replace(decision, made=None))
            if key or decision.made:
                picked.append((decision, picks[key] if key else PASS))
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
    """A pass, or a pick that is no option, counts for nobody. One whose grade may yet change, as
    more of the game is entered, waits for that."""
    rounds = []
    for decision, pick in picked:
        state, made, event = decision.state, decision.made, decision.choice.option(pick)
        if event and (made or not solver.rules.caveat(event)):
            theirs = judge(solver, state, made) if made else None
            rounds.append(Round(decision, judge(solver, state, event), theirs))
    return Score(tuple(rounds))
