"""Sums that a player may already count as theirs, for someone who hates to lose."""

from contextlib import suppress
from dataclasses import replace
from decimal import ROUND_DOWN, Context

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import BadInput
from gameshow_core.model.rules import Over, some_events
from gameshow_core.model.seats import choice_for
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play

_TWO_FIGURES = Context(2, ROUND_DOWN)


def expected_sum(episode: Episode) -> float | None:
    """What best play averages, rounded down to two figures. None if that takes a long solve."""
    if episode.show.for_the_win:
        return None
    with suppress(work.Unfinished, BadInput), work.patience(0):
        solver = replace(episode, utility=Money()).solver()
        if (mean := solver.worth(episode.rules.start()).expected) > 0:
            return min(float(_TWO_FIGURES.create_decimal(f"{mean:.9g}")), limits.AMOUNT)
    return None


def sum_in_hand(episode: Episode) -> float | None:
    """The offer or bank: what the player could last have walked away with."""
    rules, seat = episode.rules, episode.seat
    moves, now, _ = play(rules, episode.shown)
    for state in (now, *(move.before for move in reversed(moves))):
        if (choice := choice_for(rules, state, rules.turn(state), seat)) and not choice.is_secret:
            turns = (rules.turn(rules.apply(state, event)) for event in some_events(choice))
            sure = [turn.to(seat) for turn in turns if isinstance(turn, Over)]
            if any(sure):
                return min(max(sure), limits.AMOUNT)
    return None
