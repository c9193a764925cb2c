"""Drills: positions of simulated games in which the obvious choice is clearly wrong."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256
from itertools import islice
from typing import Any

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import BadInput, quoted
from gameshow_core.model.rules import Chance, Choice, Over, events_of, some_events
from gameshow_core.model.seats import choice_for, seats_in
from gameshow_core.model.show import Obvious, Show
from gameshow_core.model.solver import Solver
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.play.practice import Draw, one_of, others_event, setting
from gameshow_core.text.query import Query

MARGIN = 0.05  # the least share of the best option's value that the obvious one gives up
GAMES = 300  # searched for one drill
_ENOUGH, _MOST = 6, 50  # found before one is drawn; the more while all have one answer


@dataclass(frozen=True)
class Drill:
    episode: Episode  # a practice game, up to the decision
    obvious: Judgement
    habit: str  # what makes that choice the obvious one

    @property
    def key(self) -> str:
        """Tells it from every other drill, and says nothing of the answer."""
        return sha256(replace(self.episode, currency="usd").link.encode()).hexdigest()[:8]


def _safest(solver: Solver[Any], state: Any) -> str:
    chances = {option.event: round(option.win_probability, 9) for option in solver.options(state)}
    listed = (event for event in events_of(solver.rules.turn(state)) if event in chances)
    return max(listed, key=chances.__getitem__)


_DEFAULTS = (
    Obvious("Choose what is likeliest to win something.", _safest),
    Obvious("Choose the first option.", lambda solver, state: solver.rules.turn(state).options[0]),
)


def drill(episode: Episode, number: int) -> Drill | None:
    """Under the episode's rules and attitude. None if the search finds no such position."""
    return work.solved(_search, setting(episode), str(number))


def daily(show: Show, day: date) -> Drill | None:
    """The same for everyone: under the usual rules, and from nothing but the date."""
    rules = show.rules()
    usual = Episode(show, rules, show.utility, (), show.currency_for(rules))
    return work.solved(_search, usual, day.isoformat())


def _search(start: Episode, name: str) -> Drill | None:
    for obvious in (start.show.obvious,) if start.show.obvious else _DEFAULTS:
        if obvious.attitude and not start.has_attitude:
            start = replace(start, utility=obvious.attitude)
        draw = random.Random(f"drill/{name}").random
        by_answer = defaultdict(list)
        for number, found in enumerate(islice(_drills(start, obvious, draw), _MOST), 1):
            by_answer[found.obvious.best.event].append(found)
            if number >= _ENOUGH and len(by_answer) > 1:
                break
        if by_answer:
            # The answer is drawn first, so that always giving the commonest one does not pay.
            return one_of(one_of(list(by_answer.values()), draw), draw)
    return None


def _drills(start: Episode, obvious: Obvious, draw: Draw) -> Iterator[Drill]:
    show, solver = start.show, start.solver()
    met = set()
    for game in range(GAMES):
        work.report(game / GAMES, "Looking for a drill")
        seed = int(draw() * 10**6)
        if dealt := show.practice_rules(seed):
            rules = show.read(Query({**show.write(start.rules), **dealt})).value
            solver = show.solver(rules, start.utility)
        if (seats := seats_in(solver.rules)) > 1:
            solver = solver.following(one_of(range(1, seats + 1), draw))
        for log, state, event in _decisions(solver, obvious, seed, draw):
            if (solver.rules, solver.seat, state) in met:
                continue
            met.add((solver.rules, solver.seat, state))
            judged = judge(solver, state, event)
            if judged.share >= MARGIN and judged.cost > judged.good_within:
                episode = replace(start, rules=solver.rules, log=log, practice=seed)
                yield Drill(replace(episode, seat=solver.seat), judged, obvious.words)


def _decisions(
    solver: Solver[Any], obvious: Obvious, seed: int, draw: Draw
) -> Iterator[tuple[tuple[str, ...], Any, str]]:
    """The log, the state and the obvious choice at each decision of one practice game."""
    rules, dealt, staged = solver.rules, 0, None
    state = rules.start()
    log: tuple[str, ...] = ()
    while len(log) < limits.EVENTS and not isinstance(turn := rules.turn(state), Over):
        if own := choice_for(rules, state, turn, solver.seat):
            if choice := obvious.choose(solver, state):
                if choice not in own.options:
                    raise BadInput(f"The obvious choice, {quoted(str(choice))}, is not an option.")
                yield log, state, choice
            event = _carrying_on(solver, state, own, choice, draw)
        else:
            if isinstance(turn, Chance):  # which is never staged twice running
                staged = None if staged else obvious.staged(solver, state, draw)
            event = staged or others_event(solver, state, seed, dealt) or ""
        dealt += isinstance(turn, Chance)
        state, log = rules.apply(state, event), (*log, event)


def _carrying_on(
    solver: Solver[Any], state: Any, turn: Choice, obvious: str | None, draw: Draw
) -> str:
    """The simulated player never stops by choice, so that late positions come up."""
    rules = solver.rules

    def goes_on(event: str) -> bool:
        return not isinstance(rules.turn(rules.apply(state, event)), Over)

    if obvious and goes_on(obvious):
        return obvious
    return one_of([*filter(goes_on, some_events(turn))] or some_events(turn), draw)
