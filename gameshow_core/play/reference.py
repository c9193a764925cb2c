"""Sums that a player may already count as theirs, for someone who hates to lose."""

from contextlib import suppress
from decimal import ROUND_DOWN, Context
from itertools import islice

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import BadInput
from gameshow_core.model.rules import Choice, Over, events_of
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play

_OPTIONS = 20  # looked at, of a choice that may have thousands
_TWO_FIGURES = Context(2, ROUND_DOWN)


def expected_sum(episode: Episode) -> float | None:
    """What best play averages, rounded down to two figures. None if that takes a long solve."""
    rules = episode.rules
    with suppress(work.Unfinished, BadInput), work.patience(0):
        if (mean := episode.show.solver(rules, Money()).worth(rules.start()).expected) > 0:
            return min(float(_TWO_FIGURES.create_decimal(f"{mean:.9g}")), limits.AMOUNT)
    return None


def sum_in_hand(episode: Episode) -> float | None:
    """The offer or bank: what the player could last have walked away with."""
    rules, solver = episode.rules, episode.solver()
    moves, now, _ = play(rules, episode.shown)
    for state in (now, *(move.before for move in reversed(moves))):
        if isinstance(turn := rules.turn(state), Choice):
            ends = (rules.apply(state, event) for event in islice(events_of(turn), _OPTIONS))
            sure = [solver.worth(end).expected for end in ends if isinstance(rules.turn(end), Over)]
            if any(sure):
                return min(max(sure), limits.AMOUNT)
    return None
