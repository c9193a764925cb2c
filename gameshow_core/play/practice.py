"""Practice: the app plays chance, from the link's seed."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

from gameshow_core.model.rules import Chance
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play
from gameshow_core.text.query import Query

T = TypeVar("T")
Draw = Callable[[], float]  # a seeded `random()`


def setting(episode: Episode) -> Episode:
    """An episode's rules, attitude and currency, without its game."""
    show = episode.show
    kept = {name: x for name, x in show.write(episode.rules).items() if name not in show.per_game}
    return Episode(show, show.read(Query(kept)).value, episode.utility, (), episode.currency)


def next_deal(episode: Episode) -> str | None:
    """What chance does after a legal log, or None where it is not chance's turn."""
    rules = episode.rules
    moves, state, _ = play(rules, episode.shown)
    dealt = sum(isinstance(rules.turn(move.before), Chance) for move in moves)
    turn = rules.turn(state)
    return deal(turn, episode.practice or 0, dealt) if isinstance(turn, Chance) else None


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
