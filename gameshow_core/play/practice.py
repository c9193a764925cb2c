"""Practice: the app plays chance and any rivals, from the link's seed."""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from gameshow_core.model.rules import Chance, Over
from gameshow_core.model.seats import choice_for, seats_in
from gameshow_core.model.solver import Solver
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play
from gameshow_core.text.query import Query

T = TypeVar("T")
Draw = Callable[[], float]  # a seeded `random()`


def setting(episode: Episode) -> Episode:
    """An episode's rules, attitude and currency, without its game."""
    show = episode.show
    kept = {name: x for name, x in show.write(episode.rules).items() if name not in show.per_game}
    rules = show.read(Query(kept)).value
    seat = episode.seat if episode.seat <= seats_in(rules) else 1
    return Episode(show, rules, episode.utility, (), episode.currency, seat=seat)


def next_deal(episode: Episode) -> str | None:
    """What chance or a rival does after a legal log, or None where it is neither's turn."""
    rules = episode.rules
    moves, state, _ = play(rules, episode.shown)
    dealt = sum(isinstance(rules.turn(move.before), Chance) for move in moves)
    return others_event(episode.solver(), state, episode.practice or 0, dealt)


def others_event(solver: Solver[Any], state: Any, seed: int, dealt: int) -> str | None:
    """The same in a state. Nothing is shown while the seat has a secret choice to make."""
    turn = solver.rules.turn(state)
    if isinstance(turn, Over) or choice_for(solver.rules, state, turn, solver.seat):
        return None
    if isinstance(turn, Chance):
        return deal(turn, seed, dealt)
    return solver.rivals_event(state, turn, random.Random(f"{seed}/{dealt}/{turn.by}").random())


def deal(turn: Chance, seed: int, dealt: int) -> str:
    """Chance's next event after `dealt` others. Undoing a choice does not change the luck."""
    # Python promises that `random()` is the same for a seed in every version, as a link needs.
    point = random.Random(f"{seed}/{dealt}").random()
    possible = [outcome for outcome in turn.outcomes if outcome[1] > 0]
    for event, chance in possible:
        point -= chance
        if point < 0:
            return event
    return possible[-1][0]


def one_of(items: Sequence[T], draw: Draw) -> T:
    """Unlike `random.choice`, the same for a seed in every version of Python."""
    return items[int(draw() * len(items))]
