"""A viewer beside the real contestants of Deal or No Deal."""

from collections.abc import Sequence
from functools import cache
from math import fsum
from typing import NamedTuple

import numpy as np

from gameshow_core.deal.forecast.fitted import SHIPPED
from gameshow_core.deal.forecast.terms import standing_call
from gameshow_core.deal.real.games import GAMES, RULES
from gameshow_core.deal.rules import Deal
from gameshow_core.deal.season.batches import Batch, Positions
from gameshow_core.model.offers import TAKE
from gameshow_core.model.ties import no_worse
from gameshow_core.model.utility import Utility
from gameshow_core.profile.placing import Placed


class Deals(NamedTuple):
    """How many of the same offers each side takes."""

    offers: int
    yours: int
    theirs: float


def in_your_seat(picks: Sequence[Placed]) -> Deals:
    """At the viewer's own offers, where the forecast has footing."""
    faced = []
    for episode, *_, event in picks:
        call = isinstance(episode.rules, Deal) and standing_call(episode.rules, episode.log)
        if call and (forecast := SHIPPED.at(call)).has_footing:
            faced.append((event == TAKE, forecast.chance))
    return Deals(len(faced), sum(took for took, _ in faced), fsum(chance for _, chance in faced))


def in_their_seats(attitude: Utility) -> Deals:
    """At the real offers, with best play for this attitude. It takes one solve."""
    offers = [offer for game in GAMES for offer in game.offers]
    taking = attitude.sure([offer.amount for offer in offers])
    takes = ~no_worse(_real_positions().playing_on(attitude), taking)
    return Deals(len(offers), int(np.sum(takes)), sum(offer.answer == TAKE for offer in offers))


@cache
def _real_positions() -> Batch:
    return Batch([Positions(RULES.board, [x.state.left for x in game.offers]) for game in GAMES])
