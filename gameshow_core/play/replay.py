"""An episode played through: what each moment was worth, and how much was luck or skill."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum
from typing import Any, NamedTuple

from gameshow_core.compute.lazy import lazy
from gameshow_core.compute.memory import Recent
from gameshow_core.errors import BadLog
from gameshow_core.model.rules import Choice, Over, Turn, some_events
from gameshow_core.model.seats import choice_for
from gameshow_core.model.solver import Option, Solver
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement
from gameshow_core.play.moments import Moment as Moment
from gameshow_core.play.moments import Pending, valued
from gameshow_core.play.moves import Move, play
from gameshow_core.text.rounding import Rounding

# A tap adds an event to the game that the last tap played. These hold a full room's games.
_played = Recent[tuple[Moment, ...]](32_768, len)


class Ledger(NamedTuple):
    """A game's figures in words. As shown, start + decisions + luck + rivals = result."""

    start: str
    decisions: str  # this and the other changes have their sign
    luck: str
    rivals: str
    result: str  # the value now
    values: tuple[str, ...]  # by moment
    changes: tuple[str, ...]  # by moment, from the one before


@dataclass(frozen=True)
class Replay:
    episode: Episode
    solver: Solver[Any]
    moments: Sequence[Moment]  # each valued when it is first asked for, where some are slow
    problem: BadLog | None  # the event at which the replay had to stop

    @lazy
    def now(self) -> Moment:
        return self.moments[-1]

    @lazy
    def at_hand(self) -> Sequence[Moment]:
        """The latest moments, as far back as they take no long solve."""
        return self.moments.at_hand() if type(self.moments) is Pending else self.moments

    @property
    def is_at_hand(self) -> bool:
        return len(self.at_hand) == len(self.moments)

    @lazy
    def options(self) -> tuple[Option, ...]:
        return self.solver.options(self.now.state) if self.choice else ()

    @lazy
    def choice(self) -> Choice | None:
        """The followed seat's, if it has one to make or to show."""
        return choice_for(self.episode.rules, self.now.state, self.turn, self.episode.seat)

    @lazy
    def turn(self) -> Turn:
        return self.episode.rules.turn(self.now.state)

    @lazy
    def payout(self) -> float | None:
        turn = self.turn
        return float(turn.to(self.episode.seat)) if isinstance(turn, Over) else None

    @lazy
    def luck(self) -> float:
        return fsum(moment.luck for moment in self.moments)

    @lazy
    def skill(self) -> float:
        return fsum(moment.skill for moment in self.moments)

    @lazy
    def rivals(self) -> float:
        return fsum(moment.rivals for moment in self.moments)

    @lazy
    def _rounding(self) -> Rounding:
        start, end = self.moments[0].worth.value, self.now.worth.value
        changes = self.skill, self.luck, self.rivals
        return self.episode.rounding(start, *changes, end, paid=self.payout)

    def totals(self) -> list[str]:
        """The ledger's decisions, luck and rivals."""
        shown, exact = self._rounding, (self.skill, self.luck, self.rivals)
        rounded = shown.split(self.moments[0].worth.value, self.now.worth.value, *exact)
        return list(map(shown.change, rounded, exact))

    @lazy
    def ledger(self) -> Ledger:
        exact, shown = [moment.worth.value for moment in self.moments], self._rounding
        values, steps = tuple(map(shown.value, exact)), pairwise([exact[0], *exact])
        changes = tuple(shown.change(shown.between(a, b), b - a) for a, b in steps)
        skill, luck, rivals = self.totals()
        return Ledger(values[0], skill, luck, rivals, values[-1], values, changes)

    @property
    def judgements(self) -> list[Judgement]:
        """The followed seat's."""
        made = (moment.judgement for moment in self.moments if moment.judgement)
        return [each for each in made if each.by == self.episode.seat]

    @property
    def caveat(self) -> str:
        """Why its grades cannot all be trusted, if so."""
        caveats = (self.episode.rules.caveat(each.chosen.event) for each in self.judgements)
        return next(filter(None, caveats), "")

    @property
    def skips_an_event(self) -> bool:
        """Whether the event that stopped the replay would be legal after one more."""
        if not self.problem:
            return False
        rules, since = self.episode.rules, (self.now.position, self.now.state)
        logs = ((due, self.problem.event) for due in some_events(self.turn))
        tries = (play(rules, log, since=since) for log in logs)
        return any(not each.problem and not any(m.implied for m in each.moves) for each in tries)

    @property
    def decisions(self) -> int:
        """How many have been reached, the one that is due among them. It takes no solve."""
        rules = self.episode.rules
        choices = [self.turn, *(step.choice for step in self._steps if step)]
        openly = [each for each in choices if isinstance(each, Choice) and not each.is_secret]
        return len(openly) + len(rules.hidden_choices(rules.start()))

    @property
    def _steps(self) -> Sequence[Moment | Move | None]:
        return self.moments.steps if isinstance(self.moments, Pending) else self.moments

    def on_to(self, later: Episode) -> "Replay":
        """What `replay` gives for any episode, but quicker for one that carries this game on."""
        episode, now = self.episode, self.now
        is_carried_on = later.shown[: now.position] == episode.log[: now.position]
        if _terms(episode) != _terms(later) or not is_carried_on:
            return replay(later)
        return _carried_on(later, self.solver, self.moments)


def replay(episode: Episode) -> Replay:
    """Plays the log as far as `at`, or as far as it is legal."""
    game, log = _terms(episode), episode.shown
    earlier = _played.get((game, log)) or _played.get((game, log[:-1])) or ()
    played = _carried_on(episode, episode.solver(), earlier)
    if isinstance(played.moments, tuple) and not played.problem:
        _played.put((game, log), played.moments)
    return played


def _terms(episode: Episode) -> Hashable:
    """All that its moments depend on, besides its log."""
    return episode.show, episode.rules, episode.utility, episode.seat


def _carried_on(episode: Episode, solver: Solver[Any], earlier: Sequence[Moment]) -> Replay:
    """`earlier` are the first of its moments, if any are known."""
    since = (earlier[-1].position, earlier[-1].state) if earlier else (0, episode.rules.start())
    moves, _, problem = play(episode.rules, episode.shown[since[0] :], episode.amount, since)
    if isinstance(earlier, Pending):
        moments = valued(solver, [*earlier.steps, *moves])
    else:
        moments = valued(solver, moves if earlier else [None, *moves], earlier)
    return Replay(episode, solver, moments, problem)
