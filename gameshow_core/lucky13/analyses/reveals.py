"""A game of Lucky 13 reveal by reveal, for the bet that was made or any other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import filterfalse
from typing import cast

from gameshow_core.lucky13.ratings import NAMES
from gameshow_core.lucky13.rules import Lucky13, is_reveal
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.play.moves import Move, play
from gameshow_core.play.replay import Moment, Replay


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
    return positions_in(rules, play(rules, log).moves)


def positions_in(rules: Lucky13, played: Iterable[Move | Moment]) -> dict[int, int]:
    reveals = [
        (each.event, each.position) for each in played if each.event and is_reveal(each.event)
    ]
    found = {int(event[1:]): position for event, position in reveals if event[1].isdigit()}
    unnamed = {letter: filterfalse(found.__contains__, rules.rated[letter]) for letter in NAMES}
    return found | {next(unnamed[event[1]]): at for event, at in reveals if event[1] in NAMES}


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
