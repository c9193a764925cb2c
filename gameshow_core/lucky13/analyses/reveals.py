"""A game of Lucky 13 reveal by reveal, for the bet that was made or any other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from gameshow_core.lucky13.rules import NUMBERS, Lucky13, is_reveal
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.play.moves import play
from gameshow_core.play.replay import Replay


@dataclass(frozen=True)
class Course:
    bet: int
    missed: int  # reveals before a late viewer joined, of which only the score is known
    expected: tuple[float, ...]  # from playing on: before the first known reveal, then after each
    reveals: tuple[tuple[float, bool], ...]  # the confidence in each, and whether it was right
    offers: tuple[tuple[int, float], ...]  # the reveals before each, and its amount
    taken_after: int | None  # reveals


def positions(rules: Lucky13, log: Sequence[str]) -> dict[int, int]:
    """Where in the log each question is revealed. One by rating is the lowest unnamed one."""
    reveals = [move for move in play(rules, log).moves if is_reveal(move.event)]
    found = {int(move.event[1:]): move.position for move in reveals if move.event[1].isdigit()}
    for event, position, *_ in reveals:
        if not event[1].isdigit():
            question = next(n for n in NUMBERS if n not in found and rules.rating(n) == event[1])
            found[question] = position
    return found


def course(game: Replay, bet: int) -> Course:
    solver = cast(Lucky13Solver, game.solver)
    rules, states = solver.rules, [moment.state for moment in game.moments]
    reveals = [(m.event, m.state) for m in game.moments if m.event and is_reveal(m.event)]
    missed = states[-1].missed
    first = next(state for state in states if state.missed == missed)
    return Course(
        bet=bet,
        missed=missed,
        expected=tuple(
            solver.playing_on(state, bet).expected for state in (first, *(s for _, s in reveals))
        ),
        reveals=tuple(
            (rules.chance(rules.rating_revealed(event)), event[0] == "y") for event, _ in reveals
        ),
        offers=tuple((state.revealed, state.offer) for state in states if state.offer is not None),
        taken_after=next((state.revealed for state in states if state.taken is not None), None),
    )
