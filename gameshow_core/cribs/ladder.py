"""A show's cribs from the simplest to the best, where each loses less than the one before."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from itertools import chain, islice, zip_longest
from typing import Any

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.cribs.family import SEARCHING, Crib, Family, Offers, Slip, Valued
from gameshow_core.model.rules import Rules
from gameshow_core.model.show import Show
from gameshow_core.model.ties import no_worse, tied
from gameshow_core.model.utility import Utility
from gameshow_core.text.words import money

SLIPS = 3  # shown for each crib
# A longer crib must cut the loss to this share; less is asked of the best.
_WORTH_LEARNING, _WORTH_ENDING_ON = 0.75, 0.95
_CANDIDATES = 40  # of the worst slips, from which those are picked
_ANY_SHOW = "gameshow_core.cribs.walked"


@dataclass(frozen=True)
class Rung:
    crib: Crib[Any]
    value: float  # from the start of the game, in the utility's terms
    loss: float  # against best play
    slips: tuple[Slip, ...]
    unweighted: float | None
    offers: Offers | None


@dataclass(frozen=True)
class Ladder:
    best: float
    rungs: tuple[Rung, ...]
    scope: str
    unweighted: float | None


def ladder(
    show: Show, rules: Rules[Any], utility: Utility, whose: Any = None, seat: int = 1
) -> Ladder:
    heavy = family_of(show)(show.solver(rules, utility).following(seat)).is_heavy
    return work.solved(_ladder, show, rules, utility, whose, seat, heavy=heavy)


def family_of(show: Show) -> type[Family]:
    family: type[Family] = import_module(show.cribs or _ANY_SHOW).FAMILY
    return family


def _ladder(show: Show, rules: Rules[Any], utility: Utility, whose: Any, seat: int) -> Ladder:
    family = family_of(show)(show.solver(rules, utility).following(seat), whose)
    progress = Progress(3, SEARCHING)
    with progress.part():
        best = family.best()
    with progress.part():
        kept = _worth_learning(_rising(family.search(), best), best)
    with progress.part():
        rungs = tuple(_rung(family, crib, value, best) for crib, value in kept)
    return Ladder(best, rungs, family.scope, family.unweighted(None))


def _rung(family: Family, crib: Crib[Any], value: float, best: float) -> Rung:
    loss = 0.0 if no_worse(value, best) else best - value
    slips = _varied(crib, family.slips(crib)) if loss else ()
    return Rung(crib, value, loss, slips, family.unweighted(crib), family.offers(crib))


def _rising(found: Iterable[Valued], best: float) -> list[Valued]:
    rising: list[Valued] = []
    for crib, value in found:
        if not rising or not no_worse(rising[-1][1], value):
            # Two ways of adding up one figure must not put a crib above best play.
            rising.append((crib, best if tied(value, best) else value))
        if no_worse(value, best):
            break
    return rising


def _worth_learning(rising: list[Valued], best: float) -> list[Valued]:
    kept = rising[:1]
    for crib, value in rising[1:]:
        share = _WORTH_ENDING_ON if crib is rising[-1][0] else _WORTH_LEARNING
        if best - value <= share * (best - kept[-1][1]):
            kept.append((crib, value))
    return kept


def _varied(crib: Crib[Any], slips: Iterable[Slip]) -> tuple[Slip, ...]:
    """The worst of each kind before the second worst of any, and no two that read alike."""
    kinds: dict[tuple[str, str], dict[object, Slip]] = {}
    for slip in islice((slip for slip in slips if slip.cost > 0), _CANDIDATES):
        where = crib.where(slip.rules, slip.state, money) or slip.log
        kinds.setdefault((slip.chosen, slip.better), {}).setdefault(where, slip)
    in_turns = chain(*zip_longest(*(kind.values() for kind in kinds.values())))
    return tuple(islice(filter(None, in_turns), SLIPS))
