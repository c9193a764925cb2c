"""An episode played through: what each moment was worth, and how much was luck or skill."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum
from typing import Any

from gameshow_core.errors import BadLog, IllegalEvent, MalformedEvent
from gameshow_core.model.rules import Choice, Over, Turn
from gameshow_core.model.solver import Option, Solver, Worth
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement


@dataclass(frozen=True)
class Moment:
    """The game just after an event, or at its start."""

    event: str | None
    position: int  # events of the log played so far; an implied one adds none
    state: Any
    worth: Worth
    luck: float = 0.0
    judgement: Judgement | None = None  # where the event was a decision
    implied: bool = False

    @property
    def skill(self) -> float:
        return 0.0 - self.judgement.cost if self.judgement else 0.0


@dataclass(frozen=True)
class Replay:
    episode: Episode
    solver: Solver[Any]
    moments: tuple[Moment, ...]
    problem: BadLog | None  # the event at which the replay had to stop

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return self.solver.options(self.now.state)

    @property
    def turn(self) -> Turn:
        return self.episode.rules.turn(self.now.state)

    @property
    def payout(self) -> float | None:
        turn = self.turn
        return turn.payout if isinstance(turn, Over) else None

    @property
    def luck(self) -> float:
        return fsum(moment.luck for moment in self.moments)

    @property
    def skill(self) -> float:
        return fsum(moment.skill for moment in self.moments)

    @property
    def judgements(self) -> list[Judgement]:
        return [moment.judgement for moment in self.moments if moment.judgement]

    @property
    def caveat(self) -> str:
        """Why its grades cannot all be trusted, if so."""
        caveats = (self.episode.rules.caveat(each.chosen.event) for each in self.judgements)
        return next(filter(None, caveats), "")

    @property
    def skips_an_event(self) -> bool:
        """Whether the event that stopped the replay would be legal after one more."""
        rules, turn = self.episode.rules, self.turn
        if not self.problem or isinstance(turn, Over):
            return False
        flagged = self.episode.log[self.problem.position - 1]
        for due in turn.options if isinstance(turn, Choice) else dict(turn.outcomes):
            with suppress(MalformedEvent, IllegalEvent):
                rules.apply(rules.apply(self.now.state, due), rules.spell(flagged))
                return True
        return False

    def after(self, event: str) -> "Replay":
        """With one more event, without playing the others again."""
        episode = replace(self.episode, log=(*self.episode.shown, event), at=None)
        return _continue(episode, self.solver, list(self.moments))


def replay(episode: Episode) -> Replay:
    """Plays the log as far as `at`, or as far as it is legal."""
    start, solver = episode.rules.start(), episode.solver()
    return _continue(episode, solver, [Moment(None, 0, start, solver.worth(start))])


def _continue(episode: Episode, solver: Solver[Any], moments: list[Moment]) -> Replay:
    rules, played = episode.rules, moments[-1].position
    for position, text in enumerate(episode.shown[played:], played + 1):
        here = moments[-1]
        try:
            event = rules.spell(text)
            implied = rules.implied(here.state, event)
            between = [_play(solver, here, implied, position - 1, implied=True)] if implied else []
            moments += [*between, _play(solver, [here, *between][-1], event, position)]
        except (MalformedEvent, IllegalEvent) as cause:
            return Replay(episode, solver, tuple(moments), BadLog(position, text, cause))
    return Replay(episode, solver, tuple(moments), None)


def _play(
    solver: Solver[Any], before: Moment, event: str, position: int, implied: bool = False
) -> Moment:
    state = solver.rules.apply(before.state, event)
    worth = solver.worth(state)
    turn = solver.rules.turn(before.state)
    if isinstance(turn, Choice) and event in turn.options:
        judgement = Judgement.of(event, solver.options(before.state))
        return Moment(event, position, state, worth, 0.0, judgement, implied)
    return Moment(event, position, state, worth, worth.value - before.worth.value)
