"""A game of Lucky 13 reveal by reveal, for the bet that was made or any other."""

from dataclasses import dataclass
from typing import cast

from gameshow_core.lucky13.rules import NUMBERS, is_reveal
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.play.replay import Replay


@dataclass(frozen=True)
class Course:
    bet: int
    expected: tuple[float, ...]  # from playing on: before any reveal, then after each
    reveals: tuple[tuple[float, bool], ...]  # the confidence in each, and whether it was right
    offers: tuple[tuple[int, float], ...]  # the reveals before each, and its amount
    taken_after: int | None  # reveals


def results(game: Replay) -> dict[int, bool]:
    """Whether each revealed question was right. A reveal by rating is the lowest unnamed one."""
    rules = cast(Lucky13Solver, game.solver).rules
    reveals = [moment.event for moment in game.moments if moment.event and is_reveal(moment.event)]
    found = {int(event[1:]): event[0] == "y" for event in reveals if event[1].isdigit()}
    for event in reveals:
        if not event[1].isdigit():
            question = next(n for n in NUMBERS if n not in found and rules.rating(n) == event[1])
            found[question] = event[0] == "y"
    return found


def course(game: Replay, bet: int) -> Course:
    solver = cast(Lucky13Solver, game.solver)
    rules, states = solver.rules, [moment.state for moment in game.moments]
    reveals = [(m.event, m.state) for m in game.moments if m.event and is_reveal(m.event)]
    return Course(
        bet=bet,
        expected=tuple(
            solver.playing_on(state, bet).expected
            for state in (states[0], *(s for _, s in reveals))
        ),
        reveals=tuple(
            (rules.chance(rules.rating_revealed(event)), event[0] == "y") for event, _ in reveals
        ),
        offers=tuple((state.revealed, state.offer) for state in states if state.offer is not None),
        taken_after=next((state.revealed for state in states if state.taken is not None), None),
    )
